//! The cells that have or lack some digits, for a search that asks about many sets of them.

use crate::{CandidateSet, CellSet, Digit, DigitSet, Position};

/// The answers for each set of the first five digits, and then of the last four.
pub(super) struct Holders([[CellSet; 32]; 2]);

impl Holders {
    /// The cells that have all the digits as candidates.
    pub(super) fn of_all(position: &Position) -> Self {
        Self::new(*position.candidates())
    }

    /// The cells that have none of them.
    pub(super) fn of_none(position: &Position) -> Self {
        Self::new(CandidateSet::in_cells(CellSet::ALL) - *position.candidates())
    }

    fn new(by_digit: CandidateSet) -> Self {
        let mut cells = [[CellSet::ALL; 32]; 2];
        for digit in Digit::all() {
            let (sets, bit) = (&mut cells[digit.index() / 5], 1 << (digit.index() % 5));
            (0..bit).for_each(|set| sets[bit + set] = sets[set] & by_digit[digit]);
        }
        Self(cells)
    }

    #[inline(always)]
    pub(super) fn get(&self, DigitSet(digits): DigitSet) -> CellSet {
        self.0[0][usize::from(digits % 32)] & self.0[1][usize::from(digits / 32 % 32)]
    }
}
