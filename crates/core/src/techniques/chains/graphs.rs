//! The graphs of one position, kept for all the techniques that use them.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::{Ref, RefCell};
use core::ops::Deref;

use super::batch::Batch;
use super::graph::Graph;
use super::spread::{Round, Spread};
use super::ties::Links;
use super::wave::Wave;
use crate::techniques::Search;
use crate::techniques::sets::HouseSets;
use crate::{Candidate, Position};

/// The graphs built so far in one position.
#[derive(Default)]
pub(crate) struct Graphs(Vec<Rc<SharedGraph>>);

impl Search<'_> {
    pub(super) fn graph(&mut self, links: Links) -> Rc<SharedGraph> {
        let sets = if links.almost_locked_sets {
            self.memory.almost_locked_sets(self.position)
        } else {
            &[]
        };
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
        let shared = self.0.first().map(|graph| Rc::clone(&graph.batches));
        let batches = shared.unwrap_or_else(|| Rc::new(Batch::all(position)));
        let plain =
            self.0.iter().find(|it| it.links == Links { almost_locked_sets: false, ..links });
        let graph = Graph::new(position, links, (plain.map(|it| &it.graph), sets), batches);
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

    /// The wave of a batch, once it has followed at least so many strong links.
    pub(super) fn wave(&self, batch: usize, length: usize) -> Ref<'_, Wave> {
        self.round(length);
        Ref::map(self.spread.borrow(), |spread| &spread.waves[batch])
    }

    /// The same for the batch of a candidate, with its lane.
    pub(super) fn wave_of(&self, target: Candidate, length: usize) -> (Ref<'_, Wave>, usize) {
        let mut batches = self.batches.iter().enumerate();
        let place = batches.find_map(|(index, it)| Some((index, it.lane_of(target)?)));
        let (batch, lane) = place.expect("every candidate is in a batch");
        (self.wave(batch, length), lane)
    }

    /// The nodes that a candidate of the position rules out.
    pub(super) fn rivals_of(&self, candidate: Candidate) -> Vec<usize> {
        let (wave, lane) = self.wave_of(candidate, 1);
        wave.rivals_of(lane)
    }
}

impl Deref for SharedGraph {
    type Target = Graph;

    fn deref(&self) -> &Graph {
        &self.graph
    }
}
