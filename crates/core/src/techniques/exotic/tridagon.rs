//! Finds twelve cells in four boxes that three digits cannot fill.
//!
//! Three cells of a box on different rows and columns hold the digits in one of two cyclic orders.
//! Boxes side by side keep the order read downward, and boxes above each other the order read
//! across. On a rising diagonal the two readings differ, so an odd number of those cannot close.

use alloc::vec::Vec;

use crate::{CandidateSet, Cell, CellSet, DigitSet, House, Position};

const MOST_GUARDIANS: usize = 8;
const MOST_GUARDIANS_OF_TRIPLE: usize = 2;
const MOST_THINNED: usize = 4;

/// The slots of three cells in a box, on falling diagonals and then on rising ones.
const DIAGONALS: [[usize; 3]; 6] =
    [[0, 4, 8], [1, 5, 6], [2, 3, 7], [2, 4, 6], [0, 5, 7], [1, 3, 8]];

const RECTANGLES_OF_BOXES: [[usize; 4]; 9] = [
    [0, 1, 3, 4],
    [0, 2, 3, 5],
    [1, 2, 4, 5],
    [0, 1, 6, 7],
    [0, 2, 6, 8],
    [1, 2, 7, 8],
    [3, 4, 6, 7],
    [3, 5, 6, 8],
    [4, 5, 7, 8],
];

/// Cells that these digits cannot fill, so that one of the guardians is true.
pub(in crate::techniques) struct Unfillable {
    pub cells: CellSet,
    pub digits: DigitSet,
    pub guardians: CandidateSet,
    /// The twelfth cell, if it has lost all three digits. Then the other eleven can be filled.
    pub gap: Option<Cell>,
}

/// Where a shape on these digits may lie.
struct Room {
    digits: DigitSet,
    barred: CellSet,
    /// The cells where the givens leave two of the digits. A few may take part.
    thinned: CellSet,
    /// The cells that may be its gap.
    gaps: CellSet,
}

/// Some diagonals, one in each box so far.
#[derive(Clone, Copy, Default)]
struct Part {
    cells: CellSet,
    guardians: usize,
    rising: usize,
    gap: Option<Cell>,
}

/// The shapes with few guardians. Only a `wide` search admits a gap, or thinned cells.
///
/// A shape counts if the givens allow each of its digits in each of its cells. So it is
/// remembered for as long as it has guardians, however many of those digits have gone since.
pub(in crate::techniques) fn unfillable_shapes(position: &Position, wide: bool) -> Vec<Unfillable> {
    let mut ruled_out = CandidateSet::in_cells(position.givens());
    let mut placed = CandidateSet::EMPTY;
    for entry in position.digits().entries() {
        placed.insert(entry);
        if position.givens().contains(entry.cell) {
            ruled_out[entry.digit] |= entry.cell.peers();
        }
    }
    let mut found = Vec::new();
    for digits in DigitSet::all_of_size(3) {
        let others = DigitSet::ALL - digits;
        let barred: CellSet =
            digits.iter().map(|d| ruled_out[d]).chain(others.iter().map(|d| placed[d])).collect();
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in digits.iter().filter(|_| wide) {
            twice |= once & position.places(digit);
            once |= position.places(digit) | placed[digit];
        }
        let gaps = if wide { CellSet::ALL - once } else { CellSet::EMPTY };
        let room = Room { digits, barred: barred - twice, thinned: barred & twice, gaps };
        // Only the box with the gap may have a barred cell.
        if with_diagonal(CellSet::ALL - room.barred).len() < 3 {
            continue;
        }
        let diagonals: [_; 9] =
            core::array::from_fn(|block| room.diagonals(position, House::block(block)));
        for boxes in RECTANGLES_OF_BOXES.map(|boxes| boxes.map(|block| &diagonals[block][..])) {
            if boxes.iter().any(|diagonals| diagonals.is_empty()) {
                continue;
            }
            extend(position, &room, &boxes, Part::default(), &mut |Part { cells, gap, .. }| {
                let guardians = CandidateSet::product(others, cells) & *position.candidates();
                found.push(Unfillable { cells, digits, guardians, gap });
            });
        }
    }
    found
}

/// The first cell of each box that has a whole diagonal among these cells.
fn with_diagonal(cells: CellSet) -> CellSet {
    const FIRSTS: CellSet = CellSet(0o111 * (1 | 1 << 27 | 1 << 54));
    let in_slot = |slot: usize| CellSet(cells.0 >> (slot / 3 * 9 + slot % 3));
    DIAGONALS.iter().map(|&[a, b, c]| FIRSTS & in_slot(a) & in_slot(b) & in_slot(c)).collect()
}

impl Room {
    /// The diagonals of a box that could be part of a shape, each with 1 if it rises.
    fn diagonals(&self, position: &Position, block: House) -> Vec<(CellSet, usize)> {
        let fits = |&(cells, _): &(CellSet, usize)| {
            let barred = cells & self.barred;
            let extra = |cell| (position.options(cell) - self.digits).len();
            (barred.is_empty() || barred.only().is_some() && barred.is_subset(self.gaps))
                && (cells - self.gaps).iter().map(extra).sum::<usize>() <= MOST_GUARDIANS
        };
        let cells = |&[a, b, c]: &[usize; 3]| block.cells_at(1 << a | 1 << b | 1 << c);
        DIAGONALS.iter().enumerate().map(|(n, slots)| (cells(slots), n / 3)).filter(fits).collect()
    }
}

fn extend(
    position: &Position,
    room: &Room,
    boxes: &[&[(CellSet, usize)]],
    part: Part,
    found: &mut dyn FnMut(Part),
) {
    let Some((&diagonals, rest)) = boxes.split_first() else {
        if part.rising % 2 == 1 && (part.guardians > 0 || part.gap.is_some()) {
            found(part);
        }
        return;
    };
    for &(mut cells, rising) in diagonals {
        let gap = part.gap.or((cells & room.gaps).first());
        cells -= gap.into_iter().collect();
        let all = part.cells | cells;
        // A remote triple is what a true tridagon leaves.
        let most_thinned = if gap.is_some() { 0 } else { MOST_THINNED };
        if cells.intersects(room.barred) || (all & room.thinned).len() > most_thinned {
            continue;
        }
        let extra = cells.iter().map(|cell| (position.options(cell) - room.digits).len());
        let guardians = part.guardians + extra.sum::<usize>();
        if guardians <= if gap.is_some() { MOST_GUARDIANS_OF_TRIPLE } else { MOST_GUARDIANS } {
            let rising = part.rising + rising;
            extend(position, room, rest, Part { cells: all, guardians, rising, gap }, found);
        }
    }
}
