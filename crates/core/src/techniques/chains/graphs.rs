//! The graphs of one position, kept for all the techniques that use them.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::RefCell;
use core::ops::Deref;

use super::graph::Graph;
use super::spread::{Round, Spread};
use super::targets::Targets;
use super::ties::Links;
use crate::Position;
use crate::techniques::Search;
use crate::techniques::lanes::Lanes;
use crate::techniques::sets::HouseSets;

/// The graphs built so far in one position.
#[derive(Default)]
pub(crate) struct Graphs(Vec<Rc<SharedGraph>>);

impl Search<'_> {
    pub(super) fn graph(&mut self, links: Links) -> Rc<SharedGraph> {
        let sets = if links.almost_locked_sets { self.memory.sets.of(self.position) } else { &[] };
        self.graphs.get(self.position, links, sets)
    }
}

impl Graphs {
    pub(super) fn get(
        &mut self,
        position: &Position,
        links: Links,
        sets: &[HouseSets],
    ) -> Rc<SharedGraph> {
        if let Some(graph) = self.0.iter().find(|graph| graph.links == links) {
            return Rc::clone(graph);
        }
        let shared = self.0.first().map(|graph| Rc::clone(&graph.targets));
        let targets = shared.unwrap_or_else(|| Rc::new(Targets::all(position)));
        let graph = Graph::new(position, links, sets, targets);
        let graph = Rc::new(SharedGraph { spread: RefCell::default(), graph });
        self.0.push(Rc::clone(&graph));
        graph
    }
}

pub(super) struct SharedGraph {
    graph: Graph,
    /// How far the techniques that share the graph have followed it.
    spread: RefCell<Spread>,
}

impl SharedGraph {
    /// Where things stand after following so many strong links from every candidate.
    pub(super) fn round(&self, length: usize) -> Round {
        self.spread.borrow_mut().round(self, length)
    }

    /// For each node, the assumptions of a batch that make it true within so many strong links.
    pub(super) fn trues(&self, batch: usize, length: usize) -> Vec<Lanes> {
        self.round(length);
        self.spread.borrow().waves[batch].trues_after(self, length)
    }
}

impl Deref for SharedGraph {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        &self.graph
    }
}
