//! Ways to build the many short lists that a search needs, with few allocations and few branches.

use alloc::vec;
use alloc::vec::Vec;

/// The indexes of some items, threaded into lists.
pub(super) struct Lists {
    firsts: Vec<u32>,
    /// For each item, the next of its list.
    nexts: Vec<u32>,
}

const END: u32 = u32::MAX;

impl Lists {
    /// Takes the list of each item, and how many lists there are.
    #[inline]
    pub(super) fn new(
        lists: impl DoubleEndedIterator<Item = u32> + ExactSizeIterator,
        count: usize,
    ) -> Self {
        let (mut firsts, mut nexts) = (vec![END; count], vec![END; lists.len()]);
        for (item, (next, list)) in nexts.iter_mut().zip(lists).enumerate().rev() {
            *next = core::mem::replace(&mut firsts[list as usize], item as u32);
        }
        Self { firsts, nexts }
    }

    #[inline]
    pub(super) fn get(&self, list: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let mut next = self.firsts[list] as usize;
        core::iter::from_fn(move || {
            let after = *self.nexts.get(next)?;
            Some(core::mem::replace(&mut next, after as usize))
        })
    }
}

/// Adds the items that pass. It takes no branch on each, so it suits a test that is hard to guess.
#[inline(always)]
pub(super) fn sift<T: Copy + Default>(
    kept: &mut Vec<T>,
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

/// The same for the items that are there already.
#[inline(always)]
pub(super) fn keep<T: Copy>(items: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    let (mut end, all) = (0, &mut items[..]);
    for index in 0..all.len() {
        let item = all[index];
        all[end] = item;
        end += usize::from(passes(&item));
    }
    items.truncate(end);
}

/// Sorts a handful of items. The library's sort would add kilobytes to the widget for each use.
#[inline]
pub(super) fn sort_few<T, Key: Ord>(items: &mut [T], key: impl Fn(&T) -> Key) {
    for end in 1..items.len() {
        let own = key(&items[end]);
        let mut place = end;
        while place > 0 && key(&items[place - 1]) > own {
            items.swap(place - 1, place);
            place -= 1;
        }
    }
}

/// Adds so many items. They are made three at a time, needed or not, which spares most branches.
#[inline(always)]
pub(super) fn add_few<T: Copy>(list: &mut Vec<T>, count: usize, mut next: impl FnMut() -> T) {
    let end = list.len() + count;
    loop {
        list.extend_from_slice(&[next(), next(), next()]);
        if list.len() >= end {
            return list.truncate(end);
        }
    }
}
