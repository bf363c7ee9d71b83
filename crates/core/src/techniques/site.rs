//! A digit in one cell, or in two or three where a line crosses a box. There are few enough such
//! sites to number them all.

use crate::pattern::Node;
use crate::{Candidate, Cell, CellSet, Digit, House, HouseSet};

/// Two sites of a digit are rivals if they share a house and no cell.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub(super) digit: Digit,
    shape: u16,
}

/// The last of each three repeats, so that a loop over them leaves a processor nothing to guess.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) cells: [Cell; 3],
    /// Those that hold all the cells.
    pub(super) houses: [House; 3],
}

/// The cells, and then the four groups in each third of each line.
const SHAPE_COUNT: usize = Cell::COUNT + 4 * 3 * HouseSet::LINES.len();

static SHAPES: [Shape; SHAPE_COUNT] = {
    let (mut shapes, mut index) = ([Shape::numbered(0); SHAPE_COUNT], 0);
    while index < SHAPE_COUNT {
        shapes[index] = Shape::numbered(index);
        index += 1;
    }
    shapes
};

/// For each set of a house's slots, the number of its shape plus one, or else zero.
static SHAPE_IN: [[u16; 512]; House::COUNT] = {
    let (mut numbers, mut index) = ([[0; 512]; House::COUNT], 0);
    while index < 3 * SHAPE_COUNT {
        let Shape { cells: [a, b, c], houses } = SHAPES[index / 3];
        let house = houses[index % 3];
        let slots = 1 << house.slot_of(a) | 1 << house.slot_of(b) | 1 << house.slot_of(c);
        numbers[house.index()][slots] = (index / 3 + 1) as u16;
        index += 1;
    }
    numbers
};

impl Shape {
    const fn numbered(number: usize) -> Self {
        let Some(group) = number.checked_sub(Cell::COUNT) else {
            let cell = Cell::from_index(number);
            return Self { cells: [cell; 3], houses: [cell.block(), cell.row(), cell.column()] };
        };
        let (line, first) =
            (House::from_index(HouseSet::BOXES.len() + group / 12), group / 4 % 3 * 3);
        let [a, b, c] = [[0, 1, 1], [0, 2, 2], [1, 2, 2], [0, 1, 2]][group % 4];
        let cells = [line.cell(first + a), line.cell(first + b), line.cell(first + c)];
        Self { cells, houses: [cells[0].block(), line, line] }
    }
}

impl Site {
    pub(super) const COUNT: usize = Digit::COUNT * SHAPE_COUNT;

    /// `None` unless the slots lie in one crossing.
    #[inline(always)]
    pub(super) fn new(digit: Digit, house: House, slots: u16) -> Option<Self> {
        let shape = SHAPE_IN[house.index()][usize::from(slots) % 512].checked_sub(1)?;
        Some(Self { digit, shape })
    }

    #[inline(always)]
    pub(super) fn of(Candidate { digit, cell }: Candidate) -> Self {
        Self { digit, shape: cell.index() as u16 }
    }

    /// Those of one cell come first.
    #[inline(always)]
    pub(super) fn index(self) -> usize {
        Digit::COUNT * usize::from(self.shape) + self.digit.index()
    }

    #[inline(always)]
    pub(super) fn from_index(index: usize) -> Self {
        let (digit, shape) = (index as u16 % 9, index as u16 / 9);
        Self { digit: Digit::from_index(digit.into()), shape }
    }

    #[inline(always)]
    pub(super) fn shape(self) -> &'static Shape {
        &SHAPES[usize::from(self.shape)]
    }

    pub(super) fn node(self) -> Node {
        Node { digit: self.digit, cells: self.shape().cells.into_iter().collect() }
    }

    /// Its cell, if it has just one.
    #[inline(always)]
    pub(super) fn only(self) -> Option<Cell> {
        Cell::new(self.shape.into())
    }

    /// The cells that see all of its own.
    #[inline(always)]
    pub(super) fn peers(self) -> CellSet {
        let [a, b, c] = self.shape().cells;
        a.peers() & b.peers() & c.peers()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_slots_of_each_crossing_make_a_site_with_their_cells_and_houses() {
        for (house, slots) in House::all().flat_map(|house| (1..=0o777).map(move |n| (house, n))) {
            let (cells, digit) = (house.cells_at(slots), Digit::from_index(4));
            let site = Site::new(digit, house, slots).map(|it| Site::from_index(it.index()));
            assert_eq!(site.is_some(), cells.common_houses().has_several(), "{cells:?}");
            let Some(site) = site else { continue };
            assert_eq!((site.node(), site.only()), (Node { digit, cells }, cells.only()));
            assert_eq!(HouseSet::from_iter(site.shape().houses), cells.common_houses());
            assert_eq!(site.peers(), cells.common_peers(), "{cells:?}");
        }
    }
}
