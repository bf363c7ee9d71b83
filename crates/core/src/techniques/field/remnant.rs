//! The candidates of a field that one line of reasoning has left.

use super::Field;
use crate::Rule;
use crate::techniques::lanes::Lanes;

/// A tally counts a rule's candidates from this bit up. Below it is the exclusive or of their numbers,
/// which names the last one.
const ONE: u16 = 1 << 12;

#[derive(Clone)]
pub(in crate::techniques) struct Remnant<'a, const WORDS: usize> {
    pub field: &'a Field<WORDS>,
    left: Lanes<WORDS>,
    tallies: [u16; Rule::COUNT],
}

impl<'a, const WORDS: usize> Remnant<'a, WORDS> {
    pub fn whole(field: &'a Field<WORDS>) -> Self {
        let mut tallies = [0; Rule::COUNT];
        for (tally, rule) in tallies.iter_mut().zip(&field.rules) {
            *tally = rule.members().fold(0, |tally, member| (tally + ONE) ^ member as u16);
        }
        Self { field, left: field.all(), tallies }
    }

    #[inline(always)]
    pub fn left(&self) -> Lanes<WORDS> {
        self.left
    }

    /// How many candidates a rule has left.
    #[inline(always)]
    pub fn width(&self, rule: usize) -> usize {
        (self.tallies[rule] / ONE).into()
    }

    /// The candidate of a rule that has just one. Of two, it is their exclusive or.
    #[inline(always)]
    pub fn last(&self, rule: usize) -> usize {
        (self.tallies[rule] % ONE).into()
    }

    /// The candidates that a rule has left.
    #[inline(always)]
    pub fn choices(&self, rule: usize) -> Lanes<WORDS> {
        self.field.rules[rule].set & self.left
    }

    /// The candidates that have no rival left.
    pub fn forced(&self) -> Lanes<WORDS> {
        let is_forced = |&number: &usize| !(self.field.candidates[number].rivals & self.left).any();
        self.left.iter().filter(is_forced).fold(Lanes::NONE, |all, number| all | Lanes::of(number))
    }

    /// The rules that have from two to this many candidates.
    #[inline(always)]
    pub fn rules_up_to(&self, widest: u16) -> Lanes<WORDS> {
        let mut rules = Lanes::NONE;
        for (word, tallies) in rules.0.iter_mut().zip(self.tallies.chunks(64)) {
            for (bit, tally) in tallies.iter().enumerate() {
                *word |= u64::from((2..=widest).contains(&(tally / ONE))) << bit;
            }
        }
        rules
    }

    /// Removes a candidate that is left.
    #[inline(always)]
    pub fn remove(&mut self, number: usize) {
        self.left &= !Lanes::of(number);
        for rule in self.field.candidates[number].rules {
            let tally = &mut self.tallies[usize::from(rule)];
            *tally = (*tally - ONE) ^ number as u16;
        }
    }

    /// The candidates that are rivals of all that a rule has left.
    #[inline(always)]
    pub fn excluded_by(&self, rule: usize) -> Lanes<WORDS> {
        let mut excluded = self.left;
        for member in self.field.rules[rule].members() {
            excluded &=
                self.field.candidates[member].rivals | Lanes::splat(!self.left.contains(member));
        }
        excluded
    }

    /// Removes candidates, and all that singles and intersections then do. `None` if that leaves
    /// a rule with no candidate.
    #[inline(always)]
    pub fn settle(&mut self, mut gone: Lanes<WORDS>) -> Option<()> {
        while (gone & self.left).any() {
            let mut touched = Lanes::<WORDS>::NONE;
            for number in (core::mem::take(&mut gone) & self.left).iter() {
                self.remove(number);
                touched |= self.field.candidates[number].rule_set;
            }
            for rule in touched.iter() {
                match self.width(rule) {
                    0 => return None,
                    1 => gone |= self.field.candidates[self.last(rule)].rivals,
                    2 | 3 => gone |= self.excluded_by(rule),
                    _ => {}
                }
            }
        }
        Some(())
    }
}
