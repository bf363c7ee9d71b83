//! Last resorts: assume a candidate, and follow what it forces.
//!
//! [`screen`] tries every assumption at once but keeps no reasons. A [`trial`] follows one and
//! keeps them, and [`prune`] cuts it down to the branch that a reader sees. [`shortcut`] seeks a
//! shorter one, and [`choice`] ranks them. [`depth`] tells which assumptions fail with others inside.
//! The rating scale counts nodes instead, which [`rated`] does.

mod bowman_bingo;
mod choice;
mod depth;
mod follow;
mod forcing_net;
mod layout;
mod nested_net;
mod patterns;
mod prune;
mod rated;
mod screen;
mod shortcut;
mod trial;

pub(crate) use bowman_bingo::bowman_bingo;
pub(crate) use forcing_net::forcing_net;
pub(crate) use nested_net::nested_net;
pub(crate) use rated::{Fates, Followed, Share, Tier, easiest_nets};

use alloc::vec::Vec;
use core::ops::ControlFlow::Continue;

use crate::pattern::{Branch, Pattern};
use crate::techniques::{Flow, Search, best_first};
use crate::{Candidate, CandidateSet, Step};
use prune::refutation;

/// Reports the assumptions of these failed branches as false, cheapest first.
fn report(search: &mut Search<'_>, found: Vec<(usize, Branch)>) -> Flow {
    best_first(found).try_for_each(|branch| {
        search.eliminate(CandidateSet::from_iter([branch.assumption]), || refutation(branch))
    })
}

/// How an assumption fails, given a pattern by which it removes `lost`. The pattern is the branch's
/// first step. There is no branch if the failure does not need it.
pub(super) fn refute_after(
    search: &mut Search<'_>,
    assumption: Candidate,
    lost: CandidateSet,
    pattern: Pattern,
) -> follow::Metered<Option<Branch>> {
    let mut position = search.position.clone();
    lost.iter().for_each(|candidate| position.eliminate(candidate));
    let Some((_, mut branch)) = follow::branch(search, &position, assumption, None, 0)? else {
        return Continue(None);
    };
    let needed = lost & prune::relied_on(&refutation(branch.clone()), CandidateSet::EMPTY);
    branch.steps.insert(0, Step::eliminating(search.technique, pattern, needed));
    Continue((!needed.is_empty()).then_some(branch))
}
