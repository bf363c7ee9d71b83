//! Carries a trial past its singles: through patterns, and then through further assumptions.

use core::ops::ControlFlow::{self, Continue};

use super::choice::reading;
use super::depth::Fails;
use super::prune::{Goal, prune};
use super::screen::Screen;
use super::shortcut::shortcut;
use super::trial::{Event, Reach, Trial};
use crate::pattern::{Branch, Contradiction};
use crate::techniques::Search;
use crate::{Candidate, CandidateSet, Position, Rule, Solver, Technique, TechniqueSet};

/// A result, unless the search has been cut short.
pub(super) type Metered<T> = ControlFlow<(), T>;

/// What a net may use beside singles. [`Screen`] follows the same.
const PATTERNS: Solver = Solver::new().with_techniques(
    TechniqueSet::of(Technique::Pointing)
        .with(Technique::BoxLine)
        .with(Technique::NakedPair)
        .with(Technique::HiddenPair)
        .with(Technique::XWing),
);

/// The branch that shows the assumption to fail, or to remove the target, with its size.
/// `depth` is how many assumptions may be stacked on top of it.
pub(super) fn branch(
    search: &mut Search<'_>,
    position: &Position,
    assumption: Candidate,
    target: Option<Candidate>,
    depth: usize,
) -> Metered<Option<(usize, Branch)>> {
    let mut trial = Trial::new(position, Reach::Everything);
    let Some(goal) = follow(search, &mut trial, assumption, target, depth)? else {
        return Continue(None);
    };
    let goal = match (goal, trial.events.last()) {
        // Said more simply: the rule that forced the second rival has nothing left.
        (Goal::Fails(Contradiction::Rivals(_)), Some(&Event::Chip(_, Some(rule)))) => {
            trial.events.pop();
            Goal::Fails(Contradiction::Empty(rule))
        }
        _ => goal,
    };
    let is_wide = search.options.wide;
    let mut unfold = |inner: &Position, candidate, depth| {
        branch(search, inner, candidate, None, depth).continue_value()?
    };
    let pruned = prune(&trial, goal, &mut unfold);
    let other_way =
        pruned.as_ref().filter(|_| is_wide).and_then(|(_, first)| shortcut(&trial, first, target));
    let shorter = other_way.and_then(|(trial, goal)| prune(&trial, goal, &mut unfold));
    search.spend(if is_wide { 25 } else { 5 })?;
    Continue(pruned.into_iter().chain(shorter).min_by_key(|(_, branch)| reading(branch)))
}

fn follow(
    search: &mut Search<'_>,
    trial: &mut Trial<'_>,
    assumption: Candidate,
    target: Option<Candidate>,
    depth: usize,
) -> Metered<Option<Goal>> {
    let (mut position, mut applied) = (trial.position.clone(), 0);
    let mut outcome = trial.assume(assumption);
    while outcome.is_ok() {
        trial.events[applied..].iter().for_each(|event| event.apply_to(&mut position));
        applied = trial.events.len();
        if let Some(target) = target.filter(|&target| !position.candidates().contains(target)) {
            return Continue(Some(Goal::Removes(target)));
        }
        search.spend(5)?;
        let event = match PATTERNS.next_step(&position) {
            Ok(step) => Some(Event::Step(step)),
            Err(_) if depth == 0 => None,
            Err(_) => most_telling_failure(search, &position, depth - 1)?,
        };
        let Some(event) = event else { return Continue(None) };
        outcome = trial.learn(event);
    }
    Continue(outcome.err().map(Goal::Fails))
}

/// A further assumption that fails. The best leaves some rule with the fewest candidates that do
/// not fail, since none ends the trial and one forces a chip.
fn most_telling_failure(
    search: &mut Search<'_>,
    position: &Position,
    depth: usize,
) -> Metered<Option<Event>> {
    let screen = Screen::new(position);
    search.spend(screen.work)?;
    let failed: CandidateSet = screen.failed.iter().copied().collect();
    let left = |rule: Rule| {
        let survivors = position.choices(rule).filter(|&choice| !failed.contains(choice)).count();
        (survivors, position.width(rule))
    };
    Continue(
        match screen
            .failed
            .iter()
            .min_by_key(|candidate| candidate.rules().map(left).into_iter().min())
        {
            Some(&candidate) => Some(Event::Refuted(candidate, 0)),
            None => deep_failure(search, position, screen.fails, depth)?
                .map(|candidate| Event::Refuted(candidate, depth)),
        },
    )
}

/// The first candidate that fails with so many assumptions on top of it, if that is one or more.
fn deep_failure(
    search: &mut Search<'_>,
    position: &Position,
    mut fails: Fails,
    depth: usize,
) -> Metered<Option<Candidate>> {
    if depth > 0 {
        for candidate in by_promise(position) {
            if fails(search, candidate, depth)? {
                return Continue(Some(candidate));
            }
        }
    }
    Continue(None)
}

/// The candidates, those first whose loss would tell most and whose assumption forces most.
pub(super) fn by_promise(position: &Position) -> impl Iterator<Item = Candidate> + use<> {
    let mut trial = Trial::new(position, Reach::Everything);
    let mut keyed = alloc::vec::Vec::new();
    for candidate in *position.candidates() {
        let _ = trial.assume(candidate);
        let cramped = trial.cramped();
        keyed.push(
            ((position.narrowest_rule(candidate).min(3) as u32) << 28 | (0xffff - cramped) << 12)
                + candidate.index() as u32,
        );
    }
    keyed.sort_unstable();
    keyed.into_iter().map(|key| Candidate::from_index(key as usize & 0xfff))
}
