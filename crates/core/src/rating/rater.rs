//! Solves by the scale's ladder, and remembers the hardest step.
//!
//! Which of two steps comes first hardly matters once both are below the hardest so far, so
//! chains and nets that are no harder than that are applied together.

use alloc::boxed::Box;
use core::mem::take;
use core::ops::ControlFlow::{self, Continue};

use super::{Grade, Rating, ScaleName, direct, scale};
use crate::board::Uniqueness;
use crate::crew::{Crew, Paused, alone};
use crate::meter::Meter;
use crate::pattern::{Deadly, Escape, Pattern};
use crate::techniques::basic::Single;
use crate::techniques::chains::easiest_chains;
use crate::techniques::nets::{Tier, easiest_nets};
use crate::techniques::{Finder, Memory, Search, sets};
use crate::{
    CandidateSet, Family, House, Level, Outcome, Position, Progress, Rule, Solver, Step, Technique,
    Technique::*, TechniqueSet,
};

#[derive(Clone, Copy)]
enum Rung {
    Pattern(Technique),
    Direct(Grade),
    Deadly(&'static [Technique]),
    Exclusion(Grade, Finder),
    Chains,
    Nets(Tier),
}

/// Each rung with the least that it is worth. A rung is used up before the next is tried, even
/// where a long step on it is worth more than a short one further up.
///
/// The rungs below 7.5 decide a puzzle's level, and so which puzzle a seed names. They never change.
const LADDER: [(u8, Rung); 31] = [
    (10, Rung::Pattern(HiddenSingle)),
    direct(17, Pointing, ScaleName::DirectPointing),
    direct(19, BoxLine, ScaleName::DirectBoxLine),
    direct(20, HiddenPair, ScaleName::DirectHiddenPair),
    pattern(NakedSingle),
    direct(25, HiddenTriple, ScaleName::DirectHiddenTriple),
    pattern(Pointing),
    pattern(BoxLine),
    pattern(NakedPair),
    pattern(XWing),
    pattern(HiddenPair),
    pattern(NakedTriple),
    pattern(Swordfish),
    pattern(HiddenTriple),
    pattern(YWing),
    pattern(XyzWing),
    (45, Rung::Deadly(&[UniqueRectangle, UniqueLoop])),
    pattern(NakedQuad),
    pattern(Jellyfish),
    pattern(HiddenQuad),
    (56, Rung::Deadly(&[Bug])),
    exclusion(62, ScaleName::AlignedPair, Finder::Board(sets::pairs_against_cells)),
    (65, Rung::Chains),
    exclusion(75, ScaleName::AlignedTriple, Finder::Board(sets::triples)),
    nets(Tier::OneDigit),
    nets(Tier::Splits),
    nets(Tier::Dynamic),
    nets(Tier::WithPatterns),
    nets(Tier::NestingChains),
    nets(Tier::NestingSplits),
    nets(Tier::NestingNets),
];

const fn pattern(technique: Technique) -> (u8, Rung) {
    (scale::fixed(technique).unwrap(), Rung::Pattern(technique))
}

const fn direct(tenths: u8, technique: Technique, name: ScaleName) -> (u8, Rung) {
    (tenths, Rung::Direct(Grade::named(tenths, technique, name)))
}

const fn exclusion(tenths: u8, name: ScaleName, finder: Finder) -> (u8, Rung) {
    let finder = finder.if_built(Family::AlmostLockedSets);
    (tenths, Rung::Exclusion(Grade::named(tenths, AlignedExclusion, name), finder))
}

const fn nets(tier: Tier) -> (u8, Rung) {
    (tier.grade().tenths, Rung::Nets(tier))
}

struct Rater<'a> {
    position: Position,
    hardest: Grade,
    memory: Memory,
    meter: Meter<'a>,
    crew: &'a Crew,
}

impl Solver {
    /// The most work that a whole rating takes, unless [`with_budget`](Self::with_budget) sets
    /// another: some tens of seconds.
    pub const RATING_BUDGET: u64 = Self::DEFAULT_BUDGET;

    /// Rates a position. The scale has its own techniques, so the solver's are ignored.
    ///
    /// ```
    /// # use ergoku_core::{Level, Puzzle, Setup, Solver};
    /// let givens = "..1....9.4.......7.278.9.1.2...8.....3.7.5.2.....3...5.7.4.126.3.......1.4....8..";
    /// let puzzle = Puzzle::new(&Setup::new(givens.parse()?))?;
    /// let rating = Solver::new().rate(puzzle.position());
    /// assert_eq!((rating.value(), rating.level()), (7.1, Level::Expert));
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn rate(&self, position: &Position) -> Rating {
        self.rate_watched(position, |_| ControlFlow::Continue(()))
    }

    /// The same, telling `watch` of its progress now and then. `Break` ends it with a lower bound.
    pub fn rate_watched(
        &self,
        position: &Position,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Rating {
        rate(position, self.rating_budget(), u8::MAX, &mut watch)
    }

    /// The same, with the help of a crew.
    #[doc(hidden)]
    pub fn rate_shared<'a>(&self, position: &'a Position, crew: &'a Crew) -> Paused<'a, Rating> {
        let budget = self.rating_budget();
        Box::pin(
            async move { rate_with(crew, position, budget, u8::MAX, &mut |_| Continue(())).await },
        )
    }

    /// The rating, unless it is above this level. That is often much quicker to learn.
    pub fn rate_up_to(&self, position: &Position, level: Level) -> Option<Rating> {
        let rating =
            rate(position, self.rating_budget(), level.most(), &mut |_| ControlFlow::Continue(()));
        (rating.level() <= level).then_some(rating)
    }
}

fn rate(
    position: &Position,
    budget: u64,
    most: u8,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Rating {
    alone(rate_with(&Crew::nobody(), position, budget, most, watch))
}

/// Stops early, with a lower bound, once the rating is known to be above `most`.
async fn rate_with(
    crew: &Crew,
    position: &Position,
    budget: u64,
    most: u8,
    watch: &mut dyn FnMut(Progress) -> ControlFlow<()>,
) -> Rating {
    let mut position = position.clone();
    // The scale's deadly patterns need both digits in every cell.
    if position.uniqueness == Uniqueness::Givens {
        position.uniqueness = Uniqueness::Pencilmarks;
    }
    let hardest = Grade::named(10, HiddenSingle, ScaleName::LastCell);
    let meter = Meter::new(budget, watch);
    let mut rater = Rater { position, hardest, memory: Memory::default(), meter, crew };
    while !rater.position.is_solved() && rater.hardest.tenths <= most && rater.climb(most).await {}
    let outcome = rater.meter.cut_short().unwrap_or(Outcome::Stuck);
    Rating { hardest: rater.hardest, cut_short: (!rater.position.is_solved()).then_some(outcome) }
}

impl Rater<'_> {
    /// Takes the first rung that applies, and tells whether there was one.
    async fn climb(&mut self, most: u8) -> bool {
        for &(least, rung) in &LADDER {
            let found = if least > most {
                None
            } else if !cfg!(feature = "expert") && least > Level::Medium.most() {
                self.leave_out()
            } else if let Rung::Nets(tier) = rung {
                self.take_nets(tier).await
            } else {
                self.take(rung)
            };
            if let Some(grade) = found {
                self.raise(grade);
                return true;
            }
            if least > most || self.meter.cut_short().is_some() {
                // All below this rung has failed, so the rating is at least its own.
                self.raise(if let Rung::Nets(tier) = rung {
                    tier.grade()
                } else {
                    Grade { tenths: least, ..self.hardest }
                });
                return false;
            }
        }
        false
    }

    fn leave_out(&mut self) -> Option<Grade> {
        let _ = self.meter.stop(Outcome::LeftOut);
        None
    }

    fn raise(&mut self, grade: Grade) {
        if grade.tenths > self.hardest.tenths {
            self.hardest = grade;
        }
    }

    fn take(&mut self, rung: Rung) -> Option<Grade> {
        let ceiling = self.hardest.tenths;
        let (grade, gone) = match rung {
            Rung::Pattern(technique @ (HiddenSingle | NakedSingle)) => {
                return self.take_single(technique);
            }
            Rung::Pattern(technique @ (Pointing | BoxLine)) => self.intersections(technique)?,
            Rung::Pattern(technique) => return self.take_pattern(technique),
            Rung::Direct(grade) => return self.take_direct(grade),
            // Spelled out so that the compiler drops the engines below.
            _ if !cfg!(feature = "expert") => return self.leave_out(),
            Rung::Deadly(techniques) => return self.take_deadly(techniques),
            Rung::Exclusion(grade, finder) => {
                // Pairs and triples are one technique, so the memory can serve just one of them.
                let kept =
                    (grade.name == Some(ScaleName::AlignedPair)).then(|| take(&mut self.memory));
                let step = self.first(grade.technique, finder, |_, step| Some(step));
                if let Some(kept) = kept {
                    self.memory = kept;
                }
                let step = step?;
                (grade, step.eliminations().iter().copied().collect())
            }
            Rung::Chains => easiest_chains(&self.position, ceiling)?,
            // Only these can pause, so `climb` takes them itself.
            Rung::Nets(_) => return None,
        };
        gone.iter().for_each(|candidate| self.position.eliminate(candidate));
        Some(grade)
    }

    async fn take_nets(&mut self, tier: Tier) -> Option<Grade> {
        if !cfg!(feature = "advanced") {
            return self.leave_out();
        }
        let Self { position, hardest, memory, meter, crew } = self;
        let (grade, gone) =
            easiest_nets(position, tier, hardest.tenths, memory, meter, crew).await?;
        gone.iter().for_each(|candidate| position.eliminate(candidate));
        Some(grade)
    }

    #[inline]
    fn take_single(&mut self, technique: Technique) -> Option<Grade> {
        let single = Single::easiest(&self.position, TechniqueSet::of(technique))?;
        let (grade, open) =
            (Grade::new(scale::single(single.rule), technique), self.position.open_cells());
        if grade.tenths > self.hardest.tenths
            && let Some(cell) = House::all().find_map(|house| (house.cells() & open).only())
        {
            // The last cell of a house is worth less than any other single.
            self.position.place(self.position.choices(Rule::Cell(cell)).next()?);
            return Some(self.hardest);
        }
        self.position.place(single.candidate);
        Some(grade)
    }

    fn take_pattern(&mut self, technique: Technique) -> Option<Grade> {
        let step = self.first(technique, technique.row().finder, |_, step| Some(step))?;
        self.position.apply(&step);
        Some(Grade::new(scale::of(&step), technique))
    }

    /// No intersection spoils another, so all are taken at once.
    fn intersections(&mut self, technique: Technique) -> Option<(Grade, CandidateSet)> {
        let (tenths, mut gone) = (scale::fixed(technique)?, CandidateSet::EMPTY);
        self.first(technique, technique.row().finder, |_, step| {
            step.eliminations().iter().for_each(|&candidate| gone.insert(candidate));
            None::<()>
        });
        (!gone.is_empty()).then(|| (Grade::new(tenths, technique), gone))
    }

    fn take_direct(&mut self, grade: Grade) -> Option<Grade> {
        // Its plain form, which does at least as much, costs nothing by now.
        if scale::fixed(grade.technique) <= Some(self.hardest.tenths) {
            return None;
        }
        let finder = grade.technique.row().finder;
        let single = self.first(grade.technique, finder, |position, step| {
            direct::single_after(position, &step)
        })?;
        self.position.place(single);
        Some(grade)
    }

    fn take_deadly(&mut self, techniques: &[Technique]) -> Option<Grade> {
        let mut best: Option<(u8, Step)> = None;
        for &technique in techniques {
            self.first(technique, technique.row().finder, |position, step| {
                let tenths = deadly_worth(position, &step)?;
                best.take_if(|best| tenths < best.0);
                best.get_or_insert((tenths, step));
                None::<()>
            });
        }
        let (tenths, step) = best?;
        self.position.apply(&step);
        Some(Grade::new(tenths, step.technique()))
    }

    /// The first of a finder's steps that `pick` makes something of.
    #[inline]
    fn first<T>(
        &mut self,
        technique: Technique,
        finder: Finder,
        mut pick: impl FnMut(&Position, Step) -> Option<T>,
    ) -> Option<T> {
        let mut picked = None;
        let mut sink = |step| {
            picked = pick(&self.position, step);
            if picked.is_some() { ControlFlow::Break(()) } else { Continue(()) }
        };
        Search::run_one(technique, finder, &self.position, &mut self.memory, &mut sink);
        picked
    }
}

/// The scale has no type 6, and counts a large type 3 set as the hidden set that mirrors it.
fn deadly_worth(position: &Position, step: &Step) -> Option<u8> {
    let Pattern::Deadly(pattern @ Deadly { escape, .. }) = step.pattern() else { return None };
    let size = match *escape {
        Escape::XWing { .. } => return None,
        Escape::Subset { digits, .. } if step.technique() == Bug => digits.len(),
        Escape::Subset { house, digits, .. } => {
            let mirror = (house.cells() & position.open_cells()).len() - digits.len();
            Some(digits.len().min(mirror))
                .filter(|&size| size >= pattern.escapes(position).digits().len().max(2))?
        }
        _ => 0,
    };
    Some(scale::deadly_with_set(step, size))
}
