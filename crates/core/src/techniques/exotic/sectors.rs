//! Counts the sectors that some cells draw on, and adds or drops cells until none is to spare.

use super::covers::{Cover, Covers};
use crate::cpu::vectorized;
use crate::{Cell, CellSet, Digit, DigitSet, House, Position, Technique};

/// The most sectors that cells may bring with them when they join a set.
const MOST_NEW: usize = 2;

/// Mends sets of cells in one position.
pub(super) struct Balancer<'a> {
    pub(super) position: &'a Position,
    pub(super) known: &'a mut Covers,
}

impl Balancer<'_> {
    /// A locked set near these cells that removes something, if they have no more than
    /// `most_spare` sectors too many.
    pub(super) fn balance(&mut self, cells: CellSet, most_spare: usize) -> Option<CellSet> {
        let supply = self.supply(cells, cells.len() + most_spare)?;
        match supply.sectors.checked_sub(cells.len())? {
            0 => Some(cells)
                .filter(|_| supply.removes && cells.len() <= Technique::Msls.row().most_premises),
            spare => {
                let mended = supply.joiners(self.position, cells).map(|joiners| cells | joiners);
                self.balance(mended.or(supply.costly.first().map(|c| cells.without(c)))?, spare - 1)
            }
        }
    }

    /// `None` if they need more than so many sectors.
    fn supply(&mut self, cells: CellSet, most: usize) -> Option<Supply> {
        if vectorized!(spread_of_all(self.position, cells)) > most {
            return None;
        }
        let (mut supply, mut lone) = (Supply::default(), CellSet::EMPTY);
        for digit in Digit::all() {
            let all = self.position.places(digit);
            let Cover { places, count, houses, overlaps } = self.known.of(cells & all);
            supply.sectors += usize::from(count);
            let (mut covered, mut alone) = (CellSet::EMPTY, CellSet::EMPTY);
            for house in houses {
                let own = places & house.cells();
                (covered, alone) = (covered | house.cells(), alone | own.when(!own.has_several()));
            }
            supply.beyond[digit.index()] = all - covered;
            supply.removes |= overlaps | (covered - cells).intersects(all);
            supply.costly |= lone & alone;
            lone |= alone;
        }
        Some(supply).filter(|supply| supply.sectors <= most)
    }
}

/// The sum of each digit's `spread` in the cells, found for all digits at once.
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
    /// Whether any way to count them would remove a candidate, if none were to spare.
    removes: bool,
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
        adding[0].first().map(CellSet::of).or_else(|| {
            let (pool, mut adds) = (adding[MOST_NEW], [DigitSet::EMPTY; Cell::COUNT]);
            for (digit, beyond) in Digit::all().zip(self.beyond) {
                (beyond & pool).iter().for_each(|cell| adds[cell.index()].insert(digit));
            }
            let pools = House::all().map(|house| pool & house.cells());
            let mut pools = pools.filter(|pool| pool.has_several());
            pools.find_map(|pool| gather(&adds, pool, CellSet::EMPTY, DigitSet::EMPTY))
        })
    }
}

/// Adds cells of the pool until they outnumber the `new` digits that they add.
fn gather(
    adds: &[DigitSet; Cell::COUNT],
    pool: CellSet,
    chosen: CellSet,
    new: DigitSet,
) -> Option<CellSet> {
    if chosen.len() > new.len() {
        return Some(chosen);
    }
    if new.len() > MOST_NEW || chosen.len() + pool.len() <= new.len().max(1) {
        return None;
    }
    pool.iter().find_map(|cell| {
        gather(adds, pool.after(cell), chosen.with(cell), new | adds[cell.index()])
    })
}
