//! Finds Exocets of any shape: first targets that no placement of a base digit avoids, and then
//! a few houses that show it.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::board::Board;
use super::junior::Base;
use super::targets::Targets;
use super::trap::Trap;
use crate::cpu::vectorized;
use crate::pattern::{Exocet, Target};
use crate::techniques::placements::fill;
use crate::techniques::{Search, best_first};
use crate::{CandidateSet, CellSet, DigitSet};

/// Those that the search for Juniors has not found, the simplest first.
pub(super) fn find(
    search: &mut Search<'_>,
    board: &Board,
    bases: &[Base],
    juniors: &[Exocet],
) -> ControlFlow<(), Vec<Exocet>> {
    let is_usable =
        |base: &&Base| base.digits.len() > 2 && base.cells.is_subset(board.position.open_cells());
    let digits: DigitSet = bases.iter().filter(is_usable).map(|base| base.digits).collect();
    digits.iter().for_each(|digit| search.memory.templates.renew(digit, board.spots[digit]));
    search.spend(
        digits.iter().map(|digit| search.memory.templates.of(digit).len()).sum::<usize>() / 50,
    )?;
    let (targets, mut found) =
        (vectorized!(Targets::new(board, &search.memory.templates, digits)), Vec::new());
    for &base in bases.iter().filter(is_usable) {
        search.spend(10)?;
        // The places that each digit has left once it is in the base.
        let mut places = CandidateSet::EMPTY;
        for digit in base.digits {
            places[digit] = board.spots[digit] - (board.spots[digit] & base.cells).common_peers();
        }
        let cells = places.cells() - base.cells;
        let pairs = vectorized!(targets.unavoidable(base, cells, &search.memory.templates));
        if pairs.is_empty() {
            continue;
        }
        let lead = base.digits.iter().find_map(|digit| fill(places[digit], base.across()));
        let mut known = Vec::new();
        known.extend(juniors.iter().filter(|it| it.base == base.cells).map(Exocet::target_cells));
        for targets in in_order(&targets.all, &pairs, lead.unwrap_or_default()) {
            let cells = targets[0].cells | targets[1].cells;
            if !known.iter().any(|smaller| smaller.is_subset(cells)) {
                search.spend(30)?;
                known.push(cells);
                let exocet = Trap::new(base, places, cells).exocet(board, targets);
                found.extend(exocet.map(|exocet| (exocet.premises().len(), exocet)));
            }
        }
    }
    Continue(best_first(found).collect())
}

/// The pairs with a target on the `lead`, which is one way through the cross lines. The smallest
/// come first.
fn in_order(
    all: &[Target],
    pairs: &[[usize; 2]],
    lead: CellSet,
) -> impl Iterator<Item = [Target; 2]> {
    let both_ways = pairs.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
    let ranked = both_ways.filter(|&[first, _]| all[first].cells.intersects(lead)).map(|pair| {
        let [one, other] = pair.map(|index| all[index]);
        let targets = if one.cells < other.cells { [one, other] } else { [other, one] };
        (((one.cells | other.cells).len(), pair), targets)
    });
    best_first(ranked.collect())
}
