use alloc::vec::Vec;

use super::prune::{Goal, prune};
use super::report;
use super::trial::{Reach, Trial};
use crate::bingo::Form;
use crate::techniques::{Flow, Search};
use crate::{Candidate, CandidateSet, Position};

/// Tests every candidate, and reports the failed trials with the fewest chips first.
pub(crate) fn bowman_bingo(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let reach =
        if search.options.bingo_form == Form::CellsOnly { Reach::Cells } else { Reach::Everything };
    let mut trial = Trial::new(position, reach);
    search.spend(20)?;
    let mut harmless = CandidateSet::EMPTY;
    let mut found = Vec::new();
    for candidate in *position.candidates() - search.reached {
        if harmless.contains(candidate) {
            continue;
        }
        match trial.assume(candidate) {
            // A trial of anything that this one forced would lay only some of the same chips.
            Ok(()) => trial.chips().for_each(|chip| harmless.insert(chip)),
            Err(contradiction) => {
                search.spend(1)?;
                found.extend(prune(&trial, Goal::Fails(contradiction), &mut |_, _, _| None).map(
                    |(chips, branch)| {
                        (chips * PREFERENCES + preference(position, candidate), branch)
                    },
                ));
            }
        }
    }
    report(search, found)
}

const PREFERENCES: usize = 128;

/// Breaks ties, lowest first: a candidate whose loss forces another, then one with many rivals.
fn preference(position: &Position, candidate: Candidate) -> usize {
    let rivals = (candidate.rivals() & *position.candidates()).len();
    (if position.narrowest_rule(candidate) == 2 { PREFERENCES / 2 } else { PREFERENCES - 1 })
        - rivals
}
