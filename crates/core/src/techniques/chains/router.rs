//! Finds the cheapest chain of a given length that ends in a rival of one target.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;

use super::graphs::SharedGraph;
use super::walk::{Walk, Way};
use crate::pattern::Link;
use crate::techniques::lists::sort_few;
use crate::{Candidate, CandidateSet, Position};

/// The fewest links, and then premises, from a false node to a true rival of the target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// The links in the upper half, and the premises in the lower.
    both: u32,
}

impl Distance {
    const FAR: Self = Self { both: u32::MAX };

    fn new(links: usize, cost: usize) -> Self {
        Self { both: (links << 16 | cost) as u32 }
    }

    pub(super) fn links(self) -> usize {
        (self.both >> 16) as usize
    }

    pub(super) fn cost(self) -> usize {
        usize::from(self.both as u16)
    }
}

pub(super) struct Router<'a> {
    pub(super) graph: &'a SharedGraph,
    target: Candidate,
    /// The nodes that rule it out.
    pub(super) ends: Vec<usize>,
    pub(super) distances: Vec<Distance>,
    /// The nodes that its routes have tried.
    tries: Cell<usize>,
}

impl<'a> Router<'a> {
    /// For chains from any candidate.
    pub(super) fn new(graph: &'a SharedGraph, target: Candidate, most_links: usize) -> Self {
        Self::through(graph, target, most_links, false)
    }

    /// For chains of this length from the target itself. They can enter only the nodes that it
    /// has made false by then.
    pub(super) fn circular(graph: &'a SharedGraph, target: Candidate, length: usize) -> Self {
        Self::through(graph, target, length, true)
    }

    /// Links read the same in both directions, so distances to the target are measured from it.
    fn through(
        graph: &'a SharedGraph,
        target: Candidate,
        most_links: usize,
        is_circular: bool,
    ) -> Self {
        let (wave, lane) = graph.wave_of(target, if is_circular { most_links } else { 1 });
        let may_enter = |node, left| {
            !is_circular || wave.falses_before(most_links + 1 - left, node).contains(lane)
        };
        let ends = wave.rivals_of(lane);
        let (count, lookup) = (graph.nodes.len(), graph.lookup());
        let (mut trues, mut falses) = (Front::new(count), Front::new(count));
        ends.iter().for_each(|&node| falses.reach(node, Distance::new(0, 0)));
        for links in 1..=most_links {
            for from in falses.latest.drain(..) {
                for tie in lookup.ties_of(from) {
                    let cost = falses.distances[from].cost() + graph.cost(tie);
                    let others = lookup.nodes_of(tie).filter(|&to| to != from);
                    for to in others.filter(|&to| may_enter(to, links)) {
                        trues.reach(to, Distance::new(links, cost));
                    }
                }
            }
            for node in trues.latest.drain(..).filter(|_| links < most_links) {
                let distance = trues.distances[node];
                lookup.rivals_of(node).for_each(|rival| falses.reach(rival, distance));
            }
        }
        Self { graph, target, ends, distances: trues.distances, tries: Cell::new(0) }
    }

    /// A measure of the work that its routes have taken.
    pub(super) fn work(&self) -> usize {
        self.tries.get() / 4
    }

    /// The rivals of a candidate that have a way to the target, in the order of their ties.
    pub(super) fn starts(&self, start: Candidate) -> Vec<usize> {
        let mut starts =
            if start == self.target { self.ends.clone() } else { self.graph.rivals_of(start) };
        starts.retain(|&node| self.distances[node] != Distance::FAR);
        sort_few(&mut starts, |&node| self.graph.lookup().rank(node));
        starts
    }

    /// The candidates that have a way to the target.
    pub(super) fn reaching(&self, position: &Position) -> CandidateSet {
        let pairs = self.graph.ruled_out(position).iter();
        let reaching = pairs.filter(|&&(node, _)| self.distances[node as usize] != Distance::FAR);
        reaching.map(|&(_, rival)| rival).collect()
    }

    /// How far it is from this candidate being true to the target being false.
    pub(super) fn distance(&self, start: Candidate) -> Option<Distance> {
        let each = self.graph.rivals_of(start).into_iter().map(|it| self.distances[it]);
        each.min().filter(|&least| least != Distance::FAR)
    }

    /// The cheapest accepted way of exactly this many links.
    pub(super) fn route(
        &self,
        start: Candidate,
        length: usize,
        way: Way,
        accept: &dyn Fn(&[Link]) -> bool,
    ) -> Option<Vec<Link>> {
        let (best, tries) = Walk::new(self, way, accept).best_from(&self.starts(start), length);
        self.tries.update(|before| before + tries);
        best
    }
}

/// The nodes found true, or those found false, on the way out from a target.
struct Front {
    distances: Vec<Distance>,
    /// Those that the last link has reached.
    latest: Vec<usize>,
}

impl Front {
    fn new(count: usize) -> Self {
        Self { distances: vec![Distance::FAR; count], latest: Vec::with_capacity(64) }
    }

    #[inline(always)]
    fn reach(&mut self, node: usize, distance: Distance) {
        if self.distances[node] == Distance::FAR {
            self.latest.push(node);
        }
        self.distances[node] = self.distances[node].min(distance);
    }
}
