//! The assumptions of one batch, as they reach the nodes of a graph.
//!
//! Each pass runs over one flat list, with no branch for a processor to guess.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, Member};
use super::targets::Targets;
use crate::cpu::vectorized;
use crate::techniques::lanes::Lanes;

/// For each node, some of the assumptions.
type ByNode = Vec<Lanes>;

pub(super) struct Wave {
    /// Where the nodes are false before each strong link. The last is kept when nothing changes.
    falses: Vec<ByNode>,
    /// Where the first strong link makes them true.
    first_trues: ByNode,
    /// Where the inner nodes are true.
    trues: ByNode,
}

impl Wave {
    /// Follows one strong link.
    pub(super) fn new(graph: &Graph, targets: &Targets) -> Self {
        let sites = &graph.nodes.sites;
        let (mut falses, in_cell) = (Vec::with_capacity(sites.len()), graph.links.cross_digits());
        vectorized!(for site in sites {
            falses.push(targets.common_rivals(site, in_cell));
        });
        let first_trues = implied(&graph.members, &falses);
        Self { falses: Vec::from([falses]), trues: first_trues.clone(), first_trues }
    }

    /// Follows one more. Returns whether it started from anywhere new.
    pub(super) fn advance(&mut self, graph: &Graph) -> bool {
        let mut falses = self.latest().clone();
        pass_along(&graph.nodes.weak, &self.trues, &mut falses);
        let moved = falses != *self.latest();
        if moved {
            pass_along(&graph.inner_links, &falses, &mut self.trues);
            self.falses.push(falses);
        }
        moved
    }

    /// Where the nodes are false before a strong link, from 1, which it must have followed.
    pub(super) fn falses_before(&self, link: usize) -> &[Lanes] {
        &self.falses[link.min(self.falses.len()) - 1]
    }

    fn latest(&self) -> &ByNode {
        &self.falses[self.falses.len() - 1]
    }

    /// The assumptions that have made a rival of their own true, by way of one of these nodes.
    /// A chain reads the same both ways, so its last link is a first link backward.
    pub(super) fn refuted(&self, nodes: impl Iterator<Item = usize>) -> Lanes {
        let (falses, first_trues) = (&self.latest()[..], &self.first_trues[..]);
        vectorized!({
            let mut refuted = Lanes::NONE;
            for node in nodes {
                refuted |= falses[node] & first_trues[node];
            }
            refuted
        })
    }

    /// Where the nodes are true after so many strong links, which it must have followed.
    pub(super) fn trues_after(&self, graph: &Graph, length: usize) -> ByNode {
        match length.min(self.falses.len()) {
            1 => self.first_trues.clone(),
            _ => implied(&graph.members, self.falses_before(length)),
        }
    }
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
