//! The cells where some rows cross some columns, with each digit counted by rows or by columns,
//! whichever gives the fewer sectors.

use alloc::vec::Vec;

use super::slabs::{CHOICES, Counts, Rows, Slab, any, counts};
use crate::board::{bits, width};
use crate::cpu::vectorized;
use crate::techniques::lists::keep;
use crate::{CellSet, DigitSet, House, HouseSet, Position};

/// A narrower set is a subset, or a loop of them.
const SHORTEST_SIDE: usize = 3;
/// No limits allow a wider one.
const WIDEST: usize = 6;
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

struct LatticeSearch<'a> {
    limits: &'a Limits,
    rows: &'a Rows<'a>,
    columns: Vec<Slab>,
    /// A lattice needs one of these columns.
    wanted: u16,
    /// For each column, how many more cells than sectors the later ones could be hoped to add.
    later: [Counts; 9],
    /// For each width from 1: the crossings, and the most that more columns could gain.
    by_width: [[Counts; 2]; WIDEST],
    found: &'a mut Vec<Lattice>,
}

#[derive(Clone, Copy)]
struct Lattice {
    rows: u16,
    columns: u16,
}

/// The lattices within some limits. They are kept from step to step.
#[derive(Clone, Default)]
pub(crate) struct Lattices(Vec<Lattice>);

impl Lattices {
    /// Seeks again those that the `changed` cells bear on, and gives the crossings of all. Those
    /// must be all that have changed since the last call, and the limits must be the same.
    pub(super) fn renew(
        &mut self,
        position: &Position,
        changed: CellSet,
        limits: &Limits,
    ) -> Vec<CellSet> {
        let HouseSet(houses) = changed.houses();
        let rows = (houses >> House::row(0).index()) as u16 & 0o777;
        // A filled cell dims the hopes of any slab in its rows.
        let is_open = changed.is_subset(position.open_cells());
        let columns = if is_open { (houses >> House::column(0).index()) as u16 } else { 0o777 };
        self.0.retain(|it| it.rows & rows == 0 || it.columns & columns == 0);
        let mut choices = Vec::with_capacity(512);
        for height in SHORTEST_SIDE..=limits.longest_side {
            choices.extend(DigitSet::all_of_size(height).map(|DigitSet(rows)| rows));
        }
        keep(&mut choices, |choice| choice & rows != 0);
        for choices in choices.chunks(CHOICES) {
            let rows = vectorized!(Rows::new(choices));
            let mut search =
                vectorized!(LatticeSearch::new(position, limits, &rows, columns, &mut self.0));
            search.widen(&Slab::NONE, &counts(|n| u8::from(n < choices.len())));
        }
        self.0.sort_unstable_by(|a, b| {
            let by_rows = (width(a.rows), a.rows).cmp(&(width(b.rows), b.rows));
            by_rows.then_with(|| bits(a.columns).cmp(bits(b.columns)))
        });
        let crossings =
            |it: &Lattice| cells_of(it.rows, House::row) & cells_of(it.columns, House::column);
        self.0.iter().map(crossings).collect()
    }
}

fn cells_of(offsets: u16, line: fn(usize) -> House) -> CellSet {
    bits(offsets).map(|offset| line(offset).cells()).collect()
}

impl<'a> LatticeSearch<'a> {
    #[inline(always)]
    fn new(
        position: &Position,
        limits: &'a Limits,
        rows: &'a Rows<'a>,
        wanted: u16,
        found: &'a mut Vec<Lattice>,
    ) -> Self {
        let (mut columns, mut later) = (Vec::with_capacity(9), [Counts::ZERO; 9]);
        for column in 0..9 {
            columns.push(Slab::column(position, rows, column));
        }
        let heights = rows.among(0o777);
        let gains = counts(|n| heights[n].saturating_sub(limits.column_cost as u8));
        for column in (1..9).rev() {
            let filled = &columns[column].filled;
            let fits = |n: usize| filled[n] <= limits.filled as u8;
            later[column - 1] = counts(|n| later[column][n] + if fits(n) { gains[n] } else { 0 });
        }
        let mut by_width = [[Counts::ZERO; 2]; WIDEST];
        for width in (1..=limits.longest_side).rev() {
            let crossings = counts(|n| heights[n] * width as u8);
            let [wider, gain] = *by_width.get(width).unwrap_or(&[Counts::ZERO; 2]);
            let has_room = |n: usize| (wider[n] > 0) & (wider[n] <= limits.crossings as u8);
            let gain = counts(|n| if has_room(n) { gain[n] + gains[n] } else { 0 });
            by_width[width - 1] = [crossings, gain];
        }
        Self { limits, rows, columns, wanted, later, by_width, found }
    }

    /// Adds each later column to the slab, for the choices that are still `hopeful`.
    fn widen(&mut self, slab: &Slab, hopeful: &Counts) {
        let mut wider = Slab::NONE;
        let after = |columns: u16| (u16::BITS - columns.leading_zeros()) as usize;
        let end = if slab.columns & self.wanted == 0 { after(self.wanted) } else { 9 };
        for column in after(slab.columns)..end {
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
        let (width, spare) = (width(slab.columns), self.limits.spare as u8);
        let [crossings, most_gain] = &self.by_width[width - 1];
        let cells = counts(|n| crossings[n] - slab.filled[n]);
        let near = counts(|n| fits[n] & u8::from(sectors[n] <= cells[n] + spare));
        if width >= SHORTEST_SIDE && slab.columns & self.wanted != 0 && any(&near) {
            let is_balanced = |&n: &usize| {
                near[n] == 1 && sectors[n] <= cells[n] + cells[n] / CELLS_PER_SPARE as u8
            };
            let lattice = |n: usize| Lattice { rows: self.rows.choices[n], columns: slab.columns };
            self.found.extend((0..CHOICES).filter(is_balanced).map(lattice));
        }
        let later = &self.later[last];
        let hopeful = counts(|n| {
            let gain = later[n].min(most_gain[n]);
            fits[n] & u8::from(gain > 0) & u8::from(sectors[n] <= cells[n] + spare + gain)
        });
        any(&hopeful).then_some(hopeful)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::techniques::exotic::msls::WIDE;
    use crate::{Generator, Level, Setup, Solver};

    #[test]
    fn kept_lattices_are_those_that_a_fresh_search_finds() {
        let mut found = 0;
        for seed in 0..10 {
            let givens = Generator::new(seed).with_level(Level::Expert).puzzle(0).unwrap().givens;
            let mut position = Position::new(&Setup::new(givens)).unwrap();
            let (mut kept, mut changed) = (Lattices::default(), CellSet::ALL);
            for step in Solver::new().path(&position) {
                let fresh = Lattices::default().renew(&position, CellSet::ALL, &WIDE);
                assert_eq!(kept.renew(&position, changed, &WIDE), fresh, "seed {seed}");
                found += fresh.len();
                let before = *position.candidates();
                position.apply(&step);
                changed = (before - *position.candidates()).cells();
            }
        }
        assert!(found > 1000, "only {found} lattices");
    }
}
