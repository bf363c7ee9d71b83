//! Numbers a graph's nodes in the order that they are met.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::pattern::Node;
use crate::techniques::sets::{Key, Span};
use crate::techniques::site::Site;
use crate::{Candidate, Digit};

const UNMET: u32 = u32::MAX;

pub(super) struct Nodes {
    /// By key.
    numbers: Vec<u32>,
    /// By number. Past the `count` there is room for more.
    keys: Vec<Key>,
    count: usize,
    spans: Vec<Span>,
}

impl Nodes {
    /// With room for all sites and so many spans, or else for single candidates alone.
    pub(super) fn with_room(spans: Option<usize>) -> Self {
        Self {
            numbers: vec![UNMET; spans.map_or(Candidate::COUNT, |spans| Site::COUNT + spans)],
            keys: Vec::with_capacity(2 * spans.unwrap_or(0)),
            count: 0,
            spans: Vec::with_capacity(spans.unwrap_or(0)),
        }
    }

    /// Takes over the nodes of a smaller graph, while it has none itself.
    pub(super) fn start_from(&mut self, smaller: &Self) {
        self.numbers[..smaller.numbers.len()].copy_from_slice(&smaller.numbers);
        self.keys.extend(&smaller.keys[..smaller.count]);
        self.count = smaller.count;
    }

    pub(super) fn len(&self) -> usize {
        self.count
    }

    /// Adds the spans of a house. Returns what turns that house's keys into the graph's.
    #[inline(always)]
    pub(super) fn admit(&mut self, spans: &[Span]) -> impl Fn(Key) -> Key + use<> {
        let shift = self.spans.len() as Key;
        self.spans.extend(spans);
        move |key| key + if key < Site::COUNT as Key { 0 } else { shift }
    }

    /// Turns keys into numbers, and takes no branch on whether a node is new.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn number<'a>(&mut self, keys: impl ExactSizeIterator<Item = &'a mut u32>) {
        self.keys.resize(self.count + keys.len(), 0);
        let (numbers, met, mut count) = (&mut self.numbers[..], &mut self.keys[..], self.count);
        for key in keys {
            let known = numbers[*key as usize];
            let number = known.min(count as u32);
            (met[count], numbers[*key as usize]) = (*key, number);
            count += usize::from(known == UNMET);
            *key = number;
        }
        self.count = count;
    }

    /// Whether it is a span, or a site that has been met.
    #[inline(always)]
    pub(super) fn has(&self, key: Key) -> bool {
        (key >= Site::COUNT as Key) | (self.numbers[key as usize] != UNMET)
    }

    #[inline(always)]
    pub(super) fn number_of(&self, site: Site) -> u32 {
        self.numbers[site.index()]
    }

    /// The nodes with these numbers, which must be sites.
    #[inline(always)]
    pub(super) fn sites(&self, numbers: Range<usize>) -> impl ExactSizeIterator<Item = Site> + '_ {
        self.keys[numbers].iter().map(|&key| Site::from_index(key as usize))
    }

    pub(super) fn node(&self, number: usize) -> Node {
        let key = self.keys[number] as usize;
        let span = key.checked_sub(Site::COUNT).map(|index| self.spans[index].node());
        span.unwrap_or_else(|| Site::from_index(key).node())
    }

    #[inline]
    pub(super) fn digit(&self, number: usize) -> Digit {
        let key = self.keys[number] as usize;
        let span = key.checked_sub(Site::COUNT).map(|index| self.spans[index].digit);
        span.unwrap_or(Site::from_index(key).digit)
    }
}
