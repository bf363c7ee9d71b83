//! Nodes, with the strong and weak links between them.
//!
//! A node is a [`Site`] or a [`Span`](crate::techniques::sets::Span). The inner nodes are numbered
//! first: all sites, and then the spans that have a weak link. The other spans can only begin or
//! end a chain.

use alloc::rc::Rc;
use alloc::vec;
use alloc::vec::Vec;
use core::cell::OnceCell;

use super::batch::Batch;
use super::lookup::Lookup;
use super::nodes::Nodes;
use super::rivals::Rivals;
use super::ties::Links;
use crate::cpu::vectorized;
use crate::pattern::Reason;
use crate::techniques::lists::{keep, sift};
use crate::techniques::sets::{HouseSets, Key};
use crate::techniques::site::Site;
use crate::{Candidate, Position};

/// A tie, and one of its nodes.
pub(super) type Member = [u32; 2];

pub(super) struct Graph {
    pub(super) links: Links,
    pub(super) nodes: Nodes,
    pub(super) inner_count: usize,
    rivals: Rivals,
    /// Each weak link once.
    pub(super) weak: Vec<[u32; 2]>,
    /// The ties of the rules, and then the pairs of members that have weak links.
    pub(super) strong: Vec<[u32; 2]>,
    rule_count: usize,
    /// The nodes of each almost locked set, set by set.
    pub(super) members: Vec<Member>,
    /// The reason for each tie.
    pub(super) reasons: Vec<Reason>,
    /// Each span, with each candidate that it rules out.
    pub(super) beside_spans: Vec<(u32, Candidate)>,
    /// Most graphs have no chain, and are never asked for these two.
    lookup: OnceCell<Lookup>,
    ruled_out: OnceCell<Vec<(u32, Candidate)>>,
    pub(super) batches: Rc<Vec<Batch>>,
}

impl Graph {
    /// `plain` is the graph with the same links but for the sets, if that has been built.
    pub(super) fn new(
        position: &Position,
        links: Links,
        (plain, sets): (Option<&Self>, &[HouseSets]),
        batches: Rc<Vec<Batch>>,
    ) -> Self {
        let spans = sets.iter().map(|house| house.links.spans.len()).sum();
        let room = 256 + 2 * spans;
        let mut graph = Self {
            links,
            nodes: Nodes::with_room((links.groups || links.almost_locked_sets).then_some(spans)),
            inner_count: 0,
            rivals: plain.map_or(Rivals::NONE, |plain| plain.rivals.clone()),
            weak: Vec::with_capacity(256 + room),
            strong: Vec::with_capacity(room),
            rule_count: 0,
            members: Vec::with_capacity(3 * spans),
            reasons: Vec::with_capacity(256 + spans),
            beside_spans: Vec::with_capacity(2 * spans),
            lookup: OnceCell::new(),
            ruled_out: OnceCell::new(),
            batches,
        };
        if let Some(plain) = plain {
            graph.nodes.start_from(&plain.nodes);
            graph.weak.extend(&plain.weak);
            graph.strong.extend(&plain.strong);
            graph.reasons.extend(&plain.reasons);
        } else {
            vectorized!(graph.tie_rules(position));
        }
        graph.rule_count = graph.strong.len();
        vectorized!(graph.tie_sets(sets));
        graph
    }

    #[inline(always)]
    fn tie_rules(&mut self, position: &Position) {
        let Self { links, nodes, strong, reasons, .. } = self;
        links.for_each_tie(
            position,
            #[inline(always)]
            |rule, sites| {
                strong.push(sites.map(|site| site.index() as Key));
                reasons.push(Reason::Rule(rule));
            },
        );
        nodes.number(strong.as_flattened_mut().iter_mut());
    }

    /// Joins the houses' parts to the rest, and finds all weak links.
    #[inline(always)]
    fn tie_sets(&mut self, houses: &[HouseSets]) {
        let Self { links, nodes, weak, members, reasons, beside_spans, .. } = self;
        let room = members.capacity();
        let (mut sites, mut possible) = (Vec::with_capacity(room), Vec::with_capacity(room));
        for HouseSets { sets, links, .. } in houses {
            let (key, first) = (nodes.admit(&links.spans), reasons.len() as u32);
            sites.extend(&links.sites);
            possible.extend(links.weak.iter().map(|link| link.map(&key)));
            members.extend(links.members.iter().map(|&[set, node]| [first + set, key(node)]));
            beside_spans.extend(links.ruled_out.iter().map(|&(span, rival)| (key(span), rival)));
            reasons.extend(sets.iter().map(|set| Reason::Set(set.cells)));
        }
        nodes.number(sites.iter_mut());
        // Only now is it known which sites there are to link.
        self.rivals.link(nodes, links.cross_digits(), weak);
        let between_sites = weak.len();
        sift(weak, possible.into_iter(), |&[_, rival]| nodes.has(rival));
        nodes.number(weak[between_sites..].as_flattened_mut().iter_mut());
        self.inner_count = nodes.len();
        nodes.number(members.iter_mut().map(|[_, node]| node));
        nodes.number(beside_spans.iter_mut().map(|(span, _)| span));
        self.pair_members();
    }

    /// Links the members of each set that a chain could pass through.
    #[inline(always)]
    fn pair_members(&mut self) {
        if self.members.is_empty() {
            return;
        }
        let (mut is_linked, mut inside) = (vec![false; self.nodes.len()], Vec::new());
        self.weak.as_flattened().iter().for_each(|&node| is_linked[node as usize] = true);
        sift(&mut inside, self.members.iter().copied(), |&[_, node]| is_linked[node as usize]);
        // First each with the next of its set, then with the one after that, and so on.
        let (mut firsts, mut gap) = (Vec::from_iter(0..inside.len()), 0);
        inside.push([u32::MAX; 2]);
        while !firsts.is_empty() {
            gap += 1;
            keep(&mut firsts, |&first| inside[first][0] == inside[first + gap][0]);
            self.strong.extend(firsts.iter().map(|&it| [inside[it][1], inside[it + gap][1]]));
        }
    }

    /// The nodes that are sites, from number 0.
    #[inline(always)]
    pub(super) fn sites(&self) -> impl ExactSizeIterator<Item = Site> + '_ {
        self.nodes.sites(0..self.rivals.len())
    }

    /// The two nodes of each tie that a rule makes, from tie 0.
    pub(super) fn rule_ties(&self) -> &[[u32; 2]] {
        &self.strong[..self.rule_count]
    }

    #[inline]
    pub(super) fn lookup(&self) -> &Lookup {
        self.lookup.get_or_init(|| Lookup::new(self))
    }

    /// Each node, with each candidate that it is weakly linked to.
    pub(super) fn ruled_out(&self, position: &Position) -> &[(u32, Candidate)] {
        self.ruled_out.get_or_init(|| {
            let mut pairs = Vec::with_capacity(self.beside_spans.len() + 8 * self.sites().len());
            pairs.extend(&self.beside_spans);
            vectorized!(for (number, site) in (0..).zip(self.sites()) {
                for cell in site.peers() & position.places(site.digit) {
                    pairs.push((number, Candidate::new(site.digit, cell)));
                }
                if let Some(cell) = site.only().filter(|_| self.links.cross_digits()) {
                    for digit in position.options(cell).without(site.digit) {
                        pairs.push((number, Candidate::new(digit, cell)));
                    }
                }
            });
            pairs
        })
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
        1 + (self.weak.len() + 2 * self.rule_count + self.members.len()) / 250
    }
}
