//! A position with its candidates and its open rules numbered, so that any set of them is one
//! vector. It suits searches that try many assumptions in one position.
//!
//! A [`Remnant`] is what one assumption leaves of it, and an [`Outlook`] follows all at once.

mod outlook;
mod remnant;

use alloc::vec::Vec;

pub(super) use outlook::{Forecast, Outlook, Reach};
pub(super) use remnant::Remnant;

use super::lanes::{Lanes, USUAL};
use crate::board::bits;
use crate::cpu::vectorized;
use crate::{Candidate, CandidateSet, Position, Rule};

/// Enough words for any position.
pub(super) const WIDEST: usize = Candidate::COUNT.div_ceil(64);

/// Whether a field of the [`USUAL`] width holds the position.
pub(super) fn is_usual(position: &Position) -> bool {
    // One number is kept for the candidates that are gone.
    position.candidates().len() < Lanes::<USUAL>::COUNT
        && 4 * position.open_cells().len() <= Lanes::<USUAL>::COUNT
}

pub(super) struct Field<const WORDS: usize> {
    pub(super) candidates: Vec<Entry<WORDS>>,
    pub(super) rules: Vec<OpenRule<WORDS>>,
    /// Each candidate's number. Those that are gone have the one after the last.
    numbers: [u16; Candidate::COUNT],
    /// Likewise for each rule.
    rule_numbers: [u16; Rule::COUNT],
}

/// A candidate of a field.
pub(super) struct Entry<const WORDS: usize> {
    pub(super) rivals: Lanes<WORDS>,
    /// Its rules, as a set.
    pub(super) rule_set: Lanes<WORDS>,
    /// The rules of its cell, box, row and column.
    pub(super) rules: [u16; 4],
    pub(super) candidate: Candidate,
}

/// A rule that has candidates.
pub(super) struct OpenRule<const WORDS: usize> {
    /// Its candidates, as a set.
    pub(super) set: Lanes<WORDS>,
    /// The later and the earlier rules that share a candidate with it.
    neighbours: [Lanes<WORDS>; 2],
    /// Its candidates, padded with the number of those that are gone.
    members: [[u16; 4]; 3],
    width: u8,
    pub(super) rule: Rule,
}

impl<const WORDS: usize> OpenRule<WORDS> {
    #[inline(always)]
    pub(super) fn members(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        self.members.as_flattened()[..self.width.into()].iter().map(|&member| member.into())
    }

    /// Visits its candidates, and perhaps the number of those that are gone. Going by fours, most
    /// rules take one turn of the loop, which a processor can guess.
    #[inline(always)]
    pub(super) fn for_each_padded(&self, mut visit: impl FnMut(usize)) {
        for four in &self.members[..self.width.div_ceil(4).into()] {
            for &member in four {
                visit(member.into());
            }
        }
    }
}

impl<const WORDS: usize> Field<WORDS> {
    pub(super) fn new(position: &Position) -> Self {
        vectorized!({
            let mut field = Self::numbered(position);
            field.connect();
            field
        })
    }

    #[inline(always)]
    fn numbered(position: &Position) -> Self {
        let (count, none) = (position.candidates().len(), Lanes::NONE);
        let mut numbers = [count as u16; Candidate::COUNT];
        let mut candidates = Vec::with_capacity(count);
        for candidate in *position.candidates() {
            numbers[candidate.index()] = candidates.len() as u16;
            candidates.push(Entry { rivals: none, rule_set: none, rules: [0; 4], candidate });
        }
        let open = position.all_slots().iter().filter(|&&slots| slots != 0).count();
        let (mut rules, mut rule_numbers) = (Vec::with_capacity(open), [open as u16; Rule::COUNT]);
        for (index, &slots) in position.all_slots().iter().enumerate().filter(|it| *it.1 != 0) {
            let (number, mut members, mut set) = (rules.len(), [[count as u16; 4]; 3], none);
            for (member, slot) in members.as_flattened_mut().iter_mut().zip(bits(slots)) {
                *member = numbers[Rule::members(index)[slot].index()];
                set.insert((*member).into());
                let entry = &mut candidates[usize::from(*member)];
                entry.rules[index / 81] = number as u16;
                entry.rule_set.insert(number);
            }
            let (width, rule) = (slots.count_ones() as u8, Rule::from_index(index));
            rule_numbers[index] = number as u16;
            rules.push(OpenRule { set, neighbours: [none; 2], members, width, rule });
        }
        Self { candidates, rules, numbers, rule_numbers }
    }

    #[inline(always)]
    fn connect(&mut self) {
        for entry in &mut self.candidates {
            let [cell, block, row, column] = entry.rules.map(|n| self.rules[usize::from(n)].set);
            // Only the candidate itself is in both its cell and a house.
            entry.rivals = (block | row | column) ^ cell;
        }
        for (number, rule) in self.rules.iter_mut().enumerate() {
            let all = rule.members().fold(Lanes::NONE, |all, n| all | self.candidates[n].rule_set);
            rule.neighbours = [all & !Lanes::below(number + 1), all & Lanes::below(number)];
        }
    }

    #[inline(always)]
    pub(super) fn all(&self) -> Lanes<WORDS> {
        Lanes::below(self.candidates.len())
    }

    #[inline(always)]
    pub(super) fn number(&self, candidate: Candidate) -> usize {
        self.numbers[candidate.index()].into()
    }

    #[inline(always)]
    pub(super) fn rule_number(&self, rule: Rule) -> usize {
        self.rule_numbers[rule.index()].into()
    }

    /// The numbers of those candidates that are in the field.
    pub(super) fn numbers_of(&self, candidates: CandidateSet) -> Lanes<WORDS> {
        candidates.iter().fold(Lanes::NONE, |all, one| all | Lanes::of(self.number(one)))
            & self.all()
    }

    pub(super) fn candidates_of(
        &self,
        numbers: Lanes<WORDS>,
    ) -> impl Iterator<Item = Candidate> + '_ {
        (numbers & self.all()).iter().map(|number| self.candidates[number].candidate)
    }
}
