//! Assumes every candidate at once, and follows the graph one strong link at a time.

use alloc::vec::Vec;

use super::graph::Graph;
use super::wave::Wave;
use crate::CandidateSet;

#[derive(Default)]
pub(super) struct Spread {
    /// One for each of the graph's batches.
    pub(super) waves: Vec<Wave>,
    rounds: Vec<Round>,
}

/// Where things stand after a strong link.
#[derive(Clone, Copy)]
pub(super) struct Round {
    /// Whether it may have led anywhere new.
    pub(super) moved: bool,
    /// The candidates that have made a rival of their own true.
    pub(super) refuted: CandidateSet,
}

impl Spread {
    /// Where things stand after following so many strong links, from 1.
    pub(super) fn round(&mut self, graph: &Graph, length: usize) -> Round {
        loop {
            match self.rounds.get(length - 1).or(self.rounds.last().filter(|last| !last.moved)) {
                Some(&round) => return round,
                None => self.advance(graph),
            }
        }
    }

    fn advance(&mut self, graph: &Graph) {
        let refuted = self.rounds.last().map_or(CandidateSet::EMPTY, |last| last.refuted);
        let mut round = Round { moved: false, refuted };
        for (index, batch) in graph.batches.iter().enumerate() {
            let lanes = if index == self.waves.len() {
                let (wave, lanes) = Wave::new(graph, batch);
                self.waves.push(wave);
                lanes
            } else if let Some(lanes) = self.waves[index].advance(graph) {
                lanes
            } else {
                continue;
            };
            round.moved = true;
            batch.assumptions(lanes).for_each(|refuted| round.refuted.insert(refuted));
        }
        self.rounds.push(round);
    }
}
