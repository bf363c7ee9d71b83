//! Alternating chains and loops, by name.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::graphs::SharedGraph;
use super::router::Router;
use super::spread::Round;
use super::ties::Links;
use super::walk::Way;
use crate::pattern::{Chain, Link, Node, Pattern, Reason};
use crate::techniques::{Flow, GO_ON, Search, best_first};
use crate::{CandidateSet, CellSet, Digit, DigitSet, Position};

pub(crate) fn remote_pair(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let mut pairs = position.cells_with_count(2);
    while let Some(first) = pairs.first() {
        let cells =
            position.options(first).iter().fold(pairs, |cells, d| cells & position.places(d));
        pairs -= cells;
        let others = position.options(first).iter().map(|d| position.places(d) - cells);
        if cells.len() >= 4
            && cells.intersects(search.changed())
            && cells.seen_twice().intersects(others.collect())
        {
            chains(search, Links { cells, ..Links::NONE }, 4..=18, |_| true)?;
        }
    }
    GO_ON
}

pub(crate) fn x_chain(search: &mut Search<'_>) -> Flow {
    let digits: DigitSet =
        Digit::all().filter(|&digit| !search.doubtful(digit).is_empty()).collect();
    if digits.is_empty() {
        GO_ON
    } else {
        chains(search, Links { digits, ..Links::NONE }, 2..=13, |_| true)
    }
}

pub(crate) fn xy_chain(search: &mut Search<'_>) -> Flow {
    if !search.position.cells_with_count(2).intersects(search.changed()) {
        return GO_ON;
    }
    chains(search, Links::CELLS, 3..=24, |_| true)
}

pub(crate) fn aic(search: &mut Search<'_>) -> Flow {
    chains(search, Links::PLAIN, 2..=24, |_| true)
}

pub(crate) fn grouped_aic(search: &mut Search<'_>) -> Flow {
    chains(search, Links::GROUPED, 2..=24, |link| link.from.cells.len() + link.to.cells.len() > 2)
}

pub(crate) fn als_aic(search: &mut Search<'_>) -> Flow {
    chains(search, Links::ALL, 2..=16, |link| matches!(link.reason, Reason::Set(_)))
}

pub(crate) fn als_xz(search: &mut Search<'_>) -> Flow {
    chains(search, Links::SETS, 2..=2, |_| true)
}

pub(crate) fn als_xy_wing(search: &mut Search<'_>) -> Flow {
    chains(search, Links::SETS, 3..=3, |_| true)
}

pub(crate) fn als_chain(search: &mut Search<'_>) -> Flow {
    chains(search, Links::SETS, 4..=12, |_| true)
}

/// Reports chains with so many strong links, at least one of them `typical`, shortest first.
fn chains(
    search: &mut Search<'_>,
    links: Links,
    lengths: RangeInclusive<usize>,
    typical: fn(&Link) -> bool,
) -> Flow {
    let graph = search.graph(links);
    let most_premises = search.technique.row().most_premises;
    let accept = |route: &[Link]| {
        let route = fold(route);
        let premises: usize = route.iter().map(premise_count).sum();
        let is_new =
            |&index: &usize| route[..index].iter().all(|link| link.reason != route[index].reason);
        (0..route.len()).filter(is_new).count() >= *lengths.start()
            && route.len() <= *lengths.end()
            && route.iter().any(typical)
            && premises <= most_premises
    };
    let chain_search = ChainSearch { graph: &graph, accept: &accept };
    let mut longest = 0;
    // A loop that clears a digit of one of its sets is met as a route through that set twice.
    for length in 1..=lengths.end() + usize::from(links.almost_locked_sets) {
        search.spend(graph.work())?;
        let Round { moved, refuted } = graph.round(length);
        if !moved && refuted.is_subset(&search.reached) {
            break;
        }
        if length >= *lengths.start() {
            chain_search.report_all(search, refuted, length, Way::Simple)?;
            longest = length;
        }
    }
    // What is left falls only to a chain that doubles back, which is harder to follow.
    let mut tried = CandidateSet::EMPTY;
    for length in *lengths.start()..=longest.min(*lengths.end()) {
        let refuted = graph.round(length).refuted;
        chain_search.report_all(search, refuted - tried, length, Way::Crossing)?;
        tried = refuted;
    }
    GO_ON
}

struct ChainSearch<'a> {
    graph: &'a SharedGraph,
    accept: &'a dyn Fn(&[Link]) -> bool,
}

impl ChainSearch<'_> {
    /// Reports the chains of one length against these targets, best first.
    fn report_all(
        &self,
        search: &mut Search<'_>,
        targets: CandidateSet,
        length: usize,
        way: Way,
    ) -> Flow {
        let position = search.position;
        let mut targets = targets - search.reached;
        let mut found = Vec::new();
        while let Some(target) = targets.iter().next() {
            targets.remove(target);
            let router = Router::circular(self.graph, target, length);
            let route = router.route(target, length, way, self.accept);
            search.spend(4 * self.graph.work() + router.work())?;
            if let Some(route) = route {
                let (chain, gone) = conclude(position, self.graph.links, fold(&route));
                targets -= gone;
                found.push((rank(position, &chain, gone), (chain, gone)));
            }
        }
        best_first(found).try_for_each(|(chain, gone)| report(search, chain, gone))
    }
}

fn premise_count(link: &Link) -> usize {
    if let Reason::Set(cells) = link.reason { cells.len() } else { 1 }
}

/// Turns a route that leaves a set and comes back to it into the loop that it is.
fn fold(route: &[Link]) -> Vec<Link> {
    let mut links = route.to_vec();
    if let [first, _, .., last] = &mut links[..]
        && (first.reason, first.from) == (last.reason, last.to)
        && first.to != last.from
    {
        first.from = last.from;
        links.pop();
    }
    links
}

/// [`conclude`] for links of any kind.
pub(crate) fn all_conclusions(position: &Position, links: Vec<Link>) -> (Chain, CandidateSet) {
    conclude(position, Links::ALL, links)
}

/// The chain, and all the candidates that it rules out.
pub(super) fn conclude(
    position: &Position,
    kinds: Links,
    links: Vec<Link>,
) -> (Chain, CandidateSet) {
    let (start, end) = (links[0].from, links[links.len() - 1].to);
    let is_loop = CandidateSet::of_digit(start.digit, start.cells).is_subset(&end.rivals())
        && (start.digit == end.digit || kinds.cross_digits());
    let mut gone = start.rivals() & end.rivals();
    if is_loop {
        for (link, next) in links.iter().zip(links.iter().cycle().skip(1)) {
            gone |= link.to.rivals() & next.from.rivals();
            let Reason::Set(cells) = link.reason else { continue };
            for digit in position.options_of(cells).without(link.from.digit).without(link.to.digit)
            {
                gone[digit] |= (cells & position.places(digit)).common_peers();
            }
        }
    } else if kinds.digits.is_empty() && kinds.cells != CellSet::ALL {
        // The ends of a remote pair differ, so they hold both its digits.
        let other = Node { digit: links[0].to.digit, ..start };
        gone |= other.rivals() & Node { digit: other.digit, ..end }.rivals();
    }
    (Chain { links, is_loop }, gone & *position.candidates())
}

/// Lower is better: fewer premises, then a single to follow, then more eliminations.
fn rank(position: &Position, chain: &Chain, gone: CandidateSet) -> (usize, bool, usize) {
    let leaves_single = gone.iter().any(|candidate| position.narrowest_rule(candidate) == 2);
    (chain.links.iter().map(premise_count).sum(), !leaves_single, usize::MAX - gone.len())
}

pub(super) fn report(search: &mut Search<'_>, chain: Chain, gone: CandidateSet) -> Flow {
    let (start, end) = (chain.links[0].from, chain.links[chain.links.len() - 1].to);
    search.conclude(start.candidate().filter(|_| start == end), gone, || Pattern::Chain(chain))
}
