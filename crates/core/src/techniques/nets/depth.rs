//! Whether an assumption fails once others are tried inside it.
//!
//! The order of the inner failures does not matter to that. So one outlook on the position serves
//! every assumption, and is carried on as they narrow it.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use super::follow::Metered;
use super::layout::Layout;
use super::patterns::Patterns;
use crate::Candidate;
use crate::cpu::vectorized;
use crate::techniques::Search;
use crate::techniques::field::{Field, Outlook, Remnant};
use crate::techniques::lanes::Lanes;

/// The work of a search for patterns.
const PATTERN_WORK: usize = 10;

/// Tells whether [`branch`](super::follow::branch) would succeed with a candidate of one position
/// and a depth of one or more.
pub(super) type Fails = Box<dyn FnMut(&mut Search<'_>, Candidate, usize) -> Metered<bool>>;

/// The patterns have followed every assumption of the field to its end.
pub(super) fn failures<const WORDS: usize>(
    field: Field<WORDS>,
    layout: Layout,
    mut patterns: Patterns<WORDS>,
) -> Fails {
    patterns.outlook.take_work();
    let (mut last_depth, mut harmless) = (0, Lanes::NONE);
    Box::new(move |search, assumption, depth| {
        if core::mem::replace(&mut last_depth, depth) < depth {
            harmless = Lanes::NONE;
        }
        let number = field.number(assumption);
        if harmless.contains(number) {
            return Continue(false);
        }
        let start =
            Line { layout: &layout, remnant: Remnant::whole(&field), patterns: patterns.clone() };
        start.fails(search, number, depth, &mut harmless)
    })
}

/// What some assumptions have left, and the outlook for one more.
#[derive(Clone)]
struct Line<'a, const WORDS: usize> {
    layout: &'a Layout,
    remnant: Remnant<'a, WORDS>,
    patterns: Patterns<WORDS>,
}

impl<const WORDS: usize> Line<'_, WORDS> {
    /// If it does not fail, nor would anything that it forces. Those are added to the `harmless`.
    fn fails(
        mut self,
        search: &mut Search<'_>,
        assumption: usize,
        depth: usize,
        harmless: &mut Lanes<WORDS>,
    ) -> Metered<bool> {
        let field = self.remnant.field;
        let mut gone = field.candidates[assumption].rivals;
        loop {
            if vectorized!(self.remnant.settle(gone)).is_none() {
                return Continue(true);
            }
            vectorized!(self.patterns.outlook.follow(&self.remnant, Outlook::failed));
            search.spend(1 + self.patterns.outlook.take_work())?;
            gone = self.patterns.outlook.failed();
            if gone.any() {
                continue;
            }
            search.spend(PATTERN_WORK)?;
            if !self.patterns.apply(field, self.layout) {
                let Some(failure) = self.deep_failure(search, depth - 1)? else {
                    *harmless |= self.remnant.forced();
                    return Continue(false);
                };
                gone.insert(failure);
            }
        }
    }

    /// A candidate that fails with so many assumptions on top of it, if that is one or more.
    fn deep_failure(&self, search: &mut Search<'_>, depth: usize) -> Metered<Option<usize>> {
        if depth == 0 {
            return Continue(None);
        }
        // Those come first whose loss would tell most, and whose assumption removes most.
        let (forecast, mut promising) = (vectorized!(self.patterns.outlook.forecast()), Vec::new());
        for number in self.remnant.left().iter() {
            let rules = self.remnant.field.candidates[number].rules;
            let narrowest =
                rules.iter().fold(3, |least, &rule| self.remnant.width(rule.into()).min(least));
            let spared = (!forecast.removals.as_flattened()[number]).len();
            promising.extend((narrowest > 1).then_some((narrowest, spared, number)));
        }
        promising.sort_unstable();
        let mut harmless = Lanes::NONE;
        for (.., number) in promising {
            if !harmless.contains(number)
                && self.clone().fails(search, number, depth, &mut harmless)?
            {
                return Continue(Some(number));
            }
        }
        Continue(None)
    }
}
