//! What a net may use once its singles have run out: patterns, and then nets of its own.

use alloc::vec::Vec;

use super::forecast::refuted;
use super::scan::{Net, Scan};
use super::tiers::Tier;
use crate::Rule;
use crate::cpu::vectorized;
use crate::meter::Meter;
use crate::techniques::field::{Field, Outlook, Reach, Remnant};
use crate::techniques::lanes::Lanes;

/// The outlooks that a tier needs. They are settled once, and every assumption starts from them.
pub(super) struct Outlooks<const WORDS: usize>([Option<Outlook<WORDS>>; 2]);

impl<const WORDS: usize> Outlooks<WORDS> {
    pub(super) fn new(field: &Field<WORDS>, tier: Tier) -> Self {
        let is_plain = matches!(tier, Tier::Splits | Tier::Dynamic);
        let tiers = if is_plain { &[tier] } else { tier.inner() };
        Self([Reach::Links, Reach::Everything].map(|reach| {
            tiers.iter().any(|tier| tier.reach() == reach).then(|| Outlook::settled(field, reach))
        }))
    }

    pub(super) fn of(&self, tier: Tier) -> &Outlook<WORDS> {
        self.0[Self::place(tier)].as_ref().expect("the tier needs it")
    }

    fn place(tier: Tier) -> usize {
        usize::from(tier.reach() != Reach::Links)
    }
}

/// The inner searches of one trail, which carry on from each to the next.
pub(super) struct Nest<'a, const WORDS: usize> {
    tier: Tier,
    base: &'a Outlooks<WORDS>,
    own: [Option<Outlook<WORDS>>; 2],
}

impl<'a, const WORDS: usize> Nest<'a, WORDS> {
    pub(super) fn new(tier: Tier, base: &'a Outlooks<WORDS>) -> Self {
        Self { tier, base, own: [None, None] }
    }

    /// All of the first kind of pattern or net that applies, the shortest first. `None` if the
    /// budget runs out.
    pub(super) fn easiest(
        &mut self,
        remnant: &Remnant<'_, WORDS>,
        meter: &mut Meter<'_>,
    ) -> Option<Vec<Net<WORDS>>> {
        let mut nets = vectorized!(patterns(remnant));
        for &inner in self.tier.inner() {
            if nets.is_empty() {
                nets = self.nets(remnant, inner, meter)?;
            }
        }
        nets.sort_by_key(|net| net.nodes);
        Some(nets)
    }

    fn nets(
        &mut self,
        remnant: &Remnant<'_, WORDS>,
        tier: Tier,
        meter: &mut Meter<'_>,
    ) -> Option<Vec<Net<WORDS>>> {
        let outlook = self.own[Outlooks::<WORDS>::place(tier)]
            .get_or_insert_with(|| self.base.of(tier).clone());
        vectorized!({
            outlook.catch_up(remnant);
            outlook.settle(remnant.field);
        });
        let work = 2 + outlook.take_work();
        meter.spend(work as u64, self.tier.grade().technique).continue_value()?;
        let gone = refuted(outlook, tier);
        if !gone.any() && tier != Tier::Dynamic {
            return Some(Vec::new());
        }
        let mut scan = Scan::new(remnant, tier, self.base, meter).inner();
        outlook.failed().iter().try_for_each(|number| scan.failure(number))?;
        if tier != Tier::Chains {
            scan.splits(&vectorized!(outlook.forecast()), !outlook.failed())?;
        }
        Some(scan.nets)
    }
}

/// The intersections or, failing those, the hidden pairs, the naked pairs or the X-Wings.
#[inline(always)]
fn patterns<const WORDS: usize>(remnant: &Remnant<'_, WORDS>) -> Vec<Net<WORDS>> {
    let (field, left, mut found) = (remnant.field, remnant.left(), Vec::new());
    let pattern =
        |gone, premises: Lanes<WORDS>| Net { gone, nodes: 0, relied_on: premises & !left };
    // The field has no pattern, so each has a premise that has lost a candidate.
    let mut touched = Lanes::NONE;
    for number in (field.all() & !left).iter() {
        touched |= field.candidates[number].rule_set;
    }
    for rule in (remnant.rules_up_to(3) & touched).iter() {
        let gone = remnant.excluded_by(rule);
        if gone.any() {
            found.push(pattern(gone, field.rules[rule].set));
        }
    }
    if !found.is_empty() {
        return found;
    }
    let (links, mut first_kind) = (remnant.rules_up_to(2), usize::MAX);
    for one in (links & touched).iter() {
        let ends = ends_of(remnant, one);
        let [near, far] = ends.map(|end| field.candidates[end].rivals & left);
        let mut others = Lanes::NONE;
        for rival in (near & !far & !remnant.choices(one)).iter() {
            others |= field.candidates[rival].rule_set;
        }
        for other in (others & links).iter() {
            let theirs = remnant.choices(other) & !remnant.choices(one);
            if !(theirs & far & !near).any() {
                continue;
            }
            let Some(kind) = kind_of(field.rules[one].rule, field.rules[other].rule) else {
                continue;
            };
            let mut gone = Lanes::NONE;
            for end in ends_of(remnant, other) {
                gone |= field.candidates[end].rivals & if near.contains(end) { near } else { far };
            }
            if gone.any() && kind <= first_kind {
                if kind < core::mem::replace(&mut first_kind, kind) {
                    found.clear();
                }
                found.push(pattern(gone, field.rules[one].set | field.rules[other].set));
            }
        }
    }
    found
}

#[inline(always)]
fn ends_of<const WORDS: usize>(remnant: &Remnant<'_, WORDS>, link: usize) -> [usize; 2] {
    let first = remnant.choices(link).iter().next().unwrap_or(0);
    [first, remnant.last(link) ^ first]
}

/// The place in the order of patterns of two links whose ends are rivals, pair by pair.
fn kind_of(one: Rule, other: Rule) -> Option<usize> {
    match (one, other) {
        (Rule::House(_, house), Rule::House(_, same)) if house == same => Some(0),
        (Rule::Cell(_), Rule::Cell(_)) => Some(1),
        (Rule::House(digit, line), Rule::House(same, parallel)) => {
            (digit == same && line.kind() == parallel.kind()).then_some(2)
        }
        _ => None,
    }
}
