use core::fmt;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Index, IndexMut, Sub, SubAssign};

use super::{Candidate, CellSet, Digit, DigitSet};

/// A set of candidates. Indexing it by a digit gives that digit's cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct CandidateSet([CellSet; 9]);

impl CandidateSet {
    /// The set with no member.
    pub const EMPTY: Self = Self([CellSet::EMPTY; 9]);

    /// Each of the digits in each of the cells.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn product(digits: DigitSet, cells: CellSet) -> Self {
        let mut set = Self::EMPTY;
        digits.iter().for_each(|digit| set[digit] = cells);
        set
    }

    /// One digit in each of the cells.
    #[inline]
    pub fn of_digit(digit: Digit, cells: CellSet) -> Self {
        Self::product(DigitSet::of(digit), cells)
    }

    /// Every digit in each of the cells.
    #[inline]
    pub const fn in_cells(cells: CellSet) -> Self {
        Self([cells; 9])
    }

    /// Whether the candidate is a member.
    #[inline]
    pub fn contains(&self, candidate: Candidate) -> bool {
        self[candidate.digit].contains(candidate.cell)
    }

    /// Adds the candidate.
    #[inline]
    pub fn insert(&mut self, candidate: Candidate) {
        self[candidate.digit].insert(candidate.cell);
    }

    /// Takes the candidate out.
    #[inline]
    pub fn remove(&mut self, candidate: Candidate) {
        self[candidate.digit].remove(candidate.cell);
    }

    /// The number of members.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn len(&self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// Whether the sets share a member.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn intersects(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// Whether every member is also in `other`.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn is_subset(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    /// The cells of its members.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().collect()
    }

    /// The digits of its members.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn digits(&self) -> DigitSet {
        DigitSet(self.0.iter().rev().fold(0, |set, cells| set << 1 | u16::from(!cells.is_empty())))
    }

    /// The candidates that are a rival of at least one member.
    #[must_use]
    pub fn any_rivals(&self) -> Self {
        let (cells, shared) = (self.cells(), CellSet::in_several(self.0.into_iter()));
        Self(self.0.map(|own| own.any_peers() | shared | (cells - own)))
    }

    /// The members, by digit and then by cell.
    #[inline]
    pub fn iter(&self) -> Candidates {
        Candidates { left: *self, digits: self.digits() }
    }
}

/// The members of a set, by digit and then by cell.
#[derive(Clone, Debug)]
pub struct Candidates {
    left: CandidateSet,
    /// The digits that have a cell left.
    digits: DigitSet,
}

impl Iterator for Candidates {
    type Item = Candidate;

    #[cfg_attr(not(feature = "advanced"), inline(never))]
    fn next(&mut self) -> Option<Candidate> {
        let digit = self.digits.first()?;
        let cells = &mut self.left[digit];
        let cell = cells.first()?;
        cells.0 &= cells.0 - 1;
        // Without a branch, as the end of each digit would be guessed wrong.
        self.digits.0 &= self.digits.0 - u16::from(cells.is_empty());
        Some(Candidate::new(digit, cell))
    }
}

impl IntoIterator for CandidateSet {
    type Item = Candidate;
    type IntoIter = Candidates;

    fn into_iter(self) -> Candidates {
        self.iter()
    }
}

impl FromIterator<Candidate> for CandidateSet {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut set = Self::EMPTY;
        candidates.into_iter().for_each(|candidate| set.insert(candidate));
        set
    }
}

impl Index<Digit> for CandidateSet {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for CandidateSet {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl fmt::Debug for CandidateSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! digit_by_digit {
    ($op:ident $method:ident, $assign:ident $assign_method:ident) => {
        impl $op for CandidateSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(core::array::from_fn(|digit| self.0[digit].$method(other.0[digit])))
            }
        }

        impl $assign for CandidateSet {
            #[inline]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

digit_by_digit!(BitAnd bitand, BitAndAssign bitand_assign);
digit_by_digit!(BitOr bitor, BitOrAssign bitor_assign);
digit_by_digit!(Sub sub, SubAssign sub_assign);
