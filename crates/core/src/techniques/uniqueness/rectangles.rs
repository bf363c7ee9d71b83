//! Four cells in two rows, two columns and two boxes, with the same two digits.

use alloc::vec::Vec;

use super::escapes::{DeadlyCells, conclude_all};
use super::swappable;
use crate::pattern::{Deadly, Escape, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, Cell, CellSet, Digit, DigitSet, HouseSet, Position};

type Rectangle = [(Cell, DigitSet); 4];

/// Types 1 to 6. A corner may have lost one of the two digits.
pub(crate) fn unique_rectangle(search: &mut Search<'_>) -> Flow {
    let rectangles = open_rectangles(search.position);
    conclude_all(search, &rectangles)?;
    rectangles.iter().try_for_each(|corners| x_wing(&DeadlyCells::new(corners, search), search))
}

/// One corner has only the pair, and the lines through the opposite corner hold one of its digits
/// nowhere else.
pub(crate) fn hidden_rectangle(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    for corners in open_rectangles(position) {
        let (cells, pair): (CellSet, _) =
            (corners.iter().map(|&(cell, _)| cell).collect(), corners[0].1);
        for index in (0..4).filter(|&index| position.options(corners[index].0) == pair) {
            let corner = corners[(index + 2) % 4].0;
            let lines = corner.row().cells() | corner.column().cells();
            let beside = (cells & lines).without(corner);
            let is_confined =
                |&digit: &Digit| (position.places(digit) & lines).without(corner) == beside;
            for digit in pair.iter().filter(is_confined) {
                search.eliminate(
                    CandidateSet::product(pair.without(digit), CellSet::of(corner)),
                    || {
                        let escape = Escape::Hidden { digit, corner };
                        Pattern::Deadly(Deadly { cells: corners.to_vec(), escape })
                    },
                )?;
            }
        }
    }
    GO_ON
}

/// Type 6.
fn x_wing(deadly: &DeadlyCells<'_>, search: &mut Search<'_>) -> Flow {
    let Some([one, other]) = deadly.exits.pair().filter(|[a, b]| !a.sees(*b)) else { return GO_ON };
    let corners: CellSet = deadly.cells.iter().map(|&(cell, _)| cell).collect();
    for digit in deadly.cells[0].1 {
        let places = search.position.places(digit);
        for direction in [HouseSet::ROWS, HouseSet::COLUMNS] {
            let lines = (one.houses() | other.houses()) & direction;
            if places & lines.cells() == corners {
                search.eliminate_digit(digit, deadly.exits, || {
                    deadly.pattern(Escape::XWing { digit, lines })
                })?;
            }
        }
    }
    GO_ON
}

/// Each rectangle of open cells that has a corner with nothing but its pair, listed once.
fn open_rectangles(position: &Position) -> Vec<Rectangle> {
    let mut rectangles = Vec::with_capacity(32);
    let pairs = position.cells_with_count(2);
    for anchor in pairs {
        let pair = position.options(anchor);
        let holding: CellSet = pair.iter().map(|digit| position.places(digit)).collect();
        let earlier_anchors =
            pair.iter().fold(pairs - pairs.after(anchor), |c, d| c & position.places(d));
        let pool = (holding & swappable(position, pair)) - earlier_anchors;
        // In two boxes, either the corner beside the anchor shares its box or the one below does.
        let (row, column) = (pool & anchor.row().cells(), pool & anchor.column().cells());
        let block = anchor.block().cells();
        for beside in row {
            let belows = if block.contains(beside) { column - block } else { column & block };
            for below in belows {
                let opposite = Cell::from_index(beside.index() + below.index() - anchor.index());
                if pool.contains(opposite) {
                    rectangles.push([anchor, beside, opposite, below].map(|cell| (cell, pair)));
                }
            }
        }
    }
    rectangles
}
