use super::{CandidateSet, Cell, Digit};

/// A digit in a cell. It prints as `5r4c5`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Candidate {
    /// The digit.
    pub digit: Digit,
    /// Where it stands.
    pub cell: Cell,
}

impl Candidate {
    pub(crate) const COUNT: usize = 729;

    /// This digit in this cell.
    #[inline]
    pub const fn new(digit: Digit, cell: Cell) -> Self {
        Self { digit, cell }
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        81 * self.digit.index() + self.cell.index()
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self::new(Digit::from_index(index / 81), Cell::from_index(index % 81))
    }

    /// Whether the two cannot both be true: two digits in a cell, or one digit twice in a house.
    #[inline]
    pub fn is_rival(self, other: Self) -> bool {
        if self.digit == other.digit { self.cell.sees(other.cell) } else { self.cell == other.cell }
    }

    /// The 28 candidates that cannot be true together with it.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn rivals(self) -> CandidateSet {
        let mut rivals = CandidateSet::in_cells(super::CellSet::of(self.cell));
        rivals[self.digit] = self.cell.peers();
        rivals
    }
}
