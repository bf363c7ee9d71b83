//! Finds Exocets, and gathers all that each one proves into a step.

mod board;
mod fillings;
mod inferences;
mod junior;
mod layouts;
mod senior;
mod targets;
mod trap;

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::OnceCell;
use core::ops::ControlFlow::{self, Continue};

use crate::pattern::{Exocet, Inference, Pattern};
use crate::techniques::nets::refute_after;
use crate::techniques::{Flow, GO_ON, Search, best_first};
use crate::{CandidateSet, DigitSet, Step, Technique};
use board::Board;
use inferences::{INFERENCES, are_twins, double};
use junior::Base;
use layouts::Layouts;

/// With more digits in the houses among its premises, an argument is no longer one pattern.
const MOST_DIGITS: usize = 6;

/// The Exocets of a position, which its two techniques share.
pub(crate) struct Exocets {
    board: Board,
    bases: Vec<Base>,
    juniors: Vec<Exocet>,
    /// They are slow to find, so that waits until the Juniors have given nothing.
    seniors: OnceCell<Vec<Exocet>>,
}

impl Exocets {
    fn of(search: &mut Search<'_>) -> ControlFlow<(), Rc<Self>> {
        if let Some(known) = &search.exocets {
            return Continue(Rc::clone(known));
        }
        let board = Board::new(search);
        let bases = Base::all(&board);
        let juniors = junior::find(search, &board, &bases)?;
        let found = Rc::new(Self { board, bases, juniors, seniors: OnceCell::new() });
        Continue(Rc::clone(search.exocets.insert(found)))
    }

    fn seniors(&self, search: &mut Search<'_>) -> ControlFlow<(), &[Exocet]> {
        if let Some(known) = self.seniors.get() {
            return Continue(known);
        }
        let found = senior::find(search, &self.board, &self.bases, &self.juniors)?;
        Continue(self.seniors.get_or_init(|| found))
    }
}

pub(crate) fn exocet(search: &mut Search<'_>) -> Flow {
    let found = Exocets::of(search)?;
    let Exocets { board, juniors, .. } = &*found;
    if !search.options.wide {
        return one_by_one(search, board, juniors);
    }
    for (index, first) in juniors.iter().enumerate() {
        for second in &juniors[index + 1..] {
            let mut orders = [(first, second), (second, first)].into_iter();
            if let Some((one, other)) = orders.find(|(one, other)| are_twins(one, other)) {
                gather(search, board, one, Some(other))?;
            }
        }
    }
    juniors.iter().try_for_each(|exocet| gather(search, board, exocet, None))?;
    let seniors = found.seniors(search)?;
    seniors.iter().try_for_each(|exocet| gather(search, board, exocet, None))
}

/// An Exocet followed by an assumption.
pub(crate) fn exocet_net(search: &mut Search<'_>) -> Flow {
    let found = Exocets::of(search)?;
    let Exocets { board, juniors, .. } = &*found;
    juniors.iter().try_for_each(|exocet| test(search, board, exocet))?;
    if search.options.wide {
        let seniors = found.seniors(search)?;
        // With lodgers they are common, and harder to read than the chains that they would replace.
        let mut plain = seniors.iter().filter(|exocet| exocet.target_cells().len() == 2);
        plain.try_for_each(|exocet| test(search, board, exocet))?;
    }
    GO_ON
}

fn pattern(exocet: &Exocet, inference: Inference) -> Pattern {
    Pattern::Exocet(Box::new(Exocet { inference, ..exocet.clone() }))
}

/// Makes a step of each inference, as the seeds of the generator's first ladder expect.
fn one_by_one(search: &mut Search<'_>, board: &Board, exocets: &[Exocet]) -> Flow {
    let all: Vec<_> = exocets.iter().map(|exocet| Layouts::new(board, exocet)).collect();
    for infer in INFERENCES {
        search.spend(5 * exocets.len())?;
        for layouts in &all {
            if let Some((inference, gone)) = infer(board, layouts) {
                search.eliminate(gone, || pattern(layouts.exocet, inference))?;
            }
        }
    }
    GO_ON
}

/// Draws inferences, each from what the others have left, until none removes anything.
fn gather(search: &mut Search<'_>, board: &Board, exocet: &Exocet, twin: Option<&Exocet>) -> Flow {
    let (mut board, mut steps) = (Cow::Borrowed(board), Vec::new());
    let lay_out = |board: &Board| -> Vec<_> {
        [Some(exocet), twin].into_iter().flatten().map(|it| Layouts::new(board, it)).collect()
    };
    let mut halves = lay_out(&board);
    if twin.is_some() {
        let Some((inference, gone)) = double(&board, &halves) else { return GO_ON };
        steps.push(Step::eliminating(Technique::Exocet, pattern(exocet, inference), gone));
        board.to_mut().eliminate(gone);
        halves = lay_out(&board);
    }
    let mut known = usize::MAX;
    while known != steps.len() {
        known = steps.len();
        search.spend(20)?;
        for infer in INFERENCES {
            while let Some((half, (inference, gone))) =
                halves.iter().find_map(|half| Some((half.exocet, infer(&board, half)?)))
            {
                steps.push(Step::eliminating(Technique::Exocet, pattern(half, inference), gone));
                if is_too_large(&steps) {
                    steps.pop();
                    break;
                }
                board.to_mut().eliminate(gone);
                halves = lay_out(&board);
            }
        }
    }
    let gone = *search.position.candidates() - *board.position.candidates();
    search.eliminate(gone, || pattern(exocet, Inference::Several(steps)))
}

fn is_too_large(steps: &[Step]) -> bool {
    let mut premises = Vec::new();
    for rule in steps.iter().flat_map(|step| step.pattern().premises()) {
        if !premises.contains(&rule) {
            premises.push(rule);
        }
    }
    let digits = premises.iter().filter_map(|rule| rule.candidates().digits().only());
    premises.len() > Technique::Exocet.row().most_premises
        || DigitSet::from_iter(digits).len() > MOST_DIGITS
}

/// Tries each digit in each target, and follows it for as many premises as the shape allows.
fn test(search: &mut Search<'_>, board: &Board, exocet: &Exocet) -> Flow {
    search.spend(5)?;
    let (position, outcomes) =
        (search.position, fillings::Outcomes::new(board, &Layouts::new(board, exocet)));
    let mut found = Vec::new();
    for (index, target) in exocet.targets.into_iter().enumerate() {
        let tried = CandidateSet::product(exocet.digits, target.cells) & *position.candidates();
        for assumption in tried - search.reached {
            let ways = exocet.fillings(position, None).filter(|way| way[index] == assumption.digit);
            let mut lost = outcomes.agreed(ways);
            lost.remove(assumption);
            let first = pattern(exocet, Inference::Pairs(None));
            let Some(branch) = refute_after(search, assumption, lost, first)? else { continue };
            let gone = CandidateSet::from_iter([assumption]);
            let step =
                Step::eliminating(search.technique, pattern(exocet, Inference::Test(branch)), gone);
            let size = step.proof().premises.len();
            if size <= search.technique.row().most_premises {
                found.push((size, (gone, step)));
            }
        }
    }
    best_first(found).try_for_each(|(gone, step)| search.eliminate(gone, || step.pattern().clone()))
}
