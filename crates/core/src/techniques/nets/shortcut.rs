//! Seeks a shorter way through a finished trial.
//!
//! A trial takes whatever comes first, and stops at its first contradiction. Here its patterns and
//! inner assumptions are used again, but each next event is the one that rests on the least reading.

use alloc::vec::Vec;

use super::choice::{LINE, effort};
use super::prune::{Goal, relied_on};
use super::trial::{Event, Trial};
use crate::board::bits;
use crate::pattern::{Branch, Contradiction};
use crate::{Candidate, CandidateSet, Position, Rule, Step};

/// Events by their numbers, a bit each. A longer route is given up.
type Events = u128;

/// An event of the trial other than a chip, which holds wherever some candidates are gone.
struct Tool<'a> {
    event: &'a Event,
    needs_gone: CandidateSet,
    /// The candidates without which it would be another pattern.
    needs_left: CandidateSet,
    effort: usize,
}

#[derive(Clone, Copy)]
enum Move {
    End(Goal),
    Chip(Candidate, Option<Rule>),
    Use(usize),
}

struct Route<'a> {
    start: &'a Position,
    position: Position,
    tools: Vec<Tool<'a>>,
    /// Each with the events that it rests on, itself included, and its own effort.
    moves: Vec<(Move, Events, usize)>,
    /// For each candidate, the number of the event that removed it.
    removed_by: [Option<u8>; Candidate::COUNT],
    is_met: [bool; Rule::COUNT],
    /// What each rule with one candidate or none offers, in the order of the rules' indexes.
    singles: Vec<(usize, Offer)>,
}

/// A move, the events that it rests on, its own effort, and that with theirs.
#[derive(Clone, Copy)]
struct Offer {
    next: Move,
    causes: Events,
    effort: usize,
    total: usize,
}

/// Another trial that fails or removes the target, with just the events that it needs. `branch`
/// is what pruning made of the first.
pub(super) fn shortcut<'a>(
    trial: &Trial<'a>,
    branch: &Branch,
    target: Option<Candidate>,
) -> Option<(Trial<'a>, Goal)> {
    let mut route = Route {
        start: trial.position,
        position: trial.position.clone(),
        tools: tools(trial, branch),
        moves: Vec::with_capacity(64),
        removed_by: [None; Candidate::COUNT],
        is_met: [false; Rule::COUNT],
        singles: Vec::with_capacity(64),
    };
    for (index, _) in
        trial.position.all_slots().iter().enumerate().filter(|it| it.1.is_power_of_two())
    {
        route.review(index);
    }
    let mut next =
        Offer { next: Move::Chip(branch.assumption, None), causes: 0, effort: 0, total: 0 };
    while route.moves.len() < Events::BITS as usize {
        if let Offer { next: Move::End(goal), causes: needed, .. } = next {
            return Some((Trial::of_events(trial.position, route.events(needed | 1)?), goal));
        }
        route.make(next);
        next = route.cheapest(target)?;
    }
    None
}

fn tools<'a>(trial: &'a Trial<'_>, branch: &Branch) -> Vec<Tool<'a>> {
    let (mut position, mut tools) = (trial.position.clone(), Vec::new());
    for event in &trial.events {
        let step = match event {
            Event::Chip(..) => None,
            Event::Step(step) => Some(step),
            Event::Refuted(..) => {
                branch.steps.iter().find(|step| step.eliminations() == event.eliminations())
            }
        };
        if let Some(step) = step {
            let relied =
                relied_on(step.pattern(), CandidateSet::EMPTY) & *trial.position.candidates();
            let left = relied & *position.candidates();
            tools.push(Tool {
                event,
                needs_gone: relied - left,
                needs_left: left,
                effort: effort(step),
            });
        }
        event.apply_to(&mut position);
    }
    tools
}

impl Route<'_> {
    fn make(&mut self, Offer { next, causes, effort, .. }: Offer) {
        let (number, mut before) = (self.moves.len(), *self.position.candidates());
        self.moves.push((next, causes | 1 << number, effort));
        match next {
            Move::Chip(candidate, _) => {
                before.remove(candidate);
                self.position.place(candidate);
                candidate
                    .seats()
                    .iter()
                    .for_each(|seat| self.is_met[usize::from(seat.rule)] = true);
                self.singles.retain(|&(rule, _)| !self.is_met[rule]);
            }
            Move::Use(tool) => self.tools[tool].event.apply_to(&mut self.position),
            Move::End(_) => {}
        }
        let lost = before - *self.position.candidates();
        lost.iter().for_each(|gone| self.removed_by[gone.index()] = Some(number as u8));
        for gone in lost {
            for rule in gone.seats().map(|seat| usize::from(seat.rule)) {
                let slots = self.position.all_slots()[rule];
                if (slots & slots.wrapping_sub(1) == 0) & !self.is_met[rule] {
                    self.review(rule);
                }
            }
        }
    }

    /// Notes what a rule with one candidate or none offers.
    fn review(&mut self, index: usize) {
        let rule = Rule::from_index(index);
        let lost = self.start.slots(rule) & !self.position.slots(rule);
        let next = match self.position.choices(rule).next() {
            Some(last) => Move::Chip(last, Some(rule)),
            None => Move::End(Goal::Fails(Contradiction::Empty(rule))),
        };
        let gone = bits(lost).map(|slot| Rule::members(index)[slot]);
        if let Some(offer) = self.offer(next, gone, LINE + lost.count_ones() as usize) {
            match self.singles.binary_search_by_key(&index, |&(rule, _)| rule) {
                Ok(place) => self.singles[place].1 = offer,
                Err(place) => self.singles.insert(place, (index, offer)),
            }
        }
    }

    /// `None` unless the route has removed all these candidates.
    fn offer(
        &self,
        next: Move,
        mut gone: impl Iterator<Item = Candidate>,
        effort: usize,
    ) -> Option<Offer> {
        let causes = gone.try_fold(0, |all: Events, gone| {
            Some(all | self.moves[usize::from(self.removed_by[gone.index()]?)].1)
        })?;
        let total = effort + numbers(causes).map(|number| self.moves[number].2).sum::<usize>();
        Some(Offer { next, causes, effort, total })
    }

    /// The move that takes the least reading, with all that it rests on.
    fn cheapest(&self, target: Option<Candidate>) -> Option<Offer> {
        let end =
            target.and_then(|it| self.offer(Move::End(Goal::Removes(it)), [it].into_iter(), 0));
        let left = self.position.candidates();
        let uses = self.tools.iter().enumerate().filter_map(|(index, tool)| {
            let applies = tool.event.eliminations().iter().any(|&c| left.contains(c))
                && !tool.needs_gone.intersects(left);
            applies.then(|| self.offer(Move::Use(index), tool.needs_gone.iter(), tool.effort))?
        });
        let single = self.singles.iter().map(|(_, offer)| offer).min_by_key(|it| it.total);
        end.into_iter().chain(single.copied()).chain(uses).min_by_key(|it| it.total)
    }

    /// These events alone, unless the new order has spoiled a pattern.
    fn events(&self, needed: Events) -> Option<Vec<Event>> {
        let (mut position, mut events) = (self.start.clone(), Vec::new());
        for number in numbers(needed) {
            let left = *position.candidates();
            let event = match self.moves[number].0 {
                Move::Chip(candidate, rule) => Event::Chip(candidate, rule),
                Move::Use(tool) => match self.tools[tool] {
                    Tool { event: &Event::Refuted(candidate, depth), .. } => {
                        Event::Refuted(candidate, depth)
                    }
                    Tool { event: Event::Step(step), needs_left, .. }
                        if needs_left.is_subset(&left) =>
                    {
                        let gone =
                            step.eliminations().iter().copied().collect::<CandidateSet>() & left;
                        Event::Step(Step::eliminating(
                            step.technique(),
                            step.pattern().clone(),
                            gone,
                        ))
                    }
                    _ => return None,
                },
                Move::End(_) => return None,
            };
            event.apply_to(&mut position);
            events.push(event);
        }
        Some(events)
    }
}

fn numbers(events: Events) -> impl Iterator<Item = usize> {
    bits(events as u64).chain(bits((events >> 64) as u64).map(|bit| bit + 64))
}
