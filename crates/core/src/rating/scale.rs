//! What a step is worth, in tenths, where its row gives no fixed figure.

use super::grade::length_bonus;
use crate::catalog::Difficulty;
use crate::pattern::{Deadly, Escape, Pattern};
use crate::{HouseKind, Rule, Step, Technique};

pub(crate) fn hidden_single(step: &Step) -> u8 {
    if let Pattern::Single(rule) = step.pattern() { single(*rule) } else { 15 }
}

/// The worth of the last candidate of this rule.
pub(super) fn single(rule: Rule) -> u8 {
    match rule {
        Rule::Cell(_) => const { fixed(Technique::NakedSingle).unwrap() },
        Rule::House(_, house) if house.kind() == HouseKind::Box => 12,
        Rule::House(..) => 15,
    }
}

pub(crate) fn exclusion(step: &Step) -> u8 {
    let is_pair =
        matches!(step.pattern(), Pattern::Exclusion(exclusion) if exclusion.cells.len() == 2);
    if is_pair { 62 } else { 75 }
}

pub(crate) fn deadly(step: &Step) -> u8 {
    match step.pattern() {
        Pattern::Deadly(Deadly { escape: Escape::Subset { digits, .. }, .. }) => {
            deadly_with_set(step, digits.len())
        }
        _ => deadly_with_set(step, 0),
    }
}

/// `set_size` counts the digits of a type 3 set.
pub(super) fn deadly_with_set(step: &Step, set_size: usize) -> u8 {
    let is_type_1 =
        matches!(step.pattern(), Pattern::Deadly(Deadly { escape: Escape::OneCell(_), .. }));
    let base = match (step.technique(), step.pattern().deadly_patterns().concat().len()) {
        (Technique::Bug, _) if is_type_1 => 56,
        (Technique::Bug, _) => 57,
        (_, ..=4) => 45,
        (_, 5..=6) => 46,
        (_, 7..=8) => 47,
        (_, 9..) => 50,
    };
    base + set_size.saturating_sub(1) as u8
}

/// The worth of a technique whose steps are all worth the same.
pub(super) const fn fixed(technique: Technique) -> Option<u8> {
    if let Difficulty::Fixed(tenths) = technique.row().difficulty { Some(tenths) } else { None }
}

pub(super) fn of(step: &Step) -> u8 {
    match step.technique().row().difficulty {
        Difficulty::Fixed(tenths) => tenths,
        Difficulty::PlusLength(base) => base + length_bonus(2 * step.proof().premises.len() + 2),
        Difficulty::ByStep(worth) => worth(step),
    }
}

impl Step {
    /// Where the step stands on the rating scale. For a technique that the scale lacks, this is
    /// the rating of the nearest kind of chain or net with as many links.
    pub fn difficulty(&self) -> f64 {
        f64::from(of(self)) / 10.0
    }
}
