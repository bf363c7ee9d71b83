//! N cells of a house and N digits that use each other up.

use crate::pattern::{Pattern, Subset};
use crate::techniques::combinations::locked_sets;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, CellSet, DigitSet, House, HouseSet};

/// The cells hold only these digits, so no cell that sees them all can take one.
pub(crate) fn naked_set<const SIZE: usize>(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    for house in roomy_houses(search, SIZE) {
        let options = core::array::from_fn(|slot| position.options(house.cell(slot)).0);
        locked_sets(&options, SIZE, &mut |slots, digits| {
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
    let position = search.position;
    for house in roomy_houses(search, SIZE) {
        let places = position.slots_by_digit(house);
        locked_sets(&places, SIZE, &mut |digits, slots| {
            if places.iter().filter(|&&own| own & slots != 0).count() == SIZE {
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

/// The changed houses with an open cell to spare beside a set of this size.
fn roomy_houses(search: &Search<'_>, size: usize) -> impl Iterator<Item = House> + use<> {
    let (open, changed) = (search.position.open_cells(), search.changed_houses());
    changed.iter().filter(move |house| (house.cells() & open).len() > size)
}
