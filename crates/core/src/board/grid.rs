use core::ops::{Index, IndexMut};

use super::{Candidate, CandidateSet, Cell, CellSet, Digit};

/// A digit or nothing in each cell. It prints as 81 characters, with `.` for an empty cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Grid([Option<Digit>; 81]);

impl Grid {
    /// The grid with no digit.
    pub const EMPTY: Self = Self([None; 81]);

    /// Its digits with their cells, in reading order.
    pub fn entries(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.filled().iter().filter_map(|cell| Some(Candidate::new(self[cell]?, cell)))
    }

    /// The candidates that none of its digits rules out.
    pub fn possible(&self) -> CandidateSet {
        let open = CandidateSet::in_cells(CellSet::ALL - self.filled());
        self.entries().fold(open, |left, entry| left - entry.rivals())
    }

    /// The cells that hold a digit.
    pub fn filled(&self) -> CellSet {
        let bits = |cells: &[Option<Digit>]| {
            cells.iter().rev().fold(0, |bits, digit| bits << 1 | u64::from(digit.is_some()))
        };
        CellSet(u128::from(bits(&self.0[..64])) | u128::from(bits(&self.0[64..])) << 64)
    }
}

impl Default for Grid {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl FromIterator<Candidate> for Grid {
    fn from_iter<I: IntoIterator<Item = Candidate>>(entries: I) -> Self {
        let mut grid = Self::EMPTY;
        entries.into_iter().for_each(|entry| grid[entry.cell] = Some(entry.digit));
        grid
    }
}

impl Index<Cell> for Grid {
    type Output = Option<Digit>;

    #[inline]
    fn index(&self, cell: Cell) -> &Option<Digit> {
        &self.0[cell.index()]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut Option<Digit> {
        &mut self.0[cell.index()]
    }
}
