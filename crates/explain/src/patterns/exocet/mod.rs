//! The Exocet: why its targets repeat its base, and then each thing that follows.

mod failures;
mod fillings;
mod inferences;
mod parts;
mod structure;

use ergoku_core::pattern::{Exocet, Inference};
use ergoku_core::{DigitSet, Technique};
use ergoku_messages::{Message, msg};

use super::branch::TellInside;
use super::net;
use crate::story::{Story, eliminated};
use crate::{Badge, Mark};
pub(super) use fillings::supposed;
use parts::Stage;

pub(super) fn title(technique: Technique, exocet: &Exocet) -> Option<Message> {
    (technique == Technique::Exocet).then(|| match exocet.twin() {
        Some(_) => msg!(exocet_title_double),
        None if exocet.is_junior() => msg!(exocet_title_junior),
        None => msg!(exocet_title_senior),
    })
}

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, exocet: &Exocet, tell_inside: TellInside) {
    let mut marks = story.episode(|story| structure::tell(story, exocet, DigitSet::EMPTY));
    if let Some(twin) = exocet.twin() {
        let more = story.episode(|story| structure::tell(story, twin, exocet.digits));
        marks.retain(|mark| !more.contains(mark));
        marks.extend(more);
    }
    if let Inference::Test(branch) = &exocet.inference {
        // A branch has badges and tints of its own, so it keeps only the outlines.
        story.show_next(marks.into_iter().filter(|mark| matches!(mark, Mark::Outline(..))));
        story.aside(msg!(exocet_test));
        return net::refutation(story, branch, tell_inside);
    }
    story.show_next(marks.into_iter());

    let mut parts: Vec<_> = exocet.parts().collect();
    if parts.is_empty() {
        parts.push((exocet, story.step));
    }
    let mut position = story.position.clone();
    for (index, &(exocet, step)) in parts.iter().enumerate() {
        let gone = eliminated(step);
        let is_repeat = parts[..index].iter().any(|(earlier, _)| share_mirror(earlier, exocet));
        let stage = Stage { exocet, position: &position, gone };
        story.scoped(|story| inferences::tell(story, stage, is_repeat));
        story.show_next(gone.iter().map(|candidate| Mark::Badge(candidate, Badge::Faded)));
        position.apply(step);
    }
    let uses = |is: fn(&Inference) -> bool| parts.iter().any(|(part, _)| is(&part.inference));
    if uses(|it| matches!(it, Inference::Mirror { .. })) {
        story.sum_up(msg!(exocet_summary_mirror));
    }
    if uses(|it| matches!(it, Inference::NoRoom(..) | Inference::Pairs(_))) {
        story.sum_up(msg!(exocet_summary_room));
    }
    story.say(msg!(exocet_in_all, removed = story.removed()));
}

fn share_mirror(one: &Exocet, other: &Exocet) -> bool {
    let mirror = |exocet: &Exocet| match exocet.inference {
        Inference::Mirror { target, mirror, .. } => Some((target, mirror)),
        _ => None,
    };
    mirror(one).is_some() && mirror(one) == mirror(other)
}
