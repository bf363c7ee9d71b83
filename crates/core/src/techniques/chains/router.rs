//! Finds the cheapest chain of a given length that ends in a rival of one target.

use alloc::vec;
use alloc::vec::Vec;
use core::cell::Cell;

use super::graph::Graph;
use super::graphs::SharedGraph;
use crate::cpu::vectorized;
use crate::pattern::Link;
use crate::techniques::site::Site;
use crate::{Candidate, CandidateSet, Position};

/// The most nodes that one route tries. The shortest way is nearly always found at once; the
/// limit is met when looking for a longer one because every short way crosses itself.
const MOST_TRIES: usize = 4000;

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

/// Whether a route may come back to a node or a reason.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// Only by ending in the node that it began with.
    Simple,
    Crossing,
}

pub(super) struct Router<'a> {
    graph: &'a Graph,
    target: Candidate,
    distances: Vec<Distance>,
    /// The nodes that its routes have tried.
    tries: Cell<usize>,
}

impl<'a> Router<'a> {
    /// For chains from any candidate.
    pub(super) fn new(graph: &'a Graph, target: Candidate, most_links: usize) -> Self {
        Self::through(graph, target, most_links, &|_, _| true)
    }

    /// For chains of this length from the target itself. They can enter only the nodes that it
    /// has made false by then.
    pub(super) fn circular(graph: &'a SharedGraph, target: Candidate, length: usize) -> Self {
        let (wave, lane) = graph.wave_of(target, length);
        Self::through(graph, target, length, &|node, left| {
            wave.falses_before(graph, length + 1 - left, node).contains(lane)
        })
    }

    /// Links read the same in both directions, so distances to the target are measured from it.
    /// `may_enter` tells whether a route could come to a node with so many links left.
    fn through(
        graph: &'a Graph,
        target: Candidate,
        most_links: usize,
        may_enter: &dyn Fn(usize, usize) -> bool,
    ) -> Self {
        let (Graph { nodes, .. }, ties) = (graph, graph.ties());
        let (mut trues, mut falses) =
            (Front::new(nodes.sites.len()), Front::new(nodes.sites.len()));
        vectorized!({
            nodes.for_each_rival(&Site::of(target), |node| falses.reach(node, Distance::new(0, 0)));
            for links in 1..=most_links {
                for from in falses.latest.drain(..) {
                    for tie in ties.of_node.get(from) {
                        let cost = falses.distances[from].cost() + graph.cost(tie);
                        for to in
                            ties.nodes.get(tie).filter(|&to| to != from && may_enter(to, links))
                        {
                            trues.reach(to, Distance::new(links, cost));
                        }
                    }
                }
                for node in trues.latest.drain(..).filter(|_| links < most_links) {
                    let distance = trues.distances[node];
                    nodes.for_each_rival(&nodes.sites[node], |rival| falses.reach(rival, distance));
                }
            }
        });
        Self { graph, target, distances: trues.distances, tries: Cell::new(0) }
    }

    /// A measure of the work that its routes have taken.
    pub(super) fn work(&self) -> usize {
        self.tries.get() / 4
    }

    /// The rivals of a candidate that have a way to the target, in the order of their numbers.
    pub(super) fn starts(&self, start: Candidate) -> Vec<usize> {
        let mut starts = Vec::new();
        self.graph.nodes.for_each_rival(&Site::of(start), |node| {
            if self.distances[node] != Distance::FAR {
                starts.insert(starts.partition_point(|&earlier| earlier < node), node);
            }
        });
        starts
    }

    /// The candidates that have a way to the target.
    pub(super) fn reaching(&self, position: &Position) -> CandidateSet {
        let pairs = self.graph.ruled_out(position).iter();
        let reaching = pairs.filter(|&&[node, _]| self.distances[node as usize] != Distance::FAR);
        reaching.map(|&[_, rival]| Candidate::from_index(rival as usize)).collect()
    }

    /// How far it is from this candidate being true to the target being false.
    pub(super) fn distance(&self, start: Candidate) -> Option<Distance> {
        let (nodes, mut least) = (&self.graph.nodes, Distance::FAR);
        nodes.for_each_rival(&Site::of(start), |node| least = least.min(self.distances[node]));
        Some(least).filter(|&least| least != Distance::FAR)
    }

    /// The cheapest accepted way of exactly this many links.
    pub(super) fn route(
        &self,
        start: Candidate,
        length: usize,
        way: Way,
        accept: &dyn Fn(&[Link]) -> bool,
    ) -> Option<Vec<Link>> {
        let mut walk = Walk {
            router: self,
            way,
            accept,
            hops: Vec::with_capacity(length),
            links: Vec::new(),
            best: None,
            best_cost: usize::MAX,
            tries: 0,
        };
        self.starts(start).into_iter().for_each(|from| walk.enter(from, length, 0));
        self.tries.update(|tries| tries + walk.tries);
        walk.best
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

/// A link, by the numbers of its nodes and its tie.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
    tie: usize,
}

struct Walk<'a> {
    router: &'a Router<'a>,
    way: Way,
    accept: &'a dyn Fn(&[Link]) -> bool,
    hops: Vec<Hop>,
    /// The same as links, whenever they are complete.
    links: Vec<Link>,
    best: Option<Vec<Link>>,
    best_cost: usize,
    tries: usize,
}

impl Walk<'_> {
    /// Goes on from a false node, if that could still beat the best way so far.
    #[inline(always)]
    fn enter(&mut self, from: usize, left: usize, cost: usize) {
        let distance = self.router.distances[from];
        let at_least = cost + if distance.links() == left { distance.cost() } else { left };
        if distance.links() <= left && at_least < self.best_cost && self.tries < MOST_TRIES {
            self.tries += 1;
            self.cross(from, left, cost);
        }
    }

    fn cross(&mut self, from: usize, left: usize, cost: usize) {
        let graph = self.router.graph;
        let (sites, ties) = (&graph.nodes.sites, graph.ties());
        for tie in ties.of_node.get(from) {
            let cost = cost + graph.cost(tie);
            for to in ties.nodes.get(tie).filter(|&to| to != from) {
                let (hop, is_last) = (Hop { from, to, tie }, left == 1);
                let misses = is_last && !graph.is_rival(to, self.router.target);
                if misses || cost + left > self.best_cost || self.repeats(hop, is_last) {
                    continue;
                }
                self.hops.push(hop);
                if is_last {
                    self.finish(cost);
                } else {
                    graph.nodes.for_each_rival(&sites[to], |next| self.enter(next, left - 1, cost));
                }
                self.hops.pop();
            }
        }
    }

    fn finish(&mut self, cost: usize) {
        let Graph { nodes, reasons, .. } = self.router.graph;
        self.links.clear();
        self.links.extend(self.hops.iter().map(|&Hop { from, to, tie }| Link {
            from: nodes.sites[from].node(),
            to: nodes.sites[to].node(),
            reason: reasons[tie],
        }));
        if (self.accept)(&self.links) {
            (self.best, self.best_cost) = (Some(self.links.clone()), cost);
        }
    }

    fn repeats(&self, hop: Hop, is_last: bool) -> bool {
        let reasons = &self.router.graph.reasons;
        self.way == Way::Simple
            && self.hops.iter().enumerate().any(|(index, earlier)| {
                let has = |node| (earlier.from == node) | (earlier.to == node);
                let closes = is_last & (index == 0) & (earlier.from == hop.to);
                has(hop.from) | !closes & (has(hop.to) | (reasons[earlier.tie] == reasons[hop.tie]))
            })
    }
}
