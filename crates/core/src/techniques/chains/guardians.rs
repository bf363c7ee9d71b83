//! A pattern that cannot be, unless one of its guardians is true. With a chain from each guardian,
//! the target is false whichever that is.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::falsified::{Assumptions, Falsified};
use super::forks::{common_end, prong_cost, prongs};
use super::router::Router;
use super::ties::Links;
use crate::pattern::{Pattern, Prong};
use crate::techniques::lanes::Lanes;
use crate::techniques::{Flow, GO_ON, Search, best_first};
use crate::{Candidate, CandidateSet, Rule};

/// The patterns tried against one target, cheapest first, in search of one with few enough premises.
const MOST_TRIES: usize = 12;

/// A pattern without its chains.
pub(super) struct Guarded {
    pub(super) guardians: CandidateSet,
    /// The assumptions that make every guardian false.
    pub(super) targets: Lanes,
    /// The premises of the pattern itself.
    pub(super) size: usize,
    /// Adds the chains to a target, unless the result does not deserve the technique's name.
    pub(super) complete: Box<dyn Fn(Candidate, Vec<Prong>) -> Option<Pattern>>,
}

/// Hands over the patterns of one part of a search that have a target among the assumptions, until
/// the taker has had enough. Returns the work that took.
pub(super) type Seek<'a, Part> = &'a dyn Fn(&Part, &Assumptions<'_>, Taker<'_>) -> usize;
pub(super) type Taker<'a> = &'a mut dyn FnMut(Guarded) -> Flow;

/// A measure of its premises and guardians, and then its place in the list. Lower is better.
type Rank = (usize, usize);

/// Reports the patterns whose chains have up to so many strong links, shortest first.
pub(super) fn follow_guardians<Part>(
    search: &mut Search<'_>,
    (links, most_links): (Links, usize),
    mut parts: Vec<Part>,
    seek: Seek<'_, Part>,
) -> Flow {
    if parts.is_empty() {
        return GO_ON;
    }
    let (position, graph) = (search.position, search.graph(links));
    let most_premises = search.technique.row().most_premises;

    // Longer chains only add patterns, so a part that has none in the end has none at all.
    let (mut falsified, mut work) = (Falsified::new(&graph, position), 0);
    falsified.follow(most_links);
    let longest = (1..=most_links).take_while(|&length| graph.round(length).moved).count();
    let batches: Vec<_> = falsified.batches(search.reached).collect();
    parts.retain(|part| {
        let mut has_any = false;
        for assumptions in &batches {
            work += seek(part, assumptions, &mut |_| {
                has_any = true;
                Flow::Break(())
            });
        }
        has_any
    });
    search.spend(work + longest * (2 + graph.work()))?;
    if parts.is_empty() {
        return GO_ON;
    }

    let mut falsified = Falsified::new(&graph, position);
    for length in 0..=longest {
        if length > 0 {
            falsified.follow(length);
        }
        let mut found = Vec::new();
        for assumptions in falsified.batches(search.reached) {
            let mut patterns = Vec::new();
            for part in &parts {
                search.spend(seek(part, &assumptions, &mut |pattern| {
                    patterns.push(pattern);
                    GO_ON
                }))?;
            }
            let lanes = patterns.iter().fold(Lanes::NONE, |all, pattern| all | pattern.targets);
            for target in assumptions.batch.assumptions(lanes) {
                let (router, lane) =
                    (Router::new(&graph, target, length), assumptions.batch.lanes_of([target]));
                found.extend(cheapest(&router, &patterns, (target, lane), most_premises));
                search.spend(10 * graph.work() + router.work() + patterns.len() / 16)?;
            }
        }
        for (prongs, pattern) in best_first(found) {
            let (agreed, gone) = common_end(position, &prongs);
            search.conclude(agreed, gone, || pattern)?;
        }
    }
    GO_ON
}

/// The pattern that takes the least to refute the target, with its rank and its chains.
fn cheapest(
    router: &Router<'_>,
    patterns: &[Guarded],
    (target, lane): (Candidate, Lanes),
    most_premises: usize,
) -> Option<(Rank, (Vec<Prong>, Pattern))> {
    let mut costs = [None; Candidate::COUNT];
    let mut ranks = Vec::new();
    for (index, pattern) in patterns.iter().enumerate().filter(|it| (it.1.targets & lane).any()) {
        let each = pattern.guardians.iter().map(|guardian| {
            *costs[guardian.index()].get_or_insert_with(|| prong_cost(router, guardian, target))
        });
        let cost = each.map(|cost| Some(1 + cost?)).sum::<Option<usize>>();
        ranks.extend(cost.map(|cost| ((pattern.size + cost, index), (cost, index))));
    }
    best_first(ranks).take(MOST_TRIES).find_map(|(cost, index)| {
        let Guarded { guardians, size, complete, .. } = &patterns[index];
        let prongs = prongs(router, guardians.iter(), target)?;
        let pattern = complete(target, prongs.clone())?;
        // Chains may share links, which count once.
        let mut is_premise = [false; Rule::COUNT];
        pattern.premises().iter().for_each(|rule| is_premise[rule.index()] = true);
        let count = is_premise.iter().filter(|&&is| is).count();
        (count <= most_premises).then_some(((size + cost, index), (prongs, pattern)))
    })
}
