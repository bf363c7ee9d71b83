//! N cells of a house and N digits that use each other up.

use crate::board::bits;
use crate::pattern::{Pattern, Subset};
use crate::techniques::combinations::locked_sets;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, CellSet, DigitSet, HouseSet};

/// The cells hold only these digits, so no cell that sees them all can take one.
pub(crate) fn naked_set<const SIZE: usize>(search: &mut Search<'_>) -> Flow {
    naked_sets(search, SIZE)
}

fn naked_sets(search: &mut Search<'_>, size: usize) -> Flow {
    let position = search.position;
    for house in search.changed_houses() {
        locked_sets(&position.slots_by_digit(house), size, &mut |slots, digits| {
            let (cells, digits) = (house.cells_at(slots), DigitSet(digits));
            let rivals =
                digits.iter().map(|digit| position.places(digit)).collect::<CellSet>() - cells;
            let houses: HouseSet = cells
                .common_houses()
                .iter()
                .filter(|house| house.cells().intersects(rivals))
                .collect();
            if houses.is_empty() {
                return GO_ON;
            }
            search.eliminate(CandidateSet::product(digits, houses.cells() - cells), || {
                Pattern::Subset(Subset { houses, cells, digits, hidden: false })
            })
        })?;
    }
    GO_ON
}

/// The digits fit only in these cells, so the cells can take nothing else.
pub(crate) fn hidden_set<const SIZE: usize>(search: &mut Search<'_>) -> Flow {
    hidden_sets(search, SIZE)
}

fn hidden_sets(search: &mut Search<'_>, size: usize) -> Flow {
    let position = search.position;
    for house in search.changed_houses() {
        let options = position.options_by_slot(house).map(|digits| digits.0);
        locked_sets(&options, size, &mut |digits, slots| {
            if bits(slots).all(|slot| options[slot] & !digits == 0) {
                return GO_ON;
            }
            let (cells, digits) = (house.cells_at(slots), DigitSet(digits));
            search.eliminate(CandidateSet::product(DigitSet::ALL - digits, cells), || {
                Pattern::Subset(Subset { houses: HouseSet::of(house), cells, digits, hidden: true })
            })
        })?;
    }
    GO_ON
}
