//! Where an Exocet's cross lines can have each digit, worked out once for all its inferences.

use alloc::vec::Vec;

use super::board::Board;
use crate::pattern::{Exocet, Filling, lay_out};
use crate::{CellSet, Digit};

/// They hold until the board changes.
pub(super) struct Layouts<'a> {
    pub(super) exocet: &'a Exocet,
    all: Vec<CellSet>,
    /// Where each digit's begin, and then the end.
    bounds: [usize; Digit::COUNT + 1],
}

impl<'a> Layouts<'a> {
    pub(super) fn new(board: &Board, exocet: &'a Exocet) -> Self {
        let (mut all, mut bounds) = (Vec::with_capacity(64), [0; Digit::COUNT + 1]);
        for digit in Digit::all() {
            if exocet.digits.contains(digit) {
                let places = exocet.places(&board.position, digit);
                lay_out(places, exocet.houses[digit.index()], CellSet::EMPTY, &mut all);
            }
            bounds[digit.index() + 1] = all.len();
        }
        Self { exocet, all, bounds }
    }

    /// What [`Exocet::layouts`] would give.
    pub(super) fn of(&self, digit: Digit, target: usize) -> impl Iterator<Item = CellSet> {
        let other = self.exocet.targets[1 - target].cells;
        let own = &self.all[self.bounds[digit.index()]..self.bounds[digit.index() + 1]];
        own.iter().copied().filter(move |layout| !layout.intersects(other))
    }

    /// What [`Exocet::cases`] would give.
    pub(super) fn cases(&self, [first, second]: Filling) -> impl Iterator<Item = [CellSet; 2]> {
        let cases = self.of(first, 0).flat_map(move |a| self.of(second, 1).map(move |b| [a, b]));
        cases.filter(|[a, b]| !a.intersects(*b))
    }
}
