//! Ways to build the many short lists that a search needs, with few allocations and few branches.

use alloc::vec;
use alloc::vec::Vec;

/// Lists of numbers in one allocation.
pub(super) struct Lists {
    items: Vec<u32>,
    /// List `n` is `items[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<u32>,
}

impl Lists {
    /// Sorts pairs into so many lists. One `side` of each names a list, and the other goes in it.
    pub(super) fn of_pairs(pairs: &[[u32; 2]], side: usize, count: usize) -> Self {
        let mut bounds = vec![0; count + 1];
        pairs.iter().for_each(|pair| bounds[pair[side] as usize] += 1);
        (0..count).for_each(|list| bounds[list + 1] += bounds[list]);
        let mut items = vec![0; pairs.len()];
        for pair in pairs.iter().rev() {
            let end = &mut bounds[pair[side] as usize];
            *end -= 1;
            items[*end as usize] = pair[1 - side];
        }
        Self { items, bounds }
    }

    #[inline]
    pub(super) fn get(&self, list: usize) -> impl Iterator<Item = usize> + Clone + '_ {
        let items = &self.items[self.bounds[list] as usize..self.bounds[list + 1] as usize];
        items.iter().map(|&item| item as usize)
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
