//! Almost locked pairs, triples and quads, where a line crosses a box.

use alloc::vec::Vec;

use super::groups::Group;
use crate::board::{bits, subsets, width};
use crate::pattern::{AlmostLockedCandidates, Pattern};
use crate::techniques::lists::sift;
use crate::techniques::{Flow, Search, best_first};
use crate::{CandidateSet, CellSet, DigitSet, House, HouseSet, Position};

/// The most digits in the almost locked set.
const MOST_DIGITS: usize = 4;

pub(crate) fn almost_locked_candidates(search: &mut Search<'_>) -> Flow {
    let (position, changed, mut found) = (search.position, search.changed(), Vec::new());
    let (groups, mut sets) = (&mut search.memory.groups, Vec::new());
    groups.catch_up(position);
    let crossings = HouseSet::BOXES
        .iter()
        .flat_map(|block| block.crossing().iter().map(move |line| (line, block)));
    for (line, block) in crossings.filter(|it| (it.0.cells() | it.1.cells()).intersects(changed)) {
        for (naked, hidden) in [(line, block), (block, line)] {
            let (scarce, inside) =
                (scarce(position, hidden, naked), hidden.shared_slots()[naked.index()]);
            if !scarce.has_several() {
                continue;
            }
            sets.clear();
            sift(&mut sets, groups.sparing(position, naked, 1).iter().copied(), |set| {
                (set.slots & inside == 0)
                    & (set.digits.len() == set.len() + 1)
                    & (set.len() < MOST_DIGITS)
                    & (set.digits & scarce).has_several()
            });
            // In reading order.
            while let Some(first) =
                (0..sets.len()).min_by(|&a, &b| bits(sets[a].slots).cmp(bits(sets[b].slots)))
            {
                let set = sets.swap_remove(first).in_house(naked);
                let shared = (set.digits & scarce).0;
                for digits in subsets(shared).map(DigitSet).filter(|digits| digits.has_several()) {
                    let pattern = match_hidden(position, (naked, set), (hidden, digits));
                    found.extend(pattern.map(|it| (2 * set.digits.len() - digits.len(), it)));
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
    let (inside, mut present) = (naked.shared_slots()[hidden.index()], 0);
    // more_than[n]: the digits with more than n places outside it.
    let mut more_than = [0; MOST_DIGITS];
    for (slot, DigitSet(options)) in position.options_by_slot(hidden).into_iter().enumerate() {
        let outside = if inside >> slot & 1 == 1 { 0 } else { options };
        present |= options ^ outside;
        (1..MOST_DIGITS).rev().for_each(|n| more_than[n] |= more_than[n - 1] & outside);
        more_than[0] |= outside;
    }
    let mut scarce = 0;
    for (places, more) in more_than.into_iter().enumerate().skip(1) {
        let at_most = present & !more;
        scarce = if width(at_most) > places { at_most } else { scarce };
    }
    DigitSet(scarce)
}

/// The pattern and its targets, if the digits have one place fewer than their number outside the
/// house of the almost locked set.
fn match_hidden(
    position: &Position,
    (naked, Group { cells, digits: held }): (House, Group),
    (hidden, digits): (House, DigitSet),
) -> Option<(CandidateSet, AlmostLockedCandidates)> {
    let places: CellSet = digits.iter().map(|digit| position.places_in(digit, hidden)).collect();
    let places = Some(places - naked.cells()).filter(|places| places.len() + 1 == digits.len())?;
    let rest = naked.cells() - cells;
    let targets = CandidateSet::product(DigitSet::ALL - digits, places)
        | CandidateSet::product(digits, rest - hidden.cells())
        | CandidateSet::product(held - digits, rest);
    let pattern =
        AlmostLockedCandidates { digits, naked: (naked, cells), hidden: (hidden, places) };
    targets.intersects(position.candidates()).then_some((targets, pattern))
}
