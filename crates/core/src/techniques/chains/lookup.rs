//! A graph's links by node, for the few graphs in which a chain has to be traced.

use alloc::vec::Vec;

use super::graph::{Graph, Member};
use crate::techniques::lists::Lists;

pub(super) struct Lookup {
    /// Those of the rules and of the sets, tie by tie.
    members: Vec<Member>,
    by_tie: Lists,
    by_node: Lists,
    /// The two ends of each weak link.
    ends: Vec<u32>,
    ends_by_node: Lists,
}

impl Lookup {
    pub(super) fn new(graph: &Graph) -> Self {
        let (count, pairs) = (graph.nodes.len(), graph.rule_ties().as_flattened());
        let mut members = Vec::with_capacity(pairs.len() + graph.members.len());
        members.extend(pairs.iter().enumerate().map(|(end, &node)| [end as u32 / 2, node]));
        members.extend(&graph.members);
        let ends = graph.weak.as_flattened().to_vec();
        Self {
            by_tie: Lists::new(members.iter().map(|&[tie, _]| tie), graph.reasons.len()),
            by_node: Lists::new(members.iter().map(|&[_, node]| node), count),
            ends_by_node: Lists::new(ends.iter().copied(), count),
            members,
            ends,
        }
    }

    #[inline]
    pub(super) fn ties_of(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.by_node.get(node).map(|index| self.members[index][0] as usize)
    }

    #[inline]
    pub(super) fn nodes_of(&self, tie: usize) -> impl Iterator<Item = usize> + '_ {
        self.by_tie.get(tie).map(|index| self.members[index][1] as usize)
    }

    /// The nodes that one rules out.
    #[inline]
    pub(super) fn rivals_of(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.ends_by_node.get(node).map(|end| self.ends[end ^ 1] as usize)
    }

    /// Where a node first stands among the members. Of two chains that are as good, the one with
    /// the earlier nodes is shown.
    #[inline]
    pub(super) fn rank(&self, node: usize) -> Option<usize> {
        self.by_node.get(node).next()
    }
}
