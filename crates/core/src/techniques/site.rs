//! A digit in some cells of one house, laid out so that its rivals take no loop to find.

use crate::pattern::Node;
use crate::{Candidate, Cell, CellSet, Digit, House, HouseSet};

/// Two sites of a digit are rivals if they share a house and no cell.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) cells: CellSet,
    pub(super) digit: Digit,
    /// The houses that hold it, with the last repeated to make three.
    pub(super) houses: [House; 3],
    /// Its cells, with the last repeated to fill a four.
    fours: [[Cell; 4]; 2],
    count: u8,
}

impl Site {
    /// From one to eight slots of the house.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn new(digit: Digit, house: House, slots: u16) -> Self {
        let (mut next, count) = (repeating_last(slots.into()), slots.count_ones() as u8);
        let mut four = || [next(), next(), next(), next()].map(|slot| house.cell(slot));
        let first = four();
        let fours = [first, if count > 4 { four() } else { first }];
        let mut site = Self { cells: CellSet::EMPTY, digit, houses: [house; 3], fours, count };
        let (mut cells, mut houses) = (CellSet::EMPTY, HouseSet::ALL);
        site.for_each_cell(
            #[inline(always)]
            |cell| (cells, houses) = (cells.with(cell), houses & cell.houses()),
        );
        let mut next = repeating_last(houses.0);
        (site.cells, site.houses) = (cells, [next(), next(), next()].map(House::from_index));
        site
    }

    #[inline(always)]
    pub(super) fn of(Candidate { digit, cell }: Candidate) -> Self {
        let (cells, houses) = (CellSet::of(cell), [cell.block(), cell.row(), cell.column()]);
        Self { cells, digit, houses, fours: [[cell; 4]; 2], count: 1 }
    }

    #[inline(always)]
    pub(super) fn node(&self) -> Node {
        Node { digit: self.digit, cells: self.cells }
    }

    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.count.into()
    }

    /// Its cell, if it has just one.
    #[inline(always)]
    pub(super) fn only(&self) -> Option<Cell> {
        (self.count == 1).then_some(self.fours[0][0])
    }

    /// The cells that see all of its own.
    #[inline(always)]
    pub(super) fn peers(&self) -> CellSet {
        (self.houses[0].cells() | self.houses[1].cells() | self.houses[2].cells()) - self.cells
    }

    /// Visits its cells, some more than once. Going by fours leaves a processor nothing to guess.
    #[inline(always)]
    pub(super) fn for_each_cell(&self, mut visit: impl FnMut(Cell)) {
        for cell in self.fours[0] {
            visit(cell);
        }
        if self.count > 4 {
            self.fours[1].into_iter().for_each(visit);
        }
    }
}

/// Gives the indexes of the bits that are set, and then the last of them for ever.
#[inline(always)]
fn repeating_last(mut word: u32) -> impl FnMut() -> usize {
    let last = 1 << (word | 1).ilog2();
    move || {
        let index = (word | last).trailing_zeros() as usize;
        word &= word.wrapping_sub(1);
        index
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_site_has_the_peers_of_its_cells() {
        for (house, slots) in House::all().flat_map(|house| (1..0o777).map(move |n| (house, n))) {
            let site = Site::new(Digit::from_index(0), house, slots);
            let (cells, mut visited) = (house.cells_at(slots), CellSet::EMPTY);
            site.for_each_cell(|cell| visited.insert(cell));
            assert_eq!((site.cells, visited, site.only()), (cells, cells, cells.only()));
            assert_eq!(site.peers(), cells.common_peers(), "{cells:?}");
        }
    }
}
