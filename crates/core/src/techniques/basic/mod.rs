//! Techniques that look at one house, or at two that cross.

mod intersections;
mod singles;
mod subsets;

pub(super) use intersections::locked_digits;
pub(crate) use intersections::{box_line, pointing};
pub(crate) use singles::{Single, hidden_single, naked_single};
pub(crate) use subsets::{hidden_set, naked_set};
