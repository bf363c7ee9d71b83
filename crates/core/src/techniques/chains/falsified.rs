//! For each candidate, the other assumptions whose chains have made it false.

use alloc::vec;
use alloc::vec::Vec;

use super::batch::Batch;
use super::graphs::SharedGraph;
use crate::cpu::vectorized;
use crate::techniques::lanes::Lanes;
use crate::{Candidate, CandidateSet, Position};

pub(super) struct Falsified<'a> {
    graph: &'a SharedGraph,
    position: &'a Position,
    by_batch: Vec<Vec<Lanes>>,
}

/// One batch of assumptions, and what they have made false.
pub(super) struct Assumptions<'a> {
    pub(super) batch: &'a Batch,
    falsified: &'a [Lanes],
    wanted: Lanes,
}

impl Assumptions<'_> {
    /// Just these of them.
    pub(super) fn among(&self, lanes: Lanes) -> Self {
        Self { wanted: self.wanted & lanes, ..*self }
    }

    /// The other candidates that have made all of these cases false.
    #[inline(always)]
    pub(super) fn denying(&self, cases: impl IntoIterator<Item = Candidate>) -> Lanes {
        let mut all = self.wanted;
        for case in cases {
            all &= self.falsified[case.index()];
        }
        all
    }
}

impl<'a> Falsified<'a> {
    /// Before any strong link, each assumption has made just its rivals false. What is no
    /// candidate is false under them all.
    pub(super) fn new(graph: &'a SharedGraph, position: &'a Position) -> Self {
        let by_batch = graph.batches.iter().map(|batch| {
            let mut falsified = vec![Lanes::ALL; Candidate::COUNT];
            vectorized!(for &candidate in graph.batches.iter().flat_map(Batch::members) {
                falsified[candidate.index()] = batch.rivals(candidate);
            });
            falsified
        });
        Self { graph, position, by_batch: by_batch.collect() }
    }

    /// Goes on to the chains of up to so many strong links.
    pub(super) fn follow(&mut self, length: usize) {
        let (graph, pairs) = (self.graph, self.graph.ruled_out(self.position));
        for (batch, falsified) in self.by_batch.iter_mut().enumerate() {
            let wave = graph.wave(batch, length);
            let trues = wave.trues_after(graph, length);
            vectorized!({
                let (falsified, trues) = (&mut falsified[..], &trues[..]);
                for &(node, rival) in pairs {
                    falsified[rival.index()] |= trues[node as usize];
                }
                for (lane, member) in graph.batches[batch].members().iter().enumerate() {
                    falsified[member.index()].remove(lane);
                }
            });
        }
    }

    /// The assumptions, without those that are settled.
    pub(super) fn batches(&self, settled: CandidateSet) -> impl Iterator<Item = Assumptions<'_>> {
        self.by_batch.iter().zip(self.graph.batches.iter()).map(move |(falsified, batch)| {
            Assumptions { batch, falsified, wanted: batch.all_lanes() & !batch.lanes_of(settled) }
        })
    }
}
