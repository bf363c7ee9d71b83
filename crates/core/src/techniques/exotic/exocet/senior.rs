//! Finds Exocets of any shape: first targets that no placement of a base digit avoids, and then
//! a few houses that show it.

use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::board::Board;
use super::junior::Base;
use super::targets::Targets;
use super::trap::Trap;
use crate::CandidateSet;
use crate::pattern::Exocet;
use crate::techniques::placements::fill;
use crate::techniques::{Search, best_first, sift};

/// Those that the search for Juniors has not found, the simplest first.
pub(super) fn find(
    search: &mut Search<'_>,
    board: &Board,
    bases: &[Base],
    juniors: &[Exocet],
) -> ControlFlow<(), Vec<Exocet>> {
    let (targets, mut escapes, mut found) = (Targets::new(board), Vec::new(), Vec::new());
    for &base in bases {
        if base.digits.len() < 3 || !base.cells.is_subset(board.position.open_cells()) {
            continue;
        }
        // The ways to have a digit in the base and in every house, and the places that it has then.
        let mut places = CandidateSet::EMPTY;
        escapes.clear();
        for digit in base.digits {
            places[digit] = board.spots[digit] - (board.spots[digit] & base.cells).common_peers();
            let all = search.memory.templates.of(digit, board.spots[digit]);
            sift(&mut escapes, all.iter().copied(), |way| way.intersects(base.cells));
        }
        search.spend(10 + escapes.len() / 1000)?;
        let cells = places.cells() - base.cells;
        // Any escape shows whether there are targets. One in the cross lines then sets their order.
        if let Some(&lead) = escapes.first()
            && targets.unavoidable((base, cells), lead, &escapes).next().is_none()
        {
            continue;
        }
        let lead = base.digits.iter().find_map(|digit| fill(places[digit], base.across()));
        let mut known = Vec::new();
        known.extend(juniors.iter().filter(|it| it.base == base.cells).map(Exocet::target_cells));
        for targets in targets.unavoidable((base, cells), lead.unwrap_or_default(), &escapes) {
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
