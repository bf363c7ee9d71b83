//! The complete placements of one digit: once in every row that needs it, no two seeing each other.

use alloc::vec::Vec;

use crate::pattern::lay_out;
use crate::{CellSet, Digit, HouseSet};

/// Each digit's complete placements, once asked for. They are kept from step to step.
#[derive(Clone, Default)]
pub(crate) struct Templates([(CellSet, Vec<CellSet>); Digit::COUNT]);

impl Templates {
    /// Brings a digit up to date. `spots` are its places, and the cells that hold it.
    pub(super) fn renew(&mut self, digit: Digit, spots: CellSet) {
        let (known, ways) = &mut self.0[digit.index()];
        if !spots.is_subset(*known) {
            ways.clear();
            lay_out(spots, HouseSet::BOXES, CellSet::EMPTY, ways);
        } else if spots != *known {
            ways.retain(|way| way.is_subset(spots));
        }
        *known = spots;
    }

    pub(super) fn of(&self, digit: Digit) -> &[CellSet] {
        &self.0[digit.index()].1
    }
}

/// The places of a digit that no complete placement uses.
pub(super) fn doubtful(places: CellSet) -> CellSet {
    let rows = rows_of(places);
    let mut unused = places;
    for cell in places {
        if unused.contains(cell)
            && let Some(template) = fill(places - cell.peers(), rows.without(cell.row()))
        {
            unused -= template.with(cell);
        }
    }
    unused
}

pub(super) fn rows_of(places: CellSet) -> HouseSet {
    places.houses() & HouseSet::ROWS
}

/// One of the places in each of the rows, with no two seeing each other.
pub(super) fn fill(places: CellSet, rows: HouseSet) -> Option<CellSet> {
    let Some(row) = rows.first() else { return Some(CellSet::EMPTY) };
    let mut choices = (places & row.cells()).iter();
    choices.find_map(|cell| Some(fill(places - cell.peers(), rows.without(row))?.with(cell)))
}

/// Drops each house that the argument holds without.
pub(super) fn fewest(houses: HouseSet, holds: impl Fn(HouseSet) -> bool) -> HouseSet {
    houses.iter().fold(
        houses,
        |kept, house| if holds(kept.without(house)) { kept.without(house) } else { kept },
    )
}

/// A count of cells that share no house: covering them takes at least that many houses.
#[inline]
pub(super) fn spread(mut cells: CellSet) -> usize {
    let mut count = 0;
    while let Some(cell) = cells.first() {
        cells -= cell.peers().with(cell);
        count += 1;
    }
    count
}
