//! The easiest step, again and again.

use core::ops::ControlFlow;

use super::Solver;
use crate::techniques::Memory;
use crate::techniques::basic::Single;
use crate::{Outcome, Position, Progress, Step};

/// The steps from a position to its solution, or as far as the techniques go.
#[derive(Clone)]
pub struct Path {
    solver: Solver,
    position: Position,
    memory: Memory,
    outcome: Option<Outcome>,
}

impl Solver {
    /// The easiest step again and again, each applied before the next is sought.
    pub fn path(&self, position: &Position) -> Path {
        Path {
            solver: self.clone(),
            position: position.clone(),
            memory: Memory::default(),
            outcome: None,
        }
    }
}

impl Path {
    /// The position after the steps taken so far.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// How the path ended, once the iterator has returned `None`.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The next step, telling `watch` of the search's progress now and then. `Break` cancels it.
    #[inline]
    pub fn next_watched(
        &mut self,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Option<Step> {
        if self.outcome.is_some() {
            return None;
        }
        if let Some(single) = Single::easiest(&self.position, self.solver.techniques()) {
            self.position.place(single.candidate);
            return Some(single.step());
        }
        let next = self.solver.beyond_singles(&self.position, &mut self.memory, &mut watch);
        match &next {
            Ok(step) => self.position.apply(step),
            Err(outcome) => self.outcome = Some(*outcome),
        }
        next.ok()
    }
}

impl Iterator for Path {
    type Item = Step;

    #[inline]
    fn next(&mut self) -> Option<Step> {
        self.next_watched(|_| ControlFlow::Continue(()))
    }
}
