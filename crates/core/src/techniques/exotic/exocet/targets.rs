//! Finds the pairs of targets that no digit of a base can avoid.
//!
//! A sample of the digits' templates rules out nearly all pairs at a glance.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

use super::board::Board;
use super::junior::Base;
use crate::pattern::Target;
use crate::techniques::lanes::{Lanes, USUAL};
use crate::techniques::placements::Templates;
use crate::{Cell, CellSet, Digit, DigitSet};

/// Some templates of the sample.
type Sample = u128;

const PER_DIGIT: usize = Sample::BITS as usize / Digit::COUNT;

const PER_PAGE: usize = Lanes::<USUAL>::COUNT;

/// All that could be a target on one board.
pub(super) struct Targets {
    /// The cells, and then the lodgings.
    pub(super) all: Vec<Target>,
    /// For each of those, the templates that meet it.
    met: Vec<Sample>,
    /// Nearly every board needs just one.
    pages: Vec<Page>,
    open: CellSet,
}

/// Some of the targets, each in a lane.
struct Page {
    first: usize,
    all: Lanes,
    with_cell: Vec<Lanes>,
    with_lodger: [Lanes; Digit::COUNT],
    /// For each template, those that it meets.
    meeting: Vec<Lanes>,
}

impl Targets {
    #[inline(always)]
    pub(super) fn new(board: &Board, templates: &Templates, digits: DigitSet) -> Self {
        let all: Vec<_> =
            Cell::all().map(Target::of).chain(board.lodgings.iter().copied()).collect();
        let mut pages: Vec<_> =
            (0..).step_by(PER_PAGE).zip(all.chunks(PER_PAGE)).map(Page::new).collect();
        let mut met = vec![0; all.len()];
        for digit in digits {
            let own = templates.of(digit);
            let sample = own.iter().step_by(1 + own.len() / (PER_DIGIT + 1)).take(PER_DIGIT);
            for (bit, &template) in (PER_DIGIT * digit.index()..).zip(sample) {
                template.iter().for_each(|cell| met[cell.index()] |= 1 << bit);
                pages.iter_mut().for_each(|page| page.meeting[bit] = page.touching(template));
            }
        }
        for (index, lodging) in all.iter().enumerate().skip(Cell::COUNT) {
            met[index] = lodging.cells.iter().fold(0, |all, cell| all | met[cell.index()]);
        }
        Self { all, met, pages, open: board.position.open_cells() }
    }

    /// The pairs among the cells that meet every template through the base, by their indexes. A
    /// target may be filled already, which settles one digit of the base.
    #[inline(always)]
    pub(super) fn unavoidable(
        &self,
        base: Base,
        cells: CellSet,
        templates: &Templates,
    ) -> Vec<[usize; 2]> {
        // A lodging needs two of its cells among them.
        let suits = |own: CellSet| own.is_subset(cells) || (own & cells).has_several();
        let is_pair = |pair: [usize; 2]| {
            let [one, other] = pair.map(|index| self.all[index].cells);
            let escapes = |way: &CellSet| way.intersects(base.cells) & !way.intersects(one | other);
            !one.intersects(other)
                && suits(one)
                && suits(other)
                && (one | other).intersects(self.open)
                && !base.digits.iter().any(|digit| templates.of(digit).iter().any(escapes))
        };
        let own = |digit: Digit| ((1 << PER_DIGIT) - 1) << (PER_DIGIT * digit.index());
        let through_base = base.cells.iter().fold(0, |all, cell| all | self.met[cell.index()]);
        let needed = through_base & base.digits.iter().map(own).sum::<Sample>();
        let mut pairs = Vec::new();
        for page in &self.pages {
            // One of a pair meets half of them or more, and the other all that it misses.
            let ones = page.apart_from(base) & page.meeting_half(needed);
            for others in &self.pages {
                let pool = others.apart_from(base);
                for one in ones.iter().map(|lane| page.first + lane) {
                    for lane in others.meeting_all(pool, needed & !self.met[one]).iter() {
                        pairs.extend(Some([one, others.first + lane]).filter(|&it| is_pair(it)));
                    }
                }
            }
        }
        pairs
    }
}

impl Page {
    fn new((first, targets): (usize, &[Target])) -> Self {
        let mut page = Self {
            first,
            all: Lanes::below(targets.len()),
            with_cell: vec![Lanes::NONE; Cell::COUNT],
            with_lodger: [Lanes::NONE; Digit::COUNT],
            meeting: vec![Lanes::NONE; Sample::BITS as usize],
        };
        for (lane, target) in targets.iter().enumerate() {
            target.cells.iter().for_each(|cell| page.with_cell[cell.index()].insert(lane));
            target.lodged().iter().for_each(|digit| page.with_lodger[digit.index()].insert(lane));
        }
        page
    }

    #[inline(always)]
    fn touching(&self, cells: CellSet) -> Lanes {
        cells.iter().fold(Lanes::NONE, |all, cell| all | self.with_cell[cell.index()])
    }

    /// Those with no cell of the base, and none of its digits as a lodger.
    #[inline(always)]
    fn apart_from(&self, base: Base) -> Lanes {
        let apart = self.all & !self.touching(base.cells);
        base.digits.iter().fold(apart, |apart, digit| apart & !self.with_lodger[digit.index()])
    }

    #[inline(always)]
    fn meeting_half(&self, mut templates: Sample) -> Lanes {
        // Each lane counts in binary, from so high that half of them carry into the last bit.
        let start = 64 - templates.count_ones().div_ceil(2);
        let mut count: [Lanes; 7] = from_fn(|bit| Lanes::splat(start >> bit & 1 == 1));
        while templates != 0 {
            let mut carry = self.meeting[templates.trailing_zeros() as usize];
            count.iter_mut().for_each(|bit| (*bit, carry) = (*bit ^ carry, *bit & carry));
            templates &= templates - 1;
        }
        count[6]
    }

    #[inline(always)]
    fn meeting_all(&self, mut pool: Lanes, mut templates: Sample) -> Lanes {
        while templates != 0 && pool.any() {
            pool &= self.meeting[templates.trailing_zeros() as usize];
            templates &= templates - 1;
        }
        pool
    }
}
