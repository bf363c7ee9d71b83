//! Tries the routes to a target depth first, guided by a router's distances.

use alloc::vec::Vec;

use super::router::Router;
use crate::pattern::Link;
use crate::techniques::lists::sort_few;

/// The most nodes that one route tries. The shortest way is nearly always found at once; the
/// limit is met when looking for a longer one because every short way crosses itself.
const MOST_TRIES: usize = 4000;

/// Whether a route may come back to a node or a reason.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// Only by ending in the node that it began with.
    Simple,
    Crossing,
}

/// A link, by the numbers of its nodes and its tie.
#[derive(Clone, Copy)]
struct Hop {
    from: usize,
    to: usize,
    tie: usize,
}

pub(super) struct Walk<'a> {
    router: &'a Router<'a>,
    way: Way,
    accept: &'a dyn Fn(&[Link]) -> bool,
    hops: Vec<Hop>,
    /// The nodes that each hop may lead on to.
    nexts: Vec<usize>,
    /// The hops as links, whenever they are complete.
    links: Vec<Link>,
    best: Option<Vec<Link>>,
    best_cost: usize,
    tries: usize,
}

impl<'a> Walk<'a> {
    pub(super) fn new(
        router: &'a Router<'a>,
        way: Way,
        accept: &'a dyn Fn(&[Link]) -> bool,
    ) -> Self {
        Self {
            router,
            way,
            accept,
            hops: Vec::with_capacity(8),
            nexts: Vec::with_capacity(32),
            links: Vec::new(),
            best: None,
            best_cost: usize::MAX,
            tries: 0,
        }
    }

    /// The cheapest accepted way of exactly this many links, and how many nodes it tried.
    pub(super) fn best_from(
        mut self,
        starts: &[usize],
        length: usize,
    ) -> (Option<Vec<Link>>, usize) {
        starts.iter().for_each(|&from| self.enter(from, length, 0));
        (self.best, self.tries)
    }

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
        let lookup = graph.lookup();
        for tie in lookup.ties_of(from) {
            let cost = cost + graph.cost(tie);
            for to in lookup.nodes_of(tie).filter(|&to| to != from) {
                let (hop, is_last) = (Hop { from, to, tie }, left == 1);
                let misses = is_last && !self.router.ends.contains(&to);
                if misses || cost + left > self.best_cost || self.repeats(hop, is_last) {
                    continue;
                }
                self.hops.push(hop);
                if is_last {
                    self.finish(cost);
                } else {
                    self.leave(to, left - 1, cost);
                }
                self.hops.pop();
            }
        }
    }

    /// Goes on from a true node: to rivals of its own digit, and then to the others in its cell.
    fn leave(&mut self, node: usize, left: usize, cost: usize) {
        let Router { graph, distances, .. } = self.router;
        let (lookup, first) = (graph.lookup(), self.nexts.len());
        self.nexts.extend(lookup.rivals_of(node).filter(|&next| distances[next].links() <= left));
        sort_few(&mut self.nexts[first..], |&next| {
            let digit = graph.nodes.digit(next);
            ((digit != graph.nodes.digit(node)).then_some(digit), lookup.rank(next))
        });
        (first..self.nexts.len()).for_each(|index| self.enter(self.nexts[index], left, cost));
        self.nexts.truncate(first);
    }

    fn finish(&mut self, cost: usize) {
        let graph = self.router.graph;
        self.links.clear();
        self.links.extend(self.hops.iter().map(|&Hop { from, to, tie }| Link {
            from: graph.nodes.node(from),
            to: graph.nodes.node(to),
            reason: graph.reasons[tie],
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
