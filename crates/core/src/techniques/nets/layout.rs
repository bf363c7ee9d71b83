//! Where the intersections, pairs and X-Wings of a field could lie, by the numbers of its candidates.

use alloc::vec::Vec;
use core::array::from_fn;

use crate::board::{bits, bits_where};
use crate::techniques::field::Field;
use crate::{Digit, DigitSet, House, Position, Rule};

pub(super) struct Layout {
    pub(super) crossings: Vec<Crossing>,
    pub(super) families: Vec<Family>,
}

/// A digit where a box crosses a line.
pub(super) struct Crossing {
    pub(super) rules: [u16; 2],
    /// The other candidates of the box, and of the line.
    pub(super) rests: [[u16; 6]; 2],
}

/// Nine like rules. Naked pairs, hidden pairs and X-Wings are all two of them with the same two slots.
pub(super) struct Family {
    pub(super) rules: [u16; 9],
    pub(super) slots: [u16; 9],
    /// For each rule, the rules that share two slots with it.
    pub(super) partners: [u16; 9],
    /// For each rule and slot, the candidate.
    pub(super) members: [[u16; 9]; 9],
}

impl Layout {
    pub(super) const FAMILIES: usize = 72;

    pub(super) fn new<const WORDS: usize>(position: &Position, field: &Field<WORDS>) -> Self {
        let number =
            |rule: Rule, slot: usize| field.number(Rule::members(rule.index())[slot]) as u16;
        let mut layout = Self {
            crossings: Vec::with_capacity(256),
            families: Vec::with_capacity(Self::FAMILIES),
        };
        for (houses, splits) in crossings() {
            let inside = position.slots_by_digit(houses[0]).map(|slots| slots & splits[0].0 != 0);
            for digit in bits(bits_where(|digit| inside[digit])) {
                let rules = houses.map(|house| Rule::House(Digit::from_index(digit), house));
                layout.crossings.push(Crossing {
                    rules: rules.map(|rule| field.rule_number(rule) as u16),
                    rests: from_fn(|side| splits[side].1.map(|slot| number(rules[side], slot))),
                });
            }
        }
        for rules in &FAMILIES {
            let slots = rules.map(|rule| position.slots(rule));
            let mut family = Family {
                rules: rules.map(|rule| field.rule_number(rule) as u16),
                slots,
                partners: [0; 9],
                members: [[0; 9]; 9],
            };
            for a in bits(bits_where(|a| slots[a] != 0)) {
                let shares_two = |b: usize| DigitSet(slots[a] & slots[b]).has_several();
                family.partners[a] = bits_where(shares_two);
                family.members[a] = from_fn(|slot| number(rules[a], slot));
            }
            layout.families.push(family);
        }
        layout
    }
}

/// The cells of each house and its digits, and then each digit's rows and its columns.
static FAMILIES: [[Rule; 9]; Layout::FAMILIES] = {
    let (mut families, mut index) = ([[Rule::from_index(0); 9]; _], 0);
    while index < Layout::FAMILIES * 9 {
        let (family, n) = (index / 9, index % 9);
        families[family][n] = match (family / 2, family % 2) {
            (house @ ..27, 0) => Rule::Cell(House::from_index(house).cell(n)),
            (house @ ..27, _) => Rule::House(Digit::from_index(n), House::from_index(house)),
            (digit, 0) => Rule::House(Digit::from_index(digit - 27), House::row(n)),
            (digit, _) => Rule::House(Digit::from_index(digit - 27), House::column(n)),
        };
        index += 1;
    }
    families
};

/// The slots of a house that lie in a crossing, and the six others.
type Split = (u16, [usize; 6]);

const ACROSS: [Split; 3] =
    [(0o7, [3, 4, 5, 6, 7, 8]), (0o70, [0, 1, 2, 6, 7, 8]), (0o700, [0, 1, 2, 3, 4, 5])];
const DOWN: [Split; 3] =
    [(0o111, [1, 2, 4, 5, 7, 8]), (0o222, [0, 2, 3, 5, 6, 8]), (0o444, [0, 1, 3, 4, 6, 7])];

/// Each box with each line through it, and how they split each other.
#[inline(always)]
fn crossings() -> impl Iterator<Item = ([House; 2], [Split; 2])> {
    (0..54).map(|index| {
        let (block, n) = (index / 6, index / 2 % 3);
        let (line, splits) = if index % 2 == 0 {
            (House::row(block / 3 * 3 + n), [ACROSS[n], ACROSS[block % 3]])
        } else {
            (House::column(block % 3 * 3 + n), [DOWN[n], ACROSS[block / 3]])
        };
        ([House::block(block), line], splits)
    })
}
