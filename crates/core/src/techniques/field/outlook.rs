//! Assumes every candidate of a field at once, each in its own lane, and follows the singles.
//!
//! Only rules whose candidates have changed are looked at again. So an outlook on a position is
//! cheap to carry on to any narrower one.

use alloc::vec::Vec;

use super::{Field, Remnant};
use crate::cpu::vectorized;
use crate::techniques::lanes::Lanes;

/// The looks at a rule that make a unit of work.
const VISITS: usize = 64;

/// Which rules force their last candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::techniques) enum Reach {
    Everything,
    /// Only those that have two candidates before the assumption.
    Links,
    /// Only houses, and a true candidate leaves the other digits of its cell alone.
    OneDigit,
}

#[derive(Clone)]
pub(in crate::techniques) struct Outlook<const WORDS: usize> {
    /// For each candidate, and then for all that are gone.
    states: Vec<State<WORDS>>,
    /// The candidates that it has been told are left.
    left: Lanes<WORDS>,
    /// The rules that force nothing.
    idle: Lanes<WORDS>,
    reach: Reach,
    /// The lanes that have not failed.
    pub open: Lanes<WORDS>,
    /// The lanes in which some rule has no candidate, even an idle one.
    emptied: Lanes<WORDS>,
    /// The rules to look at in the next sweep.
    due: Lanes<WORDS>,
    /// The rules that have changed since a caller last cleared this.
    pub touched: Lanes<WORDS>,
    /// The looks at a rule that have not been counted as work.
    visits: usize,
}

#[derive(Clone, Copy, Default)]
struct State<const WORDS: usize> {
    /// The lanes where the candidate is still possible.
    alive: Lanes<WORDS>,
    /// The lanes where it is known to be true.
    forced: Lanes<WORDS>,
}

/// What each assumption can lead to, at most.
pub(in crate::techniques) struct Forecast<const WORDS: usize> {
    pub failed: Lanes<WORDS>,
    /// For each assumption that does not fail, the candidates that it makes false.
    pub removals: [[Lanes<WORDS>; 64]; WORDS],
}

impl<const WORDS: usize> Outlook<WORDS> {
    /// Nothing has been followed yet.
    #[inline(always)]
    pub fn new(field: &Field<WORDS>, reach: Reach) -> Self {
        let (all, due) = (field.all(), Lanes::below(field.rules.len()));
        let mut states = Vec::with_capacity(field.candidates.len() + 1);
        for lane in 0..field.candidates.len() {
            states.push(State { alive: all, forced: Lanes::of(lane) });
        }
        states.push(State::default());
        let mut idle = Lanes::NONE;
        for (number, rule) in field.rules.iter().enumerate() {
            if reach == Reach::Links && rule.width > 2 {
                idle.insert(number);
            }
        }
        let emptied = Lanes::NONE;
        Self { states, left: all, idle, reach, open: all, emptied, due, touched: due, visits: 0 }
    }

    /// With all singles followed, and the work of that left uncounted.
    pub fn settled(field: &Field<WORDS>, reach: Reach) -> Self {
        vectorized!({
            let mut outlook = Self::new(field, reach);
            outlook.settle(field);
            Self { visits: 0, ..outlook }
        })
    }

    #[inline(always)]
    pub fn alive(&self, number: usize) -> Lanes<WORDS> {
        self.states[number].alive
    }

    /// The candidates that are left, and whose assumption fails.
    #[inline(always)]
    pub fn failed(&self) -> Lanes<WORDS> {
        self.left & !self.open
    }

    /// Those, and the candidates whose assumption leaves even an idle rule with none.
    #[inline(always)]
    pub fn emptying(&self) -> Lanes<WORDS> {
        self.left & (!self.open | self.emptied)
    }

    /// Removes a candidate in some lanes, and tells whether it was alive in an open one.
    #[inline(always)]
    pub fn remove(&mut self, field: &Field<WORDS>, number: usize, lanes: Lanes<WORDS>) -> bool {
        let removed = self.states[number].alive & lanes & self.open;
        let rules = field.candidates.get(number).map_or(Lanes::NONE, |entry| entry.rule_set);
        let rules = rules & Lanes::splat(removed.any());
        self.states[number].alive &= !removed;
        (self.due, self.touched) = (self.due | rules, self.touched | rules);
        removed.any()
    }

    /// Drops, in all lanes, the candidates that the remnant has lost.
    #[inline(always)]
    pub fn catch_up(&mut self, remnant: &Remnant<'_, WORDS>) {
        for number in (self.left & !remnant.left()).iter() {
            self.open &= !core::mem::take(&mut self.states[number]).forced;
            self.due |= remnant.field.candidates[number].rule_set;
        }
        self.left = remnant.left();
        if self.reach == Reach::Links {
            self.idle &= !remnant.rules_up_to(2);
        }
    }

    /// The work that it has done since this was last asked.
    pub fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.visits) / VISITS
    }

    /// Catches up with the remnant, and follows singles until some candidate is `refuted`.
    #[inline(always)]
    pub fn follow(
        &mut self,
        remnant: &Remnant<'_, WORDS>,
        refuted: impl Fn(&Self) -> Lanes<WORDS>,
    ) {
        self.catch_up(remnant);
        while self.due.any() && !refuted(self).any() {
            self.sweep(remnant.field);
        }
    }

    /// Follows all that there is to follow.
    #[inline(always)]
    pub fn settle(&mut self, field: &Field<WORDS>) {
        while self.due.any() {
            self.sweep(field);
        }
    }

    /// Applies each rule once, in order. Returns the lanes in which that changed something.
    #[inline(always)]
    pub fn sweep(&mut self, field: &Field<WORDS>) -> Lanes<WORDS> {
        let (mut due, mut next, mut moved) = (self.due, Lanes::NONE, Lanes::NONE);
        let (mut open, mut emptied, states) = (self.open, self.emptied, &mut self.states[..]);
        for word in 0..WORDS {
            let mut ahead = due.0[word];
            while ahead != 0 {
                let bit = ahead.trailing_zeros() as usize;
                ahead &= ahead - 1;
                self.visits += 1;
                let rule = &field.rules[64 * word + bit];
                let [mut once, mut twice, mut met, mut clash] = [Lanes::NONE; 4];
                rule.for_each_padded(|member| {
                    let State { alive, forced } = states[member];
                    twice |= once & alive;
                    once |= alive;
                    clash |= met & forced;
                    met |= forced;
                });
                let idle = Lanes::splat(self.idle.0[word] >> bit & 1 == 1);
                emptied |= !once;
                open &= (once | idle) & !clash;
                // A met rule that still has two has rivals to clear. An unmet one with one forces it.
                let lone = !twice & !idle;
                let changed = (met & twice | lone & !met) & open;
                if changed.any() {
                    rule.for_each_padded(|member| {
                        let state = &mut states[member];
                        state.forced |= state.alive & lone;
                        state.alive &= !met | state.forced;
                    });
                    let [later, earlier] = &rule.neighbours;
                    ahead |= later.0[word];
                    (due, next, moved) = (due | *later, next | *earlier, moved | changed);
                }
            }
        }
        (self.open, self.emptied, self.due) = (open, emptied, next);
        self.touched |= due | next;
        moved
    }

    #[inline(always)]
    pub fn forecast(&self) -> Forecast<WORDS> {
        let mut removals = [[Lanes::NONE; 64]; WORDS];
        for (row, state) in removals.as_flattened_mut().iter_mut().zip(&self.states) {
            *row = !state.alive;
        }
        Lanes::transpose(&mut removals);
        removals.as_flattened_mut().iter_mut().for_each(|row| *row &= self.left);
        Forecast { failed: self.failed(), removals }
    }
}

impl<const WORDS: usize> Forecast<WORDS> {
    /// These assumptions may fail, and the others remove nothing.
    pub fn of_failures(failed: Lanes<WORDS>) -> Self {
        Self { failed, removals: [[Lanes::NONE; 64]; WORDS] }
    }

    /// The candidates that each of these cases removes, unless it fails.
    #[inline(always)]
    pub fn agreed(&self, cases: Lanes<WORDS>) -> Lanes<WORDS> {
        let mut agreed = Lanes::ALL;
        for case in (cases & !self.failed).iter() {
            agreed &= self.removals.as_flattened()[case];
        }
        agreed
    }
}
