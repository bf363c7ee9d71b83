//! Many short lists of numbers in one allocation.

use alloc::vec;
use alloc::vec::Vec;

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
