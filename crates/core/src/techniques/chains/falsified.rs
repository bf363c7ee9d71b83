//! For each candidate, the other assumptions whose chains have made it false.

use alloc::vec;
use alloc::vec::Vec;

use super::graphs::SharedGraph;
use crate::cpu::vectorized;
use crate::techniques::lanes::{Batch, Lanes};
use crate::{Candidate, CandidateSet, Position};

pub(super) struct Falsified<'a> {
    graph: &'a SharedGraph,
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
    /// By chains of up to so many strong links. What is no candidate is false under any assumption.
    pub(super) fn within(graph: &'a SharedGraph, position: &Position, length: usize) -> Self {
        let by_batch = graph.targets.iter().enumerate().map(|(batch, targets)| {
            let mut falsified = vec![Lanes::ALL; Candidate::COUNT];
            let trues = if length == 0 { Vec::new() } else { graph.trues(batch, length) };
            let pairs = if length == 0 { &[] } else { graph.ruled_out(position) };
            let (table, trues) = (&mut falsified[..], &trues[..]);
            vectorized!({
                let (table, trues) = (table, trues);
                for &candidate in graph.targets.iter().flat_map(|it| it.batch.members()) {
                    table[candidate.index()] = targets.rivals(candidate);
                }
                for &[node, rival] in pairs {
                    table[rival as usize] |= trues[node as usize];
                }
                for (lane, member) in targets.batch.members().iter().enumerate() {
                    table[member.index()].remove(lane);
                }
            });
            falsified
        });
        Self { graph, by_batch: by_batch.collect() }
    }

    /// The assumptions, without those that are settled.
    pub(super) fn batches(&self, settled: CandidateSet) -> impl Iterator<Item = Assumptions<'_>> {
        self.by_batch.iter().zip(self.graph.targets.iter()).map(move |(falsified, targets)| {
            let batch = &targets.batch;
            Assumptions { batch, falsified, wanted: batch.all_lanes() & !batch.lanes_of(settled) }
        })
    }
}
