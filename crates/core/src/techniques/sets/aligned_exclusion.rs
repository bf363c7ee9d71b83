//! Tries every way to fill two or three cells against the sets that see them all.
//!
//! What falls within one house is a naked set's work, so such cells are not tried together.

use alloc::vec::Vec;

use super::groups::Group;
use crate::cpu::vectorized;
use crate::pattern::{Exclusion, Pattern};
use crate::techniques::holders::Holders;
use crate::techniques::lists::Lists;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position};

/// For each cell, the later ones that share no house with it, or two.
static PARTNERS: [CellSet; Cell::COUNT] = {
    let (mut partners, mut index) = ([CellSet::EMPTY; Cell::COUNT], 0);
    while index < Cell::COUNT * Cell::COUNT {
        let (a, b) = (Cell::from_index(index / Cell::COUNT), Cell::from_index(index % Cell::COUNT));
        if a.index() < b.index() && (a.houses().0 & b.houses().0).count_ones() != 1 {
            partners[a.index()].insert(b);
        }
        index += 1;
    }
    partners
};

/// Pairs are tried against almost locked sets, and triples against single cells.
pub(crate) fn aligned_exclusion(search: &mut Search<'_>) -> Flow {
    search.spend(100)?;
    let (houses, mut sets) = (search.memory.almost_locked_sets(search.position), Vec::new());
    houses.iter().for_each(|house| sets.extend(&house.sets));
    vectorized!(pairs(search, &sets))?;
    triples(search)
}

fn single(position: &Position, cell: Cell) -> Group {
    Group { cells: CellSet::of(cell), digits: position.options(cell) }
}

/// The rating scale's narrower form.
pub(crate) fn pairs_against_cells(search: &mut Search<'_>) -> Flow {
    vectorized!(pairs(search, &[]))
}

#[inline(always)]
fn pairs(search: &mut Search<'_>, larger: &[Group]) -> Flow {
    let position = search.position;
    let (open, changed) = (position.open_cells(), search.changed());
    let singles = position.cells_with_count(2).iter().map(|cell| single(position, cell));
    let mut sets = Vec::with_capacity(larger.len() + 32);
    for set in singles.chain(larger.iter().copied()) {
        sets.push((set, set.cells.common_peers() & open));
    }
    // Each set, with each of its viewers that has one of its digits and a later viewer to pair with.
    let (mut views, holders) = (Vec::with_capacity(256), Holders::of_none(position));
    for (index, &(set, viewers)) in sets.iter().enumerate().filter(|it| it.1.1.has_several()) {
        for a in viewers - holders.get(set.digits) {
            let has_partner = viewers.intersects(PARTNERS[a.index()]);
            views.push([a.index() as u32, index as u32]);
            views.truncate(views.len() - usize::from(!has_partner));
        }
    }
    let views = Lists::of_pairs(&views, 0, Cell::COUNT);
    // For each other cell and each digit of the pair, the digits that cannot go with it.
    let mut barred = [[0; 16]; Cell::COUNT];
    for a in open {
        let near = views.get(a.index()).map(|index| &sets[index]);
        let mut later = if changed.contains(a) { open } else { changed };
        for &(set, viewers) in near.clone() {
            later |= viewers.when(set.cells.intersects(changed));
        }
        let (later, mut partners) = (later & PARTNERS[a.index()], CellSet::EMPTY);
        for &(Group { digits: DigitSet(digits), .. }, viewers) in near.clone() {
            let bars = by_digit(|digit| if digits & digit == 0 { 0 } else { digits ^ digit });
            for b in viewers & later {
                barred[b.index()].iter_mut().zip(bars).for_each(|(barred, more)| *barred |= more);
            }
            partners |= viewers & later;
        }
        for b in partners {
            let barred = core::mem::take(&mut barred[b.index()]);
            let strands = |own: Cell, other: Cell| {
                let (own, other) = (position.options(own).0, position.options(other).0);
                let left = by_digit(|digit| if a.sees(b) { other & !digit } else { other });
                (0..16)
                    .fold(false, |any, n| any | (own & 1 << n != 0) & (left[n] & !barred[n] == 0))
            };
            if strands(a, b) | strands(b, a) {
                let seeing = near.clone().filter(|(_, viewers)| viewers.contains(b));
                exclude(search, &[a, b], &seeing.map(|&(set, _)| set).collect::<Vec<_>>())?;
            }
        }
    }
    GO_ON
}

/// A word for each digit's bit, and more to fill a vector.
#[inline(always)]
fn by_digit(each: impl Fn(u16) -> u16) -> [u16; 16] {
    core::array::from_fn(|index| each(1 << index))
}

/// The cells that are in just one of the houses that two cells share.
#[inline(always)]
fn in_just_one(houses: HouseSet) -> CellSet {
    let (first, last) = (houses.0.trailing_zeros(), (houses.0 | 1).ilog2());
    let [first, last] = [first.min(last), last].map(|n| House::from_index(n as usize).cells());
    ((first | last) - (first & last).when(houses.has_several())).when(!houses.is_empty())
}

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
        for b in open.after(a) & (a.peers() & small).seen_twice() {
            let (near, own) =
                (a.peers() & b.peers() & small, position.options(a) | position.options(b));
            // A third cell serves an excluder if it sees it, and has its other digits.
            let serving = |cell: Cell| cell.peers() & holders.get(position.options(cell) - own);
            let is_stale = near.with(a).with(b).intersects(changed);
            let thirds = if is_stale { open } else { changed }.after(b)
                - in_just_one(a.houses() & b.houses());
            if !(is_stale | (near & beside_change).has_several()) | thirds.is_empty() {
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

fn exclude(search: &mut Search<'_>, cells: &[Cell], excluders: &[Group]) -> Flow {
    if excluders.is_empty() {
        return GO_ON;
    }
    search.spend(1)?;
    let position = search.position;
    let hopeless = |excluders: &[Group]| vectorized!(hopeless(position, cells, excluders));
    let lost = hopeless(excluders);
    if lost == [DigitSet::EMPTY; 3] {
        return GO_ON;
    }
    let in_cell = |(&cell, digits)| CandidateSet::product(digits, CellSet::of(cell));
    let targets =
        cells.iter().zip(lost).map(in_cell).fold(CandidateSet::EMPTY, |all, more| all | more);
    // What falls to the cells alone is a naked set's work.
    if targets.is_subset(&search.reached) || lost == hopeless(&[]) {
        return GO_ON;
    }
    let mut needed = excluders.to_vec();
    for index in (0..needed.len()).rev() {
        let dropped = needed.remove(index);
        if hopeless(&needed) != lost {
            needed.insert(index, dropped);
        }
    }
    let (cells, excluders) =
        (cells.iter().copied().collect(), needed.iter().map(|set| set.cells).collect());
    search.eliminate(targets, || Pattern::Exclusion(Exclusion { cells, excluders }))
}

/// For each of the cells, its digits that are in no surviving combination.
#[inline(always)]
fn hopeless(position: &Position, cells: &[Cell], excluders: &[Group]) -> [DigitSet; 3] {
    // A pair is tried as three cells, of which the first two are the same.
    let (first, second, last) = (cells[0], cells[cells.len() - 2], cells[cells.len() - 1]);
    let beside = |pick: Digit, from: Cell, to: Cell| match (from == to, from.sees(to)) {
        (true, _) => DigitSet::of(pick),
        (_, true) => position.options(to).without(pick),
        (_, false) => position.options(to),
    };
    let mut lost = [first, second, last].map(|cell| position.options(cell));
    for one in position.options(first) {
        for other in beside(one, first, second) {
            let mut lasts = beside(one, first, last) & beside(other, second, last);
            if !(lost[0].contains(one) | lost[1].contains(other) | lost[2].intersects(lasts)) {
                continue;
            }
            for set in excluders {
                let left = set.digits.without(one).without(other);
                let (size, most) = (left.len(), set.cells.len());
                lasts -= left.when(size == most) | DigitSet::ALL.when(size < most);
            }
            if !lasts.is_empty() {
                lost = [lost[0].without(one), lost[1].without(other), lost[2] - lasts];
            }
        }
    }
    if cells.len() == 2 { [lost[0], lost[2], DigitSet::EMPTY] } else { lost }
}
