//! Follows many assumptions at once, each in its own bit of every word.

use core::array::from_fn;
use core::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, Not};

/// Enough words for the candidates of a hard position.
pub(super) const USUAL: usize = 4;

/// One bit for each of some numbered things: mostly assumptions.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Lanes<const WORDS: usize = USUAL>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> Lanes<WORDS> {
    pub(super) const COUNT: usize = 64 * WORDS;
    pub(super) const NONE: Self = Self([0; WORDS]);
    pub(super) const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    pub(super) fn of(lane: usize) -> Self {
        Self(from_fn(|word| u64::from(word == lane / 64) << (lane % 64)))
    }

    /// All lanes or none, without a branch.
    #[inline(always)]
    pub(super) fn splat(is_set: bool) -> Self {
        (const { &[Self::NONE, Self::ALL] })[usize::from(is_set)]
    }

    /// The lanes before this one.
    #[inline(always)]
    pub(super) fn below(lane: usize) -> Self {
        Self(from_fn(|word| !u64::MAX.unbounded_shl(lane.saturating_sub(64 * word) as u32)))
    }

    /// Counts one more in these lanes. Each entry has the lanes whose count is above its index.
    #[inline(always)]
    pub(super) fn count<const MOST: usize>(more_than: &mut [Self; MOST], lanes: Self) {
        for count in (1..MOST).rev() {
            more_than[count] |= more_than[count - 1] & lanes;
        }
        more_than[0] |= lanes;
    }

    #[inline(always)]
    pub(super) fn any(self) -> bool {
        self.0.into_iter().fold(0, |all, word| all | word) != 0
    }

    #[inline(always)]
    pub(super) fn contains(&self, lane: usize) -> bool {
        self.0[lane / 64 % WORDS] >> (lane % 64) & 1 == 1
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        self.0.into_iter().map(u64::count_ones).sum::<u32>() as usize
    }

    #[inline(always)]
    pub(super) fn iter(self) -> impl Iterator<Item = usize> {
        let (mut word, mut left) = (0, self.0[0]);
        core::iter::from_fn(
            #[inline(always)]
            move || {
                while left == 0 {
                    word += 1;
                    left = *self.0.get(word)?;
                }
                let lane = 64 * word + left.trailing_zeros() as usize;
                left &= left - 1;
                Some(lane)
            },
        )
    }

    #[inline(always)]
    pub(super) fn insert(&mut self, lane: usize) {
        self.0[lane / 64 % WORDS] |= 1 << (lane % 64);
    }

    #[inline(always)]
    pub(super) fn remove(&mut self, lane: usize) {
        self.0[lane / 64 % WORDS] &= !(1 << (lane % 64));
    }

    /// As many of its lanes as another width holds.
    pub(super) fn resized<const TO: usize>(self) -> Lanes<TO> {
        Lanes(from_fn(|word| self.0.get(word).copied().unwrap_or(0)))
    }

    /// Swaps the rows and the lanes of a square of bits.
    #[inline(always)]
    pub(super) fn transpose(square: &mut [[Self; 64]; WORDS]) {
        for rows in square.iter_mut() {
            swap_corners::<32, WORDS>(rows);
            swap_corners::<16, WORDS>(rows);
            swap_corners::<8, WORDS>(rows);
            swap_corners::<4, WORDS>(rows);
            swap_corners::<2, WORDS>(rows);
            swap_corners::<1, WORDS>(rows);
        }
        for (one, other) in (0..WORDS).flat_map(|one| (0..one).map(move |other| (one, other))) {
            let (before, after) = square.split_at_mut(one);
            for (upper, lower) in before[other].iter_mut().zip(&mut after[0]) {
                core::mem::swap(&mut upper.0[one], &mut lower.0[other]);
            }
        }
    }
}

/// In every block of twice this side, swaps the two corners off the diagonal.
#[inline(always)]
fn swap_corners<const SIDE: usize, const WORDS: usize>(rows: &mut [Lanes<WORDS>; 64]) {
    let left_halves = u64::MAX / ((1 << SIDE) + 1);
    for upper in (0..32).map(|index| index / SIDE * 2 * SIDE + index % SIDE) {
        let (above, below) = (rows[upper].0, rows[upper + SIDE].0);
        let differing: [u64; WORDS] = from_fn(|n| (above[n] >> SIDE ^ below[n]) & left_halves);
        rows[upper] = Lanes(from_fn(|n| above[n] ^ differing[n] << SIDE));
        rows[upper + SIDE] = Lanes(from_fn(|n| below[n] ^ differing[n]));
    }
}

impl<const WORDS: usize> Default for Lanes<WORDS> {
    fn default() -> Self {
        Self::NONE
    }
}

#[cfg(feature = "serde")]
impl<const WORDS: usize> serde::Serialize for Lanes<WORDS> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.0)
    }
}

#[cfg(feature = "serde")]
impl<'de, const WORDS: usize> serde::Deserialize<'de> for Lanes<WORDS> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let words = alloc::vec::Vec::<u64>::deserialize(deserializer)?;
        words[..].try_into().map(Self).map_err(serde::de::Error::custom)
    }
}

macro_rules! word_by_word {
    ($op:ident $method:ident $(, $assign:ident $assign_method:ident)?) => {
        impl<const WORDS: usize> $op for Lanes<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }

        $(impl<const WORDS: usize> $assign for Lanes<WORDS> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = self.$method(other);
            }
        })?
    };
}

word_by_word!(BitAnd bitand, BitAndAssign bitand_assign);
word_by_word!(BitOr bitor, BitOrAssign bitor_assign);
word_by_word!(BitXor bitxor);

impl<const WORDS: usize> Not for Lanes<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|word| !self.0[word]))
    }
}

#[cfg(test)]
mod tests {
    use super::Lanes;

    #[test]
    fn transposing_swaps_rows_and_lanes() {
        let is_set = |row: usize, lane: usize| (row * row + 3 * lane + row * lane) % 7 < 2;
        let mut square = [[Lanes::<3>::NONE; 64]; 3];
        for (row, lanes) in square.as_flattened_mut().iter_mut().enumerate() {
            (0..192).filter(|&lane| is_set(row, lane)).for_each(|lane| lanes.insert(lane));
        }
        Lanes::transpose(&mut square);
        for (row, lanes) in square.as_flattened().iter().enumerate() {
            assert!(lanes.iter().eq((0..192).filter(|&lane| is_set(lane, row))));
        }
    }
}
