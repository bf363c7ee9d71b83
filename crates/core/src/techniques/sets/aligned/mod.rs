//! Tries every way to fill two or three cells against the sets that see them all.
//!
//! Cells that share just one house show only what a naked set does, so they are not tried together.

mod pairs;
mod triples;

use alloc::vec::Vec;

pub(crate) use triples::triples;

use super::groups::Group;
use crate::cpu::vectorized;
use crate::pattern::{Exclusion, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, Cell, CellSet, Digit, DigitSet, Position};
use pairs::pairs;

/// Pairs are tried against almost locked sets, and triples against single cells.
pub(crate) fn aligned_exclusion(search: &mut Search<'_>) -> Flow {
    search.spend(100)?;
    let (houses, mut sets) = (search.memory.almost_locked_sets(search.position), Vec::new());
    houses.iter().for_each(|house| sets.extend(&house.sets));
    pairs(search, &sets)?;
    triples(search)
}

fn single(position: &Position, cell: Cell) -> Group {
    Group { cells: CellSet::of(cell), digits: position.options(cell) }
}

/// The rating scale's narrower form.
pub(crate) fn pairs_against_cells(search: &mut Search<'_>) -> Flow {
    pairs(search, &[])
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
