//! The strong links of a position. A tie is two or more nodes of which at most one is false.

use crate::board::bits;
use crate::techniques::site::Site;
use crate::{Candidate, CellSet, Digit, DigitSet, House, HouseKind, Position, Rule};

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Links {
    /// The cells that link their two candidates, if they have just two.
    pub(super) cells: CellSet,
    /// The digits whose conjugate pairs link.
    pub(super) digits: DigitSet,
    /// Whether the cells where a line crosses a box may stand as one node.
    pub(super) groups: bool,
    pub(super) almost_locked_sets: bool,
}

impl Links {
    pub(super) const NONE: Self = Self {
        cells: CellSet::EMPTY,
        digits: DigitSet::EMPTY,
        groups: false,
        almost_locked_sets: false,
    };
    pub(super) const CELLS: Self = Self { cells: CellSet::ALL, ..Self::NONE };
    pub(super) const SETS: Self = Self { almost_locked_sets: true, ..Self::CELLS };
    pub(super) const PLAIN: Self = Self { digits: DigitSet::ALL, ..Self::CELLS };
    pub(super) const GROUPED: Self = Self { groups: true, ..Self::PLAIN };
    pub(super) const ALL: Self = Self { almost_locked_sets: true, ..Self::GROUPED };

    /// Only chains that mix cells and houses pass weakly between the digits of a cell.
    pub(super) fn cross_digits(self) -> bool {
        !self.cells.is_empty() && !self.digits.is_empty()
    }

    /// The ties of cells and houses, which have two nodes each.
    #[inline(always)]
    pub(super) fn for_each_tie(self, position: &Position, mut tie: impl FnMut(Rule, [Site; 2])) {
        for cell in self.cells & position.cells_with_count(2) {
            if let Some([one, other]) = position.options(cell).pair() {
                let site = |digit| Site::of(Candidate::new(digit, cell));
                tie(Rule::Cell(cell), [site(one), site(other)]);
            }
        }
        for digit in self.digits {
            let splits = |house| splits(position, digit, house, self.groups);
            let houses = House::all().fold(0, |all, it| all << 1 | u32::from(splits(it) != 0));
            // Lines come first, to name a pair that shares both a line and a box.
            for from_last in bits(houses) {
                let house = House::from_index(House::COUNT - 1 - from_last);
                for [one, other] in halves(position, digit, house, self.groups) {
                    if let [Some(one), Some(other)] =
                        [one, other].map(|slots| Site::new(digit, house, slots))
                    {
                        tie(Rule::House(digit, house), [one, other]);
                    }
                }
            }
        }
    }
}

/// The ways to split a digit's slots in a house between two nodes: a conjugate pair or, with
/// `groups`, all its places in one crossing and the rest in another.
#[inline(always)]
pub(super) fn halves(
    position: &Position,
    digit: Digit,
    house: House,
    groups: bool,
) -> impl Iterator<Item = [u16; 2]> {
    let slots = position.slots(Rule::House(digit, house));
    bits(splits(position, digit, house, groups)).map(move |split| {
        let first = slots & CROSSINGS.get(split).copied().unwrap_or(slots.wrapping_neg());
        [first, slots & !first]
    })
}

/// A bit for each of the crossings that splits it so, and one more for a conjugate pair.
#[inline(always)]
fn splits(position: &Position, digit: Digit, house: House, groups: bool) -> u8 {
    let slots = position.slots(Rule::House(digit, house));
    let splits = SPLITS[usize::from(house.kind() == HouseKind::Box)][usize::from(slots) % 512];
    splits & if groups { u8::MAX } else { PAIR }
}

/// The slots where a house crosses another. Only a box has the last three.
const CROSSINGS: [u16; 6] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444];

const PAIR: u8 = 1 << CROSSINGS.len();

/// For the slots of a line, and then of a box: the crossings that hold some of them and leave the
/// rest in one other, or [`PAIR`] if there are just two.
static SPLITS: [[u8; 512]; 2] = {
    let (mut splits, mut index) = ([[0; 512]; 2], 0);
    while index < 2 * 512 * 6 {
        let (is_box, slots, split) = (index / (512 * 6), (index / 6 % 512) as u16, index % 6);
        let (first, crossings) = (slots & CROSSINGS[split], 3 + 3 * is_box);
        let (rest, mut fits, mut is_repeat, mut other) = (slots & !first, false, false, 0);
        while other < crossings {
            fits |= rest & !CROSSINGS[other] == 0;
            // Two whole crossings would turn up twice, once from each.
            is_repeat |= first > rest && slots & CROSSINGS[other] == rest;
            other += 1;
        }
        if slots.count_ones() > 2
            && split < crossings
            && first != 0
            && rest != 0
            && fits
            && !is_repeat
        {
            splits[is_box][slots as usize] |= 1 << split;
        } else if slots.count_ones() == 2 {
            splits[is_box][slots as usize] = PAIR;
        }
        index += 1;
    }
    splits
};
