//! A board for backtracking: each digit's cells in each band of three rows, as 27 bits.

use crate::board::bits;
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, Grid};

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
/// Multiplying one row's bits by this repeats them in all three rows.
const EVERY_ROW: u32 = 0o001_001_001;

/// For the nine bits of a row: which of its three boxes it touches.
static BOXES_TOUCHED: [u8; 512] = table!(row => {
    (row & 0o007 != 0) as u8 | ((row & 0o070 != 0) as u8) << 1 | ((row & 0o700 != 0) as u8) << 2
});

/// For the nine row-and-box crossings that a digit touches: the cells of those that are part of
/// some way to give each row its own box.
static VIABLE_CELLS: [u32; 512] = table!(touched => {
    const MATCHINGS: [usize; 6] = [0o124, 0o142, 0o214, 0o241, 0o412, 0o421];
    let (mut cells, mut index) = (0, 0);
    while index < 6 * 9 {
        let (matching, crossing) = (MATCHINGS[index / 9], index % 9);
        if touched & matching == matching && matching >> crossing & 1 == 1 {
            cells |= 7 << (3 * crossing);
        }
        index += 1;
    }
    cells
});

/// For the columns that a digit touches in a band: the cells of those that are alone in their box.
static LOCKED_COLUMNS: [u32; 512] = table!(columns => {
    let columns = columns as u32;
    (alone(columns & 0o007) | alone(columns & 0o070) | alone(columns & 0o700)) * EVERY_ROW
});

macro_rules! table {
    ($index:ident => $value:block) => {{
        let mut table = [0; 512];
        let mut $index = 0;
        while $index < 512 {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
use table;

/// The bit if there is just one, or else nothing.
const fn alone(bits: u32) -> u32 {
    if bits & bits.wrapping_sub(1) == 0 { bits } else { 0 }
}

/// The board cannot be completed.
pub(super) struct DeadEnd;

#[derive(Clone)]
pub(super) struct Bands {
    /// By band, then digit. A placed digit keeps its own cell.
    cells: [[u32; 9]; 3],
    /// Each entry of `cells` as it was when last narrowed.
    narrowed: [[u32; 9]; 3],
    open: [u32; 3],
}

impl Bands {
    pub(super) fn new(possible: &CandidateSet) -> Self {
        let cells = [0, 27, 54].map(|shift| {
            core::array::from_fn(|digit| {
                (possible[Digit::from_index(digit)].0 >> shift) as u32 & BAND
            })
        });
        Self { cells, narrowed: [[u32::MAX; 9]; 3], open: [BAND; 3] }
    }

    pub(super) fn open_cells(&self) -> CellSet {
        join(self.open)
    }

    pub(super) fn places(&self, digit: Digit) -> CellSet {
        join(self.cells.each_ref().map(|band| band[digit.index()]))
    }

    pub(super) fn to_grid(&self) -> Grid {
        let entries =
            |digit| self.places(digit).iter().map(move |cell| Candidate::new(digit, cell));
        Digit::all().flat_map(entries).collect()
    }

    /// Leaves the candidate alone in its row. Settling does the rest.
    pub(super) fn assume(&mut self, Candidate { digit, cell }: Candidate) {
        let (band, bit) = locate(cell);
        self.cells[band][digit.index()] &= !(ROW << (cell.index() % 27 / 9 * 9)) | bit;
    }

    pub(super) fn deny(&mut self, Candidate { digit, cell }: Candidate) {
        let (band, bit) = locate(cell);
        self.cells[band][digit.index()] &= !bit;
    }

    /// Follows what is forced. Returns the cells that are left with two candidates.
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Result<CellSet, DeadEnd> {
        loop {
            while self.narrow_changed()? {}
            let (mut pairs, mut placed_any) = ([0; 3], false);
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for cells in self.cells[band] {
                    thrice |= twice & cells;
                    twice |= once & cells;
                    once |= cells;
                }
                if once != BAND {
                    return Err(DeadEnd);
                }
                *pairs = twice & !thrice;
                placed_any |= self.place_lone_candidates(band, self.open[band] & !twice);
            }
            if !placed_any {
                return Ok(join(pairs));
            }
        }
    }

    #[inline(always)]
    fn place_lone_candidates(&mut self, band: usize, lone: u32) -> bool {
        for index in bits(lone) {
            let (bit, row) = (1 << index, ROW << (index / 9 * 9));
            for cells in &mut self.cells[band] {
                *cells &= if *cells & bit == 0 { BAND } else { !row | bit };
            }
        }
        lone != 0
    }

    #[inline(always)]
    fn narrow_changed(&mut self) -> Result<bool, DeadEnd> {
        let mut any = false;
        for band in 0..3 {
            let differs = |digit: usize| self.cells[band][digit] != self.narrowed[band][digit];
            let changed = (0..9).fold(0, |set, digit| set | u32::from(differs(digit)) << digit);
            // The other digits lose the placed cells together, as each write to a band delays a read.
            let (mut placed, mut taken) = ([0; 9], 0);
            for digit in bits(changed) {
                placed[digit] = self.narrow(band, digit, taken)?;
                taken |= placed[digit];
            }
            self.open[band] &= !taken;
            self.cells[band].iter_mut().zip(placed).for_each(|(cells, own)| *cells &= !taken | own);
            any |= changed != 0;
        }
        Ok(any)
    }

    /// Returns the cells where the digit is placed. Others have been placed in the `taken` ones.
    #[inline(always)]
    fn narrow(&mut self, band: usize, digit: usize, taken: u32) -> Result<u32, DeadEnd> {
        let rows = |cells: u32| [cells & ROW, cells >> 9 & ROW, cells >> 18 & ROW];
        let mut cells = self.cells[band][digit] & !taken;
        let [top, middle, bottom] = rows(cells).map(|row| usize::from(BOXES_TOUCHED[row as usize]));
        cells &= VIABLE_CELLS[(top | middle << 3 | bottom << 6) & 511];
        if cells == 0 {
            return Err(DeadEnd);
        }
        let [top, middle, bottom] = rows(cells);
        let locked = LOCKED_COLUMNS[(top | middle | bottom) as usize];
        self.cells.iter_mut().for_each(|other| other[digit] &= !locked);
        self.cells[band][digit] = cells;
        self.narrowed[band][digit] = cells;
        Ok(alone(top) | alone(middle) << 9 | alone(bottom) << 18)
    }
}

fn locate(cell: Cell) -> (usize, u32) {
    (cell.index() / 27, 1 << (cell.index() % 27))
}

fn join(bands: [u32; 3]) -> CellSet {
    CellSet(u128::from(bands[0]) | u128::from(bands[1]) << 27 | u128::from(bands[2]) << 54)
}
