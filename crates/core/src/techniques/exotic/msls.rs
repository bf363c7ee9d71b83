//! Multi-sector locked sets: cells that need every digit that the houses round them can supply.
//!
//! The search starts from lattices and rings that nearly balance, and mends them.

use alloc::vec::Vec;

use super::covers::fewest_sectors;
use super::lattices::Limits;
use super::sectors::Balancer;
use super::sk_loop::rings;
use crate::pattern::{LockedSet, Pattern};
use crate::techniques::{Flow, GO_ON, Search, best_first};
use crate::{CandidateSet, CellSet, Digit, HouseSet};

/// Lattices that balance by their lines alone.
const PLAIN: Limits =
    Limits { longest_side: 5, crossings: 20, filled: 1, spare: 0, column_cost: 0, work: 50 };
pub(super) const WIDE: Limits =
    Limits { longest_side: 6, crossings: 25, filled: 2, spare: 2, column_cost: 2, work: 400 };

pub(crate) fn msls(search: &mut Search<'_>) -> Flow {
    let (position, wide) = (search.position, search.options.wide);
    let limits = if wide { &WIDE } else { &PLAIN };
    search.spend(limits.work)?;
    let changed = search.changed();
    let mut starts = search.memory.lattices.renew(position, changed, limits);
    if wide {
        starts.extend(rings(position, 1).into_iter().map(LockedSet::ring));
        search.spend(2 * starts.len())?;
    }
    let (mut balancer, mut found) =
        (Balancer { position, known: &mut search.memory.covers }, Vec::new());
    for start in starts {
        let cells = start & position.open_cells();
        let cells = if wide { balancer.balance(cells, limits.spare) } else { Some(cells) };
        // Within one house, or with so few cells, it is made of naked sets.
        let cells = cells.filter(|cells| cells.len() > 3 && cells.common_houses().is_empty());
        found.extend(cells.map(|cells| (cells.len(), cells)).filter(|set| !found.contains(set)));
    }
    best_first(found).try_for_each(|cells| report(search, cells))
}

/// A digit may have several ways to be counted. Each way that removes more makes another step.
fn report(search: &mut Search<'_>, cells: CellSet) -> Flow {
    let position = search.position;
    loop {
        let (mut set, mut gone) = (LockedSet { cells, sectors: Vec::new() }, CandidateSet::EMPTY);
        for digit in Digit::all() {
            let places = position.places(digit);
            let unreached = places - search.reached[digit];
            let rank = |&houses: &HouseSet| {
                let gain = (LockedSet::cleared(cells, houses) & unreached).len();
                let plainness = [HouseSet::ROWS, HouseSet::COLUMNS, HouseSet::BOXES]
                    .map(|kind| houses.is_subset(kind));
                (if search.options.wide { gain } else { 0 }, plainness)
            };
            let houses = fewest_sectors(cells & places).into_iter().max_by_key(rank);
            let houses = houses.unwrap_or_default();
            gone[digit] = LockedSet::cleared(cells, houses) & places;
            set.sectors.push(houses);
        }
        let is_news = !gone.is_subset(&search.reached);
        search.eliminate(gone, || Pattern::LockedSet(set))?;
        if !is_news || search.options.repeats {
            return GO_ON;
        }
    }
}
