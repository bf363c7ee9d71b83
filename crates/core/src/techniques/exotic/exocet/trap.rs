//! Finds a few houses that keep each digit of a base from avoiding the targets.

use alloc::vec::Vec;
use core::cell::RefCell;

use super::board::Board;
use super::junior::Base;
use crate::pattern::{Exocet, Target};
use crate::techniques::placements::{fewest, fill};
use crate::{CandidateSet, CellSet, Digit, DigitSet, House, HouseSet};

/// The most houses that one digit's argument may take.
const MOST_LINES: usize = 4;

/// Houses catch a digit if it cannot be in the base and in each of them, but in no target.
pub(super) struct Trap {
    base: Base,
    /// The places that each digit has left once it is in the base.
    places: CandidateSet,
    targets: CellSet,
    known: RefCell<[Known; Digit::COUNT]>,
}

/// The sets of houses that have been tried on one digit.
#[derive(Default)]
struct Known {
    escaping: Vec<HouseSet>,
    catching: Vec<HouseSet>,
}

impl Trap {
    pub(super) fn new(base: Base, places: CandidateSet, targets: CellSet) -> Self {
        Self { base, places, targets, known: RefCell::default() }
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

    fn catches(&self, digit: Digit, houses: HouseSet) -> bool {
        let Known { escaping, catching } = &mut self.known.borrow_mut()[digit.index()];
        if escaping.iter().any(|&more| houses.is_subset(more)) {
            return false;
        }
        if catching.iter().any(|fewer| fewer.is_subset(houses)) {
            return true;
        }
        let places = self.places[digit] - self.targets;
        let Some(mut escape) = fill(places, houses) else {
            catching.push(houses);
            return true;
        };
        // The more houses it serves, the more questions it answers.
        let mut free = places - escape - escape.any_peers();
        while let Some(cell) = free.first() {
            escape.insert(cell);
            free -= cell.peers().with(cell);
        }
        escaping.push(escape.houses());
        false
    }

    fn caught(&self, digits: DigitSet, houses: HouseSet) -> bool {
        digits.iter().all(|digit| self.catches(digit, houses))
    }

    /// The lines through the targets and past the base, with up to two houses added or changed.
    fn cross_lines(&self) -> Option<HouseSet> {
        let (digits, across) = (self.base.digits, self.base.across());
        let through = (self.targets & self.places.cells()).houses() & across;
        let lines = through.with(self.base.cross(self.base.passed));
        let is_usual = |houses: HouseSet| (3..=MOST_LINES).contains(&houses.len());
        let serves_two = |&houses: &HouseSet| {
            let served = digits.iter().filter(|&d| self.catches(d, houses));
            is_usual(houses) && served.take(2).count() == 2
        };
        let one_more =
            || (across - lines).iter().chain(HouseSet::ALL - across).map(|it| lines.with(it));
        let two_more = (across - lines).iter().flat_map(|line| {
            let seconds = (across - lines).after(line).iter().chain(HouseSet::ALL - across);
            seconds.map(move |second| lines.with(line).with(second))
        });
        // More houses catch every digit that the lines do.
        let loose = digits.iter().filter(|&d| !self.catches(d, lines)).collect();
        let serves_all = |houses| {
            let needed = self.caught(loose, houses).then(|| self.fewest(digits, houses));
            needed.filter(|&houses| is_usual(houses))
        };
        Some(lines)
            .filter(serves_two)
            .or_else(|| one_more().chain(two_more).find_map(serves_all))
            .or_else(|| one_more().find(serves_two))
    }

    /// The cross lines if they catch the digit, or else the fewest houses found that do.
    fn houses_of(&self, digit: Digit, lines: HouseSet) -> Option<HouseSet> {
        let digits = DigitSet::of(digit);
        if self.caught(digits, lines) {
            return Some(lines);
        }
        let tried =
            House::all().map(|house| lines.with(house)).chain([self.base.across(), HouseSet::ALL]);
        let enough = tried.filter(|&houses| self.caught(digits, houses));
        let fewest = enough.map(|houses| self.fewest(digits, houses));
        fewest.min_by_key(|houses| houses.len()).filter(|houses| houses.len() <= MOST_LINES)
    }

    /// Drops each house that the digits are caught without.
    fn fewest(&self, digits: DigitSet, houses: HouseSet) -> HouseSet {
        fewest(houses, |kept| self.caught(digits, kept))
    }
}
