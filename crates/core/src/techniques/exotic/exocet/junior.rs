//! Finds the usual Junior Exocet by its shape: a target in each other box of the base's chute.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::ControlFlow::{self, Continue};

use super::board::Board;
use crate::pattern::{Exocet, Inference, Target};
use crate::techniques::Search;
use crate::techniques::placements::spread;
use crate::{CellSet, Digit, DigitSet, House, HouseKind, HouseSet, Rule};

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
    let lines = |shift: usize| -> HouseSet {
        let first = (base.passed / 3 + shift) % 3 * 3;
        let lines = (first..first + 3).map(|slot| base.cross(slot));
        lines.filter(|&line| has_room_for_one(board, line, takers, base.digits)).collect()
    };
    let firsts = lines(1);
    let seconds = if firsts.is_empty() { firsts } else { lines(2) };
    for (first, second) in firsts.iter().flat_map(|it| seconds.iter().map(move |last| (it, last))) {
        let lines = HouseSet::from_iter([base.cross(base.passed), first, second]);
        let outside = lines.cells() - chute;
        let places = |digit| board.takers(base.digits & DigitSet::of(digit), outside);
        if base.digits.iter().all(|digit| spread(places(digit)) <= 2)
            && let Some(covers) = Digit::all().map(|d| board.cover(places(d), 2)).collect()
            && let [Some(one), Some(other)] =
                [first, second].map(|line| target(board, line.cells() & takers, base.digits))
        {
            found.push(Exocet { outside, covers, ..base.exocet([one, other], lines) });
        }
    }
}

/// Whether the line's one or two takers leave room for just one of the digits.
fn has_room_for_one(board: &Board, line: House, takers: CellSet, digits: DigitSet) -> bool {
    let (position, cells) = (&board.position, line.cells() & takers);
    let Some([one, other]) = cells.pair() else { return !cells.is_subset(position.givens()) };
    let is_lodger = |digit| {
        [line, one.block()].iter().any(|&house| position.width(Rule::House(digit, house)) == 2)
    };
    ((position.options(one) & position.options(other)) - digits).iter().any(is_lodger)
}

/// Those takers as a target.
fn target(board: &Board, cells: CellSet, digits: DigitSet) -> Option<Target> {
    let hosts = |it: &Target| it.cells == cells && !it.lodged().intersects(digits);
    cells.only().map(Target::of).or_else(|| board.lodgings.iter().copied().find(hosts))
}
