use super::{Candidate, Cell, CellSet, Digit, bit_set, bits};

/// A row, column or box. It prints as `r2`, `c3` or `b9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct House(u8);

/// The three kinds of house.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three cells by three.
    Box,
}

static CELL_IN_SLOT: [[Cell; 9]; 27] = {
    let mut cells = [[Cell::from_index(0); 9]; 27];
    let mut index = 0;
    while index < 27 * 9 {
        let (house, offset, slot) = (index / 9, index / 9 % 9, index % 9);
        cells[house][slot] = Cell::from_index(match House::from_index(house).kind() {
            HouseKind::Row => 9 * offset + slot,
            HouseKind::Column => 9 * slot + offset,
            HouseKind::Box => offset / 3 * 27 + offset % 3 * 3 + slot / 3 * 9 + slot % 3,
        });
        index += 1;
    }
    cells
};

static CELLS: [CellSet; 27] = {
    let mut cells = [CellSet::EMPTY; 27];
    let mut index = 0;
    while index < 27 * 9 {
        cells[index / 9].insert(House::from_index(index / 9).cell(index % 9));
        index += 1;
    }
    cells
};

/// For two houses, the slots of the second that lie in the first.
static SHARED_SLOTS: [[u16; House::COUNT]; House::COUNT] = {
    let (mut shared, mut index) = ([[0; House::COUNT]; House::COUNT], 0);
    while index < House::COUNT * House::COUNT * 9 {
        let (one, other, slot) = (index / 9 / House::COUNT, index / 9 % House::COUNT, index % 9);
        if House::from_index(one).cells().contains(House::from_index(other).cell(slot)) {
            shared[one][other] |= 1 << slot;
        }
        index += 1;
    }
    shared
};

impl House {
    pub(crate) const COUNT: usize = 27;

    // Boxes come first because people scan them first.
    pub(crate) const fn block(offset: usize) -> Self {
        Self::from_index(offset)
    }

    pub(crate) const fn row(offset: usize) -> Self {
        Self::from_index(9 + offset)
    }

    pub(crate) const fn column(offset: usize) -> Self {
        Self::from_index(18 + offset)
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// The boxes, then the rows, then the columns.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    /// Whether it is a row, a column or a box.
    #[inline]
    pub const fn kind(self) -> HouseKind {
        match self.0 / 9 {
            0 => HouseKind::Box,
            1 => HouseKind::Row,
            _ => HouseKind::Column,
        }
    }

    /// Its number among the houses of its kind, from 1 to 9. Boxes count in reading order.
    pub const fn number(self) -> u8 {
        self.0 % 9 + 1
    }

    /// Its nine cells.
    #[inline]
    pub const fn cells(self) -> CellSet {
        CELLS[self.index()]
    }

    /// The lines through a box, or the boxes along a line.
    #[inline]
    pub(crate) fn crossing(self) -> HouseSet {
        let corners = self.cell(0).houses() | self.cell(4).houses() | self.cell(8).houses();
        corners & if self.kind() == HouseKind::Box { HouseSet::LINES } else { HouseSet::BOXES }
    }

    /// Whether these slots all lie where one other house crosses it.
    #[inline(always)]
    pub(crate) fn has_in_one_crossing(self, slots: u16) -> bool {
        let within = |crossing: u16| slots & !crossing == 0;
        let is_upright = within(0o111) | within(0o222) | within(0o444);
        within(0o007) | within(0o070) | within(0o700) | (is_upright & (self.0 < 9))
    }

    /// For each house, its slots that lie in this one.
    #[inline]
    pub(crate) fn shared_slots(self) -> &'static [u16; Self::COUNT] {
        &SHARED_SLOTS[self.index()]
    }

    /// The cell in a slot from 0 to 8, in reading order.
    #[inline]
    pub(crate) const fn cell(self, slot: usize) -> Cell {
        CELL_IN_SLOT[self.index()][slot]
    }

    /// The slot of one of its cells.
    pub(crate) const fn slot_of(self, cell: Cell) -> usize {
        (self.cells().0 & (CellSet::of(cell).0 - 1)).count_ones() as usize
    }

    /// Its slots that hold one of these cells.
    #[inline]
    pub(crate) fn slots_of(self, cells: CellSet) -> u16 {
        let (kind, digit) = (1 + self.index() / 9, Digit::from_index(0));
        (cells & self.cells())
            .iter()
            .map(|cell| Candidate::new(digit, cell).seats()[kind].bit)
            .sum()
    }

    /// The cells in these slots.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub(crate) fn cells_at(self, slots: u16) -> CellSet {
        bits(slots).map(|slot| self.cell(slot)).collect()
    }
}

bit_set! {
    /// A set of houses.
    HouseSet(u32) of House, Houses
}

impl HouseSet {
    /// The nine boxes.
    pub const BOXES: Self = Self(0o777);
    /// The nine rows.
    pub const ROWS: Self = Self(0o777 << 9);
    /// The nine columns.
    pub const COLUMNS: Self = Self(0o777 << 18);
    /// The rows and the columns.
    pub const LINES: Self = Self(Self::ROWS.0 | Self::COLUMNS.0);

    /// The cells of all its houses.
    pub fn cells(self) -> CellSet {
        self.iter().map(House::cells).collect()
    }
}
