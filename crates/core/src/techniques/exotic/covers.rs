//! The fewest houses that hold some places of a digit.

use alloc::vec::Vec;

use crate::cpu::vectorized;
use crate::pattern::LockedSet;
use crate::techniques::placements::spread;
use crate::{CellSet, HouseSet};

/// Every way to hold the places in as few houses as possible.
pub(super) fn fewest_sectors(places: CellSet) -> Vec<HouseSet> {
    let (mut ways, mut most) = (Vec::with_capacity(16), spread(places));
    while ways.is_empty() {
        cover(places, HouseSet::EMPTY, most, &mut ways);
        most += 1;
    }
    ways
}

fn cover(left: CellSet, chosen: HouseSet, most: usize, ways: &mut Vec<HouseSet>) {
    let Some(cell) = left.first() else { return ways.push(chosen) };
    vectorized!(for house in cell.houses() {
        let left = left - house.cells();
        if left.is_empty() {
            ways.push(chosen.with(house));
        } else if spread(left) < most {
            cover(left, chosen.with(house), most - 1, ways);
        }
    });
}

/// What the [`fewest_sectors`] of some places come to.
#[derive(Clone, Copy, Default)]
pub(super) struct Cover {
    pub(super) places: CellSet,
    pub(super) count: u8,
    /// The houses of all the ways.
    pub(super) houses: HouseSet,
    /// Whether some way counts a place twice.
    pub(super) overlaps: bool,
}

/// The covers worked out lately, by a hash of their places. Most are needed again at the next step.
#[derive(Clone, Default)]
pub(crate) struct Covers(Vec<Cover>);

impl Covers {
    const BITS: u32 = 9;

    pub(super) fn of(&mut self, places: CellSet) -> Cover {
        self.0.resize(1 << Self::BITS, Cover::default());
        let mixed = (places.0 as u64 ^ (places.0 >> 41) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let known = &mut self.0[(mixed >> (u64::BITS - Self::BITS)) as usize];
        if known.places != places {
            let ways = fewest_sectors(places);
            *known = Cover {
                places,
                count: ways[0].len() as u8,
                houses: ways.iter().copied().collect(),
                overlaps: ways
                    .iter()
                    .any(|&way| LockedSet::cleared(places, way).intersects(places)),
            };
        }
        *known
    }
}
