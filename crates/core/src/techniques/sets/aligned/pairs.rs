//! Two cells against the almost locked sets that see both.

use alloc::vec::Vec;

use super::{exclude, single};
use crate::cpu::vectorized;
use crate::techniques::holders::Holders;
use crate::techniques::lists::Lists;
use crate::techniques::sets::groups::Group;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Cell, CellSet, DigitSet};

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

/// Against the cells with two candidates, and these larger sets.
pub(super) fn pairs(search: &mut Search<'_>, larger: &[Group]) -> Flow {
    vectorized!(each_pair(search, larger))
}

#[inline(always)]
fn each_pair(search: &mut Search<'_>, larger: &[Group]) -> Flow {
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
    let by_viewer = Lists::new(views.iter().map(|&[viewer, _]| viewer), Cell::COUNT);
    // For each other cell and each digit of the pair, the digits that cannot go with it.
    let mut barred = [[0; 16]; Cell::COUNT];
    for a in open {
        let near = by_viewer.get(a.index()).map(|view| &sets[views[view][1] as usize]);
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
