//! Clusters as they are grown, before they are cut down for a step.

use alloc::vec::Vec;

use crate::board::width;
use crate::pattern::Cluster;
use crate::{Candidate, CandidateSet, Position, Rule};

/// Which two-candidate rules join a cluster.
#[derive(Clone, Copy)]
pub(super) enum Links {
    ConjugatePairs,
    /// Also the two candidates of a cell.
    All,
}

/// A connected graph of two-candidate rules, in two colors.
pub(super) struct Tree<'a> {
    position: &'a Position,
    links: Links,
    pub(super) colors: [CandidateSet; 2],
}

/// A candidate reached while growing, and how.
struct Node {
    candidate: Candidate,
    side: usize,
    parent: Option<(usize, Rule)>,
}

impl<'a> Tree<'a> {
    /// The clusters that touch these candidates, smallest first.
    pub(super) fn all(
        position: &'a Position,
        links: Links,
        mut uncolored: CandidateSet,
    ) -> Vec<Self> {
        let (mut trees, mut sizes) = (Vec::with_capacity(8), Vec::with_capacity(8));
        while let Some(root) = uncolored.iter().next() {
            let mut tree = Self { position, links, colors: [CandidateSet::EMPTY; 2] };
            let nodes = tree.grow(root);
            for node in &nodes {
                tree.colors[node.side].insert(node.candidate);
                uncolored.remove(node.candidate);
            }
            // The two candidates of a cell show nothing together.
            if nodes.len() > 1 + usize::from(matches!(links, Links::All)) {
                let place = sizes.partition_point(|&size| size <= nodes.len());
                sizes.insert(place, nodes.len());
                trees.insert(place, tree);
            }
        }
        trees
    }

    pub(super) fn members(&self) -> CandidateSet {
        self.colors[0] | self.colors[1]
    }

    /// The part that holds all of one color, which becomes the first, and some of the other.
    pub(super) fn cut_around(&self, side: usize) -> Cluster {
        let members = self.colors[side].iter().map(|member| CandidateSet::from_iter([member]));
        self.cut(side, &members.chain([self.colors[1 - side]]).collect::<Vec<_>>())
    }

    /// The smallest part found that joins one candidate of each of the `wanted` sets.
    /// `first` is the color that becomes the cluster's first.
    pub(super) fn cut(&self, first: usize, wanted: &[CandidateSet]) -> Cluster {
        let cuts = wanted[0].iter().map(|root| self.cut_from(root, first, wanted));
        cuts.min_by_key(|cluster| cluster.links.len()).expect("each wanted set has a member")
    }

    fn cut_from(&self, root: Candidate, first: usize, wanted: &[CandidateSet]) -> Cluster {
        let nodes = self.grow(root);
        let mut kept = CandidateSet::EMPTY;
        for set in wanted {
            let nearest = nodes.iter().position(|node| set.contains(node.candidate));
            let mut next = nearest.filter(|_| !set.intersects(&kept));
            while let Some(node) = next.map(|index| &nodes[index]) {
                kept.insert(node.candidate);
                next = node.parent.map(|(parent, _)| parent);
            }
        }
        let kept_nodes = nodes.iter().filter(|node| kept.contains(node.candidate));
        Cluster {
            colors: [first, 1 - first].map(|side| (self.colors[side] & kept).iter().collect()),
            links: kept_nodes.filter_map(|node| Some(node.parent?.1)).collect(),
        }
    }

    /// Breadth first, so that each candidate is joined to the root by a shortest way.
    fn grow(&self, root: Candidate) -> Vec<Node> {
        let (mut nodes, mut is_reached) = (Vec::with_capacity(32), [false; Candidate::COUNT]);
        nodes.push(Node { candidate: root, side: 0, parent: None });
        is_reached[root.index()] = true;
        let (slots, mut index) = (self.position.all_slots(), 0);
        let skipped = usize::from(matches!(self.links, Links::ConjugatePairs));
        while let Some(&Node { candidate, side, .. }) = nodes.get(index) {
            for seat in candidate.seats()[skipped..].iter().rev() {
                let rule = usize::from(seat.rule);
                let others = slots[rule] & !seat.bit;
                let partner = Rule::members(rule)[others.trailing_zeros() as usize % 9];
                if (width(others) == 1) & !is_reached[partner.index()] {
                    is_reached[partner.index()] = true;
                    let parent = Some((index, Rule::from_index(rule)));
                    nodes.push(Node { candidate: partner, side: 1 - side, parent });
                }
            }
            index += 1;
        }
        nodes
    }
}

/// A candidate of each color that are rivals.
pub(super) fn rivals_between(one: &CandidateSet, other: &CandidateSet) -> Option<[Candidate; 2]> {
    one.iter().find_map(|member| Some([member, (member.rivals() & *other).iter().next()?]))
}
