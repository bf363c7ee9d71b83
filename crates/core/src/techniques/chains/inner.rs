//! The part of a graph that a chain can pass through. The other nodes only begin or end one.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::graph::Member;
use crate::techniques::lists::{add_few, sift};

const OUTER: u32 = u32::MAX;

/// The nodes that have a weak link, numbered anew so that a wave over them stays small.
#[derive(Default)]
pub(super) struct Inner {
    /// Their numbers in the graph.
    pub(super) nodes: Vec<u32>,
    /// For each node of the graph, its number here.
    places: Vec<u32>,
    pub(super) weak: Vec<[u32; 2]>,
    pub(super) strong: Vec<[u32; 2]>,
}

impl Inner {
    #[inline(always)]
    pub(super) fn new(count: usize, weak: &[[u32; 2]], members: &[Member]) -> Self {
        let (mut nodes, mut places, mut inside) = (Vec::new(), vec![OUTER; count], Vec::new());
        weak.as_flattened().iter().for_each(|&node| places[node as usize] = 0);
        sift(&mut nodes, 0..count as u32, |&node| places[node as usize] == 0);
        (0..).zip(&nodes).for_each(|(place, &node)| places[node as usize] = place);
        let place = |node: u32| places[node as usize];
        let weak = weak.iter().map(|&[one, other]| [place(one), place(other)]).collect();
        sift(&mut inside, members.iter().map(|&[tie, node]| [tie, place(node)]), |it| {
            it[1] != OUTER
        });
        let (mut strong, mut first) = (Vec::with_capacity(2 * inside.len()), 0);
        for (index, &[tie, node]) in inside.iter().enumerate() {
            first = select_unpredictable(tie == inside[first][0], first, index);
            let mut earlier = (first..).map(|other| inside[other.min(index)][1]);
            add_few(&mut strong, index - first, || [earlier.next().unwrap_or(node), node]);
        }
        Self { nodes, places, weak, strong }
    }

    /// The number that a node of the graph has here, or one past them all.
    #[inline(always)]
    pub(super) fn place(&self, node: usize) -> usize {
        self.places[node] as usize
    }
}
