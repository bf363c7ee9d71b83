//! The assumptions of one batch, as they reach the nodes of a graph.
//!
//! Each pass runs over one flat list, with no branch for a processor to guess.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;

use super::batch::Batch;
use super::graph::{Graph, Member};
use crate::cpu::vectorized;
use crate::techniques::lanes::Lanes;

/// For each node, some of the assumptions.
type ByNode = Vec<Lanes>;

/// Most waves have stopped after so many strong links.
const USUAL_LINKS: usize = 8;

pub(super) struct Wave {
    /// Where the nodes are false before any strong link, and where the first makes them true.
    first_falses: ByNode,
    first_trues: ByNode,
    /// Where the inner nodes are false before each later link in turn, for as long as that changes.
    falses: Vec<Lanes>,
    /// Where the inner nodes are true, after the strong links passed along so far.
    trues: ByNode,
}

impl Wave {
    /// Follows the first strong link, and tells which assumptions that refutes.
    pub(super) fn new(graph: &Graph, batch: &Batch) -> (Self, Lanes) {
        let (mut first_falses, in_cell) =
            (vec![Lanes::NONE; graph.nodes.len()], graph.links.cross_digits());
        vectorized!({
            for (is_false, site) in first_falses.iter_mut().zip(graph.sites()) {
                *is_false = batch.common_rivals(site, in_cell);
            }
            for &(span, rival) in &graph.beside_spans {
                if let Some(lane) = batch.lane_of(rival) {
                    first_falses[span as usize].insert(lane);
                }
            }
        });
        let first_trues = implied(graph, &first_falses);
        let refuted = refuted(&first_falses, &first_trues);
        let (falses, trues) = (Vec::new(), first_trues[..graph.inner_count].to_vec());
        (Self { first_falses, first_trues, falses, trues }, refuted)
    }

    /// Follows one more, if it would start from anywhere new. Returns the assumptions refuted.
    pub(super) fn advance(&mut self, graph: &Graph) -> Option<Lanes> {
        let (count, end) = (self.trues.len(), self.falses.len());
        if end == 0 {
            self.falses.reserve(USUAL_LINKS * count);
            self.falses.extend(&self.first_falses[..count]);
        } else {
            pass_along(&graph.strong, &self.falses[end - count..], &mut self.trues);
            self.falses.extend_from_within(end - count..);
        }
        let (earlier, falses) = self.falses.split_at_mut(end);
        pass_along(&graph.weak, &self.trues, falses);
        let before = if end == 0 { &self.first_falses[..count] } else { &earlier[end - count..] };
        if falses == before {
            self.falses.truncate(end);
            return None;
        }
        Some(refuted(falses, &self.first_trues))
    }

    /// The nodes that the assumption of a lane rules out by itself.
    pub(super) fn rivals_of(&self, lane: usize) -> Vec<usize> {
        let (falses, mut rivals) = (&self.first_falses, Vec::with_capacity(32));
        rivals.extend((0..falses.len()).filter(|&node| falses[node].contains(lane)));
        rivals
    }

    /// Where a node is false before a strong link, from 1, which it must have followed.
    #[inline(always)]
    pub(super) fn falses_before(&self, link: usize, node: usize) -> &Lanes {
        self.inner_falses(link).get(node).unwrap_or(&self.first_falses[node])
    }

    fn inner_falses(&self, link: usize) -> &[Lanes] {
        let end = self.falses.len().min((link - 1) * self.trues.len());
        &self.falses[end.saturating_sub(self.trues.len())..end]
    }

    /// Where the nodes are true after so many strong links, which it must have followed.
    pub(super) fn trues_after(&self, graph: &Graph, length: usize) -> Cow<'_, [Lanes]> {
        match self.inner_falses(length) {
            [] => Cow::Borrowed(&self.first_trues),
            inner => implied(graph, &[inner, &self.first_falses[inner.len()..]].concat()).into(),
        }
    }
}

/// The assumptions that have made a rival of their own true, by way of one of these false nodes.
/// A chain reads the same both ways, so its last link is a first link backward.
fn refuted(falses: &[Lanes], first_trues: &[Lanes]) -> Lanes {
    vectorized!({
        let mut refuted = Lanes::NONE;
        for (&is_false, &is_true) in falses.iter().zip(first_trues) {
            refuted |= is_false & is_true;
        }
        refuted
    })
}

/// Each end of a link gains the lanes that the other has.
fn pass_along(links: &[[u32; 2]], from: &[Lanes], to: &mut [Lanes]) {
    vectorized!({
        let (from, to) = (&from[..to.len()], to);
        for &[one, other] in links {
            to[one as usize] |= from[other as usize];
            to[other as usize] |= from[one as usize];
        }
    });
}

/// A node is true where another of one of its ties is false.
fn implied(graph: &Graph, falses: &[Lanes]) -> ByNode {
    let mut trues = vec![Lanes::NONE; falses.len()];
    pass_along(graph.rule_ties(), falses, &mut trues);
    vectorized!({
        pass_on(graph.members.iter(), falses, &mut trues);
        pass_on(graph.members.iter().rev(), falses, &mut trues);
    });
    trues
}

/// From each member of a set to the later ones.
#[inline(always)]
fn pass_on<'a>(members: impl Iterator<Item = &'a Member>, falses: &[Lanes], trues: &mut [Lanes]) {
    let (mut last_tie, mut one_false, trues) = (u32::MAX, Lanes::NONE, &mut trues[..falses.len()]);
    for &[tie, node] in members {
        one_false &= Lanes::splat(tie == last_tie);
        trues[node as usize] |= one_false;
        one_false |= falses[node as usize];
        last_tie = tie;
    }
}
