//! The graphs against the plain definitions of their links, on boards with random pencilmarks.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::graphs::{Graphs, SharedGraph};
use super::ties::Links;
use crate::pattern::{Node, Reason};
use crate::techniques::Memory;
use crate::{Candidate, CandidateSet, Cell, Digit, Position, Setup};

/// Every cell has the first digit if `crowded`, and then so many others at random.
fn scattered(seed: u64, others: usize, crowded: bool) -> Position {
    let (mut random, mut marks) = (Xoshiro256PlusPlus::seed_from_u64(seed), CandidateSet::EMPTY);
    for cell in Cell::all() {
        for draw in usize::from(!crowded)..=others {
            let digit = if draw == 0 { 0 } else { random.next_u32() as usize % 9 };
            marks.insert(Candidate::new(Digit::from_index(digit), cell));
        }
    }
    Position::new(&Setup { candidates: Some(marks), ..Setup::default() }).unwrap()
}

fn rules_out(links: Links, one: Node, other: Node) -> bool {
    if one.digit == other.digit {
        !one.cells.intersects(other.cells) && !(one.cells | other.cells).common_houses().is_empty()
    } else {
        links.cross_digits() && one.cells == other.cells && one.cells.len() == 1
    }
}

fn check(position: &Position, graph: &SharedGraph) {
    let nodes: Vec<_> = (0..graph.nodes.len()).map(|node| graph.nodes.node(node)).collect();
    let distinct: BTreeSet<_> = nodes.iter().map(|node| (node.digit, node.cells)).collect();
    assert_eq!(distinct.len(), nodes.len());
    for (number, &node) in nodes.iter().enumerate() {
        let mut rivals: Vec<_> = graph.lookup().rivals_of(number).collect();
        rivals.sort_unstable();
        let wanted = (0..nodes.len()).filter(|&it| rules_out(graph.links, node, nodes[it]));
        assert_eq!(rivals, Vec::from_iter(wanted), "{node:?}");
        assert!(rivals.is_empty() || number < graph.inner_count, "{node:?}");
        for tie in graph.lookup().ties_of(number) {
            if let Reason::Set(cells) = graph.reasons[tie] {
                assert_eq!(position.options_of(cells).len(), cells.len() + 1);
                assert_eq!(node.cells, cells & position.places(node.digit));
            }
        }
    }
    let ruled_out: BTreeSet<_> = graph.ruled_out(position).iter().copied().collect();
    for candidate in *position.candidates() {
        let sees = |node: &usize| rules_out(graph.links, nodes[*node], candidate.into());
        let wanted: Vec<_> = (0..nodes.len()).filter(sees).collect();
        assert_eq!(graph.rivals_of(candidate), wanted, "{candidate:?}");
        let listed = (0..nodes.len()).filter(|&it| ruled_out.contains(&(it as u32, candidate)));
        assert_eq!(Vec::from_iter(listed), wanted, "{candidate:?}");
    }
}

#[test]
fn a_graph_has_just_the_weak_links_of_its_nodes_as_candidates_go() {
    let (mut most_batches, mut most_of_a_digit, mut most_spans) = (0, 0, 0);
    for (seed, others, crowded) in [(1, 2, true), (2, 3, false), (3, 4, false), (4, 5, false)] {
        let (mut position, mut memory) = (scattered(seed, others, crowded), Memory::default());
        for gone in position.candidates().iter().step_by(60) {
            let mut graphs = Graphs::default();
            for links in [Links::CELLS, Links::PLAIN, Links::GROUPED, Links::SETS, Links::ALL] {
                let sets = memory.almost_locked_sets(&position);
                let graph =
                    graphs.get(&position, links, if links.almost_locked_sets { sets } else { &[] });
                check(&position, &graph);
                let firsts = graph.sites().filter(|site| site.digit.index() == 0).count();
                most_of_a_digit = most_of_a_digit.max(firsts);
                most_batches = most_batches.max(graph.batches.len());
                most_spans = most_spans.max(graph.inner_count - graph.sites().len());
            }
            position.eliminate(gone);
        }
    }
    assert!(most_batches > 1 && most_of_a_digit > 64 && most_spans > 100);
}
