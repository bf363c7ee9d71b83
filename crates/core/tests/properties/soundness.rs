use std::collections::HashSet;

use ergoku_core::{
    Candidate, Family, Generator, Level, Outcome, Position, Puzzle, Setup, Solver, Step, Technique,
    TechniqueSet,
};

use crate::random;

fn alone(technique: Technique) -> Solver {
    // Listing every nested net or mutant fish would take long, and the first are as telling.
    Solver::new().with_techniques(TechniqueSet::of(technique)).with_budget(5_000)
}

#[track_caller]
fn assert_sound(puzzle: &Puzzle, position: &Position, step: &Step) {
    let is_true = |c: &Candidate| puzzle.solution()[c.cell] == Some(c.digit);
    let context = || format!("{step:?} in {:?}", position.to_setup());
    assert!(step.placements().iter().all(is_true), "a false digit placed: {}", context());
    assert!(!step.eliminations().iter().any(is_true), "a true digit removed: {}", context());
    let distinct: HashSet<_> = step.eliminations().iter().collect();
    assert_eq!(distinct.len(), step.eliminations().len(), "removed twice: {}", context());
    assert_eq!(step.proof().check(position), Ok(()), "{}", context());
}

#[test]
fn each_technique_alone_is_sound_and_proved() {
    let mut exercised = TechniqueSet::EMPTY;
    let exotic = Technique::all().filter(|technique| technique.family() == Family::Exotic);
    let exotic = exotic.chain([Technique::ExocetNet]).collect();
    let ordinary = (0..200).map(|seed| (random::in_progress(seed), TechniqueSet::ALL));
    for (puzzle, techniques) in ordinary.chain((0..180).map(|seed| (random::exotic(seed), exotic)))
    {
        for technique in techniques {
            let steps = alone(technique).all_steps(puzzle.position()).steps;
            assert_eq!(alone(technique).next_step(puzzle.position()).ok().as_ref(), steps.first());
            for step in &steps {
                assert_eq!(step.technique(), technique);
                assert_sound(&puzzle, puzzle.position(), step);
                exercised.insert(technique);
            }
        }
    }
    assert_eq!(TechniqueSet::ALL - exercised, TechniqueSet::EMPTY, "these never applied");
}

#[test]
fn the_ladder_finishes_and_never_hides_an_easier_step() {
    for seed in 0..300 {
        let puzzle = random::puzzle(&mut random::seeded(seed));
        let mut position = puzzle.position().clone();
        let mut path = Solver::new().path(&position);
        for step in &mut path {
            assert_sound(&puzzle, &position, &step);
            // A fresh search has no memory of the path, so this also tests what the path skips.
            assert_eq!(Solver::new().next_step(&position).as_ref(), Ok(&step));
            let easier = TechniqueSet::LADDER.iter().filter(|&other| other < step.technique());
            assert_eq!(
                Solver::new().with_techniques(easier.collect()).all_steps(&position).steps,
                []
            );
            position.apply(&step);
        }
        assert_eq!(path.outcome(), Some(Outcome::Solved));
        assert_eq!(position.digits(), puzzle.solution());
    }
}

#[test]
fn what_a_hard_path_remembers_changes_no_step() {
    let mut beyond_chains = 0;
    for seed in 0..100 {
        let generated = Generator::new(seed).with_level(Level::Extreme).puzzle(0).unwrap();
        let puzzle = Puzzle::new(&Setup::new(generated.givens)).unwrap();
        let (solver, mut position) = (Solver::new(), puzzle.position().clone());
        for step in solver.path(&position) {
            assert_eq!(solver.next_step(&position).as_ref(), Ok(&step), "seed {seed}");
            beyond_chains += usize::from(step.technique() > Technique::AlsAic);
            position.apply(&step);
        }
    }
    assert!(beyond_chains > 30, "only {beyond_chains} steps reached the costly searches");
}

#[test]
fn no_technique_names_the_solution_counter() {
    let mut paths =
        vec![std::path::PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src/techniques")];
    let mut files = 0;
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if !path.components().any(|part| part.as_os_str() == "tests") {
            let source = std::fs::read_to_string(&path).unwrap();
            assert!(!source.contains("Puzzle") && !source.contains("puzzle::"), "{path:?}");
            files += 1;
        }
    }
    assert!(files > 10);
}
