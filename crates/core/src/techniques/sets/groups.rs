//! The groups of a house's open cells that have few digits to spare.

use alloc::vec::Vec;

use crate::board::width;
use crate::cpu::vectorized;
use crate::techniques::lists::sift;
use crate::{CandidateSet, CellSet, DigitSet, House, Position};

/// Some open cells, and all their digits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Group {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

/// A group in one house, with its cells as the house's slots.
#[derive(Clone, Copy, Default)]
pub(crate) struct Slots {
    pub(super) slots: u16,
    pub(super) digits: DigitSet,
}

impl Slots {
    /// Every group that the house's open cells form, the empty one first. `groups` is reused.
    #[inline(always)]
    fn all(position: &Position, house: House, groups: &mut Vec<Self>) {
        groups.clear();
        groups.push(Self::default());
        for slot in 0..9 {
            let (options, before) = (position.options(house.cell(slot)), groups.len());
            if !options.is_empty() {
                groups.extend_from_within(..);
                for group in &mut groups[before..] {
                    *group =
                        Self { slots: group.slots | 1 << slot, digits: group.digits | options };
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        width(self.slots)
    }

    pub(super) fn in_house(self, house: House) -> Group {
        Group { cells: house.cells_at(self.slots), digits: self.digits }
    }
}

/// Each house's groups, once asked for. They are kept until it changes.
#[derive(Clone, Default)]
pub(crate) struct Groups {
    /// For each house, those that spare one digit at most, and those that spare two at most.
    by_house: Vec<[Vec<Slots>; 2]>,
    /// The candidates when they were found.
    seen: CandidateSet,
    all: Vec<Slots>,
}

impl Groups {
    /// Forgets the houses that differ in this position.
    pub(super) fn catch_up(&mut self, position: &Position) {
        let seen = core::mem::replace(&mut self.seen, *position.candidates());
        self.by_house.resize(House::COUNT, Default::default());
        for house in ((seen - self.seen) | (self.seen - seen)).cells().houses() {
            self.by_house[house.index()].iter_mut().for_each(Vec::clear);
        }
    }

    /// Those with at `most` one or two digits more than cells, the empty group first.
    #[inline]
    pub(super) fn sparing(&mut self, position: &Position, house: House, most: usize) -> &[Slots] {
        if self.by_house[house.index()][most - 1].is_empty() {
            self.find(position, house, most);
        }
        &self.by_house[house.index()][most - 1]
    }

    fn find(&mut self, position: &Position, house: House, most: usize) {
        vectorized!({
            Slots::all(position, house, &mut self.all);
            let (known, all) =
                (&mut self.by_house[house.index()][most - 1], self.all.iter().copied());
            sift(known, all, |group| group.digits.len() <= group.len() + most);
        });
    }
}
