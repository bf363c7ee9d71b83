//! Makes nets of the trails that a forecast points to.

use alloc::vec::Vec;

use super::nested::{Nest, Outlooks};
use super::tiers::Tier;
use super::trail::{Cost, Literal, Trail, Walker};
use crate::cpu::vectorized;
use crate::meter::Meter;
use crate::techniques::field::{Forecast, Remnant};
use crate::techniques::lanes::Lanes;

/// A net or, with no nodes, a pattern.
pub(super) struct Net<const WORDS: usize> {
    pub(super) gone: Lanes<WORDS>,
    pub(super) nodes: usize,
    /// The candidates whose absence it counts on.
    pub(super) relied_on: Lanes<WORDS>,
}

/// A search for the nets of one tier. Each method gives `None` if the budget runs out.
pub(super) struct Scan<'a, 'm, const WORDS: usize> {
    start: &'a Remnant<'a, WORDS>,
    tier: Tier,
    outlooks: &'a Outlooks<WORDS>,
    meter: &'a mut Meter<'m>,
    trails: Vec<Trail<WORDS>>,
    /// For each candidate that has been assumed, its place among the trails.
    places: Vec<Option<u16>>,
    /// Whether it lies inside another net.
    is_inner: bool,
    pub(super) nets: Vec<Net<WORDS>>,
}

impl<'a, 'm, const WORDS: usize> Scan<'a, 'm, WORDS> {
    pub(super) fn new(
        start: &'a Remnant<'a, WORDS>,
        tier: Tier,
        outlooks: &'a Outlooks<WORDS>,
        meter: &'a mut Meter<'m>,
    ) -> Self {
        let places = alloc::vec![None; start.field.candidates.len()];
        Self {
            start,
            tier,
            outlooks,
            meter,
            trails: Vec::new(),
            places,
            is_inner: false,
            nets: Vec::new(),
        }
    }

    /// The same scan, inside another net.
    pub(super) fn inner(self) -> Self {
        Self { is_inner: true, ..self }
    }

    /// Adds the net by which a candidate fails, if it does.
    pub(super) fn failure(&mut self, number: usize) -> Option<()> {
        let place = self.assume(number)?;
        vectorized!(if let Some(cost) = self.trails[place].failure() {
            self.add(Literal { number, is_true: false }, cost);
        });
        Some(())
    }

    /// Takes the trail from a candidate being true, which was followed elsewhere with this work.
    pub(super) fn adopt(&mut self, number: usize, trail: Trail<WORDS>, work: u64) -> Option<()> {
        self.places[number] = Some(self.trails.len() as u16);
        self.trails.push(trail);
        self.meter.spend(work, self.tier.grade().technique).continue_value()
    }

    /// Adds the nets in which a candidate's being false fails, or agrees with its being true.
    pub(super) fn denials(&mut self, forecast: &Forecast<WORDS>) -> Option<()> {
        if self.tier == Tier::Splits {
            return Some(());
        }
        let field = self.start.field;
        for (number, entry) in field.candidates.iter().enumerate() {
            // Each of its rivals makes it false, and so leads to all that the denial does.
            let cell = usize::from(entry.rules[0]);
            let spared =
                if self.tier == Tier::OneDigit { field.rules[cell].set } else { Lanes::NONE };
            let may_fail = !(entry.rivals & !spared & !forecast.failed).any();
            let may_agree = self.tier >= Tier::Dynamic
                && self.start.width(cell) > 2
                && forecast.agreed(entry.rivals | Lanes::of(number)).any();
            if !may_fail && !may_agree {
                continue;
            }
            let denial = self.follow(Literal { number, is_true: false })?;
            if let Some(cost) = denial.failure() {
                self.add(Literal { number, is_true: true }, cost);
            }
            if may_agree {
                self.trails.push(denial);
                let cases = [self.trails.len() - 1, self.assume(number)?];
                self.agree(&cases, Lanes::ALL, Lanes::NONE);
            }
        }
        Some(())
    }

    /// Adds the nets in which all candidates of a rule agree on one of these targets.
    pub(super) fn splits(
        &mut self,
        forecast: &Forecast<WORDS>,
        targets: Lanes<WORDS>,
    ) -> Option<()> {
        if self.tier < Tier::Splits {
            return Some(());
        }
        let mut cases = Vec::new();
        vectorized!({
            for rule in self.start.rules_up_to(9).iter() {
                let choices = self.start.choices(rule);
                let mut shared = forecast.agreed(choices) & targets;
                cases.clear();
                // Those that fail have mostly been followed already, and may spare following others.
                for case in
                    (choices & forecast.failed).iter().chain((choices & !forecast.failed).iter())
                {
                    if !shared.any() {
                        break;
                    }
                    let place = self.assume(case)?;
                    shared &= self.trails[place].falses;
                    cases.push(place);
                }
                if shared.any() {
                    self.agree(&cases, shared, self.start.field.rules[rule].set & !choices);
                }
            }
            Some(())
        })
    }

    /// Adds a net for each thing that all these trails have found of the targets.
    fn agree(&mut self, cases: &[usize], targets: Lanes<WORDS>, relied_on: Lanes<WORDS>) {
        vectorized!({
            let (mut trues, mut falses) = (Lanes::ALL, targets);
            for &case in cases {
                trues &= self.trails[case].trues;
                falses &= self.trails[case].falses;
            }
            for (found, is_true) in [(trues, true), (falses, false)] {
                for number in found.iter() {
                    let (literal, mut total) =
                        (Literal { number, is_true }, Cost { nodes: 0, relied_on });
                    for &case in cases {
                        let cost = self.trails[case].cost(literal);
                        total.nodes += cost.nodes;
                        total.relied_on |= cost.relied_on;
                    }
                    self.add(literal, total);
                }
            }
        });
    }

    #[inline(always)]
    fn add(
        &mut self,
        Literal { number, is_true }: Literal,
        Cost { nodes, relied_on }: Cost<WORDS>,
    ) {
        let entry = &self.start.field.candidates[number];
        let gone = match (is_true, self.is_inner) {
            (false, _) => Lanes::of(number),
            (true, false) => entry.rivals,
            // The single that this leaves then counts its own nodes.
            (true, true) => entry.rivals & self.start.choices(entry.rules[0].into()),
        };
        self.nets.push(Net { gone, nodes, relied_on });
    }

    /// The place of the trail from a candidate being true.
    #[inline(always)]
    fn assume(&mut self, number: usize) -> Option<usize> {
        if self.places[number].is_none() {
            let trail = self.follow(Literal { number, is_true: true })?;
            self.places[number] = Some(self.trails.len() as u16);
            self.trails.push(trail);
        }
        self.places[number].map(usize::from)
    }

    pub(super) fn follow(&mut self, assumption: Literal) -> Option<Trail<WORDS>> {
        self.meter.spend(1, self.tier.grade().technique).continue_value()?;
        vectorized!({
            let mut walker = Walker::new(self.start, self.tier.reach(), assumption);
            let mut nest = None;
            while walker.settle() && self.tier >= Tier::WithPatterns {
                let nest = nest.get_or_insert_with(|| Nest::new(self.tier, self.outlooks));
                let nets = nest.easiest(&walker.remnant, self.meter)?;
                if nets.is_empty() {
                    break;
                }
                for net in &nets {
                    walker.learn(net);
                }
            }
            Some(walker.trail)
        })
    }
}
