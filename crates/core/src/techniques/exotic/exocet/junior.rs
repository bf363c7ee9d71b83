//! Finds the usual Junior Exocet by its shape: a target in each other box of the base's chute.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::board::Board;
use crate::pattern::{Exocet, Inference, Target};
use crate::techniques::Search;
use crate::{CellSet, Digit, DigitSet, House, HouseKind, HouseSet};

/// Two cells of a box and a line, which may be an Exocet's base.
#[derive(Clone, Copy)]
pub(super) struct Base {
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    line: House,
    /// The slot in the line of the box's third cell.
    pub(super) passed: usize,
}

impl Base {
    pub(super) fn all(board: &Board) -> Vec<Self> {
        let (position, mut bases) = (&board.position, Vec::with_capacity(64));
        for line in HouseSet::LINES {
            let digits: [_; 9] = core::array::from_fn(|slot| {
                let cell = line.cell(slot);
                position.digits()[cell].map_or(position.options(cell), DigitSet::of)
            });
            for passed in 0..9 {
                let [one, other] = [1, 2].map(|shift| passed / 3 * 3 + (passed + shift) % 3);
                let cells = CellSet::of(line.cell(one)).with(line.cell(other));
                let digits = digits[one] | digits[other];
                if (digits.len() <= 4 + usize::from(board.wide))
                    & !cells.intersects(position.givens())
                    & cells.intersects(position.open_cells())
                {
                    bases.push(Self { cells, digits, line, passed });
                }
            }
        }
        bases
    }

    /// The line that crosses the base's line in this slot.
    pub(super) fn cross(self, slot: usize) -> House {
        if self.line.kind() == HouseKind::Row { House::column(slot) } else { House::row(slot) }
    }

    /// All the lines that cross the base's.
    pub(super) fn across(self) -> HouseSet {
        if self.line.kind() == HouseKind::Row { HouseSet::COLUMNS } else { HouseSet::ROWS }
    }

    /// The Exocet that has these cross lines for every digit, with no covers yet.
    pub(super) fn exocet(self, targets: [Target; 2], cross_lines: HouseSet) -> Exocet {
        let Self { cells: base, digits, .. } = self;
        let inside = base | base.common_peers() | targets[0].cells | targets[1].cells;
        Exocet {
            base,
            digits,
            targets,
            cross_lines,
            outside: cross_lines.cells() - inside,
            houses: vec![cross_lines; 9],
            covers: vec![HouseSet::EMPTY; 9],
            inference: Inference::SameDigits,
        }
    }
}

pub(super) fn find(
    search: &mut Search<'_>,
    board: &Board,
    bases: &[Base],
) -> ControlFlow<(), Vec<Exocet>> {
    search.spend(20)?;
    let mut found = Vec::new();
    bases.iter().for_each(|&base| add_exocets(board, base, &mut found));
    Continue(found)
}

fn add_exocets(board: &Board, base: Base, found: &mut Vec<Exocet>) {
    let chute = base.line.crossing().cells();
    let takers = board.takers(base.digits, chute - base.line.cells());
    let targets = |shift: usize| {
        let first = (base.passed / 3 + shift) % 3 * 3;
        (first..first + 3).filter_map(move |slot| {
            let cells = base.cross(slot).cells() & takers;
            Some((base.cross(slot), target(board, cells, base.digits)?))
        })
    };
    let mut seconds = None;
    for (first_line, first) in targets(1) {
        for &(second_line, second) in &*seconds.get_or_insert_with(|| Vec::from_iter(targets(2))) {
            let lines = HouseSet::from_iter([base.cross(base.passed), first_line, second_line]);
            let outside = lines.cells() - chute;
            let places = |digit| board.takers(base.digits & DigitSet::of(digit), outside);
            if let Some(covers) = Digit::all().map(|d| board.cover(places(d), 2)).collect() {
                found.push(Exocet { outside, covers, ..base.exocet([first, second], lines) });
            }
        }
    }
}

/// The one or two cells as a target, if they have room for just one of the digits.
fn target(board: &Board, cells: CellSet, digits: DigitSet) -> Option<Target> {
    cells.first()?;
    match cells.only() {
        Some(cell) => (!board.position.givens().contains(cell)).then(|| Target::of(cell)),
        None => {
            (board.lodgings.iter().copied().take_while(|lodging| lodging.second_lodger.is_none()))
                .find(|lodging| lodging.cells == cells && !lodging.lodged().intersects(digits))
        }
    }
}
