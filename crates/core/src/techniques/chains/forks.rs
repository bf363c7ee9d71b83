//! A chain from each candidate of a rule. Whichever is true, the target is false.

use alloc::vec::Vec;

use super::falsified::Falsified;
use super::router::Router;
use super::ties::Links;
use super::walk::Way;
use crate::cpu::vectorized;
use crate::pattern::{Fork, Pattern, Prong};
use crate::techniques::lanes::Lanes;
use crate::techniques::{Flow, GO_ON, Search, best_first};
use crate::{Candidate, CandidateSet, Position, Rule};

/// A stem cell, with one almost locked set for each of its candidates.
pub(crate) fn death_blossom(search: &mut Search<'_>) -> Flow {
    let stems: Vec<_> = search.position.open_cells().iter().map(Rule::Cell).collect();
    forks(search, Links::SETS, stems, 1)
}

pub(crate) fn forcing_chain(search: &mut Search<'_>) -> Flow {
    forks(search, Links::PLAIN, Rule::all().collect(), 24)
}

fn forks(search: &mut Search<'_>, links: Links, mut stems: Vec<Rule>, most_links: usize) -> Flow {
    let position = search.position;
    let graph = search.graph(links);
    let most_premises = search.technique.row().most_premises;
    stems.retain(|&stem| position.width(stem) > 1);
    let targets = |falsified: &mut Falsified<'_>, length, settled| {
        let mut targets = CandidateSet::EMPTY;
        falsified.follow(length);
        for assumptions in falsified.batches(settled) {
            let mut lanes = Lanes::NONE;
            vectorized!(for &stem in &stems {
                lanes |= assumptions.denying(position.choices(stem));
            });
            assumptions.batch.assumptions(lanes).for_each(|target| targets.insert(target));
        }
        targets
    };
    // Longer chains only add forks, so if there is none in the end there is none at all.
    search.spend(10 + 2 * graph.work())?;
    if targets(&mut Falsified::new(&graph, position), most_links, search.reached).is_empty() {
        return GO_ON;
    }
    let mut falsified = Falsified::new(&graph, position);
    for length in (1..=most_links).take_while(|&length| graph.round(length).moved) {
        search.spend(10 + 2 * graph.work())?;
        let mut found = Vec::new();
        for target in targets(&mut falsified, length, search.reached) {
            let router = Router::new(&graph, target, length);
            found.extend(
                cheapest_fork(position, &router, &stems, target)
                    .filter(|found| found.0 <= most_premises),
            );
            search.spend(10 * graph.work() + router.work())?;
        }
        for fork in best_first(found) {
            let (agreed, gone) = common_end(position, &fork.prongs);
            search.conclude(agreed, gone, || Pattern::Fork(fork))?;
        }
    }
    GO_ON
}

/// The fork against the target with the fewest premises, and that number.
fn cheapest_fork(
    position: &Position,
    router: &Router<'_>,
    stems: &[Rule],
    target: Candidate,
) -> Option<(usize, Fork)> {
    let reaching: CandidateSet = router.reaching(position) | target.rivals();
    let prong_cost = |start| prong_cost(router, start, target);
    let cost = |stem: Rule| {
        position.choices(stem).map(prong_cost).sum::<Option<usize>>().filter(|&cost| cost > 0)
    };
    let emptied = stems
        .iter()
        .filter(|&&stem| position.choices(stem).all(|c| c != target && reaching.contains(c)));
    let (cost, stem) = emptied.filter_map(|&stem| Some((cost(stem)?, stem))).min()?;
    let prongs = prongs(router, position.choices(stem), target)?;
    Some((cost + 1, Fork { stem, prongs }))
}

/// The premises of the shortest chain from one case to the target.
pub(super) fn prong_cost(
    router: &Router<'_>,
    start: Candidate,
    target: Candidate,
) -> Option<usize> {
    if start.is_rival(target) { Some(0) } else { Some(router.distance(start)?.cost()) }
}

/// The shortest chain from each case to the target.
pub(super) fn prongs(
    router: &Router<'_>,
    cases: impl Iterator<Item = Candidate>,
    target: Candidate,
) -> Option<Vec<Prong>> {
    let mut prongs = Vec::new();
    for start in cases {
        let mut links = Vec::new();
        if !start.is_rival(target) {
            let distance = router.distance(start)?;
            links = router.route(start, distance.links(), Way::Simple, &|_| true)?;
        }
        prongs.push(Prong { start, links });
    }
    Some(prongs)
}

/// The candidate that all the prongs end in, if there is one, and what they all rule out.
pub(super) fn common_end(
    position: &Position,
    prongs: &[Prong],
) -> (Option<Candidate>, CandidateSet) {
    let end = prongs[0].end();
    let agreed = end.candidate().filter(|_| prongs.iter().all(|prong| prong.end() == end));
    (agreed, prongs.iter().fold(*position.candidates(), |gone, prong| gone & prong.end().rivals()))
}
