//! Finds a few houses that keep each digit of a base from avoiding the targets.

use alloc::vec::Vec;
use core::cell::RefCell;

use super::board::Board;
use super::junior::Base;
use crate::pattern::{Exocet, Target};
use crate::techniques::placements::{fewest, fill};
use crate::{CandidateSet, CellSet, Digit, House, HouseSet};

/// The most houses that one digit's argument may take.
const MOST_LINES: usize = 4;

/// Houses catch a digit if it cannot be in the base and in each of them, but in no target.
pub(super) struct Trap {
    base: Base,
    /// The places that each digit has left once it is in the base.
    places: CandidateSet,
    targets: CellSet,
    /// For each digit, and then for all the base's digits together.
    known: [RefCell<Known>; Digit::COUNT + 1],
}

/// The sets of houses that have been tried.
#[derive(Default)]
struct Known {
    escaping: Vec<HouseSet>,
    catching: Vec<HouseSet>,
}

impl Known {
    /// An escape from these houses. `find` is asked only if no earlier answer settles it.
    fn escape(
        &mut self,
        houses: HouseSet,
        find: impl FnOnce() -> Option<HouseSet>,
    ) -> Option<HouseSet> {
        if self.catching.iter().any(|fewer| fewer.is_subset(houses)) {
            return None;
        }
        self.escaping.iter().copied().find(|&more| houses.is_subset(more)).or_else(|| {
            let escape = find();
            match escape {
                Some(more) => self.escaping.push(more),
                None => self.catching.push(houses),
            }
            escape
        })
    }
}

impl Trap {
    pub(super) fn new(base: Base, places: CandidateSet, targets: CellSet) -> Self {
        Self { base, places, targets, known: Default::default() }
    }

    /// At least two digits share the cross lines. Any other may have houses of its own.
    pub(super) fn exocet(&self, board: &Board, targets: [Target; 2]) -> Option<Exocet> {
        let cells = self.targets;
        let mut exocet = self.base.exocet(targets, self.cross_lines()?);
        for digit in self.base.digits {
            let houses = self.houses_of(digit, exocet.cross_lines)?;
            let places = self.places[digit] & houses.cells();
            exocet.houses[digit.index()] = houses;
            // A place in two of the houses would serve both, and spoil the count.
            if (places - cells).iter().all(|cell| (cell.houses() & houses).len() == 1) {
                let covers = board.cover(places - cells, houses.len().checked_sub(1)?);
                exocet.covers[digit.index()] = covers.unwrap_or_default();
            }
        }
        Some(exocet)
    }

    /// The houses that the digit can have outside the targets, with all of these among them.
    fn escape(&self, digit: Digit, houses: HouseSet) -> Option<HouseSet> {
        self.known[digit.index()].borrow_mut().escape(houses, || {
            let places = self.places[digit] - self.targets;
            let mut escape = fill(places, houses)?;
            // The more houses it serves, the more questions it answers.
            let mut free = places - escape - escape.any_peers();
            while let Some(cell) = free.first() {
                escape.insert(cell);
                free -= cell.peers().with(cell);
            }
            Some(escape.houses())
        })
    }

    /// The same for any digit of the base.
    fn any_escape(&self, houses: HouseSet) -> Option<HouseSet> {
        let find = || self.base.digits.iter().find_map(|digit| self.escape(digit, houses));
        self.known[Digit::COUNT].borrow_mut().escape(houses, find)
    }

    fn catches(&self, digit: Digit, houses: HouseSet) -> bool {
        self.escape(digit, houses).is_none()
    }

    /// The houses of the pool, with the lines across the base first.
    fn in_order(&self, pool: HouseSet) -> impl Iterator<Item = House> {
        (pool & self.base.across()).iter().chain(pool - self.base.across())
    }

    /// The first usual set of houses that catches all digits, among these and one of the pool.
    fn complete(&self, houses: HouseSet, mut pool: HouseSet) -> Option<HouseSet> {
        loop {
            let house = self.in_order(pool).next()?;
            pool.remove(house);
            if let Some(escape) = self.any_escape(houses.with(house)) {
                pool -= escape;
                continue;
            }
            let needed = fewest(houses.with(house), |kept| self.any_escape(kept).is_none());
            if is_usual(needed) {
                return Some(needed);
            }
        }
    }

    /// The lines through the targets and past the base, with up to two houses added or changed.
    fn cross_lines(&self) -> Option<HouseSet> {
        let (digits, across) = (self.base.digits, self.base.across());
        let through = (self.targets & self.places.cells()).houses() & across;
        let lines = through.with(self.base.cross(self.base.passed));
        let serves_two = |&houses: &HouseSet| {
            let served = digits.iter().filter(|&d| self.catches(d, houses));
            is_usual(houses) && served.take(2).count() == 2
        };
        let (spare, others) = (across - lines, HouseSet::ALL - across);
        let two_more = |line| self.complete(lines.with(line), spare.after(line) | others);
        Some(lines)
            .filter(serves_two)
            .or_else(|| self.complete(lines, spare | others))
            .or_else(|| spare.iter().find_map(two_more))
            .or_else(|| self.in_order(spare | others).map(|it| lines.with(it)).find(serves_two))
    }

    /// The cross lines if they catch the digit, or else the fewest houses found that do.
    fn houses_of(&self, digit: Digit, lines: HouseSet) -> Option<HouseSet> {
        if self.catches(digit, lines) {
            return Some(lines);
        }
        let tried =
            House::all().map(|house| lines.with(house)).chain([self.base.across(), HouseSet::ALL]);
        let enough = tried.filter(|&houses| self.catches(digit, houses));
        let fewest = enough.map(|houses| fewest(houses, |kept| self.catches(digit, kept)));
        fewest.min_by_key(|houses| houses.len()).filter(|houses| houses.len() <= MOST_LINES)
    }
}

fn is_usual(houses: HouseSet) -> bool {
    (3..=MOST_LINES).contains(&houses.len())
}
