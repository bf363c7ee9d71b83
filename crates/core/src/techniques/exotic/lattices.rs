//! The cells where some rows cross some columns, with each digit counted by rows or by columns,
//! whichever gives the fewer sectors.
//!
//! Every choice of so many rows is tried at once, each in its own byte of a vector.

use alloc::vec::Vec;

use crate::board::bits;
use crate::cpu::vectorized;
use crate::{CellSet, Digit, DigitSet, House, Position, Rule};

/// A narrower set is a subset, or a loop of them.
const SHORTEST_SIDE: usize = 3;
/// Most small lattices nearly balance, and few of them can be mended.
const CELLS_PER_SPARE: usize = 6;

/// Which lattices are wanted.
pub(super) struct Limits {
    pub(super) longest_side: usize,
    pub(super) crossings: usize,
    /// The most crossings that may hold a digit already.
    pub(super) filled: usize,
    /// The most by which the sectors may outnumber the open cells.
    pub(super) spare: usize,
    /// The sectors that another column is expected to add at least. Less hopeful slabs are dropped.
    pub(super) column_cost: usize,
    /// What it costs to look at them all.
    pub(super) work: usize,
}

/// Room for the 126 ways to choose four or five rows.
const CHOICES: usize = 128;

/// A small number for each choice of rows.
type Counts = [u8; CHOICES];

/// The choices of so many rows.
struct Rows {
    height: usize,
    choices: Vec<u16>,
    /// For each set of the first five rows, and then of the last four: how many are chosen.
    chosen: [[Counts; 32]; 2],
}

/// Some columns.
#[derive(Clone)]
struct Slab {
    columns: u16,
    /// For each digit, the rows that have it in them.
    rows_with: [u16; 9],
    /// For each digit, how many of them have it in the chosen rows.
    columns_with: [Counts; 9],
    filled: Counts,
}

struct LatticeSearch<'a> {
    limits: &'a Limits,
    rows: &'a Rows,
    columns: Vec<Slab>,
    /// For each column, how many more cells than sectors the later ones could be hoped to add.
    later: [Counts; 9],
    /// Each lattice, as the place of its rows among the choices and its columns.
    found: Vec<(usize, u16)>,
}

/// The crossings of each lattice within the limits.
pub(super) fn lattices(position: &Position, limits: &Limits) -> Vec<CellSet> {
    let mut found = Vec::new();
    for height in SHORTEST_SIDE..=limits.longest_side {
        let rows = vectorized!(Rows::new(height));
        let mut search = vectorized!(LatticeSearch::new(position, limits, &rows));
        search.widen(&Slab::NONE, &core::array::from_fn(|n| u8::from(n < rows.choices.len())));
        search.found.sort_by_key(|&(choice, _)| choice);
        found.extend(search.found.iter().map(|&(choice, columns)| {
            cells_of(rows.choices[choice], House::row) & cells_of(columns, House::column)
        }));
    }
    found
}

fn cells_of(offsets: u16, line: fn(usize) -> House) -> CellSet {
    bits(offsets).map(|offset| line(offset).cells()).collect()
}

#[inline(always)]
fn counts(mut each: impl FnMut(usize) -> u8) -> Counts {
    let mut counts = [0; CHOICES];
    for (choice, count) in counts.iter_mut().enumerate() {
        *count = each(choice);
    }
    counts
}

impl Rows {
    #[inline(always)]
    fn new(height: usize) -> Self {
        let choices: Vec<_> = DigitSet::all_of_size(height).map(|DigitSet(rows)| rows).collect();
        let (mut padded, mut chosen) = ([0; CHOICES], [[[0; CHOICES]; 32]; 2]);
        padded[..choices.len()].copy_from_slice(&choices);
        for row in 0..9 {
            let (sets, bit) = (&mut chosen[row / 5], 1 << (row % 5));
            let own = counts(|n| (padded[n] >> row) as u8 & 1);
            for set in 0..bit {
                sets[bit + set] = counts(|n| sets[set][n] + own[n]);
            }
        }
        Self { height, choices, chosen }
    }

    /// How many of these rows each choice has.
    #[inline(always)]
    fn among(&self, rows: u16) -> Counts {
        let (first, last) = (usize::from(rows % 32), usize::from(rows / 32 % 32));
        counts(|n| self.chosen[0][first][n] + self.chosen[1][last][n])
    }
}

impl Slab {
    const NONE: Self = Self {
        columns: 0,
        rows_with: [0; 9],
        columns_with: [[0; CHOICES]; 9],
        filled: [0; CHOICES],
    };

    #[inline(always)]
    fn column(position: &Position, rows: &Rows, column: usize) -> Self {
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
    fn join(&mut self, slab: &Self, column: &Self, rows: &Rows) -> Counts {
        let mut sectors = [0; CHOICES];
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

impl<'a> LatticeSearch<'a> {
    #[inline(always)]
    fn new(position: &Position, limits: &'a Limits, rows: &'a Rows) -> Self {
        let (mut columns, mut later) = (Vec::with_capacity(9), [[0; CHOICES]; 9]);
        for column in 0..9 {
            columns.push(Slab::column(position, rows, column));
        }
        let gain = (rows.height - limits.column_cost) as u8;
        for column in (1..9).rev() {
            let filled = &columns[column].filled;
            let fits = |n: usize| filled[n] <= limits.filled as u8;
            later[column - 1] = counts(|n| later[column][n] + if fits(n) { gain } else { 0 });
        }
        Self { limits, rows, columns, later, found: Vec::new() }
    }

    /// Adds each later column to the slab, for the choices that are still `hopeful`.
    fn widen(&mut self, slab: &Slab, hopeful: &Counts) {
        let mut wider = Slab::NONE;
        for column in (u16::BITS - slab.columns.leading_zeros()) as usize..9 {
            let hopeful = vectorized!({
                let (added, most) = (&self.columns[column], self.limits.filled as u8);
                let fits =
                    counts(|n| hopeful[n] & u8::from(slab.filled[n] + added.filled[n] <= most));
                if !any(&fits) {
                    return None;
                }
                let sectors = wider.join(slab, added, self.rows);
                self.judge(&wider, column, &sectors, &fits)
            });
            if let Some(hopeful) = hopeful {
                self.widen(&wider, &hopeful);
            }
        }
    }

    /// Notes the choices with few enough sectors. Returns those worth widening, if there are any.
    #[inline(always)]
    fn judge(
        &mut self,
        slab: &Slab,
        last: usize,
        sectors: &Counts,
        fits: &Counts,
    ) -> Option<Counts> {
        let (limits, height, width) =
            (self.limits, self.rows.height, slab.columns.count_ones() as usize);
        let most_room = (limits.longest_side.min(limits.crossings / height) - width) as u8;
        let (crossings, spare) = ((width * height) as u8, limits.spare as u8);
        let cells = counts(|n| crossings - slab.filled[n]);
        let near = counts(|n| fits[n] & u8::from(sectors[n] <= cells[n] + spare));
        if width >= SHORTEST_SIDE && any(&near) {
            let is_balanced = |&n: &usize| {
                near[n] == 1 && sectors[n] <= cells[n] + cells[n] / CELLS_PER_SPARE as u8
            };
            self.found.extend((0..CHOICES).filter(is_balanced).map(|n| (n, slab.columns)));
        }
        let gain = (height - limits.column_cost) as u8;
        let (later, most_gain) = (&self.later[last], most_room * gain);
        let hopeful = counts(|n| {
            let gain = later[n].min(most_gain);
            fits[n] & u8::from(gain > 0) & u8::from(sectors[n] <= cells[n] + spare + gain)
        });
        any(&hopeful).then_some(hopeful)
    }
}

#[inline(always)]
fn any(counts: &Counts) -> bool {
    counts.iter().fold(0, |any, count| any | count) != 0
}
