use super::{House, HouseSet, bit_set};

/// One of the 81 cells. It prints as `r4c5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let seen = cell.row().cells().0 | cell.column().cells().0 | cell.block().cells().0;
        peers[index] = CellSet(seen).without(cell);
        index += 1;
    }
    peers
};

static BLOCKS: [House; 81] = {
    let (mut blocks, mut index) = ([House::block(0); 81], 0);
    while index < 81 {
        blocks[index] = House::block(index / 27 * 3 + index % 9 / 3);
        index += 1;
    }
    blocks
};

static HOUSES: [HouseSet; 81] = {
    let mut houses = [HouseSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        houses[index] = HouseSet::of(cell.row()).with(cell.column()).with(cell.block());
        index += 1;
    }
    houses
};

impl Cell {
    pub(crate) const COUNT: usize = 81;

    /// The cell with this index in reading order, if it is below 81.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::from_index(index)) } else { None }
    }

    /// The cell in this row and column, both counted from 0.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Self::new(9 * row + column) } else { None }
    }

    /// The cells in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// Its index in reading order, from 0 to 80.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self(index as u8)
    }

    /// Its row.
    #[inline]
    pub const fn row(self) -> House {
        House::row(self.index() / 9)
    }

    /// Its column.
    #[inline]
    pub const fn column(self) -> House {
        House::column(self.index() % 9)
    }

    /// Its box. (`box` is a Rust keyword.)
    #[inline]
    pub const fn block(self) -> House {
        BLOCKS[self.index()]
    }

    /// Its box, row and column.
    #[inline]
    pub const fn houses(self) -> HouseSet {
        HOUSES[self.index()]
    }

    /// The twenty other cells that share a house with it.
    #[inline]
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }

    /// Whether the other cell is a peer. No cell sees itself.
    #[inline]
    pub fn sees(self, other: Self) -> bool {
        self.peers().contains(other)
    }
}

bit_set! {
    /// A set of cells.
    CellSet(u128) of Cell, Cells
}

impl CellSet {
    /// The cells that see every member.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    #[must_use]
    pub fn common_peers(self) -> Self {
        self.iter().fold(Self::ALL, |seen, cell| seen & cell.peers())
    }

    /// The cells that see at least one member.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    #[must_use]
    pub fn any_peers(self) -> Self {
        self.iter().map(Cell::peers).collect()
    }

    /// The cells that see two members or more.
    #[inline]
    pub(crate) fn seen_twice(self) -> Self {
        Self::in_several(self.iter().map(Cell::peers))
    }

    /// The cells that are in two of the sets or more.
    #[inline]
    pub(crate) fn in_several(sets: impl Iterator<Item = Self>) -> Self {
        let count = |(once, twice), set| (once | set, twice | (once & set));
        sets.fold((Self::EMPTY, Self::EMPTY), count).1
    }

    /// The houses that hold every member.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn common_houses(self) -> HouseSet {
        self.iter().fold(HouseSet::ALL, |shared, cell| shared & cell.houses())
    }

    /// The houses that hold at least one member.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn houses(self) -> HouseSet {
        let (mut rows, mut columns, mut boxes) = (0, 0, 0);
        for band in 0..3 {
            let cells = (self.0 >> (27 * band)) as u32;
            let lines = [cells & 0o777, cells >> 9 & 0o777, cells >> 18 & 0o777];
            let any = lines[0] | lines[1] | lines[2];
            for (n, line) in lines.into_iter().enumerate() {
                rows |= u32::from(line != 0) << (3 * band + n);
                boxes |= u32::from(any >> (3 * n) & 7 != 0) << (3 * band + n);
            }
            columns |= any;
        }
        HouseSet(boxes | rows << 9 | columns << 18)
    }
}
