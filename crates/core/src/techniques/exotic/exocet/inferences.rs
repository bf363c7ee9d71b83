//! What follows from an Exocet's targets holding the two digits of its base.

use alloc::boxed::Box;

use super::board::Board;
use super::fillings::{incompatible_pairs, pairs, shut_out};
use super::layouts::Layouts;
use crate::pattern::{Exocet, Inference, Target};
use crate::{CandidateSet, Cell, CellSet, DigitSet};

/// An inference, and the candidates that it removes.
pub(super) type Finding = Option<(Inference, CandidateSet)>;

/// Gives the first inference of its kind that removes anything.
pub(super) type Infer = fn(&Board, &Layouts<'_>) -> Finding;

/// The plainest first.
pub(super) const INFERENCES: [Infer; 5] =
    [same_digits, mirrors, no_room, pairs, incompatible_pairs];

pub(super) fn finding(board: &Board, inference: Inference, gone: CandidateSet) -> Finding {
    let gone = gone & *board.position.candidates();
    (!gone.is_empty()).then_some((inference, gone))
}

fn same_digits(board: &Board, Layouts { exocet, .. }: &Layouts<'_>) -> Finding {
    let [in_base, in_targets] =
        [exocet.base, exocet.target_cells()].map(|cells| board.position.digits_in(cells));
    let mut gone = CandidateSet::product(DigitSet::ALL - in_targets, exocet.base);
    for target in exocet.targets {
        gone |= CandidateSet::product(DigitSet::ALL - in_base - target.lodged(), target.cells);
    }
    finding(board, Inference::SameDigits, gone)
}

fn mirrors(board: &Board, Layouts { exocet, .. }: &Layouts<'_>) -> Finding {
    let beside_base = exocet.chute().cells() - exocet.base.common_peers() - exocet.base;
    let barren = exocet.cross_lines.cells() - board.takers(exocet.digits, CellSet::ALL);
    [0, 1].into_iter().find_map(|index| {
        let (near, far) = (exocet.targets[index], exocet.targets[1 - index]);
        (near.cells & beside_base).iter().find_map(|target| {
            let cells = beside_base.without(target) - target.peers() - far.cells - barren;
            mirror(board, exocet, target, cells, near.lodger.is_none())
        })
    })
}

/// Only a target of one cell is sure to take a digit of the base, and so to bind its mirror.
fn mirror(board: &Board, exocet: &Exocet, target: Cell, mirror: CellSet, is_sure: bool) -> Finding {
    // Without a mirror there is no box to name. The cross lines then have no room either.
    mirror.first()?;
    let own = board.position.digits_in(CellSet::of(target)) & exocet.digits;
    let lost = CandidateSet::product(own - board.position.digits_in(mirror), CellSet::of(target));
    let takers = board.takers(own, mirror);
    let lodgings = board.lodgings.iter().copied().filter(|lodging| {
        takers.len() > 1 && takers.is_subset(lodging.cells) && !lodging.lodged().intersects(own)
    });
    let crowded =
        |host: Target| CandidateSet::product(DigitSet::ALL - own - host.lodged(), host.cells);
    let host = (takers.only().map(Target::of).into_iter().chain(lodgings))
        .find(|&host| is_sure && crowded(host).intersects(board.position.candidates()));
    let (lodger, second_lodger) = host.map_or((None, None), |it| (it.lodger, it.second_lodger));
    let gone = lost | host.map(crowded).unwrap_or_default();
    finding(board, Inference::Mirror { target, mirror, lodger, second_lodger }, gone)
}

fn no_room(board: &Board, layouts @ Layouts { exocet, .. }: &Layouts<'_>) -> Finding {
    let choices = exocet.digits.iter().flat_map(|digit| [(digit, 0), (digit, 1)]);
    choices.filter(|&(digit, n)| layouts.of(digit, n).next().is_none()).find_map(|(digit, n)| {
        let cells = exocet.targets[n].cells;
        finding(board, Inference::NoRoom(digit, cells), CandidateSet::of_digit(digit, cells))
    })
}

/// Whether two Juniors make a Double: the second base sees the first, or else all its targets.
pub(super) fn are_twins(first: &Exocet, second: &Exocet) -> bool {
    let seen = second.base.common_peers();
    first.outside == second.outside
        && (first.digits | second.digits).len() == 4
        && (first.base.is_subset(seen) || first.target_cells().is_subset(seen))
}

/// Each of the four digits is in one of the bases and one of the targets.
pub(super) fn double(board: &Board, halves: &[Layouts<'_>]) -> Finding {
    let (first, second) = (halves[0].exocet, halves[1].exocet);
    let mut gone = CandidateSet::EMPTY;
    for digit in first.digits | second.digits {
        let halves = halves.iter().filter(|half| half.exocet.digits.contains(digit));
        let seeing = |cells: CellSet| (board.spots[digit] & cells).common_peers();
        let on_cross_lines = (halves.flat_map(|half| [(half, 0), (half, 1)]))
            .fold(CellSet::ALL, |all, (half, n)| all & shut_out(board, half, (digit, n)));
        gone[digit] = seeing(first.base | second.base)
            | seeing(first.target_cells() | second.target_cells())
            | on_cross_lines;
    }
    finding(board, Inference::Double(Box::new(second.clone())), gone)
}
