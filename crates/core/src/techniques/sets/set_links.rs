//! The part of a chain graph that one house's almost locked sets make. It lasts until the house
//! changes, or one of its locked digits loses its last rival outside.

use alloc::vec::Vec;

use super::groups::Slots;
use crate::board::{bits, subsets};
use crate::pattern::Node;
use crate::techniques::site::Site;
use crate::{Candidate, Digit, DigitSet, House, Position};

/// Names the places that a digit has in a set: the index of a site, or else [`Site::COUNT`] plus
/// that of a span.
pub(crate) type Key = u32;

/// A digit in cells that only one house holds, so that all its links lie in that house.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) digit: Digit,
    house: House,
    slots: u16,
}

impl Span {
    pub(crate) fn node(self) -> Node {
        Node { digit: self.digit, cells: self.house.cells_at(self.slots) }
    }
}

#[derive(Clone, Default)]
pub(crate) struct SetLinks {
    /// The index of each set, with each of its digits' places that could have a rival.
    pub(crate) members: Vec<[Key; 2]>,
    /// The members that are sites.
    pub(crate) sites: Vec<Key>,
    /// The others, each once.
    pub(crate) spans: Vec<Span>,
    /// Each span, with each candidate that it rules out.
    pub(crate) ruled_out: Vec<(Key, Candidate)>,
    /// Each span, with each earlier span and each site that it rules out. A site may be in no tie.
    pub(crate) weak: Vec<[Key; 2]>,
}

/// Guesses a span's index from its digit and slots. It may hold another house's.
#[derive(Default)]
pub(super) struct Scratch(Vec<[u16; 512]>);

impl SetLinks {
    /// The `locked` digits lie in one crossing, and have a rival in the crossing house.
    #[inline(always)]
    pub(super) fn renew(
        &mut self,
        position: &Position,
        (house, locked): (House, DigitSet),
        sets: &[Slots],
        Scratch(guesses): &mut Scratch,
    ) {
        let places = position.slots_by_digit(house);
        guesses.resize(Digit::COUNT, [0; 512]);
        self.list_members((house, locked), &places, sets, guesses);
        self.list_rivals(&places, guesses);
    }

    #[inline(always)]
    fn list_members(
        &mut self,
        (house, locked): (House, DigitSet),
        places: &[u16; 9],
        sets: &[Slots],
        guesses: &mut [[u16; 512]],
    ) {
        self.members.clear();
        self.sites.clear();
        self.spans.clear();
        for (number, set) in (0..).zip(sets) {
            for digit in set.digits {
                let slots = set.slots & places[digit.index()];
                // A group of all its digit's places has no rival in the house.
                if (slots == places[digit.index()])
                    & !slots.is_power_of_two()
                    & !locked.contains(digit)
                {
                    continue;
                }
                if let Some(site) = Site::new(digit, house, slots) {
                    self.sites.push(site.index() as Key);
                    self.members.push([number, site.index() as Key]);
                } else {
                    let span = Span { digit, house, slots };
                    let guess = &mut guesses[digit.index()][usize::from(slots) % 512];
                    if self.spans.get(usize::from(*guess)) != Some(&span) {
                        *guess = self.spans.len() as u16;
                        self.spans.push(span);
                    }
                    self.members.push([number, span_key((*guess).into())]);
                }
            }
        }
    }

    #[inline(always)]
    fn list_rivals(&mut self, places: &[u16; 9], guesses: &[[u16; 512]]) {
        self.ruled_out.clear();
        self.weak.clear();
        for (index, &span @ Span { digit, house, slots }) in self.spans.iter().enumerate() {
            let (key, rest) = (span_key(index), places[digit.index()] & !slots);
            for slot in bits(rest) {
                self.ruled_out.push((key, Candidate::new(digit, house.cell(slot))));
            }
            for slots in subsets(rest) {
                if let Some(site) = Site::new(digit, house, slots) {
                    self.weak.push([key, site.index() as Key]);
                } else {
                    let guess = usize::from(guesses[digit.index()][usize::from(slots) % 512]);
                    if self.spans[..index].get(guess) == Some(&Span { slots, ..span }) {
                        self.weak.push([key, span_key(guess)]);
                    }
                }
            }
        }
    }
}

#[inline(always)]
fn span_key(index: usize) -> Key {
    (Site::COUNT + index) as Key
}
