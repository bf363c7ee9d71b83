//! Walks back from the end of a trial, keeping only the events that it depends on.

use alloc::vec;
use alloc::vec::Vec;

use super::trial::{Event, Trial};
use crate::pattern::{Branch, Contradiction, Net, Pattern};
use crate::techniques::basic::Single;
use crate::{Candidate, CandidateSet, Position, Step, Technique};

/// What a branch is to show.
#[derive(Clone, Copy)]
pub(super) enum Goal {
    Fails(Contradiction),
    Removes(Candidate),
}

/// Works out, in a position, the branch behind an [`Event::Refuted`].
pub(super) type Unfold<'a> =
    &'a mut dyn FnMut(&Position, Candidate, usize) -> Option<(usize, Branch)>;

struct Pruning<'a> {
    trial: &'a Trial<'a>,
    needed: Vec<bool>,
    /// The numbers of the events that are not chips.
    removers: Vec<usize>,
    /// The removed candidates that the goal depends on.
    disabled: CandidateSet,
    /// Those of them that are put down to an event other than a chip.
    eliminated: CandidateSet,
}

/// The branch, with its size: the candidates that it finds true or false, at every depth.
pub(super) fn prune(trial: &Trial<'_>, goal: Goal, unfold: Unfold<'_>) -> Option<(usize, Branch)> {
    let (count, none) = (trial.events.len(), CandidateSet::EMPTY);
    let removers = (0..count).filter(|&n| !matches!(trial.events[n], Event::Chip(..))).collect();
    let mut pruning =
        Pruning { trial, needed: vec![false; count], removers, disabled: none, eliminated: none };
    pruning.start(goal);
    let (mut size, mut steps) = (1, Vec::with_capacity(16));
    for (number, event) in trial.events.iter().enumerate().rev() {
        if !pruning.needed[number] {
            continue;
        }
        let (technique, pattern) = match *event {
            Event::Chip(assumption, None) => {
                steps.reverse();
                let contradiction =
                    if let Goal::Fails(contradiction) = goal { Some(contradiction) } else { None };
                return Some((
                    size + pruning.disabled.len(),
                    Branch { assumption, steps, contradiction },
                ));
            }
            Event::Chip(candidate, Some(rule)) => {
                pruning.explain(
                    trial.position.choices(rule).filter(|&other| other != candidate),
                    number,
                );
                steps.push(Single { candidate, rule }.step());
                size += 1;
                continue;
            }
            Event::Step(ref step) => (step.technique(), step.pattern().clone()),
            Event::Refuted(candidate, depth) => {
                let (inner_size, branch) =
                    unfold(&trial.position_before(number), candidate, depth)?;
                size += inner_size;
                (name_of(&branch), refutation(branch))
            }
        };
        let gone = event
            .eliminations()
            .iter()
            .copied()
            .filter(|&c| pruning.eliminated.contains(c))
            .collect();
        let missing = *trial.position.candidates() - *trial.position_before(number).candidates();
        pruning.explain((relied_on(&pattern, CandidateSet::EMPTY) & missing).iter(), number);
        steps.push(Step::eliminating(technique, pattern, gone));
    }
    None
}

impl Pruning<'_> {
    fn start(&mut self, goal: Goal) {
        let end = self.needed.len();
        self.needed[0] = true;
        match goal {
            Goal::Removes(target) => self.explain([target].into_iter(), end),
            Goal::Fails(Contradiction::Empty(rule)) => {
                self.explain(self.trial.position.choices(rule), end);
            }
            Goal::Fails(Contradiction::Rivals(rivals)) => {
                for (needed, event) in self.needed.iter_mut().zip(&self.trial.events) {
                    *needed |=
                        matches!(event, Event::Chip(candidate, _) if rivals.contains(candidate));
                }
            }
        }
    }

    /// Puts each removed candidate down to an event that is needed anyway if it can, or else to
    /// the earliest that removes it.
    fn explain(&mut self, removed: impl Iterator<Item = Candidate>, before: usize) {
        for gone in removed {
            let mut earlier = self.removers.iter().copied().take_while(|&number| number < before);
            let remover = earlier.find(|&n| self.trial.events[n].eliminations().contains(&gone));
            // A later event ranks as `before`, behind all that could be the cause.
            let rank = |number: usize| {
                let number = number.min(before);
                let is_spare = !self.needed[number.min(before - 1)] | (number == before);
                usize::from(is_spare) << u16::BITS | number
            };
            let causes = self.trial.chips_against(gone).map(rank).into_iter();
            let cause =
                usize::from(causes.fold(rank(remover.unwrap_or(before)), usize::min) as u16);
            assert!(cause < before, "an event removed it");
            self.needed[cause] = true;
            self.disabled.insert(gone);
            if Some(cause) == remover {
                self.eliminated.insert(gone);
            }
        }
    }
}

/// The candidates whose absence a pattern could be counting on, beyond those `gone` anyway.
pub(super) fn relied_on(pattern: &Pattern, mut gone: CandidateSet) -> CandidateSet {
    let Pattern::Net(net) = pattern else {
        return pattern
            .premises()
            .iter()
            .fold(CandidateSet::EMPTY, |all, rule| all | rule.candidates())
            - gone;
    };
    let branch = &net.branches[0];
    let mut relied = CandidateSet::EMPTY;
    gone |= branch.assumption.rivals();
    for step in &branch.steps {
        relied |= relied_on(step.pattern(), gone);
        step.placements().iter().for_each(|placed| gone |= placed.rivals());
        step.eliminations().iter().for_each(|&eliminated| gone.insert(eliminated));
    }
    if let Some(Contradiction::Empty(rule)) = branch.contradiction {
        relied |= rule.candidates() - gone;
    }
    relied
}

/// The pattern of one failed assumption.
pub(super) fn refutation(branch: Branch) -> Pattern {
    Pattern::Net(Net { split: None, branches: Vec::from([branch]) })
}

fn name_of(branch: &Branch) -> Technique {
    let nests = branch.steps.iter().any(|step| matches!(step.pattern(), Pattern::Net(_)));
    if nests { Technique::NestedNet } else { Technique::ForcingNet }
}
