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

/// Mends sets of cells in one position.
pub(super) struct Balancer<'a> {
    position: &'a Position,
    /// The last places asked about for each digit, and the fewest sectors that hold them.
    last: [(CellSet, Vec<HouseSet>); Digit::COUNT],
}

impl<'a> Balancer<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, last: Default::default() }
    }

    /// A locked set near these cells, if they have no more than `most_spare` sectors too many.
    pub(super) fn balance(&mut self, cells: CellSet, most_spare: usize) -> Option<CellSet> {
        let supply = self.supply(cells, cells.len() + most_spare)?;
        match supply.sectors.checked_sub(cells.len())? {
            0 => Some(cells).filter(|_| cells.len() <= Technique::Msls.row().most_premises),
            spare => {
                let mended = supply.joiners(self.position, cells).map(|joiners| cells | joiners);
                self.balance(mended.or(supply.costly.first().map(|c| cells.without(c)))?, spare - 1)
            }
        }
    }

    /// `None` as soon as it is clear that they need more than so many sectors.
    fn supply(&mut self, cells: CellSet, most: usize) -> Option<Supply> {
        let sectors = vectorized!(spread_of_all(self.position, cells));
        if sectors > most {
            return None;
        }
        let (mut supply, mut lone) = (Supply { sectors, ..Supply::default() }, CellSet::EMPTY);
        for (digit, (known, ways)) in Digit::all().zip(&mut self.last) {
            let places = cells & self.position.places(digit);
            if core::mem::replace(known, places) != places || ways.is_empty() {
                list_fewest(places, ways);
            }
            supply.sectors += ways[0].len() - spread(places);
            if supply.sectors > most {
                return None;
            }
            let houses: HouseSet = ways.iter().copied().collect();
            let (mut covered, mut alone) = (CellSet::EMPTY, CellSet::EMPTY);
            for house in houses {
                let own = places & house.cells();
                (covered, alone) = (covered | house.cells(), alone | own.when(!own.has_several()));
            }
            supply.beyond[digit.index()] = self.position.places(digit) - covered;
            supply.costly |= lone & alone;
            lone |= alone;
        }
        Some(supply)
    }
}

/// The sum of each digit's [`spread`] in the cells, found for all digits at once.
#[inline(always)]
fn spread_of_all(position: &Position, cells: CellSet) -> usize {
    let (mut counted, mut count) = ([DigitSet::EMPTY; House::COUNT], 0);
    for cell in cells {
        let houses = [cell.block(), cell.row(), cell.column()].map(House::index);
        let apart =
            position.options(cell) - counted[houses[0]] - counted[houses[1]] - counted[houses[2]];
        houses.into_iter().for_each(|house| counted[house] |= apart);
        count += apart.len();
    }
    count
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
        let adds = |cell: Cell| {
            DigitSet(
                self.beyond.iter().rev().fold(0, |set, it| set << 1 | u16::from(it.contains(cell))),
            )
        };
        pool.iter()
            .find_map(|cell| self.gather(pool.after(cell), chosen.with(cell), new | adds(cell)))
    }
}
