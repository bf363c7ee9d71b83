use alloc::vec::Vec;

use crate::board::bits;
use crate::cpu::vectorized;
use crate::pattern::{Pattern, Wing};
use crate::techniques::holders::Holders;
use crate::techniques::{Flow, GO_ON, Search, best_first};
use crate::{Cell, CellSet, Digit, DigitSet};

/// Some cells of a wing on four digits.
#[derive(Clone, Copy)]
struct PartialWing {
    cells: CellSet,
    /// For each digit, its places that see all the cells with it.
    seeing: [CellSet; 4],
    /// A bit for the digit that is in two cells that do not see each other, if one is.
    repeating: u8,
}

/// The cells and the repeating digit of each wing, ranked in reading order.
type Found = Vec<(u128, (CellSet, u8))>;

/// Any four cells with four digits, of which at most one can repeat.
pub(crate) fn wxyz_wing(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let undecided = position.open_cells() - position.cells_with_count(1);
    let (unplaced, changed) = (position.candidates().digits(), search.changed() & undecided);
    let (lacking, mut found) = (Holders::of_none(position), Vec::new());
    vectorized!({
        for digits in DigitSet::all_of_size(4) {
            let mut pool = undecided & lacking.get(DigitSet::ALL - digits);
            if !(pool.intersects(changed) & (pool.len() >= 4) & digits.is_subset(unplaced)) {
                continue;
            }
            let mut places = [CellSet::EMPTY; 4];
            places.iter_mut().zip(digits).for_each(|(cells, d)| *cells = position.places(d));
            let none = PartialWing { cells: CellSet::EMPTY, seeing: places, repeating: 0 };
            for first in pool & changed {
                pool.remove(first);
                none.with(first, &places).grow(&places, pool, &mut found);
            }
            for (cells, repeating) in best_first(core::mem::take(&mut found)) {
                let repeating = bits(repeating).next().and_then(|index| digits.iter().nth(index));
                report(search, cells, digits, repeating)?;
            }
        }
        GO_ON
    })
}

impl PartialWing {
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn with(&self, cell: Cell, places: &[CellSet; 4]) -> Self {
        let mut grown = Self { cells: self.cells.with(cell), ..*self };
        for (index, (seeing, &places)) in grown.seeing.iter_mut().zip(places).enumerate() {
            grown.repeating |= u8::from((places - *seeing).contains(cell)) << index;
            *seeing -= (CellSet::ALL - cell.peers()).when(places.contains(cell));
        }
        grown
    }

    /// Adds cells from the pool. `places` are those of the four digits.
    fn grow(&self, places: &[CellSet; 4], pool: CellSet, found: &mut Found) {
        vectorized!({
            // A cell may be the first to make a digit repeat, but no second digit may.
            let apart = (0..4).map(|index| {
                (places[index] - self.seeing[index])
                    | CellSet::ALL.when(self.repeating >> index & 1 == 1)
            });
            let (pool, missing) = (pool - CellSet::in_several(apart), 4 - self.cells.len());
            for cell in pool.iter().take((pool.len() + 1).saturating_sub(missing)) {
                let grown = self.with(cell, places);
                // What it removes must see all its cells with the repeating digit, or else with any.
                let may_remove =
                    (0..4).fold(0, |set, n| set | u8::from(!grown.seeing[n].is_empty()) << n);
                if (may_remove == 0) | (grown.repeating & !may_remove != 0) {
                    continue;
                }
                if missing > 1 {
                    grown.grow(places, pool.after(cell), found);
                } else if places.iter().all(|places| places.intersects(grown.cells)) {
                    found.push((!grown.cells.0.reverse_bits(), (grown.cells, grown.repeating)));
                }
            }
        });
    }
}

fn report(
    search: &mut Search<'_>,
    cells: CellSet,
    digits: DigitSet,
    repeating: Option<Digit>,
) -> Flow {
    for digit in repeating.map_or(digits, DigitSet::of) {
        let targets = (cells & search.position.places(digit)).common_peers() - cells;
        search.eliminate_digit(digit, targets, || {
            let pivots = cells.iter().filter(|&c| cells.without(c).is_subset(c.peers())).collect();
            Pattern::Wing(Wing { pivots, wings: cells - pivots, digit })
        })?;
    }
    GO_ON
}
