//! Nodes, with the strong and weak links between them.

use alloc::rc::Rc;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::inner::Inner;
use super::nodes::Nodes;
use super::targets::Targets;
use super::ties::Links;
use crate::cpu::vectorized;
use crate::pattern::Reason;
use crate::techniques::lists::{Lists, sift};
use crate::techniques::sets::HouseSets;
use crate::{Candidate, Position};

/// A tie, and one of its nodes.
pub(super) type Member = [u32; 2];

const NONE: u32 = u32::MAX;

pub(super) struct Graph {
    pub(super) links: Links,
    pub(super) nodes: Nodes,
    /// Those of each tie stand together.
    pub(super) members: Vec<Member>,
    pub(super) inner: Inner,
    pub(super) reasons: Vec<Reason>,
    /// Most graphs have no chain, and are never asked for these two.
    ties: OnceCell<Ties>,
    ruled_out: OnceCell<Vec<[u32; 2]>>,
    pub(super) targets: Rc<Vec<Targets>>,
}

/// The members, ready to be looked up.
pub(super) struct Ties {
    /// For each tie, its nodes.
    pub(super) nodes: Lists,
    /// For each node, its ties.
    pub(super) of_node: Lists,
}

impl Graph {
    /// `plain` is the graph with the same links but for the sets, if that has been built.
    pub(super) fn new(
        position: &Position,
        links: Links,
        (plain, sets): (Option<&Self>, &[HouseSets]),
        targets: Rc<Vec<Targets>>,
    ) -> Self {
        let room = 256 + sets.iter().map(|house| house.sites.len()).sum::<usize>();
        let mut graph = Self {
            links,
            nodes: Nodes::with_room(room, links.cross_digits()),
            members: Vec::with_capacity(2 * room),
            inner: Inner::default(),
            reasons: Vec::with_capacity(room),
            ties: OnceCell::new(),
            ruled_out: OnceCell::new(),
            targets,
        };
        if let Some(plain) = plain {
            graph.nodes.start_from(&plain.nodes);
            graph.members.extend(&plain.members);
            graph.reasons.extend(&plain.reasons);
        } else {
            vectorized!(graph.tie_rules(position));
        }
        vectorized!(graph.tie_sets(position, sets));
        let Self { nodes, members, .. } = &graph;
        graph.inner = vectorized!(Inner::new(nodes.sites.len(), &nodes.weak, members));
        graph
    }

    #[inline(always)]
    fn tie_rules(&mut self, position: &Position) {
        let Self { links, nodes, members, reasons, .. } = self;
        links.for_each_tie(
            position,
            #[inline(always)]
            |rule, sites| {
                for site in &sites {
                    if let Some(node) = nodes.number(position, site) {
                        members.push([reasons.len() as u32, node]);
                    }
                }
                reasons.push(Reason::Rule(rule));
            },
        );
    }

    #[inline(always)]
    fn tie_sets(&mut self, position: &Position, houses: &[HouseSets]) {
        let mut numbers = Vec::with_capacity(64);
        for HouseSets { sets, sites, members, .. } in houses {
            numbers.clear();
            for site in sites {
                numbers.push(self.nodes.number(position, site).unwrap_or(NONE));
            }
            let first = self.reasons.len() as u32;
            let member = |&[set, site]: &[u16; 2]| [first + u32::from(set), numbers[site as usize]];
            sift(&mut self.members, members.iter().map(member), |&[_, node]| node != NONE);
            self.reasons.extend(sets.iter().map(|set| Reason::Set(set.cells)));
        }
    }

    #[inline]
    pub(super) fn ties(&self) -> &Ties {
        self.ties.get_or_init(|| Ties {
            nodes: Lists::of_pairs(&self.members, 0, self.reasons.len()),
            of_node: Lists::of_pairs(&self.members, 1, self.nodes.sites.len()),
        })
    }

    /// Each node, with the index of each candidate that it is weakly linked to.
    pub(super) fn ruled_out(&self, position: &Position) -> &[[u32; 2]] {
        self.ruled_out.get_or_init(|| {
            let mut pairs = Vec::with_capacity(4 * self.nodes.sites.len());
            vectorized!(for (number, site) in self.nodes.sites.iter().enumerate() {
                let mut add = |rival: Candidate| pairs.push([number as u32, rival.index() as u32]);
                for cell in site.peers() & position.places(site.digit) {
                    add(Candidate::new(site.digit, cell));
                }
                if let Some(cell) = site.only().filter(|_| self.links.cross_digits()) {
                    for digit in position.options(cell).without(site.digit) {
                        add(Candidate::new(digit, cell));
                    }
                }
            });
            pairs
        })
    }

    /// Whether a node is weakly linked to the candidate.
    #[inline]
    pub(super) fn is_rival(&self, number: usize, Candidate { digit, cell }: Candidate) -> bool {
        let site = &self.nodes.sites[number];
        if site.digit == digit {
            site.peers().contains(cell)
        } else {
            site.only() == Some(cell) && self.links.cross_digits()
        }
    }

    /// The premises that a tie adds to a proof.
    #[inline]
    pub(super) fn cost(&self, tie: usize) -> usize {
        match self.reasons[tie] {
            Reason::Rule(_) => 1,
            Reason::Set(cells) => cells.len(),
        }
    }

    /// A measure of the work of one pass over the graph.
    pub(super) fn work(&self) -> usize {
        1 + (self.nodes.weak.len() + self.members.len()) / 250
    }
}
