//! Tries every candidate at once, through singles, intersections, pairs and X-Wings.

use alloc::vec::Vec;

use super::depth::{Fails, failures};
use super::layout::Layout;
use super::patterns::Patterns;
use crate::cpu::vectorized;
use crate::techniques::field::{Field, Outlook, WIDEST, is_usual};
use crate::techniques::lanes::USUAL;
use crate::{Candidate, CandidateSet, Position, Rule};

/// What came of each assumption.
pub(super) struct Screen {
    /// The assumptions that failed, the quickest first.
    pub(super) failed: Vec<Candidate>,
    pub(super) work: usize,
    /// If asked for, the rules with two cases or more that do not fail, and what those all remove.
    pub(super) splits: Vec<(Rule, CandidateSet)>,
    pub(super) fails: Fails,
}

impl Screen {
    pub(super) fn new(position: &Position) -> Self {
        Self::seeking(position, false)
    }

    pub(super) fn with_splits(position: &Position) -> Self {
        Self::seeking(position, true)
    }

    fn seeking(position: &Position, wants_splits: bool) -> Self {
        if is_usual(position) {
            Self::in_field::<USUAL>(position, wants_splits)
        } else {
            Self::in_field::<WIDEST>(position, wants_splits)
        }
    }

    fn in_field<const WORDS: usize>(position: &Position, wants_splits: bool) -> Self {
        let field = Field::<WORDS>::new(position);
        let (layout, mut failed, mut work) = (Layout::new(position, &field), Vec::new(), 0);
        let patterns = Patterns::follow_all(&field, &layout, &mut |lanes| {
            failed.extend(field.candidates_of(lanes));
            work += 1 + field.candidates.len() / 50;
        });
        let splits = if wants_splits { splits(&field, &patterns.outlook) } else { Vec::new() };
        Self { failed, work, splits, fails: failures(field, layout, patterns) }
    }
}

fn splits<const WORDS: usize>(
    field: &Field<WORDS>,
    outlook: &Outlook<WORDS>,
) -> Vec<(Rule, CandidateSet)> {
    let (forecast, mut splits) = (vectorized!(outlook.forecast()), Vec::new());
    // With one case left standing, a split only repeats the failures of the others.
    for rule in field.rules.iter().filter(|rule| (rule.set & outlook.open).len() > 1) {
        let targets = forecast.agreed(rule.set) & !rule.set;
        if targets.any() {
            splits.push((rule.rule, field.candidates_of(targets).collect()));
        }
    }
    splits
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Setup;

    #[test]
    fn the_width_of_the_field_changes_nothing() {
        let givens =
            "4...2.3.5..2.....7.6.....1..7.64..3...5...9...8..51.7..2.....9.8.....6..3.6.9...4";
        let position = Position::new(&Setup::new(givens.parse().unwrap())).unwrap();
        let usual = Screen::in_field::<USUAL>(&position, true);
        let widest = Screen::in_field::<WIDEST>(&position, true);
        assert!(!usual.failed.is_empty() && !usual.splits.is_empty());
        assert_eq!((usual.failed, usual.splits), (widest.failed, widest.splits));
    }

    #[test]
    fn no_assumption_fails_on_an_empty_board() {
        let position = Position::new(&Setup::new(crate::Grid::EMPTY)).unwrap();
        let screen = Screen::with_splits(&position);
        assert_eq!((screen.failed, screen.splits), (Vec::new(), Vec::new()));
    }
}
