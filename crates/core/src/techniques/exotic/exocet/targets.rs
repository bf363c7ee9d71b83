//! Finds the pairs of targets that a base digit cannot avoid, by ruling out many at once.

use alloc::vec::Vec;

use super::board::Board;
use super::junior::Base;
use crate::cpu::vectorized;
use crate::pattern::Target;
use crate::techniques::best_first;
use crate::techniques::lanes::Lanes;
use crate::{Cell, CellSet, Digit};

/// A lane for each cell, and then for more lodgings than a hard position has.
type Chosen = Lanes<8>;

/// All that could be a target on one board.
pub(super) struct Targets {
    all: Vec<Target>,
    with_cell: [Chosen; Cell::COUNT],
    with_lodger: [Chosen; Digit::COUNT],
    open: CellSet,
}

impl Targets {
    pub(super) fn new(board: &Board) -> Self {
        let all = Cell::all().map(Target::of).chain(board.lodgings.iter().copied());
        let all: Vec<_> = all.take(Chosen::COUNT).collect();
        let (mut with_cell, mut with_lodger) = ([Chosen::NONE; _], [Chosen::NONE; _]);
        for (lane, target) in all.iter().enumerate() {
            target.cells.iter().for_each(|cell| with_cell[cell.index()].insert(lane));
            target.lodged().iter().for_each(|digit| with_lodger[digit.index()].insert(lane));
        }
        Self { all, with_cell, with_lodger, open: board.position.open_cells() }
    }

    /// The pairs among `cells` that meet all the `escapes`, the smallest first. One of each pair
    /// meets `lead`. A target may be filled already, which settles one digit of the base.
    pub(super) fn unavoidable(
        &self,
        (base, cells): (Base, CellSet),
        lead: CellSet,
        escapes: &[CellSet],
    ) -> impl Iterator<Item = [Target; 2]> + use<> {
        // Those that each escape has met, of the escapes that have ruled out a pair so far.
        let (mut found, mut known) = (Vec::new(), Vec::<Chosen>::with_capacity(16));
        vectorized!({
            let suitable = self.suiting(base, cells);
            for lane in (suitable & self.meeting(lead)).iter() {
                let (first, mut seconds) = (self.all[lane], suitable);
                for met in &known {
                    seconds &= *met | Chosen::splat(met.contains(lane));
                }
                while let Some(other) = seconds.first() {
                    seconds.remove(other);
                    let second = self.all[other];
                    let both = first.cells | second.cells;
                    if first.cells.intersects(second.cells) || !both.intersects(self.open) {
                        continue;
                    }
                    if let Some(&escape) = escapes.iter().find(|escape| !escape.intersects(both)) {
                        let met = self.meeting(escape);
                        seconds &= met;
                        known.push(met);
                    } else if first.cells < second.cells {
                        found.push((both.len(), [first, second]));
                    } else {
                        found.push((both.len(), [second, first]));
                    }
                }
            }
        });
        best_first(found)
    }

    /// The cells themselves, and the lodgings of other digits than the base's that have two of them.
    #[inline(always)]
    fn suiting(&self, base: Base, cells: CellSet) -> Chosen {
        let mut barred = Chosen::below(Cell::COUNT) | self.meeting(base.cells);
        for digit in base.digits {
            barred |= self.with_lodger[digit.index()];
        }
        let mut suitable = Chosen::NONE;
        suitable.0[..2].copy_from_slice(&[cells.0 as u64, (cells.0 >> 64) as u64]);
        for lane in (Chosen::below(self.all.len()) & !barred).iter() {
            suitable.0[lane / 64] |=
                u64::from((self.all[lane].cells & cells).has_several()) << (lane % 64);
        }
        suitable
    }

    #[inline(always)]
    fn meeting(&self, cells: CellSet) -> Chosen {
        let mut met = Chosen::NONE;
        for cell in cells {
            met |= self.with_cell[cell.index()];
        }
        met
    }
}
