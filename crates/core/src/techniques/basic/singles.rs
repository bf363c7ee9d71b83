//! A rule with one candidate left: that candidate is true.

use core::ops::Range;

use crate::pattern::Pattern;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Candidate, Position, Rule, Step, Technique, TechniqueSet};

const CELLS: Range<usize> = 0..81;
const HOUSES: Range<usize> = 81..Rule::COUNT;
const AT_ONCE: usize = 32;

pub(crate) fn naked_single(search: &mut Search<'_>) -> Flow {
    singles(search, CELLS)
}

pub(crate) fn hidden_single(search: &mut Search<'_>) -> Flow {
    singles(search, HOUSES)
}

/// A candidate that a rule has left alone.
#[derive(Clone, Copy)]
pub(crate) struct Single {
    pub(crate) candidate: Candidate,
    pub(crate) rule: Rule,
}

impl Single {
    /// The first that those two would find. Most steps are singles, and this spares them a search.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(crate) fn easiest(position: &Position, allowed: TechniqueSet) -> Option<Self> {
        let first = |technique, rules| {
            allowed.contains(technique).then(|| first_single(position, rules))?
        };
        let (candidate, index) = first(Technique::HiddenSingle, HOUSES)
            .or_else(|| first(Technique::NakedSingle, CELLS))?;
        Some(Self { candidate, rule: Rule::from_index(index) })
    }

    #[inline(always)]
    pub(crate) fn step(self) -> Step {
        let technique = match self.rule {
            Rule::Cell(_) => Technique::NakedSingle,
            Rule::House(..) => Technique::HiddenSingle,
        };
        Step::placing(technique, Pattern::Single(self.rule), self.candidate)
    }
}

fn singles(search: &mut Search<'_>, rules: Range<usize>) -> Flow {
    let (position, mut next) = (search.position, rules.start);
    while let Some((candidate, index)) = first_single(position, next..rules.end) {
        // A single hidden in several houses is reported for the first of them.
        let seats = candidate.seats().iter();
        let mut earlier = seats.filter(|seat| (rules.start..index).contains(&seat.rule.into()));
        if earlier.all(|seat| position.all_slots()[usize::from(seat.rule)] != seat.bit) {
            search.place(candidate, Pattern::Single(Rule::from_index(index)))?;
        }
        next = index + 1;
    }
    GO_ON
}

/// The candidate, and its rule's index.
#[inline]
fn first_single(position: &Position, rules: Range<usize>) -> Option<(Candidate, usize)> {
    let slots = position.all_slots();
    for next in rules.clone().step_by(AT_ONCE) {
        // The last window reaches back, so that all have one size and are tested without a branch.
        let start = next.min(Rule::COUNT - AT_ONCE);
        let ahead = nearest_single(slots[start..].first_chunk()?, (next - start) as u16);
        if usize::from(ahead) < AT_ONCE {
            let index = Some(next + usize::from(ahead)).filter(|&index| index < rules.end)?;
            return Some((Rule::members(index)[slots[index].trailing_zeros() as usize], index));
        }
    }
    None
}

/// How far past `from` the first rule with one candidate is, or a large number. Written as a
/// minimum and kept out of line, this compiles to a few vector instructions.
#[inline(never)]
fn nearest_single(window: &[u16; AT_ONCE], from: u16) -> u16 {
    let distances: [i16; AT_ONCE] = core::array::from_fn(|n| {
        // The top bit is no slot, and tells none from one.
        let is_no_single = window[n].wrapping_sub(1) & (window[n] | 1 << 15) != 0;
        ((n as u16).wrapping_sub(from) & 0xff | u16::from(is_no_single) << 8) as i16
    });
    // The first x86-64 processors have only the signed minimum.
    distances.into_iter().fold(i16::MAX, i16::min) as u16
}
