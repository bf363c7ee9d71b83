//! Counts the sectors where some columns cross many choices of rows, each in a byte of a vector.

use core::ops::Index;

use crate::{Digit, House, Position, Rule};

/// The choices of rows that are tried at once.
pub(super) const CHOICES: usize = 64;

/// A small number for each choice of rows. Aligned, as a vector across two cache lines is slow.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Counts([u8; CHOICES]);

impl Counts {
    pub(super) const ZERO: Self = Self([0; CHOICES]);
}

impl Index<usize> for Counts {
    type Output = u8;

    #[inline(always)]
    fn index(&self, choice: usize) -> &u8 {
        &self.0[choice]
    }
}

/// Some choices of rows.
pub(super) struct Rows<'a> {
    pub(super) choices: &'a [u16],
    /// For each set of the first five rows, and then of the last four: how many are chosen.
    chosen: [[Counts; 32]; 2],
}

/// Some columns.
#[derive(Clone)]
pub(super) struct Slab {
    pub(super) columns: u16,
    /// For each digit, the rows that have it in them.
    rows_with: [u16; 9],
    /// For each digit, how many of them have it in the chosen rows.
    columns_with: [Counts; 9],
    pub(super) filled: Counts,
}

#[inline(always)]
pub(super) fn counts(mut each: impl FnMut(usize) -> u8) -> Counts {
    let mut counts = [0; CHOICES];
    for (choice, count) in counts.iter_mut().enumerate() {
        *count = each(choice);
    }
    Counts(counts)
}

impl<'a> Rows<'a> {
    #[inline(always)]
    pub(super) fn new(choices: &'a [u16]) -> Self {
        let (mut padded, mut chosen) = ([0; CHOICES], [[Counts::ZERO; 32]; 2]);
        padded[..choices.len()].copy_from_slice(choices);
        for row in 0..9 {
            let (sets, bit) = (&mut chosen[row / 5], 1 << (row % 5));
            let own = counts(|n| (padded[n] >> row) as u8 & 1);
            for set in 0..bit {
                sets[bit + set] = counts(|n| sets[set][n] + own[n]);
            }
        }
        Self { choices, chosen }
    }

    /// How many of these rows each choice has.
    #[inline(always)]
    pub(super) fn among(&self, rows: u16) -> Counts {
        let (first, last) = (usize::from(rows % 32), usize::from(rows / 32 % 32));
        counts(|n| self.chosen[0][first][n] + self.chosen[1][last][n])
    }
}

impl Slab {
    pub(super) const NONE: Self = Self {
        columns: 0,
        rows_with: [0; 9],
        columns_with: [Counts::ZERO; 9],
        filled: Counts::ZERO,
    };

    #[inline(always)]
    pub(super) fn column(position: &Position, rows: &Rows<'_>, column: usize) -> Self {
        let (mut slab, mut open) = (Self { columns: 1 << column, ..Self::NONE }, 0);
        for digit in Digit::all() {
            let slots = position.slots(Rule::House(digit, House::column(column)));
            let among = rows.among(slots);
            slab.rows_with[digit.index()] = slots;
            slab.columns_with[digit.index()] = counts(|n| among[n].min(1));
            open |= slots;
        }
        slab.filled = rows.among(0o777 & !open);
        slab
    }

    /// Becomes a slab with one more column. Returns its sectors.
    #[inline(always)]
    pub(super) fn join(&mut self, slab: &Self, column: &Self, rows: &Rows<'_>) -> Counts {
        let mut sectors = Counts::ZERO;
        self.columns = slab.columns | column.columns;
        self.filled = counts(|n| slab.filled[n] + column.filled[n]);
        for digit in 0..9 {
            self.rows_with[digit] = slab.rows_with[digit] | column.rows_with[digit];
            let by_rows = rows.among(self.rows_with[digit]);
            let by_columns =
                counts(|n| slab.columns_with[digit][n] + column.columns_with[digit][n]);
            sectors = counts(|n| sectors[n] + by_rows[n].min(by_columns[n]));
            self.columns_with[digit] = by_columns;
        }
        sectors
    }
}

#[inline(always)]
pub(super) fn any(counts: &Counts) -> bool {
    counts.0.iter().fold(0, |any, count| any | count) != 0
}
