//! Learns what each assumption comes to in a tier, without the reasons or the nodes.

use alloc::vec::Vec;

use super::nested::Outlooks;
use super::share::Sharing;
use super::tiers::Tier;
use crate::Position;
use crate::cpu::vectorized;
use crate::meter::Meter;
use crate::techniques::Memory;
use crate::techniques::field::{Forecast, Outlook, Remnant};
use crate::techniques::lanes::Lanes;
use crate::techniques::nets::layout::Layout;
use crate::techniques::nets::patterns::Patterns;

/// The assumptions that make one share of a nested forecast.
const RUN: usize = 24;

/// For a tier without inner nets. `None` if the budget runs out.
pub(super) fn plain<const WORDS: usize>(
    position: &Position,
    start: &Remnant<'_, WORDS>,
    tier: Tier,
    outlooks: &Outlooks<WORDS>,
    memory: &mut Memory,
    meter: &mut Meter<'_>,
) -> Option<Forecast<WORDS>> {
    let field = start.field;
    if tier == Tier::OneDigit {
        return Some(Forecast::of_failures(field.numbers_of(memory.doubtful(position))));
    }
    if tier == Tier::WithPatterns {
        let layout = Layout::new(position, field);
        let mut outlook = Patterns::follow_all(field, &layout, &mut |_| ()).outlook;
        meter.spend(outlook.take_work() as u64, tier.grade().technique).continue_value()?;
        return Some(vectorized!(outlook.forecast()));
    }
    Some(vectorized!(outlooks.of(tier).forecast()))
}

/// For a tier with inner nets. `None` if the budget runs out.
pub(super) async fn nested<const WORDS: usize>(
    start: &Remnant<'_, WORDS>,
    tier: Tier,
    outlooks: &Outlooks<WORDS>,
    meter: &mut Meter<'_>,
    sharing: &Sharing<'_>,
) -> Option<Forecast<WORDS>> {
    let firsts = (0..start.field.candidates.len()).step_by(RUN);
    sharing.offer_fates(meter, firsts.clone().rev());
    let mut all = Vec::new();
    for first in firsts {
        let reported = sharing.fates(first).await;
        let (run, work) = reported.unwrap_or_else(|| fates(start, tier, outlooks, first));
        meter.spend(work, tier.grade().technique).continue_value()?;
        all.extend(run);
    }
    let mut forecast = Forecast::of_failures(Lanes::NONE);
    for (assumption, fate) in all.into_iter().enumerate() {
        match fate {
            Some(left) => forecast.removals.as_flattened_mut()[assumption] = start.left() & !left,
            None => forecast.failed.insert(assumption),
        }
    }
    Some(forecast)
}

/// What each of a run of assumptions leaves in a nested tier, and the work that this took.
pub(super) fn fates<const WORDS: usize>(
    start: &Remnant<'_, WORDS>,
    tier: Tier,
    outlooks: &Outlooks<WORDS>,
    first: usize,
) -> (Vec<Option<Lanes<WORDS>>>, u64) {
    let inner = *tier.inner().last().expect("the tier is nested");
    let (mut fates, mut work) = (Vec::with_capacity(RUN), 0);
    for assumption in (first..start.field.candidates.len()).take(RUN) {
        let mut outlook = outlooks.of(inner).clone();
        fates.push(vectorized!(left_after(start, assumption, inner, &mut outlook)));
        work += 2 + outlook.take_work() as u64;
    }
    (fates, work)
}

/// The candidates that an assumption leaves once inner nets have removed all they can, unless it
/// fails. The order does not matter to that, so the strongest kind alone is used, as it turns up.
#[inline(always)]
fn left_after<const WORDS: usize>(
    start: &Remnant<'_, WORDS>,
    assumption: usize,
    inner: Tier,
    outlook: &mut Outlook<WORDS>,
) -> Option<Lanes<WORDS>> {
    let (field, mut remnant) = (start.field, start.clone());
    let mut gone = field.candidates[assumption].rivals;
    while gone.any() {
        remnant.settle(gone)?;
        outlook.follow(&remnant, |outlook| refuted(outlook, inner));
        gone = refuted(outlook, inner);
        if inner == Tier::Dynamic && !gone.any() {
            let forecast = outlook.forecast();
            for rule in remnant.rules_up_to(9).iter() {
                gone |= forecast.agreed(remnant.choices(rule));
            }
        }
    }
    Some(remnant.left())
}

/// Links read the same both ways, so the target of a split is an assumption that empties its rule.
#[inline(always)]
pub(super) fn refuted<const WORDS: usize>(outlook: &Outlook<WORDS>, tier: Tier) -> Lanes<WORDS> {
    if tier == Tier::Splits { outlook.emptying() } else { outlook.failed() }
}
