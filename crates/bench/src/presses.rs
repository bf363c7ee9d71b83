//! How many presses of Hint a game takes, with no notes.

use std::error::Error;
use std::io;

use ergoku_core::{Puzzle, Setup, Solver};
use ergoku_session::desk::DeskAction;
use ergoku_session::hint::Stage;
use ergoku_session::{Desk, Driver, Gesture, Input, Search, Source};

const PRESS: Input = Input { gesture: Gesture::Hint, cell: None, digit: None, modified: None };
/// A hint of one step says where to look, names it, shows it and applies it.
const STAGES: usize = 4;

/// A step that was applied.
struct Move {
    places_digit: bool,
    /// A press belongs to the step that it shows, or else to the one that it applies.
    presses: usize,
}

/// Reads a puzzle a line. Prints the [`counts`] of its hints, and then of its easiest steps.
pub fn run() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let line = line?;
        let row = [counts(&by_hints(&line)?), counts(&by_easiest_steps(&line)?)];
        println!(
            "{}",
            row.as_flattened().iter().map(usize::to_string).collect::<Vec<_>>().join("\t")
        );
    }
    Ok(())
}

/// All presses, those on eliminations, the steps that only eliminate, and the longest run of
/// them in steps and in presses.
fn counts(moves: &[Move]) -> [usize; 5] {
    let presses = |moves: &[Move]| moves.iter().map(|one| one.presses).sum::<usize>();
    let runs = || moves.split(|one| one.places_digit);
    [
        presses(moves),
        runs().map(presses).sum(),
        runs().map(<[Move]>::len).sum(),
        runs().map(<[Move]>::len).max().unwrap_or(0),
        runs().map(presses).max().unwrap_or(0),
    ]
}

fn by_hints(puzzle: &str) -> Result<Vec<Move>, Box<dyn Error>> {
    let mut source = Source { puzzle: puzzle.into(), ..Source::default() };
    source.order.seed = "1".into();
    let mut driver = Driver::<Desk>::new("en");
    let mut game = driver.act(DeskAction::Open(source.into())).view.game.ok_or("no puzzle")?;
    let (mut moves, mut presses) = (Vec::new(), 0);
    while !game.solved {
        let mut update = driver.input(PRESS);
        if let Some((lane, Some(request))) = update.searches.pop() {
            let reply = Search::new(&request).ok_or("no request")?.next_reply(&mut |_| {});
            update = driver.receive(lane, &reply.to_bytes());
        }
        let before = std::mem::replace(&mut game, update.view.game.ok_or("no game")?);
        if game.hint == Some(Stage::Stuck) {
            return Err(format!("no hint in {puzzle}").into());
        }
        presses += 1;
        if game.revision != before.revision {
            let places_digit = game.remaining != before.remaining;
            let shows_next = usize::from(!places_digit && game.hint != Some(Stage::Applied));
            moves.push(Move { places_digit, presses: presses - shows_next });
            presses = shows_next;
        }
    }
    Ok(moves)
}

fn by_easiest_steps(puzzle: &str) -> Result<Vec<Move>, Box<dyn Error>> {
    let puzzle = Puzzle::new(&Setup::new(puzzle.parse()?))?;
    let steps = Solver::new().path(puzzle.position());
    Ok(steps
        .map(|step| Move { places_digit: !step.placements().is_empty(), presses: STAGES })
        .collect())
}
