use alloc::vec::Vec;

use crate::board::width;
use crate::cpu::vectorized;
use crate::techniques::sift;
use crate::techniques::site::Site;
use crate::{CellSet, Digit, DigitSet, House, HouseKind, Position};

/// Some open cells, and all their digits.
#[derive(Clone, Copy, Default)]
pub(crate) struct Group {
    pub(crate) cells: CellSet,
    pub(crate) digits: DigitSet,
}

/// A group in one house, with its cells as the house's slots.
#[derive(Clone, Copy, Default)]
pub(super) struct Slots {
    pub(super) slots: u16,
    pub(super) digits: DigitSet,
}

impl Slots {
    /// Every group that the house's open cells form, the empty one first. `groups` is reused.
    #[inline(always)]
    pub(super) fn all(position: &Position, house: House, groups: &mut Vec<Self>) {
        groups.clear();
        groups.push(Self::default());
        for slot in 0..9 {
            let (options, before) = (position.options(house.cell(slot)), groups.len());
            if !options.is_empty() {
                groups.extend_from_within(..);
                for group in &mut groups[before..] {
                    *group =
                        Self { slots: group.slots | 1 << slot, digits: group.digits | options };
                }
            }
        }
    }

    #[inline(always)]
    pub(super) fn len(self) -> usize {
        width(self.slots)
    }

    pub(super) fn in_house(self, house: House) -> Group {
        Group { cells: house.cells_at(self.slots), digits: self.digits }
    }
}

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
    groups: Vec<Slots>,
    sets: Vec<Slots>,
    /// Guesses a site's index from its digit and slots. It may hold another house's.
    indexes: Vec<[u16; 512]>,
    /// The digit and slots of each site.
    keys: Vec<(Digit, u16)>,
}

impl AlmostLockedSets {
    pub(crate) fn of(&mut self, position: &Position) -> &[HouseSets] {
        self.0.resize_with(House::COUNT, HouseSets::default);
        let mut scratch = Scratch::default();
        for (house, known) in House::all().zip(&mut self.0) {
            let options = position.options_by_slot(house);
            if core::mem::replace(&mut known.options, options) != options {
                vectorized!(known.renew(position, house, &mut scratch));
            }
        }
        &self.0
    }
}

impl HouseSets {
    #[inline(always)]
    fn renew(&mut self, position: &Position, house: House, scratch: &mut Scratch) {
        let Scratch { groups, sets, indexes, keys } = scratch;
        Slots::all(position, house, groups);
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
