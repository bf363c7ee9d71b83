//! The assumptions of one batch, as they reach the nodes of a graph.
//!
//! Each pass runs over one flat list, with no branch for a processor to guess.

use alloc::borrow::Cow;
use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, Member};
use super::targets::Targets;
use crate::cpu::vectorized;
use crate::techniques::lanes::Lanes;

/// For each node, some of the assumptions.
type ByNode = Vec<Lanes>;

pub(super) struct Wave {
    /// Where the nodes are false before any strong link, and where the first makes them true.
    first_falses: ByNode,
    first_trues: ByNode,
    /// Where the inner nodes are false before each strong link, for as long as that changes.
    falses: Vec<ByNode>,
    /// Where the inner nodes are true.
    trues: ByNode,
}

impl Wave {
    /// Follows the first strong link, and tells which assumptions that refutes.
    pub(super) fn new(graph: &Graph, targets: &Targets) -> (Self, Lanes) {
        let sites = &graph.nodes.sites;
        let (mut first_falses, in_cell) =
            (Vec::with_capacity(sites.len()), graph.links.cross_digits());
        vectorized!(for site in sites {
            first_falses.push(targets.common_rivals(site, in_cell));
        });
        let first_trues = implied(&graph.members, &first_falses);
        let refuted = refuted(&first_falses, &first_trues, 0..sites.len());
        let inner = |all: &[Lanes]| {
            vectorized!(graph.inner.nodes.iter().map(|&node| all[node as usize]).collect())
        };
        let (mut falses, trues) = (Vec::with_capacity(8), inner(&first_trues));
        falses.push(inner(&first_falses));
        (Self { first_falses, first_trues, falses, trues }, refuted)
    }

    /// Follows one more, if it would start from anywhere new. Returns the assumptions refuted.
    pub(super) fn advance(&mut self, Graph { inner, .. }: &Graph) -> Option<Lanes> {
        let mut falses = self.falses.last()?.clone();
        pass_along(&inner.weak, &self.trues, &mut falses);
        if falses == *self.falses.last()? {
            return None;
        }
        pass_along(&inner.strong, &falses, &mut self.trues);
        let refuted =
            refuted(&falses, &self.first_trues, inner.nodes.iter().map(|&node| node as usize));
        self.falses.push(falses);
        Some(refuted)
    }

    /// Where a node is false before a strong link, from 1, which it must have followed.
    #[inline(always)]
    pub(super) fn falses_before(&self, graph: &Graph, link: usize, node: usize) -> &Lanes {
        self.inner_falses(link).get(graph.inner.place(node)).unwrap_or(&self.first_falses[node])
    }

    fn inner_falses(&self, link: usize) -> &[Lanes] {
        &self.falses[link.min(self.falses.len()) - 1]
    }

    /// Where the nodes are true after so many strong links, which it must have followed.
    pub(super) fn trues_after(&self, graph: &Graph, length: usize) -> Cow<'_, [Lanes]> {
        if length == 1 {
            return Cow::Borrowed(&self.first_trues);
        }
        let (mut falses, inner) = (self.first_falses.clone(), self.inner_falses(length));
        vectorized!(for (&node, &lanes) in graph.inner.nodes.iter().zip(inner) {
            falses[node as usize] = lanes;
        });
        Cow::Owned(implied(&graph.members, &falses))
    }
}

/// The assumptions that have made a rival of their own true, by way of one of these false nodes.
/// A chain reads the same both ways, so its last link is a first link backward.
fn refuted(falses: &[Lanes], first_trues: &[Lanes], nodes: impl Iterator<Item = usize>) -> Lanes {
    vectorized!({
        let mut refuted = Lanes::NONE;
        for (&is_false, node) in falses.iter().zip(nodes) {
            refuted |= is_false & first_trues[node];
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

/// A member is true where an earlier or a later one of its tie is false.
fn implied(members: &[Member], falses: &[Lanes]) -> ByNode {
    let mut trues = vec![Lanes::NONE; falses.len()];
    vectorized!({
        pass_on(members.iter(), falses, &mut trues);
        pass_on(members.iter().rev(), falses, &mut trues);
    });
    trues
}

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
