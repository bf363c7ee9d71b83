//! Triple and quadruple fireworks.

use alloc::vec::Vec;

use crate::pattern::{Firework, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, Cell, CellSet, DigitSet, House, Position};

pub(crate) fn firework(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let mut doubles = Vec::new();
    for corner in position.open_cells() {
        for (row_wing, in_row) in wings(position, corner, corner.row()) {
            for (column_wing, in_column) in wings(position, corner, corner.column()) {
                let (wings, shared) = ([row_wing, column_wing], in_row & in_column);
                if shared.len() >= 3 {
                    for digits in DigitSet::all_of_size(3).filter(|it| it.is_subset(shared)) {
                        report(search, Firework { corner, wings, digits, opposite: None })?;
                    }
                }
                if shared.len() >= 2 && search.options.wide {
                    doubles.push((corner, wings, shared));
                }
            }
        }
    }
    for (index, &(corner, wings, own)) in doubles.iter().enumerate() {
        let facing = doubles[index..].iter().filter(|other| other.1 == [wings[1], wings[0]]);
        for &(other_corner, _, others) in facing {
            for digits in pairs_in(own) {
                for other_digits in pairs_in(others - digits) {
                    let opposite = Some((other_corner, other_digits));
                    report(search, Firework { corner, wings, digits, opposite })?;
                }
            }
        }
    }
    GO_ON
}

fn pairs_in(digits: DigitSet) -> impl Iterator<Item = DigitSet> {
    DigitSet::all_of_size(2).filter(move |pair| pair.is_subset(digits))
}

/// Each digit takes just one of its corner and the wings, and together they fill all those cells.
fn report(search: &mut Search<'_>, firework: Firework) -> Flow {
    let mut gone = CandidateSet::in_cells(firework.cells());
    for (corner, digits) in firework.corners() {
        let cells = CellSet::from_iter(firework.wings).with(corner);
        for digit in digits {
            // A digit in one wing is not in the other, so that line has it in the box.
            gone[digit] |= corner.block().cells() - corner.row().cells() - corner.column().cells();
            gone[digit] -= cells;
            if search.options.wide {
                gone[digit] |= (cells & search.position.places(digit)).common_peers();
            }
        }
    }
    search.eliminate(gone, || Pattern::Firework(firework))
}

/// The cells of a line outside the corner's box that are the only way out for two or more digits.
fn wings(position: &Position, corner: Cell, line: House) -> impl Iterator<Item = (Cell, DigitSet)> {
    let outside = (line.cells() - corner.block().cells()) & position.open_cells();
    let missing = position.options_of(line.cells());
    let confined = move |wing| (wing, missing - position.options_of(outside.without(wing)));
    outside.iter().map(confined).filter(|(_, digits)| digits.len() >= 2)
}
