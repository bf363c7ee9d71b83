//! Three cells against the cells with two or three candidates that see them all.

use alloc::vec::Vec;

use super::{exclude, single};
use crate::cpu::vectorized;
use crate::techniques::holders::Holders;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Cell, CellSet, DigitSet, House, HouseSet};

/// What a pair of the three cells would show is left to the pairs, which must have been tried.
pub(crate) fn triples(search: &mut Search<'_>) -> Flow {
    vectorized!(each_triple(search))
}

#[inline(always)]
fn each_triple(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let (open, small) =
        (position.open_cells(), position.cells_with_count(2) | position.cells_with_count(3));
    let (mut excluders, changed, holders) =
        (Vec::new(), search.changed(), Holders::of_all(position));
    let beside_change = changed.any_peers();
    for a in open {
        for b in open.after(a) & seconds(a, small, (changed, beside_change)) {
            let (near, own) =
                (a.peers() & b.peers() & small, position.options(a) | position.options(b));
            // A third cell serves an excluder if it sees it, and has its other digits.
            let serving = |cell: Cell| cell.peers() & holders.get(position.options(cell) - own);
            let is_stale = near.with(a).with(b).intersects(changed);
            let thirds = if is_stale { open } else { changed }.after(b)
                - in_just_one(a.houses() & b.houses());
            if thirds.is_empty() {
                continue;
            }
            for c in thirds & open & CellSet::in_several(near.iter().map(serving)) {
                let (digits, mut used) = (own | position.options(c), DigitSet::EMPTY);
                let mut cells = CellSet::EMPTY;
                for cell in near & c.peers() {
                    let fits = position.options(cell).is_subset(digits);
                    cells |= CellSet::of(cell).when(fits);
                    used |= position.options(cell).when(fits);
                }
                // Beside the target, two cells need all their digits but one to be in the excluders.
                let [x, y, z] = [a, b, c].map(|cell| position.options(cell) - used);
                let is_loose =
                    (x | y).has_several() & (x | z).has_several() & (y | z).has_several();
                if !is_loose & (near & c.peers()).with(a).with(b).with(c).intersects(changed) {
                    excluders.clear();
                    excluders.extend(cells.iter().map(|cell| single(position, cell)));
                    exclude(search, &[a, b, c], &excluders)?;
                }
            }
        }
    }
    GO_ON
}

/// The cells that share two `small` peers with the first, and could be in a changed triple.
#[inline(always)]
fn seconds(first: Cell, small: CellSet, (changed, beside_change): (CellSet, CellSet)) -> CellSet {
    let near = first.peers() & small;
    let mut news = CellSet::ALL;
    if !changed.contains(first) {
        news = changed | (near & changed).any_peers();
        if !changed.after(first).is_empty() {
            news |= (near & beside_change).seen_twice();
        }
    }
    news & near.seen_twice()
}

/// The cells that are in just one of the houses that two cells share.
#[inline(always)]
fn in_just_one(houses: HouseSet) -> CellSet {
    let (first, last) = (houses.0.trailing_zeros(), (houses.0 | 1).ilog2());
    let [first, last] = [first.min(last), last].map(|n| House::from_index(n as usize).cells());
    ((first | last) - (first & last).when(houses.has_several())).when(!houses.is_empty())
}
