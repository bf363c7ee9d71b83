//! What all the ways to fill an Exocet's targets agree on.

use alloc::vec::Vec;
use core::cell::OnceCell;

use super::board::Board;
use super::inferences::{Finding, finding};
use super::layouts::Layouts;
use crate::pattern::{Exocet, Filling, Inference, Rectangle};
use crate::techniques::uniqueness::swappable;
use crate::{CandidateSet, CellSet, Digit, DigitSet, House, HouseSet, Rule};

/// An incompatible pair takes a frame for each case, so it may have only this many.
const MOST_CASES: usize = 4;

/// What each filling rules out, for those that the cross lines have room for.
pub(super) struct Outcomes(Vec<(Filling, CandidateSet)>);

impl Outcomes {
    pub(super) fn new(board: &Board, layouts: &Layouts<'_>) -> Self {
        // For each digit in each target, the candidates that it rules out.
        let known = [const { [const { OnceCell::new() }; 2] }; Digit::COUNT];
        let of = |digit: Digit, target: usize| {
            *known[digit.index()][target].get_or_init(|| ruled_out(board, layouts, (digit, target)))
        };
        let exocet = layouts.exocet;
        let outcome = |way: Filling| {
            layouts.cases(way).next()?;
            let others =
                CandidateSet::product(DigitSet::ALL - DigitSet::from_iter(way), exocet.base);
            Some((way, (of(way[0], 0) | of(way[1], 1) | others) & *board.position.candidates()))
        };
        Self(exocet.fillings(&board.position, None).filter_map(outcome).collect())
    }

    /// What is false in each of these fillings.
    pub(super) fn agreed(&self, fillings: impl Iterator<Item = Filling>) -> CandidateSet {
        let outcome = |way| self.0.iter().find(|(known, _)| *known == way).map(|&(_, gone)| gone);
        fillings.filter_map(outcome).reduce(|all, more| all & more).unwrap_or_default()
    }
}

pub(super) fn pairs(board: &Board, layouts: &Layouts<'_>) -> Finding {
    let (outcomes, exocet) = (Outcomes::new(board, layouts), layouts.exocet);
    needs(board, exocet).find_map(|needed| {
        let gone = outcomes.agreed(exocet.fillings(&board.position, needed));
        finding(board, Inference::Pairs(needed), gone)
    })
}

/// The same without the fillings that force a deadly rectangle, as few of them as will do.
pub(super) fn incompatible_pairs(board: &Board, layouts: &Layouts<'_>) -> Finding {
    let (position, exocet) = (&board.position, layouts.exocet);
    let fillings = exocet.fillings(position, None).filter(|_| board.trusts_uniqueness);
    let deadly: Vec<_> =
        fillings.filter_map(|way| Some((way, rectangles(board, layouts, way)?))).collect();
    deadly.first()?;
    let outcomes = Outcomes::new(board, layouts);
    needs(board, exocet).find_map(|needed| {
        let without = |barred: &[(Filling, Vec<Rectangle>)]| {
            let is_left = |way: &Filling| barred.iter().all(|(other, _)| other != way);
            outcomes.agreed(exocet.fillings(position, needed).filter(is_left))
        };
        let (gone, mut barred) = (without(&deadly), deadly.clone());
        for index in (0..barred.len()).rev() {
            let spared = barred.remove(index);
            if without(&barred) != gone {
                barred.push(spared);
            }
        }
        let rectangles: Vec<_> = barred.into_iter().flat_map(|(_, each)| each).collect();
        rectangles.first()?;
        finding(board, Inference::Incompatible(needed, rectangles), gone)
    })
}

/// No rule, and then each rule that confines a base digit to the base and the targets.
fn needs(board: &Board, exocet: &Exocet) -> impl Iterator<Item = Option<Rule>> {
    let cells = exocet.base | exocet.target_cells();
    let rules = exocet.digits.iter().flat_map(move |digit| {
        let confines = move |house: &House| (board.spots[digit] & house.cells()).is_subset(cells);
        cells.houses().iter().find(confines).map(|house| Rule::House(digit, house))
    });
    core::iter::once(None).chain(rules.map(Some))
}

/// A deadly rectangle for each case of the filling, if each forces one.
fn rectangles(board: &Board, layouts: &Layouts<'_>, filling: Filling) -> Option<Vec<Rectangle>> {
    let (position, digits) = (&board.position, DigitSet::from_iter(filling));
    let (free, exocet) = (swappable(position, digits), layouts.exocet);
    let cases: Vec<_> = layouts.cases(filling).take(MOST_CASES + 1).collect();
    if !exocet.base.is_subset(free) || !(1..=MOST_CASES).contains(&cases.len()) {
        return None;
    }
    let sides = exocet.base.houses() - exocet.base.common_houses();
    let along = if sides.is_subset(HouseSet::ROWS) { HouseSet::COLUMNS } else { HouseSet::ROWS };
    let corners = (sides.cells() & free) - exocet.chute().cells();
    let pairs = along.iter().map(|line| line.cells() & corners).filter(|cells| cells.len() == 2);
    let all = pairs.flat_map(|cells| {
        cells.common_houses().iter().map(move |house| Rectangle { digits, cells, house })
    });
    cases
        .into_iter()
        .map(|case| all.clone().find(|it| it.is_forced(position, filling, case)))
        .collect()
}

/// The digit is in the base, in this target and in one of these layouts.
fn ruled_out(
    board: &Board,
    layouts @ Layouts { exocet, .. }: &Layouts<'_>,
    choice @ (digit, index): (Digit, usize),
) -> CandidateSet {
    let target = exocet.targets[index];
    let seeing = |cells: CellSet| (board.spots[digit] & cells).common_peers();
    let mut gone =
        CandidateSet::product(DigitSet::ALL.without(digit) - target.lodged(), target.cells);
    gone[digit] = seeing(exocet.base) | seeing(target.cells) | shut_out(board, layouts, choice);
    gone
}

/// The cells that the cross lines keep a digit out of, if it is in this target: the rest of its
/// covers, and in the wider form whatever sees it in all its layouts.
pub(super) fn shut_out(
    board: &Board,
    layouts @ Layouts { exocet, .. }: &Layouts<'_>,
    (digit, target): (Digit, usize),
) -> CellSet {
    if !board.wide {
        return exocet.covers[digit.index()].cells()
            - exocet.outside
            - exocet.targets[target].cells;
    }
    layouts.of(digit, target).fold(CellSet::ALL, |seen, layout| seen & layout.any_peers())
}
