use alloc::vec::Vec;

use super::groups::{Group, Groups, Slots};
use crate::cpu::vectorized;
use crate::techniques::lists::sift;
use crate::techniques::site::Site;
use crate::{Digit, DigitSet, House, HouseKind, Position};

/// The groups of two or more cells in a house that have one digit more than cells. They are kept
/// from step to step, and sought again only in the houses that have changed.
#[derive(Clone, Default)]
pub(crate) struct AlmostLockedSets(Vec<HouseSets>);

/// Those of one house, ready to join a graph. One in a box and a line is listed under the box.
#[derive(Clone, Default)]
pub(crate) struct HouseSets {
    /// The candidates of its cells.
    options: [DigitSet; 9],
    pub(crate) sets: Vec<Group>,
    /// The places that a digit has in a set, if they could have a rival. Each is here once.
    pub(in crate::techniques) sites: Vec<Site>,
    /// Each set with each of its sites, by their indexes.
    pub(crate) members: Vec<[u16; 2]>,
}

/// Space that one house leaves to the next.
#[derive(Default)]
struct Scratch {
    sets: Vec<Slots>,
    /// Guesses a site's index from its digit and slots. It may hold another house's.
    indexes: Vec<[u16; 512]>,
    /// The digit and slots of each site.
    keys: Vec<(Digit, u16)>,
}

impl AlmostLockedSets {
    pub(crate) fn of(&mut self, position: &Position, groups: &mut Groups) -> &[HouseSets] {
        self.0.resize_with(House::COUNT, HouseSets::default);
        groups.catch_up(position);
        let mut scratch = Scratch::default();
        for (house, known) in House::all().zip(&mut self.0) {
            let options = position.options_by_slot(house);
            if core::mem::replace(&mut known.options, options) != options {
                let groups = groups.sparing(position, house, 1);
                vectorized!(known.renew(position, house, groups, &mut scratch));
            }
        }
        &self.0
    }
}

impl HouseSets {
    #[inline(always)]
    fn renew(
        &mut self,
        position: &Position,
        house: House,
        groups: &[Slots],
        scratch: &mut Scratch,
    ) {
        let Scratch { sets, indexes, keys } = scratch;
        sets.clear();
        sift(sets, groups.iter().copied(), |group| {
            (group.digits.len() == group.len() + 1)
                & (group.len() > 1)
                & ((house.kind() == HouseKind::Box) | !house.has_in_one_crossing(group.slots))
        });
        self.sets.clear();
        self.sets.extend(sets.iter().map(|set| set.in_house(house)));
        self.members.clear();
        indexes.resize(9, [0; 512]);
        keys.clear();
        let places = position.slots_by_digit(house);
        for (number, set) in sets.iter().enumerate() {
            for digit in set.digits {
                let slots = set.slots & places[digit.index()];
                // With all its digit's places, only a site in two houses can have a rival.
                if (slots == places[digit.index()]) & !house.has_in_one_crossing(slots) {
                    continue;
                }
                let index = &mut indexes[digit.index()][usize::from(slots) % 512];
                if keys.get(usize::from(*index)) != Some(&(digit, slots)) {
                    *index = keys.len() as u16;
                    keys.push((digit, slots));
                }
                self.members.push([number as u16, *index]);
            }
        }
        self.sites.clear();
        self.sites.reserve(keys.len());
        for &(digit, slots) in &*keys {
            self.sites.push(Site::new(digit, house, slots));
        }
    }
}
