use crate::pattern::{Pattern, Wing};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Cell, CellSet, DigitSet};

/// Pivot XY sees wings XZ and YZ.
pub(crate) fn y_wing(search: &mut Search<'_>) -> Flow {
    pivot_and_two_wings(search, 2, |either, both| either - both)
}

/// Pivot XYZ sees wings XZ and YZ.
pub(crate) fn xyz_wing(search: &mut Search<'_>) -> Flow {
    pivot_and_two_wings(search, 3, |either, _| either)
}

/// `pivot_digits` gives the pivot's digits from those in either wing and those in both.
fn pivot_and_two_wings(
    search: &mut Search<'_>,
    pivot_size: usize,
    pivot_digits: fn(DigitSet, DigitSet) -> DigitSet,
) -> Flow {
    let position = search.position;
    let pairs = position.cells_with_count(2);
    let (changed, pivots) = (search.changed(), position.cells_with_count(pivot_size));
    for pivot in pivots & (changed | (changed & pairs).any_peers()) {
        // A wing has all the digits of the pivot but one.
        let own = position.options(pivot);
        let shares = |cell: &Cell| (position.options(*cell) & own).len() == pivot_size - 1;
        let near: CellSet = (pairs & pivot.peers()).iter().filter(shares).collect();
        for (one, other) in near.iter().flat_map(|a| near.after(a).iter().map(move |b| (a, b))) {
            let both = position.options(one) & position.options(other);
            let either = position.options(one) | position.options(other);
            if let Some(digit) = both.only()
                && own == pivot_digits(either, both)
            {
                let (pivots, wings) = (CellSet::of(pivot), CellSet::of(one).with(other));
                let targets = ((pivots | wings) & position.places(digit)).common_peers();
                search.eliminate_digit(digit, targets, || {
                    Pattern::Wing(Wing { pivots, wings, digit })
                })?;
            }
        }
    }
    GO_ON
}
