//! Finds the pairs of targets that no digit of a base can avoid.
//!
//! A sample of the digits' templates, a bit each, rules out nearly all pairs at a glance.

use alloc::vec::Vec;

use super::board::Board;
use super::junior::Base;
use crate::cpu::vectorized;
use crate::pattern::Target;
use crate::techniques::lists::sift;
use crate::techniques::placements::Templates;
use crate::{Cell, CellSet, Digit, DigitSet};

/// Some templates of the sample.
type Sample = u128;

const PER_DIGIT: usize = Sample::BITS as usize / Digit::COUNT;

/// All that could be a target on one board.
pub(super) struct Targets {
    /// The cells, and then the lodgings.
    pub(super) all: Vec<Target>,
    /// For each of those: its cells, its lodgers' digits and the templates that meet it.
    traits: Vec<(CellSet, DigitSet, Sample)>,
    open: CellSet,
}

impl Targets {
    pub(super) fn new(board: &Board, templates: &Templates, digits: DigitSet) -> Self {
        let mut meeting = [0; Cell::COUNT];
        for digit in digits {
            let all = templates.of(digit);
            for (index, template) in
                all.iter().step_by(1 + all.len() / (PER_DIGIT + 1)).take(PER_DIGIT).enumerate()
            {
                let bit: Sample = 1 << (PER_DIGIT * digit.index() + index);
                template.iter().for_each(|cell| meeting[cell.index()] |= bit);
            }
        }
        let all: Vec<_> =
            Cell::all().map(Target::of).chain(board.lodgings.iter().copied()).collect();
        let met = |cells: CellSet| cells.iter().fold(0, |met, cell| met | meeting[cell.index()]);
        let traits = all.iter().map(|it| (it.cells, it.lodged(), met(it.cells))).collect();
        Self { all, traits, open: board.position.open_cells() }
    }

    /// The pairs among the cells that meet every template through the base, by their indexes. A
    /// target may be filled already, which settles one digit of the base.
    pub(super) fn unavoidable(
        &self,
        base: Base,
        cells: CellSet,
        templates: &Templates,
    ) -> Vec<[usize; 2]> {
        let is_pair = |[one, other]: [usize; 2]| {
            let (one, other) = (self.traits[one].0, self.traits[other].0);
            let escapes = |way: &CellSet| way.intersects(base.cells) & !way.intersects(one | other);
            !one.intersects(other)
                && (one | other).intersects(self.open)
                && !base.digits.iter().any(|digit| templates.of(digit).iter().any(escapes))
        };
        let own = |digit: Digit| ((1 << PER_DIGIT) - 1) << (PER_DIGIT * digit.index());
        let through_base = base.cells.iter().fold(0, |all, cell| all | self.traits[cell.index()].2);
        let needed = through_base & base.digits.iter().map(own).sum::<Sample>();
        vectorized!({
            let (suitable, mut pairs) = (self.suiting(base, cells), Vec::new());
            let missed = |index: usize| needed & !self.traits[index].2;
            let misses: Vec<_> = suitable.iter().map(|&index| missed(index)).collect();
            for (&one, &left) in suitable.iter().zip(&misses) {
                // One of a pair meets half of them or more.
                if 2 * left.count_ones() <= needed.count_ones() {
                    for (&other, _) in suitable.iter().zip(&misses).filter(|it| it.1 & left == 0) {
                        pairs.extend(is_pair([one, other]).then_some([one, other]));
                    }
                }
            }
            pairs
        })
    }

    /// The cells themselves, and the lodgings of other digits than the base's that have two of them.
    #[inline(always)]
    fn suiting(&self, base: Base, cells: CellSet) -> Vec<usize> {
        let mut suitable = Vec::with_capacity(self.all.len());
        cells.iter().for_each(|cell| suitable.push(cell.index()));
        sift(&mut suitable, Cell::COUNT..self.all.len(), |&index| {
            let (own, lodged, _) = self.traits[index];
            !lodged.intersects(base.digits)
                & !own.intersects(base.cells)
                & (own & cells).has_several()
        });
        suitable
    }
}
