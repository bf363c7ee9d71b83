//! The way to the next digit.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use super::Solver;
use super::pursuit::{Pursuit, complete};
use crate::meter::{Outcome, Progress};
use crate::techniques::basic::Single;
use crate::{Position, Step};

impl Solver {
    /// The steps of least [effort](Step::effort) found that end in a placement, each of which the
    /// placement depends on. Ties go to fewer and easier steps.
    ///
    /// The search has a small work budget of its own, and takes an exotic pattern or a last resort
    /// only where it finds no way without. If no placement is within reach, the result is the
    /// easiest step alone. `watch` is told of progress now and then, and `Break` cancels.
    ///
    /// # Errors
    ///
    /// Those of [`next_step`](Self::next_step), and [`Outcome::Cancelled`].
    ///
    /// # Examples
    ///
    /// ```
    /// # use ergoku_core::*;
    /// # use core::ops::ControlFlow;
    /// # let givens = "..1....9.4.......7.278.9.1.2...8.....3.7.5.2.....3...5.7.4.126.3.......1.4....8..";
    /// # let puzzle = Puzzle::new(&Setup::new(givens.parse()?))?;
    /// let steps = Solver::new().steps_to_digit(puzzle.position(), |_| ControlFlow::Continue(()));
    /// assert_eq!(steps.expect("a way")[0].placements(), ["3r2c3".parse()?]);
    /// # Ok::<(), Box<dyn core::error::Error>>(())
    /// ```
    pub fn steps_to_digit(
        &self,
        position: &Position,
        mut watch: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Vec<Step>, Outcome> {
        if let Some(single) = Single::easiest(position, self.techniques()).map(Single::step) {
            return Ok(Vec::from([single]));
        }
        if position.is_solved() {
            return Err(Outcome::Solved);
        }
        let places = |step: &Step| !step.placements().is_empty();
        let mut pursuit = Pursuit::new(self, &places, &mut watch);
        pursuit.run(position)?;
        if pursuit.best.is_empty() {
            if !cfg!(feature = "expert") {
                return Err(Outcome::LeftOut);
            }
            let easiest = pursuit.climb(self, position)?;
            if pursuit.best.is_empty() {
                return Ok(Vec::from([easiest]));
            }
        } else if cfg!(feature = "expert") && pursuit.best.iter().any(|step| step.effort() > 0) {
            // The ladder goes deeper than the rounds do, and now and then that is cheaper.
            let patterns = self.only(|family| !family.is_extreme());
            if pursuit.climb(&patterns, position) == Err(Outcome::Cancelled) {
                return Err(Outcome::Cancelled);
            }
        }
        complete(position, &mut pursuit.best);
        Ok(pursuit.best)
    }
}
