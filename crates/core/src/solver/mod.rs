//! Climbs the ladder of techniques.

mod gain;
mod next_digit;
mod path;
mod plan;
mod pursuit;
mod tidy;
mod trail;
mod why;

use alloc::vec::Vec;
use core::ops::ControlFlow;

pub use gain::{Finish, Gain};
pub use path::Path;
pub(crate) use plan::Probe;
pub use plan::{Fallback, Plan};
pub use why::Argument;

use crate::bingo::Form;
use crate::meter::{Meter, Outcome, Progress};
use crate::techniques::basic::Single;
use crate::techniques::{Memory, Search, SearchOptions};
use crate::{CandidateSet, Family, Position, Step, Technique, TechniqueSet};

/// Finds steps by logic alone, easiest first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solver {
    options: SearchOptions,
    budget: Option<u64>,
}

/// All that the techniques can do in one position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// The steps, easiest technique first.
    pub steps: Vec<Step>,
    /// Why the search ended before it had seen everything, if it did.
    pub cut_short: Option<Outcome>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// The work that one search may take unless told otherwise: some tens of seconds.
    pub const DEFAULT_BUDGET: u64 = 30_000_000;

    /// A solver with the default ladder.
    pub const fn new() -> Self {
        Self { options: SearchOptions::DEFAULT, budget: None }
    }

    /// Uses only these techniques.
    ///
    /// ```
    /// # use ergoku_core::*;
    /// # let givens = "..1....9.4.......7.278.9.1.2...8.....3.7.5.2.....3...5.7.4.126.3.......1.4....8..";
    /// # let puzzle = Puzzle::new(&Setup::new(givens.parse()?))?;
    /// let singles = [Technique::HiddenSingle, Technique::NakedSingle].into_iter().collect();
    /// let mut path = Solver::new().with_techniques(singles).path(puzzle.position());
    /// assert!(path.by_ref().all(|step| step.eliminations().is_empty()));
    /// assert_eq!(path.outcome(), Some(Outcome::Stuck));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_techniques(mut self, techniques: TechniqueSet) -> Self {
        self.options.techniques = techniques;
        self
    }

    /// This solver, with only those of its techniques whose family passes.
    fn only(&self, keeps: fn(Family) -> bool) -> Self {
        let kept = self.techniques().iter().filter(|technique| keeps(technique.family()));
        self.clone().with_techniques(kept.collect())
    }

    /// Uses these techniques in this order, whatever the default ladder's.
    pub(crate) fn with_ladder(mut self, order: &'static [Technique]) -> Self {
        self.options.order = order;
        self.with_techniques(order.iter().copied().collect())
    }

    /// Seeks the wider forms of the techniques, or only the plain ones.
    pub(crate) const fn with_wide_forms(mut self, wide: bool) -> Self {
        self.options.wide = wide;
        self
    }

    /// Plays Bowman Bingo in this form.
    #[must_use]
    pub const fn with_bingo_form(mut self, bingo_form: Form) -> Self {
        self.options.bingo_form = bingo_form;
        self
    }

    /// Gives up a search after this much work. A unit is roughly a microsecond's worth, but it is
    /// counted, not timed, so the outcome is the same on every machine.
    #[must_use]
    pub const fn with_budget(self, budget: u64) -> Self {
        Self { budget: Some(budget), ..self }
    }

    /// Also lists a pattern whose eliminations an earlier step of the same technique has made, if
    /// the search meets it.
    #[must_use]
    pub const fn with_repeats(mut self) -> Self {
        self.options.repeats = true;
        self
    }

    /// The techniques that it uses.
    pub const fn techniques(&self) -> TechniqueSet {
        self.options.techniques
    }

    /// The easiest step in the position.
    ///
    /// # Errors
    ///
    /// Why there is none: the puzzle is solved, no technique applies, or the search ended early.
    ///
    /// # Examples
    ///
    /// ```
    /// # use ergoku_core::*;
    /// # let givens = "..1....9.4.......7.278.9.1.2...8.....3.7.5.2.....3...5.7.4.126.3.......1.4....8..";
    /// # let puzzle = Puzzle::new(&Setup::new(givens.parse()?))?;
    /// let step = Solver::new().next_step(puzzle.position()).expect("the puzzle is not solved");
    /// assert_eq!(step.technique(), Technique::HiddenSingle);
    /// assert_eq!(step.placements(), ["3r2c3".parse()?]);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn next_step(&self, position: &Position) -> Result<Step, Outcome> {
        self.easiest(position, &mut Memory::default(), &mut |_| ControlFlow::Continue(()))
    }

    /// Every conclusion that each technique reaches in the position as it stands.
    ///
    /// ```
    /// # use ergoku_core::*;
    /// # let givens = "..1....9.4.......7.278.9.1.2...8.....3.7.5.2.....3...5.7.4.126.3.......1.4....8..";
    /// # let puzzle = Puzzle::new(&Setup::new(givens.parse()?))?;
    /// let pointing = Solver::new().with_techniques(TechniqueSet::of("pointing".parse()?));
    /// for step in pointing.all_steps(puzzle.position()).steps {
    ///     println!("{:?} removes {:?}", step.proof().premises, step.eliminations());
    /// }
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn all_steps(&self, position: &Position) -> Findings {
        self.all_steps_watched(position, |_| ControlFlow::Continue(()))
    }

    /// The same, telling `watch` of its progress now and then. `Break` cancels the search.
    pub fn all_steps_watched(
        &self,
        position: &Position,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Findings {
        let mut steps = Vec::new();
        let mut keep = |step| {
            steps.push(step);
            ControlFlow::Continue(())
        };
        let meter = Meter::new(self.search_budget(), &mut watch);
        let cut_short = Search::run(
            &self.options,
            position,
            &CandidateSet::EMPTY,
            &mut Memory::default(),
            meter,
            &mut keep,
        );
        Findings { steps, cut_short }
    }

    /// The steps worth listing: those of [`all_steps_watched`](Self::all_steps_watched), but each
    /// kind of net only where nothing easier applies, as nets remove almost any false candidate.
    pub fn listed_steps(
        &self,
        position: &Position,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Findings {
        let mut nets = self.options.techniques & TechniqueSet::HELD_BACK;
        if !position.is_known_unique() {
            // With several solutions there may be no net at all, and a nested one is slow to fail.
            nets.remove(Technique::NestedNet);
        }
        let mut find =
            |some| self.clone().with_techniques(some).all_steps_watched(position, &mut watch);
        let mut findings = find(self.options.techniques - TechniqueSet::HELD_BACK);
        for net in nets {
            if findings.steps.is_empty() && findings.cut_short.is_none() {
                findings = find(TechniqueSet::of(net));
            }
        }
        findings
    }

    fn search_budget(&self) -> u64 {
        self.budget.unwrap_or(Self::DEFAULT_BUDGET)
    }

    pub(crate) fn rating_budget(&self) -> u64 {
        self.budget.unwrap_or(Self::RATING_BUDGET)
    }

    #[inline]
    fn easiest(
        &self,
        position: &Position,
        memory: &mut Memory,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Step, Outcome> {
        match Single::easiest(position, self.options.techniques) {
            Some(single) => Ok(single.step()),
            None => self.beyond_singles(position, memory, watch),
        }
    }

    fn beyond_singles(
        &self,
        position: &Position,
        memory: &mut Memory,
        watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Step, Outcome> {
        if position.is_solved() {
            return Err(Outcome::Solved);
        }
        let mut found = None;
        let mut take_first = |step| {
            found = Some(step);
            ControlFlow::Break(())
        };
        let meter = Meter::new(self.search_budget(), watch);
        let singles = TechniqueSet::of(Technique::HiddenSingle).with(Technique::NakedSingle);
        let rest = SearchOptions { techniques: self.options.techniques - singles, ..self.options };
        let cut_short =
            Search::run(&rest, position, &CandidateSet::EMPTY, memory, meter, &mut take_first);
        found.ok_or(cut_short.unwrap_or(Outcome::Stuck))
    }
}
