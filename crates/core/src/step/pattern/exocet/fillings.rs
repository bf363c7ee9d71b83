//! The ways to fill an Exocet's targets, and where the cross lines then have those digits.

use alloc::vec::Vec;

use super::Exocet;
use crate::{Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Rule};

/// The digits of the first target and the second.
pub type Filling = [Digit; 2];

/// Two cells that would make a deadly rectangle with the base, if all four had these digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Rectangle {
    /// Two digits of the base.
    pub digits: DigitSet,
    /// The two corners outside the base.
    pub cells: CellSet,
    /// A house of both corners, which the cross lines can leave with no other place for the digits.
    pub house: House,
}

impl Rectangle {
    /// Whether the corners get the digits of a filling, once the cross lines have them like this.
    pub fn is_forced(&self, position: &Position, filling: Filling, case: [CellSet; 2]) -> bool {
        let elsewhere = self.house.cells() - self.cells;
        self.digits == DigitSet::from_iter(filling)
            && (0..2).all(|n| {
                position
                    .spots_of(filling[n], elsewhere)
                    .is_subset(case[n].any_peers() | case[1 - n])
            })
    }
}

impl Exocet {
    /// The digits that the first and the second target could take, with the base taking the same.
    pub fn fillings(
        &self,
        position: &Position,
        needed: Option<Rule>,
    ) -> impl Iterator<Item = Filling> {
        let [first, second] =
            self.targets.map(|target| position.digits_in(target.cells) & self.digits);
        let pairs = first.iter().flat_map(move |a| second.without(a).iter().map(move |b| [a, b]));
        let mut held = self.base.iter().map(|cell| position.digits_in(CellSet::of(cell)));
        let [one, other] = [held.next(), held.next()].map(Option::unwrap_or_default);
        pairs.filter(move |&[a, b]| {
            let taken = DigitSet::of(a).with(b);
            (one.contains(a) && other.contains(b) || one.contains(b) && other.contains(a))
                && !matches!(needed, Some(Rule::House(digit, _)) if !taken.contains(digit))
        })
    }

    /// Where a digit's cross lines can have it, if it is in the base.
    pub fn places(&self, position: &Position, digit: Digit) -> CellSet {
        position.spots_of(digit, self.houses[digit.index()].cells())
            - position.spots_of(digit, self.base).common_peers()
    }

    /// Each way for all its cross lines to have a digit that is in the base and in this target.
    pub fn layouts(&self, position: &Position, digit: Digit, target: usize) -> Vec<CellSet> {
        let places = self.places(position, digit) - self.targets[1 - target].cells;
        let mut layouts = Vec::new();
        lay_out(places, self.houses[digit.index()], CellSet::EMPTY, &mut layouts);
        layouts
    }

    /// The cells of those [layouts](Self::layouts), but for the target.
    pub fn room(&self, position: &Position, digit: Digit, target: usize) -> CellSet {
        CellSet::from_iter(self.layouts(position, digit, target)) - self.targets[target].cells
    }

    /// A cell that both digits of a filling would need, if there is such a cell.
    pub fn contested(&self, position: &Position, filling: Filling) -> Option<Cell> {
        let layouts = (0..2).flat_map(|n| self.layouts(position, filling[n], n));
        layouts.reduce(|all, layout| all & layout)?.first()
    }

    /// Each way for the cross lines to have both digits of a filling: a layout for each.
    pub fn cases(&self, position: &Position, filling: Filling) -> Vec<[CellSet; 2]> {
        let [first, second] = [0, 1].map(|n| self.layouts(position, filling[n], n));
        let cases = first.iter().flat_map(|&a| second.iter().map(move |&b| [a, b]));
        cases.filter(|[a, b]| !a.intersects(*b)).collect()
    }

    /// Whether the cross lines have room for both digits of a filling.
    pub fn fits(&self, position: &Position, filling: Filling) -> bool {
        !self.cases(position, filling).is_empty()
    }

    /// Whether each case of a filling forces one of these rectangles.
    pub fn is_incompatible(
        &self,
        position: &Position,
        filling: Filling,
        rectangles: &[Rectangle],
    ) -> bool {
        let is_deadly =
            |case| rectangles.iter().any(|each| each.is_forced(position, filling, case));
        self.cases(position, filling).into_iter().all(is_deadly)
    }
}

/// Adds each way to give every house one of the places, with no two seeing each other.
pub(crate) fn lay_out(
    places: CellSet,
    houses: HouseSet,
    chosen: CellSet,
    layouts: &mut Vec<CellSet>,
) {
    let Some(house) = houses.first() else { return layouts.push(chosen) };
    for cell in places & house.cells() {
        lay_out(places - cell.peers(), houses.without(house), chosen.with(cell), layouts);
    }
}
