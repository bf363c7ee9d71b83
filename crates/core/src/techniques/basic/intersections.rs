//! One house holds a digit only where it crosses another, so the other's digit is there too.

use crate::pattern::{Fish, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CellSet, DigitSet, House, HouseSet, Position};

pub(crate) fn pointing(search: &mut Search<'_>) -> Flow {
    locked_candidates(search, HouseSet::BOXES, HouseSet::LINES)
}

pub(crate) fn box_line(search: &mut Search<'_>) -> Flow {
    locked_candidates(search, HouseSet::LINES, HouseSet::BOXES)
}

fn locked_candidates(search: &mut Search<'_>, bases: HouseSet, covers: HouseSet) -> Flow {
    for base in bases & search.changed_houses() {
        for digit in locked_digits(search.position, base) {
            for cover in search.position.places_in(digit, base).common_houses() & covers {
                search.eliminate_digit(digit, cover.cells() - base.cells(), || {
                    let (base, cover) = (HouseSet::of(base), HouseSet::of(cover));
                    Pattern::Fish(Fish { digit, base, cover, fins: CellSet::EMPTY })
                })?;
            }
        }
    }
    GO_ON
}

/// The digits that a house holds in one crossing only, and the crossing house elsewhere too.
pub(in crate::techniques) fn locked_digits(position: &Position, base: House) -> DigitSet {
    let (own, mut is_locked) = (position.slots_by_digit(base), [0_u16; 9]);
    for cover in base.crossing() {
        let theirs = position.slots_by_digit(cover);
        let (inside, shared) =
            (cover.shared_slots()[base.index()], base.shared_slots()[cover.index()]);
        for digit in 0..9 {
            let fits = (own[digit] != 0) & (own[digit] & !inside == 0);
            is_locked[digit] |= u16::from(fits & (theirs[digit] & !shared != 0));
        }
    }
    DigitSet((0..9).fold(0, |set, digit| set | is_locked[digit] << digit))
}
