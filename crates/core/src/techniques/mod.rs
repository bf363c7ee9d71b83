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

/// The findings by rank, lowest first. Usually only the first is wanted, so nothing is sorted.
fn best_first<Rank: Ord + Copy, T>(
    mut found: alloc::vec::Vec<(Rank, T)>,
) -> impl Iterator<Item = T> {
    core::iter::from_fn(move || {
        let best = (0..found.len()).min_by_key(|&index| found[index].0)?;
        Some(found.remove(best).1)
    })
}

/// Adds the items that pass. It takes no branch on each, so it suits a test that is hard to guess.
#[inline(always)]
fn sift<T: Copy + Default>(
    kept: &mut alloc::vec::Vec<T>,
    items: impl ExactSizeIterator<Item = T>,
    passes: impl Fn(&T) -> bool,
) {
    let mut end = kept.len();
    kept.resize(end + items.len(), T::default());
    for item in items {
        kept[end] = item;
        end += usize::from(passes(&item));
    }
    kept.truncate(end);
}

/// Adds so many items. They are made three at a time, needed or not, which spares most branches.
#[inline(always)]
fn add_few<T: Copy>(list: &mut alloc::vec::Vec<T>, count: usize, mut next: impl FnMut() -> T) {
    let end = list.len() + count;
    loop {
        list.extend_from_slice(&[next(), next(), next()]);
        if list.len() >= end {
            return list.truncate(end);
        }
    }
}

#[cfg(test)]
mod tests;
