//! Counts the sectors that some cells draw on, and adds or drops cells until none is to spare.

use alloc::vec::Vec;

use crate::cpu::vectorized;
use crate::techniques::placements::spread;
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Technique};

/// The most sectors that cells may bring with them when they join a set.
const MOST_NEW: usize = 2;

/// Every way to hold the places in as few houses as possible.
pub(super) fn fewest_sectors(places: CellSet) -> Vec<HouseSet> {
    let mut ways = Vec::new();
    list_fewest(places, &mut ways);
    ways
}

fn list_fewest(places: CellSet, ways: &mut Vec<HouseSet>) {
    ways.clear();
    let mut most = spread(places);
    while ways.is_empty() {
        cover(places, HouseSet::EMPTY, most, ways);
        most += 1;
    }
}

fn cover(left: CellSet, chosen: HouseSet, most: usize, ways: &mut Vec<HouseSet>) {
    let Some(cell) = left.first() else { return ways.push(chosen) };
    vectorized!(for house in cell.houses() {
        let left = left - house.cells();
        if left.is_empty() {
            ways.push(chosen.with(house));
        } else if spread(left) < most {
            cover(left, chosen.with(house), most - 1, ways);
        }
    });
}

/// A locked set near these cells, if they have no more than `most_spare` sectors too many.
pub(super) fn balance(position: &Position, cells: CellSet, most_spare: usize) -> Option<CellSet> {
    let at_least = vectorized!({
        let mut count = 0;
        for digit in Digit::all() {
            count += spread(cells & position.places(digit));
        }
        count
    });
    if at_least > cells.len() + most_spare {
        return None;
    }
    let supply = Supply::of(position, cells);
    match supply.sectors.checked_sub(cells.len())? {
        0 => Some(cells).filter(|_| cells.len() <= Technique::Msls.row().most_premises),
        spare if spare > most_spare => None,
        spare => {
            let mended = supply.joiners(position, cells).map(|joiners| cells | joiners);
            balance(
                position,
                mended.or(supply.costly.first().map(|c| cells.without(c)))?,
                spare - 1,
            )
        }
    }
}

/// The fewest sectors that hold all candidates of some cells.
#[derive(Default)]
struct Supply {
    sectors: usize,
    /// For each digit, the places that would take one more sector.
    beyond: [CellSet; 9],
    /// The cells that have two sectors or more to themselves.
    costly: CellSet,
}

impl Supply {
    fn of(position: &Position, cells: CellSet) -> Self {
        let (mut supply, mut ways, mut lone) =
            (Self::default(), Vec::with_capacity(32), CellSet::EMPTY);
        for digit in Digit::all() {
            let places = cells & position.places(digit);
            list_fewest(places, &mut ways);
            supply.sectors += ways[0].len();
            let houses: HouseSet = ways.iter().copied().collect();
            supply.beyond[digit.index()] = position.places(digit) - houses.cells();
            let alone: CellSet =
                houses.iter().filter_map(|h| (places & h.cells()).only()).collect();
            supply.costly |= lone & alone;
            lone |= alone;
        }
        supply
    }

    /// Other cells of one house, which outnumber the sectors that they would add.
    fn joiners(&self, position: &Position, cells: CellSet) -> Option<CellSet> {
        // adding[n]: the cells that would add n sectors at most.
        let mut adding = [position.open_cells() - cells; MOST_NEW + 1];
        for beyond in self.beyond {
            (1..=MOST_NEW).rev().for_each(|n| adding[n] = (adding[n] - beyond) | adding[n - 1]);
            adding[0] -= beyond;
        }
        let in_house = |house: House| {
            self.gather(adding[MOST_NEW] & house.cells(), CellSet::EMPTY, DigitSet::EMPTY)
        };
        adding[0].first().map(CellSet::of).or_else(|| House::all().find_map(in_house))
    }

    fn gather(&self, pool: CellSet, chosen: CellSet, new: DigitSet) -> Option<CellSet> {
        if chosen.len() > new.len() {
            return Some(chosen);
        }
        if new.len() > MOST_NEW || chosen.len() + pool.len() <= new.len().max(1) {
            return None;
        }
        let adds = |cell: Cell| -> DigitSet {
            Digit::all().filter(|digit| self.beyond[digit.index()].contains(cell)).collect()
        };
        pool.iter()
            .find_map(|cell| self.gather(pool.after(cell), chosen.with(cell), new | adds(cell)))
    }
}
