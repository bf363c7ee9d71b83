use alloc::vec::Vec;

use super::groups::{Group, Groups};
use super::set_links::{Scratch, SetLinks};
use crate::cpu::vectorized;
use crate::techniques::basic::locked_digits;
use crate::techniques::lists::sift;
use crate::{DigitSet, House, HouseKind, Position};

/// The groups of two or more cells in a house that have one digit more than cells. They are kept
/// from step to step, and sought again only in the houses that have changed.
#[derive(Clone, Default)]
pub(crate) struct AlmostLockedSets(Vec<HouseSets>);

/// Those of one house. One in a box and a line is listed under the box.
#[derive(Clone, Default)]
pub(crate) struct HouseSets {
    /// All that they rest on: the candidates of its cells, and its locked digits.
    basis: ([DigitSet; 9], DigitSet),
    pub(crate) sets: Vec<Group>,
    pub(crate) links: SetLinks,
}

impl AlmostLockedSets {
    pub(crate) fn of(&mut self, position: &Position, groups: &mut Groups) -> &[HouseSets] {
        self.0.resize_with(House::COUNT, HouseSets::default);
        groups.catch_up(position);
        let (mut sets, mut scratch) = (Vec::new(), Scratch::default());
        for (house, known) in House::all().zip(&mut self.0) {
            let basis @ (_, locked) =
                (position.options_by_slot(house), locked_digits(position, house));
            if core::mem::replace(&mut known.basis, basis) == basis {
                continue;
            }
            let groups = groups.sparing(position, house, 1);
            vectorized!({
                sets.clear();
                sift(&mut sets, groups.iter().copied(), |group| {
                    (group.digits.len() == group.len() + 1)
                        & (group.len() > 1)
                        & ((house.kind() == HouseKind::Box)
                            | !house.has_in_one_crossing(group.slots))
                });
                known.sets.clear();
                known.sets.extend(sets.iter().map(|set| set.in_house(house)));
                known.links.renew(position, (house, locked), &sets, &mut scratch);
            });
        }
        &self.0
    }
}
