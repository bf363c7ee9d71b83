//! What follows from a deadly pattern needing an escape, whatever the pattern's shape.

use alloc::vec::Vec;

use crate::pattern::{Deadly, Escape, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};

/// The most real cells in a type 3 set.
const LARGEST_SET: usize = 4;

/// Draws the conclusions of types 1 to 4 from each of the patterns, simplest type first.
pub(super) fn conclude_all(
    search: &mut Search<'_>,
    patterns: &[impl AsRef<[(Cell, DigitSet)]>],
) -> Flow {
    let all: Vec<_> =
        patterns.iter().map(|cells| DeadlyCells::new(cells.as_ref(), search)).collect();
    for conclude in
        [DeadlyCells::one_cell, DeadlyCells::one_digit, DeadlyCells::conjugate, DeadlyCells::subset]
    {
        all.iter().try_for_each(|deadly| conclude(deadly, search))?;
    }
    GO_ON
}

/// A deadly pattern with its escapes.
pub(super) struct DeadlyCells<'a> {
    pub(super) cells: &'a [(Cell, DigitSet)],
    /// The cells that have an escape.
    pub(super) exits: CellSet,
    /// The digits of the escapes.
    pub(super) extras: DigitSet,
}

impl<'a> DeadlyCells<'a> {
    pub(super) fn new(cells: &'a [(Cell, DigitSet)], search: &Search<'_>) -> Self {
        let (mut exits, mut extras) = (CellSet::EMPTY, DigitSet::EMPTY);
        for &(cell, pair) in cells {
            let escapes = search.position.options(cell) - pair;
            exits |= CellSet::of(cell).when(!escapes.is_empty());
            extras |= escapes;
        }
        Self { cells, exits, extras }
    }

    pub(super) fn pattern(&self, escape: Escape) -> Pattern {
        Pattern::Deadly(Deadly { cells: self.cells.to_vec(), escape })
    }

    fn one_cell(&self, search: &mut Search<'_>) -> Flow {
        let Some(cell) = self.exits.only() else { return GO_ON };
        let pattern = || self.pattern(Escape::OneCell(cell));
        match self.extras.only() {
            Some(digit) if search.technique == crate::Technique::Bug => {
                search.place(Candidate::new(digit, cell), pattern())
            }
            _ => search
                .eliminate(CandidateSet::product(DigitSet::ALL - self.extras, self.exits), pattern),
        }
    }

    fn one_digit(&self, search: &mut Search<'_>) -> Flow {
        let Some(digit) = self.extras.only().filter(|_| self.exits.len() > 1) else { return GO_ON };
        search.eliminate_digit(digit, self.exits.common_peers(), || {
            self.pattern(Escape::OneDigit(digit))
        })
    }

    fn conjugate(&self, search: &mut Search<'_>) -> Flow {
        if self.exits.len() != 2 {
            return GO_ON;
        }
        let exit_pairs = || self.cells.iter().filter(|(cell, _)| self.exits.contains(*cell));
        for digit in exit_pairs().fold(DigitSet::ALL, |shared, &(_, pair)| shared & pair) {
            let confines = |house: &House| search.position.places_in(digit, *house) == self.exits;
            let Some(house) = self.exits.common_houses().iter().find(confines) else { continue };
            let others = |&(cell, pair): &(Cell, DigitSet)| {
                pair.without(digit).iter().map(move |other: Digit| Candidate::new(other, cell))
            };
            let targets = exit_pairs().flat_map(others).collect();
            search.eliminate(targets, || self.pattern(Escape::Conjugate { digit, house }))?;
        }
        GO_ON
    }

    fn subset(&self, search: &mut Search<'_>) -> Flow {
        if self.exits.len() < 2 {
            return GO_ON;
        }
        let houses = self.exits.common_houses();
        for size in self.extras.len().max(2) - 1..=LARGEST_SET {
            for house in houses {
                let mut pool = (house.cells() & search.position.open_cells()) - self.exits;
                for cell in pool {
                    let digits = search.position.options(cell) | self.extras;
                    pool -= CellSet::of(cell).when(digits.len() > size + 1);
                }
                self.grow_subset(search, (house, size), pool, CellSet::EMPTY, self.extras)?;
            }
        }
        GO_ON
    }

    fn grow_subset(
        &self,
        search: &mut Search<'_>,
        goal @ (house, size): (House, usize),
        pool: CellSet,
        cells: CellSet,
        digits: DigitSet,
    ) -> Flow {
        if (digits.len() > size + 1) | (cells.len() + pool.len() < size) {
            return GO_ON;
        }
        if cells.len() < size {
            return pool.iter().try_for_each(|cell| {
                let digits = digits | search.position.options(cell);
                self.grow_subset(search, goal, pool.after(cell), cells.with(cell), digits)
            });
        }
        let targets = CandidateSet::product(digits, (cells | self.exits).common_peers());
        search.eliminate(targets, || self.pattern(Escape::Subset { house, cells, digits }))
    }
}
