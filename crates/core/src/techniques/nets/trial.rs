//! Follows one assumption through singles, breadth first, and keeps the reasons.

use alloc::vec::Vec;
use core::iter::once;

use crate::board::{Seat, bits, width};
use crate::pattern::Contradiction;
use crate::{Candidate, Position, Rule, Step};

const UNMET: u16 = u16::MAX;
/// Room for the four rules of each of a candidate's 28 rivals.
const NARROWED: usize = 128;

/// Something learned under the assumption.
pub(super) enum Event {
    /// A candidate is true, as this rule had nothing else left. The assumption has no rule.
    Chip(Candidate, Option<Rule>),
    /// A pattern removed some candidates.
    Step(Step),
    /// Assuming this candidate as well fails, with so many more assumptions inside.
    Refuted(Candidate, usize),
}

/// Which rules force their last candidate.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    Everything,
    Cells,
}

pub(super) struct Trial<'a> {
    pub(super) position: &'a Position,
    pub(super) events: Vec<Event>,
    reach: Reach,
    has_singles: bool,
    slots: [u16; Rule::COUNT],
    /// For each rule, the number of the chip that meets it.
    met_by: [u16; Rule::COUNT],
    /// Space for `disable` to list rules in, with their slots.
    narrowed: [[u16; 2]; NARROWED],
    /// The events before this one have had their effect.
    next: usize,
}

impl Event {
    /// The candidates that it removes, other than as rivals of a chip.
    pub(super) fn eliminations(&self) -> &[Candidate] {
        match self {
            Self::Chip(..) => &[],
            Self::Step(step) => step.eliminations(),
            Self::Refuted(candidate, _) => core::slice::from_ref(candidate),
        }
    }

    pub(super) fn apply_to(&self, position: &mut Position) {
        match self {
            Self::Chip(candidate, _) => position.place(*candidate),
            _ => self.eliminations().iter().for_each(|&candidate| position.eliminate(candidate)),
        }
    }
}

impl<'a> Trial<'a> {
    pub(super) fn new(position: &'a Position, reach: Reach) -> Self {
        Self {
            position,
            events: Vec::with_capacity(64),
            reach,
            has_singles: position
                .all_slots()
                .iter()
                .fold(false, |any, it| any | it.is_power_of_two()),
            slots: [0; Rule::COUNT],
            met_by: [UNMET; Rule::COUNT],
            narrowed: [[0; 2]; NARROWED],
            next: 0,
        }
    }

    /// A trial that has ended with these events. It can only be pruned.
    pub(super) fn of_events(position: &'a Position, events: Vec<Event>) -> Self {
        let mut trial = Self::new(position, Reach::Everything);
        for event in events {
            match event {
                // They hold no two rivals.
                Event::Chip(candidate, rule) => _ = trial.force(candidate, rule),
                _ => trial.events.push(event),
            }
        }
        trial
    }

    /// The candidates found true so far.
    pub(super) fn chips(&self) -> impl Iterator<Item = Candidate> + '_ {
        self.events.iter().filter_map(|event| {
            if let Event::Chip(candidate, _) = event { Some(*candidate) } else { None }
        })
    }

    /// Starts afresh, and lays chips until none is forced.
    pub(super) fn assume(&mut self, assumption: Candidate) -> Result<(), Contradiction> {
        self.reset();
        self.force(assumption, None)?;
        // Singles that were there before the assumption count too.
        if self.has_singles {
            for rule in 0..Rule::COUNT {
                if self.slots[rule].is_power_of_two() {
                    self.examine([rule as u16, self.slots[rule]])?;
                }
            }
        }
        self.settle()
    }

    /// Starts afresh from a candidate being false.
    pub(super) fn deny(&mut self, candidate: Candidate) -> Result<(), Contradiction> {
        self.reset();
        self.events.push(Event::Refuted(candidate, 0));
        self.disable(once(candidate))?;
        self.settle()
    }

    fn reset(&mut self) {
        self.slots = *self.position.all_slots();
        self.met_by.fill(UNMET);
        self.events.clear();
        self.next = 0;
    }

    /// Makes an event's eliminations, and lays chips until none is forced.
    pub(super) fn learn(&mut self, event: Event) -> Result<(), Contradiction> {
        let eliminations = event.eliminations().to_vec();
        self.events.push(event);
        eliminations.into_iter().try_for_each(|candidate| self.disable(once(candidate)))?;
        self.settle()
    }

    /// A measure of how little choice is left, unless it has failed: the rules with one or two
    /// candidates.
    pub(super) fn cramped(&self) -> u32 {
        self.slots.iter().map(|slots| u32::from(width(*slots) <= 2)).sum()
    }

    fn settle(&mut self) -> Result<(), Contradiction> {
        while let Some(event) = self.events.get(self.next) {
            self.next += 1;
            let &Event::Chip(candidate, _) = event else { continue };
            // One loop serves its four rules, as the end of each would be guessed wrong.
            let seats = candidate.seats();
            let others = |seat: &Seat| u64::from(self.slots[usize::from(seat.rule)] & !seat.bit);
            let [cell, block, row, column] = seats.each_ref().map(others);
            let outside_box = |line: u64, seat: Seat| line & !(7 << (seat.bit.ilog2() / 3 * 3));
            let (row, column) = (outside_box(row, seats[2]), outside_box(column, seats[3]));
            let rivals = bits(cell | block << 16 | row << 32 | column << 48);
            self.disable(
                rivals.map(|bit| Rule::members(seats[bit / 16 % 4].rule.into())[bit % 16]),
            )?;
        }
        Ok(())
    }

    /// Removes a candidate or the rivals of one, and then looks at the rules that this may have
    /// left forcing, as each removal left them.
    #[inline(always)]
    fn disable(
        &mut self,
        candidates: impl Iterator<Item = Candidate>,
    ) -> Result<(), Contradiction> {
        let mut count = 0;
        for candidate in candidates {
            for seat in candidate.seats() {
                let rule = usize::from(seat.rule);
                let slots = self.slots[rule] & !seat.bit;
                (self.slots[rule], self.narrowed[count % NARROWED]) = (slots, [seat.rule, slots]);
                count += usize::from((slots & slots.wrapping_sub(1) == 0) & self.is_unmet(rule));
            }
        }
        (0..count).try_for_each(|index| self.examine(self.narrowed[index % NARROWED]))
    }

    #[inline(always)]
    fn is_unmet(&self, rule: usize) -> bool {
        self.met_by[rule] == UNMET
    }

    /// Takes a rule's index and its slots, of which there is one or none.
    #[inline]
    fn examine(&mut self, [index, slots]: [u16; 2]) -> Result<(), Contradiction> {
        let index = usize::from(index);
        if !self.is_unmet(index) {
            return Ok(());
        }
        let rule = Rule::from_index(index);
        match (self.reach, rule, bits(slots).next()) {
            (Reach::Cells, Rule::House(..), Some(_)) => Ok(()),
            (.., None) => Err(Contradiction::Empty(rule)),
            (.., Some(slot)) => self.force(Rule::members(index)[slot], Some(rule)),
        }
    }

    fn force(&mut self, candidate: Candidate, rule: Option<Rule>) -> Result<(), Contradiction> {
        let rival = self.chips_against(candidate).into_iter().min();
        self.events.push(Event::Chip(candidate, rule));
        if let Some(&Event::Chip(rival, _)) = rival.and_then(|number| self.events.get(number)) {
            return Err(Contradiction::Rivals([rival, candidate]));
        }
        for seat in candidate.seats() {
            self.met_by[usize::from(seat.rule)] = (self.events.len() - 1) as u16;
        }
        Ok(())
    }

    /// For each rule of the candidate, the number of the chip that meets it, or one past all events.
    #[inline]
    pub(super) fn chips_against(&self, candidate: Candidate) -> [usize; 4] {
        candidate.seats().map(|seat| self.met_by[usize::from(seat.rule)].into())
    }

    /// The position as it stood before this event.
    pub(super) fn position_before(&self, number: usize) -> Position {
        let mut position = self.position.clone();
        self.events[..number].iter().for_each(|event| event.apply_to(&mut position));
        position
    }
}
