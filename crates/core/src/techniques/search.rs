//! What a technique is given to work with.

use alloc::rc::Rc;

use super::chains::Graphs;
use super::exotic::Exocets;
use super::{Flow, GO_ON, Memory};
use crate::bingo::Form;
use crate::catalog::EASIEST_FIRST;
use crate::meter::{Meter, Outcome};
use crate::pattern::Pattern;
use crate::{
    Candidate, CandidateSet, CellSet, Digit, Family, HouseSet, Position, Step, Technique,
    TechniqueSet,
};

/// A technique's search. It reports its best steps first.
#[derive(Clone, Copy)]
pub(crate) enum Finder {
    Board(fn(&mut Search<'_>) -> Flow),
    /// Looks at nothing but one digit's places, so it is skipped while they stay the same.
    EachDigit(fn(&mut Search<'_>, Digit) -> Flow),
    /// The same, for a search that costs more than the digit's [doubtful](Search::doubtful) places
    /// do. It is skipped where there are none.
    EachDoubtfulDigit(fn(&mut Search<'_>, Digit) -> Flow),
    /// Ends the search with [`Outcome::LeftOut`].
    LeftOut,
}

impl Finder {
    /// Drops the search from a build without its family.
    pub(crate) const fn if_built(self, family: Family) -> Self {
        if family.is_built() { self } else { Self::LeftOut }
    }
}

/// Which techniques a search tries, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SearchOptions {
    pub(crate) techniques: TechniqueSet,
    /// The order in which they are tried. Singles always come first.
    pub(crate) order: &'static [Technique],
    pub(crate) bingo_form: Form,
    /// Whether a pattern is reported although its eliminations have been reached.
    pub(crate) repeats: bool,
    /// Whether a search takes in the wider forms of its technique. The generator's first ladder
    /// does not, as they would change which puzzle a seed names.
    pub(crate) wide: bool,
}

impl SearchOptions {
    pub(crate) const DEFAULT: Self = Self {
        techniques: TechniqueSet::LADDER,
        order: &EASIEST_FIRST,
        bingo_form: Form::CellsAndHouses,
        repeats: false,
        wide: true,
    };

    #[inline]
    fn rungs(&self) -> impl Iterator<Item = Technique> + '_ {
        let rungs = self.order.iter().copied().filter(|&rung| self.techniques.contains(rung));
        rungs.take(self.techniques.len())
    }
}

/// One pass up the ladder, in one position.
pub(crate) struct Search<'a> {
    pub(super) options: &'a SearchOptions,
    pub(super) position: &'a Position,
    pub(super) technique: Technique,
    /// The candidates that the current technique's steps have ruled out.
    pub(super) reached: CandidateSet,
    /// The candidates that the caller has no interest in. They count as reached from the start.
    ignored: &'a CandidateSet,
    /// The cells that the current technique wants to count as changed next time.
    pub(super) watched: CellSet,
    pub(super) graphs: Graphs,
    /// The Exocets, once a technique has sought them.
    pub(super) exocets: Option<Rc<Exocets>>,
    pub(super) memory: &'a mut Memory,
    meter: Meter<'a>,
    sink: &'a mut dyn FnMut(Step) -> Flow,
}

impl<'a> Search<'a> {
    #[inline]
    fn new(
        options: &'a SearchOptions,
        position: &'a Position,
        ignored: &'a CandidateSet,
        memory: &'a mut Memory,
        meter: Meter<'a>,
        sink: &'a mut dyn FnMut(Step) -> Flow,
    ) -> Self {
        memory.catch_up(position);
        let (technique, reached) = (Technique::HiddenSingle, *ignored);
        let (graphs, exocets) = (Graphs::default(), None);
        Self {
            options,
            position,
            technique,
            reached,
            ignored,
            watched: CellSet::EMPTY,
            graphs,
            exocets,
            memory,
            meter,
            sink,
        }
    }

    /// Feeds the sink until it has had enough. Returns why, if the search had to end before that.
    #[inline]
    pub(crate) fn run(
        options: &'a SearchOptions,
        position: &'a Position,
        ignored: &'a CandidateSet,
        memory: &'a mut Memory,
        meter: Meter<'a>,
        sink: &'a mut dyn FnMut(Step) -> Flow,
    ) -> Option<Outcome> {
        let mut search = Self::new(options, position, ignored, memory, meter, sink);
        let _ = search.climb();
        search.meter.cut_short()
    }

    /// Runs one finder, which must be too quick to need a budget.
    #[inline]
    pub(crate) fn run_one(
        technique: Technique,
        finder: Finder,
        position: &Position,
        memory: &mut Memory,
        sink: &mut dyn FnMut(Step) -> Flow,
    ) {
        let (options, ignored) = (&SearchOptions::DEFAULT, &CandidateSet::EMPTY);
        let mut unwatched = |_| GO_ON;
        let meter = Meter::new(u64::MAX, &mut unwatched);
        let mut search = Search::new(options, position, ignored, memory, meter, sink);
        search.technique = technique;
        // The sink may pass over steps, which are then still there.
        if search.find(finder).is_continue() && search.reached.is_empty() {
            search.memory.exhausted(technique, search.watched);
        }
    }

    #[inline]
    fn find(&mut self, finder: Finder) -> Flow {
        match finder {
            Finder::Board(find) => find(self),
            Finder::LeftOut => self.meter.stop(Outcome::LeftOut),
            _ if !cfg!(feature = "expert") => self.meter.stop(Outcome::LeftOut),
            Finder::EachDigit(find) => self.run_each_digit(find, false),
            Finder::EachDoubtfulDigit(find) => self.run_each_digit(find, true),
        }
    }

    #[inline]
    fn climb(&mut self) -> Flow {
        for technique in self.options.rungs() {
            self.technique = technique;
            self.find(technique.row().finder)?;
            self.memory.exhausted(technique, core::mem::take(&mut self.watched));
            self.reached = *self.ignored;
            self.spend(1)?;
        }
        GO_ON
    }

    fn run_each_digit(
        &mut self,
        find: fn(&mut Search<'_>, Digit) -> Flow,
        needs_doubt: bool,
    ) -> Flow {
        for digit in Digit::all() {
            let notes = self.memory.recall(self.position, digit);
            let is_done = notes.barren.contains(self.technique);
            if !(is_done || needs_doubt && notes.doubtful().is_empty()) {
                find(self, digit)?;
                self.memory.recall(self.position, digit).barren.insert(self.technique);
            }
        }
        GO_ON
    }

    /// The places that no complete placement of the digit uses. An argument on one digit can
    /// remove only these.
    pub(super) fn doubtful(&mut self, digit: Digit) -> CellSet {
        self.memory.recall(self.position, digit).doubtful()
    }

    /// Every pattern that the technique has yet to report has a premise in one of these cells.
    #[inline]
    pub(super) fn changed(&self) -> CellSet {
        self.memory.changed(self.technique)
    }

    /// The houses of those cells.
    pub(super) fn changed_houses(&self) -> HouseSet {
        self.changed().houses()
    }

    /// Counts work against the budget.
    #[inline]
    pub(super) fn spend(&mut self, work: usize) -> Flow {
        self.meter.spend(work as u64, self.technique)
    }

    /// Reports a step that places a candidate.
    #[inline]
    pub(super) fn place(&mut self, candidate: Candidate, pattern: Pattern) -> Flow {
        (self.sink)(Step::placing(self.technique, pattern, candidate))
    }

    /// Reports a step that removes those of `targets` that are candidates, unless the technique
    /// has reached all of them already.
    #[inline]
    pub(super) fn eliminate(
        &mut self,
        targets: CandidateSet,
        pattern: impl FnOnce() -> Pattern,
    ) -> Flow {
        let gone = targets & *self.position.candidates();
        if gone.is_subset(&self.reached) && (!self.options.repeats || gone.is_empty()) {
            return GO_ON;
        }
        self.reached |= gone;
        (self.sink)(Step::eliminating(self.technique, pattern(), gone))
    }

    /// Reports a placement if the argument proves one, and its eliminations otherwise.
    pub(super) fn conclude(
        &mut self,
        proved: Option<Candidate>,
        gone: CandidateSet,
        pattern: impl FnOnce() -> Pattern,
    ) -> Flow {
        match proved {
            None => self.eliminate(gone, pattern),
            Some(_) if gone.is_subset(&self.reached) => GO_ON,
            Some(candidate) => {
                self.reached |= gone;
                self.place(candidate, pattern())
            }
        }
    }

    /// Like `eliminate`, for one digit.
    #[inline]
    pub(super) fn eliminate_digit(
        &mut self,
        digit: Digit,
        cells: CellSet,
        pattern: impl FnOnce() -> Pattern,
    ) -> Flow {
        if !cells.intersects(self.position.places(digit)) {
            return GO_ON;
        }
        self.eliminate(CandidateSet::of_digit(digit, cells), pattern)
    }
}
