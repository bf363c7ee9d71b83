//! Two parallel lines with the same digits in three or more facing cells, which could change sides.

use alloc::vec::Vec;
use core::array::from_fn;

use super::escapes::conclude_all;
use super::swappable;
use crate::board::bits;
use crate::cpu::vectorized;
use crate::techniques::{Flow, Search};
use crate::{Cell, CellSet, DigitSet, House, Position};

const SHORTEST: usize = 3;
const LONGEST: usize = 7;
/// The most cells with escapes, unless all escapes are one digit.
const MOST_EXITS: usize = 3;

/// Cells of the two lines: nine bits for the slots of the first, and nine for the second.
type Sides = u32;
const BOTH_SIDES: Sides = 1 << 9 | 1;

/// Two parallel lines. Each pair of facing cells is a rung.
struct Rails<'a> {
    position: &'a Position,
    lines: [House; 2],
    /// The houses that hold several cells of a ladder.
    houses: [Sides; 5],
    places: [Sides; 9],
    /// The candidates of each rung.
    options: [DigitSet; 9],
    /// The rungs that have changed. A ladder needs one.
    changed: u16,
}

/// Some of their rungs.
#[derive(Clone, Copy)]
struct Ladder<'a> {
    rails: &'a Rails<'a>,
    slots: u16,
    length: usize,
    options: DigitSet,
}

type Found = Vec<Vec<(Cell, DigitSet)>>;

pub(crate) fn extended_rectangle(search: &mut Search<'_>) -> Flow {
    let (position, changed, mut found) = (search.position, search.changed(), Vec::new());
    for line in [House::row, House::column] {
        let slots_in = |cells: CellSet| from_fn::<_, 9, _>(|offset| line(offset).slots_of(cells));
        let (open, changed) = (slots_in(position.open_cells()), slots_in(changed));
        for (one, other) in (0..9).flat_map(|one| (one + 1..9).map(move |other| (one, other))) {
            let (open, changed) = (open[one] & open[other], changed[one] | changed[other]);
            // Where no rung lies in one box, each side must.
            let share_boxes = one / 3 == other / 3;
            let pools = if share_boxes { [open, 0, 0] } else { [0o7, 0o70, 0o700] };
            for pool in
                pools.into_iter().filter(|&pool| (pool & changed != 0) & (open & pool == pool))
            {
                let rails = &Rails::new(position, [line(one), line(other)], share_boxes, changed);
                Ladder { rails, slots: 0, length: 0, options: DigitSet::EMPTY }
                    .grow(pool, &mut found);
            }
        }
    }
    // A pattern that has not changed may still come to show something, with the cells around it.
    search.watched = found.iter().map(|cells| cells[0].0).collect();
    search.spend(20 + found.len())?;
    let by_size = (SHORTEST..=LONGEST)
        .flat_map(|length| found.iter().filter(move |cells| cells.len() == 2 * length));
    conclude_all(search, &by_size.collect::<Vec<_>>())
}

impl<'a> Rails<'a> {
    fn new(position: &'a Position, lines: [House; 2], share_boxes: bool, changed: u16) -> Self {
        let [one, other] = lines.map(|line| position.slots_by_digit(line));
        let places = from_fn(|digit| Sides::from(one[digit]) | Sides::from(other[digit]) << 9);
        let [one, other] = lines.map(|line| position.options_by_slot(line));
        let options = from_fn(|slot| one[slot] | other[slot]);
        let [a, b, c] = if share_boxes { [0o7, 0o70, 0o700] } else { [0o111, 0o222, 0o444] };
        let houses = [0o777, 0o777 << 9, a * BOTH_SIDES, b * BOTH_SIDES, c * BOTH_SIDES];
        Self { position, lines, houses, places, options, changed }
    }

    fn rung(&self, slot: usize) -> CellSet {
        self.lines.iter().map(|line| line.cell(slot)).collect()
    }

    #[inline(always)]
    fn in_one_house(&self, cells: Sides) -> bool {
        self.houses.iter().fold(false, |any, house| any | (cells & !house == 0))
    }

    /// Whether escapes of several digits may be in these cells. Every type needs them in one house.
    #[inline(always)]
    fn may_be_exits(&self, cells: Sides) -> bool {
        let beyond_most = (0..MOST_EXITS).fold(cells, |rest, _| rest & rest.wrapping_sub(1));
        (beyond_most == 0) & self.in_one_house(cells)
    }
}

impl Ladder<'_> {
    #[inline(always)]
    fn places(&self, digit: usize) -> Sides {
        self.rails.places[digit] & (Sides::from(self.slots) * BOTH_SIDES)
    }

    fn grow(&self, pool: u16, found: &mut Found) {
        for slot in bits(pool) {
            let (slots, options) =
                (self.slots | 1 << slot, self.options | self.rails.options[slot]);
            let grown = Self { slots, options, length: self.length + 1, ..*self };
            if (grown.length >= SHORTEST) & (slots & self.rails.changed != 0) {
                vectorized!(grown.set_extras_aside(found));
            }
            let pool = pool & !1 << slot;
            if (grown.length < LONGEST) & (pool != 0) & ((slots | pool) & self.rails.changed != 0) {
                grown.grow(pool, found);
            }
        }
    }

    /// Finds each way to leave one digit for each rung. The others are the escapes.
    #[inline(always)]
    fn set_extras_aside(&self, found: &mut Found) {
        let position = self.rails.position;
        let spare = self.options.len().saturating_sub(self.length);
        if spare == 1 {
            let cells: CellSet = bits(self.slots).map(|slot| self.rails.rung(slot)).collect();
            for extra in self.options {
                let places = position.places(extra);
                if self.rails.in_one_house(self.places(extra.index()))
                    || (places & cells).common_peers().intersects(places)
                {
                    found.extend(self.pattern(self.options.without(extra)));
                }
            }
        } else if spare > 1 {
            let mut pool = DigitSet::EMPTY;
            for house in self.rails.houses {
                let fits = |digit| u16::from(self.places(digit) & !house == 0) << digit;
                let confined = DigitSet((0..9).fold(0, |all, d| all | fits(d))) & self.options;
                pool |= if confined.len() >= spare { confined } else { DigitSet::EMPTY };
            }
            self.choose_extras((self.options, spare), pool, 0, found);
        }
    }

    fn choose_extras(
        &self,
        (digits, spare): (DigitSet, usize),
        pool: DigitSet,
        exits: Sides,
        found: &mut Found,
    ) {
        if spare == 0 {
            return found.extend(self.pattern(digits));
        }
        for extra in pool.iter().take((pool.len() + 1).saturating_sub(spare)) {
            let exits = exits | self.places(extra.index());
            if self.rails.may_be_exits(exits) {
                self.choose_extras(
                    (digits.without(extra), spare - 1),
                    pool.after(extra),
                    exits,
                    found,
                );
            }
        }
    }

    /// Both cells of a rung take the digits that either has, so that each filling has its mirror.
    fn pattern(&self, digits: DigitSet) -> Option<Vec<(Cell, DigitSet)>> {
        let (position, mut cells) = (self.rails.position, Vec::with_capacity(2 * self.length));
        for slot in bits(self.slots) {
            let (rung, own) = (self.rails.rung(slot), self.rails.options[slot] & digits);
            let has_none = |cell| !position.options(cell).intersects(own);
            if rung.iter().any(has_none) || !rung.is_subset(swappable(position, own)) {
                return None;
            }
            cells.extend(rung.iter().map(|cell| (cell, own)));
        }
        can_fill(&cells, &mut [CellSet::EMPTY; 9]).then_some(cells)
    }
}

/// Cells that cannot be filled at all are no argument from uniqueness.
fn can_fill(cells: &[(Cell, DigitSet)], barred: &mut [CellSet; 9]) -> bool {
    let Some((&(cell, digits), rest)) = cells.split_first() else { return true };
    digits.iter().any(|digit| {
        let before = barred[digit.index()];
        barred[digit.index()] |= cell.peers();
        let fits = !before.contains(cell) && can_fill(rest, barred);
        barred[digit.index()] = before;
        fits
    })
}
