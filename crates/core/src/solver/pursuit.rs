//! Seeks the steps of least effort that reach a near goal, such as the next digit.
//!
//! One trail grows by its cheapest leads. Each lead that reaches the goal is priced with only the
//! steps that it depends on, and the cheapest wins.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::Solver;
use super::trail::{Lead, PER_EFFORT, Trail};
use crate::meter::{Outcome, Progress};
use crate::techniques::best_first;
use crate::{Family, Position, Step, Technique, TechniqueSet};

/// The work after which no further round of hard steps begins.
const BUDGET: u64 = 60_000;
/// The work charged for a search that ends before its first report.
const LEAST_WORK: u64 = 40;
/// What the least of hard steps costs.
const LEAST_HARD: usize = 3 * PER_EFFORT;

pub(super) type Watch<'a> = &'a mut dyn FnMut(Progress) -> ControlFlow<()>;

pub(super) struct Pursuit<'a> {
    solver: &'a Solver,
    basics: Solver,
    /// Whether a step reaches the goal.
    goal: &'a dyn Fn(&Step) -> bool,
    watch: Watch<'a>,
    work: u64,
    /// The cheapest steps so far that reach the goal, if any do.
    pub(super) best: Vec<Step>,
    best_cost: usize,
}

impl<'a> Pursuit<'a> {
    pub(super) fn new(
        solver: &'a Solver,
        goal: &'a dyn Fn(&Step) -> bool,
        watch: Watch<'a>,
    ) -> Self {
        let basics = solver.only(Family::is_basic);
        Self { solver, basics, goal, watch, work: 0, best: Vec::new(), best_cost: usize::MAX }
    }

    /// Tries the basics and, only if they fall short, the hard steps short of the extreme ones.
    pub(super) fn run(&mut self, start: &Position) -> Result<(), Outcome> {
        let mut trail = Trail::new(start);
        self.follow_basics(&mut trail);
        let hard = self.solver.only(|family| !family.is_basic() && !family.is_extreme());
        if self.best.is_empty() && !hard.techniques().is_empty() {
            if !cfg!(feature = "expert") {
                return Err(Outcome::LeftOut);
            }
            let hard = hard.with_budget(self.solver.search_budget().min(BUDGET));
            while self.work < BUDGET && self.hard_round(&hard, &mut trail)? {}
        }
        Ok(())
    }

    /// Follows a ladder to the goal, for as long as a second budget lasts. Returns its first step.
    pub(super) fn climb(&mut self, ladder: &Solver, start: &Position) -> Result<Step, Outcome> {
        let (mut trail, mut path, mut first) = (Trail::new(start), ladder.path(start), None);
        let limit = self.work + 2 * BUDGET;
        while self.work < limit {
            let Some(step) = self.metered(|watch| path.next_watched(watch)) else { break };
            first.get_or_insert_with(|| step.clone());
            let lead = trail.lead(step);
            let Some(lead) = self.short_of_goal(&trail, lead) else { break };
            trail.take(lead);
        }
        match path.outcome() {
            Some(outcome @ (Outcome::Cancelled | Outcome::LeftOut)) => Err(outcome),
            outcome => first.ok_or(outcome.unwrap_or(Outcome::Stuck)),
        }
    }

    /// Takes the cheapest basic step again and again, while it could be part of a better answer.
    fn follow_basics(&mut self, trail: &mut Trail) {
        loop {
            self.work += LEAST_WORK;
            let mut cheapest: Option<Lead> = None;
            for step in self.basics.all_steps(&trail.position).steps {
                if let Some(lead) = self.short_of_goal(trail, trail.lead(step))
                    && cheapest.as_ref().is_none_or(|other| lead.cost < other.cost)
                {
                    cheapest = Some(lead);
                }
            }
            match cheapest {
                Some(lead) if lead.cost < self.best_cost => trail.take(lead),
                _ => return,
            }
        }
    }

    /// Tries each hard step with the basics after it, and then takes the cheapest of those that
    /// fall short. Tells whether there were any that another hard step could usefully follow.
    fn hard_round(&mut self, hard: &Solver, trail: &mut Trail) -> Result<bool, Outcome> {
        let found = self.metered(|watch| hard.all_steps_watched(&trail.position, watch));
        if found.cut_short == Some(Outcome::Cancelled) {
            return Err(Outcome::Cancelled);
        }
        let leads = found.steps.into_iter().map(|step| trail.lead(step));
        let leads = best_first(leads.map(|lead| (lead.cost, Box::new(lead))).collect());
        let mut short = Vec::new();
        for lead in leads {
            if lead.cost >= self.best_cost {
                break;
            }
            let Some(lead) = self.short_of_goal(trail, *lead) else { continue };
            if self.basics_finish(&trail.position, &lead.step) {
                let mut trial = trail.clone();
                trial.take(lead);
                self.follow_basics(&mut trial);
            } else {
                short.push(lead);
            }
        }
        short.retain(|lead| lead.cost + LEAST_HARD < self.best_cost);
        let Some(effort) = short.first().map(|lead| lead.cost / PER_EFFORT) else {
            return Ok(false);
        };
        for lead in short.into_iter().take_while(|lead| lead.cost / PER_EFFORT <= effort + 1) {
            trail.renewed(lead).into_iter().for_each(|lead| trail.take(lead));
        }
        self.follow_basics(trail);
        Ok(true)
    }

    /// Whether the basics reach the goal after this step. It is quicker than finding how best.
    fn basics_finish(&mut self, position: &Position, step: &Step) -> bool {
        self.work += LEAST_WORK;
        let mut after = position.clone();
        after.apply(step);
        self.basics.path(&after).any(|step| (self.goal)(&step))
    }

    /// Hands back a lead that does not reach the goal. One that does is kept if it is the best.
    fn short_of_goal(&mut self, trail: &Trail, lead: Lead) -> Option<Lead> {
        if !(self.goal)(&lead.step) {
            return Some(lead);
        }
        if lead.cost < self.best_cost {
            (self.best_cost, self.best) = (lead.cost, trail.steps_to(lead));
        }
        None
    }

    /// Runs a search, and counts the work that it reports.
    fn metered<Found>(&mut self, search: impl FnOnce(Watch<'_>) -> Found) -> Found {
        let mut work = LEAST_WORK;
        let found = search(&mut |progress| {
            work = progress.work;
            (self.watch)(progress)
        });
        self.work += work;
        found
    }
}

/// Gives each step all the eliminations of its pattern, some of which a step that was left out may
/// have made first. Otherwise a reader would later be shown the same pattern again.
pub(super) fn complete(start: &Position, steps: &mut [Step]) {
    let mut position = start.clone();
    for step in steps {
        let technique = step.technique();
        if step.placements().is_empty() && technique <= Technique::AlsAic {
            let solver = Solver::new().with_techniques(TechniqueSet::of(technique)).with_repeats();
            for whole in solver.all_steps(&position).steps {
                let covers = |gone| whole.eliminations().contains(gone);
                if whole.pattern() == step.pattern() && step.eliminations().iter().all(covers) {
                    *step = whole;
                    break;
                }
            }
        }
        position.apply(step);
    }
}
