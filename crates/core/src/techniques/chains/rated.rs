//! Chains and cycles as the rating scale counts them.

use alloc::vec::Vec;

use super::graphs::{Graphs, SharedGraph};
use super::router::Router;
use super::spread::Round;
use super::ties::Links;
use super::walk::Way;
use crate::pattern::{Link, Node};
use crate::rating::{Grade, ScaleName, length_bonus};
use crate::{Candidate, CandidateSet, CellSet, DigitSet, Position, Technique};

/// In cells. A longer cycle would rate above the chains that it contains.
const LONGEST_CYCLE: usize = 17;

/// The lowest-rated chain or cycle and what it removes. Any at or below the ceiling will do.
pub(crate) fn easiest_chains(position: &Position, ceiling: u8) -> Option<(Grade, CandidateSet)> {
    let mut easiest = EasiestChain { position, ceiling, graphs: Graphs::default(), best: None };
    let one_digit = Links { digits: DigitSet::ALL, ..Links::NONE };
    easiest.chains(
        one_digit,
        Grade::named(65, Technique::XChain, ScaleName::XCycle),
        Grade::new(66, Technique::XChain),
    );
    easiest.cycles_through_cells(Grade::named(65, Technique::XyChain, ScaleName::XyCycle));
    easiest.chains(
        Links::PLAIN,
        Grade::named(70, Technique::Aic, ScaleName::Cycle),
        Grade::new(70, Technique::Aic),
    );
    easiest.best
}

struct EasiestChain<'a> {
    position: &'a Position,
    ceiling: u8,
    graphs: Graphs,
    best: Option<(Grade, CandidateSet)>,
}

impl EasiestChain<'_> {
    fn wants(&self, grade: Grade) -> bool {
        self.best.is_none_or(|(best, _)| grade.tenths < best.tenths && best.tenths > self.ceiling)
    }

    fn offer(&mut self, grade: Grade, gone: CandidateSet) {
        if !gone.is_empty() && self.wants(grade) {
            self.best = Some((grade, gone));
        }
    }

    /// A chain counts its target twice, which a cycle does not.
    fn chains(&mut self, links: Links, cycle: Grade, chain: Grade) {
        if !self.wants(cycle) {
            return;
        }
        let graph = self.graphs.get(self.position, links, &[]);
        for length in 1.. {
            let cycle = cycle.plus(length_bonus(2 * length));
            let Some(Round { moved, refuted }) = self.wants(cycle).then(|| graph.round(length))
            else {
                break;
            };
            if !moved && refuted.is_empty() {
                break;
            }
            self.offer(chain.plus(length_bonus(2 * length + 2)), refuted);
            for target in refuted {
                if self.wants(cycle)
                    && let Some(links) = cycle_against(&graph, target, length)
                {
                    let ends = links.iter().map(|link| [link.from, link.to]);
                    self.offer(cycle, self.removed_by_cycle(ends));
                }
            }
        }
    }

    /// The scale takes chains through cells alone for mixed ones, but not their cycles. It tries
    /// the shortest through each cell.
    fn cycles_through_cells(&mut self, cycle: Grade) {
        let cells = self.position.cells_with_count(2);
        let grade = |others: usize| cycle.plus(length_bonus(2 * others + 2));
        let wanted = (2..cells.len().min(LONGEST_CYCLE)).take_while(|&n| self.wants(grade(n)));
        let Some(most) = wanted.last() else { return };
        let graph = self.graphs.get(self.position, Links::CELLS, &[]);
        // Whatever a cycle removes, a chain of some of its cells removes too.
        let rounds = (1..=most + 1).map(|length| graph.round(length));
        if rounds.take_while(|round| round.moved).all(|round| round.refuted.is_empty()) {
            return;
        }
        for (cell, pair) in
            cells.iter().filter_map(|cell| Some((cell, self.position.options(cell).pair()?)))
        {
            let own @ [from, to] = pair.map(|digit| Candidate::new(digit, cell));
            let router = Router::new(&graph, from, most);
            let Some(distance) = router.distance(to) else { continue };
            let avoids_cell =
                |links: &[Link]| links.iter().all(|link| !link.from.cells.contains(cell));
            let lengths = (distance.links().max(2)..=most).take_while(|&n| self.wants(grade(n)));
            let shortest = lengths
                .into_iter()
                .find_map(|others| router.route(to, others, Way::Simple, &avoids_cell));
            if let Some(links) = shortest {
                let ends =
                    links.iter().map(|link| [link.from, link.to]).chain([own.map(Node::from)]);
                self.offer(grade(links.len()), self.removed_by_cycle(ends));
            }
        }
    }

    /// A cycle runs one way round or the other. The scale spares the cycle's own cells.
    fn removed_by_cycle(&self, links: impl Iterator<Item = [Node; 2]>) -> CandidateSet {
        let (mut one_way, mut other_way, mut cells) =
            (CandidateSet::EMPTY, CandidateSet::EMPTY, CellSet::EMPTY);
        for [from, to] in links {
            one_way |= from.rivals();
            other_way |= to.rivals();
            cells |= from.cells | to.cells;
        }
        (one_way & other_way & *self.position.candidates()) - CandidateSet::in_cells(cells)
    }
}

/// A chain against the target whose two ends are rivals as well.
fn cycle_against(graph: &SharedGraph, target: Candidate, length: usize) -> Option<Vec<Link>> {
    let closes = |start: Node, end: Node| {
        start.digit == end.digit && start.cells.is_subset(end.cells.common_peers())
    };
    let router = Router::circular(graph, target, length);
    let starts = router.starts(target);
    let ends = starts.iter().map(|&node| graph.nodes.node(node));
    ends.clone().find(|&start| ends.clone().any(|end| closes(start, end)))?;
    router.route(target, length, Way::Simple, &|links| {
        closes(links[0].from, links[links.len() - 1].to)
    })
}
