//! The techniques: pure functions from a position to steps, handed to a sink that can stop them.

pub(crate) mod basic;
pub(crate) mod chains;
pub(crate) mod coloring;
mod combinations;
pub(crate) mod exotic;
mod field;
pub(crate) mod fish;
mod holders;
mod lanes;
mod lists;
mod memory;
pub(crate) mod nets;
mod placements;
mod search;
pub(crate) mod sets;
mod site;
pub(crate) mod templates;
pub(crate) mod uniqueness;
pub(crate) mod wings;

pub(crate) use memory::Memory;
pub(crate) use search::{Finder, Search, SearchOptions};

/// `Break` once the sink wants no more steps.
type Flow = core::ops::ControlFlow<()>;

const GO_ON: Flow = Flow::Continue(());

/// The findings by rank, lowest first. Usually only the first few are wanted, so nothing is sorted.
pub(crate) fn best_first<Rank: Ord + Copy, T>(
    mut found: alloc::vec::Vec<(Rank, T)>,
) -> impl Iterator<Item = T> {
    core::iter::from_fn(move || {
        let best = (0..found.len()).min_by_key(|&index| found[index].0)?;
        Some(found.remove(best).1)
    })
}

#[cfg(test)]
mod tests;
