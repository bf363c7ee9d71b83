//! Sets of cells that have almost no digit to spare.

mod aligned;
mod almost_locked;
mod almost_locked_candidates;
mod groups;
mod set_links;
mod sue_de_coq;

pub(crate) use aligned::{aligned_exclusion, pairs_against_cells, triples};
pub(super) use almost_locked::{AlmostLockedSets, HouseSets};
pub(crate) use almost_locked_candidates::almost_locked_candidates;
pub(super) use groups::Groups;
pub(super) use set_links::{Key, Span};
pub(crate) use sue_de_coq::sue_de_coq;
