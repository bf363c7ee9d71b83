//! Almost locked pairs, triples and quads, where a line crosses a box.

use alloc::vec::Vec;

use crate::board::width;
use crate::pattern::{AlmostLockedCandidates, Pattern};
use crate::techniques::{Flow, Search, best_first};
use crate::{CandidateSet, CellSet, DigitSet, House, HouseSet, Position};

/// The most digits in the almost locked set.
const MOST_DIGITS: usize = 4;

/// The search at one crossing, for an almost locked set in one of its two houses.
struct Crossing<'a> {
    position: &'a Position,
    naked: House,
    hidden: House,
    /// The digits that the other house lacks, and has few places for outside the crossing.
    scarce: DigitSet,
    found: &'a mut Vec<(usize, (CandidateSet, AlmostLockedCandidates))>,
}

pub(crate) fn almost_locked_candidates(search: &mut Search<'_>) -> Flow {
    let (position, changed, mut found) = (search.position, search.changed(), Vec::new());
    let small: CellSet = (1..=MOST_DIGITS).map(|count| position.cells_with_count(count)).collect();
    for block in HouseSet::BOXES {
        for line in block.crossing() {
            for (naked, hidden) in [(line, block), (block, line)] {
                let pool = (naked.cells() - hidden.cells()) & small;
                if !(hidden.cells() | pool).intersects(changed) {
                    continue;
                }
                let scarce = scarce(position, hidden, naked);
                if scarce.has_several() {
                    let mut crossing =
                        Crossing { position, naked, hidden, scarce, found: &mut found };
                    crossing.grow(pool, CellSet::EMPTY, DigitSet::EMPTY);
                }
            }
        }
    }
    search.spend(20 + found.len())?;
    best_first(found).try_for_each(|(targets, pattern)| {
        search.eliminate(targets, || Pattern::AlmostLockedCandidates(pattern))
    })
}

/// The digits of a crossing that could be in a set with fewer places outside it than digits.
fn scarce(position: &Position, hidden: House, naked: House) -> DigitSet {
    let (inside, mut at_most) = (naked.shared_slots()[hidden.index()], [0; 10]);
    for (digit, slots) in position.slots_by_digit(hidden).into_iter().enumerate() {
        at_most[width(slots & !inside) % 10] |= u16::from(slots & inside != 0) << digit;
    }
    let mut scarce = 0;
    for places in 1..MOST_DIGITS {
        at_most[places] |= at_most[places - 1];
        scarce = if width(at_most[places]) > places { at_most[places] } else { scarce };
    }
    DigitSet(scarce)
}

impl Crossing<'_> {
    fn grow(&mut self, pool: CellSet, cells: CellSet, held: DigitSet) {
        let mut fitting = CellSet::EMPTY;
        for cell in pool {
            let fits = (held | self.position.options(cell)).len() <= MOST_DIGITS;
            fitting |= CellSet::of(cell).when(fits);
        }
        for cell in fitting {
            let (cells, held) = (cells.with(cell), held | self.position.options(cell));
            if (held.len() == cells.len() + 1) & (held & self.scarce).has_several() {
                let shared = (held & self.scarce).0;
                let subsets = core::iter::successors(Some(shared), |set| {
                    set.checked_sub(1).map(|next| next & shared)
                });
                subsets.map(DigitSet).for_each(|digits| self.match_hidden(cells, held, digits));
            }
            if cells.len() + 1 < MOST_DIGITS && !fitting.after(cell).is_empty() {
                self.grow(fitting.after(cell), cells, held);
            }
        }
    }

    fn match_hidden(&mut self, cells: CellSet, held: DigitSet, digits: DigitSet) {
        let Self { position, naked, hidden, .. } = *self;
        let places: CellSet =
            digits.iter().map(|digit| position.places_in(digit, hidden)).collect();
        let places = places - naked.cells();
        if places.is_empty() || places.len() + 1 != digits.len() {
            return;
        }
        let rest = naked.cells() - cells;
        let targets = CandidateSet::product(DigitSet::ALL - digits, places)
            | CandidateSet::product(digits, rest - hidden.cells())
            | CandidateSet::product(held - digits, rest);
        if targets.intersects(position.candidates()) {
            let pattern =
                AlmostLockedCandidates { digits, naked: (naked, cells), hidden: (hidden, places) };
            self.found.push((2 * held.len() - digits.len(), (targets, pattern)));
        }
    }
}
