//! One file for each pattern, which tells its sentences and its marks together.

mod almost_locked_candidates;
mod bingo;
mod branch;
mod chain;
pub(crate) mod chips;
pub(crate) mod clusters;
mod coloring;
mod deadly;
mod diagram;
mod exclusion;
mod exocet;
mod firework;
mod fish;
mod fork;
mod guardians;
mod kraken;
pub(crate) mod links;
mod locked_set;
pub(crate) mod matrices;
mod net;
mod oddagon;
mod remote_triple;
mod single;
mod subset;
mod sue_de_coq;
pub(crate) mod supercoloring;
mod supposition;
mod template;
mod tridagon;
mod wing;
mod wing_names;

use ergoku_core::pattern::{Kraken, Oddagon, Pattern, Tridagon};
use ergoku_core::{Candidate, Family, Position, Step, Technique};
use ergoku_messages::{Message, msg};

use crate::story::Story;

pub(crate) fn title(position: &Position, step: &Step) -> Message {
    let technique = step.technique();
    let variant = match step.pattern() {
        Pattern::Deadly(pattern) => deadly::type_number(position, pattern)
            .map(|number| msg!(deadly_title, technique, number)),
        Pattern::Firework(pattern) => firework::title(pattern),
        Pattern::Fish(pattern) => fish::title(position, technique, pattern),
        Pattern::Chain(pattern) => {
            wing_names::title(technique, pattern).or_else(|| chain::title(technique, pattern))
        }
        Pattern::Fork(pattern) => fork::title(technique, pattern),
        Pattern::Tridagon(pattern) => pattern.triple.map(|_| msg!(triple_title, technique)),
        Pattern::Oddagon(pattern) => oddagon::title(technique, pattern),
        Pattern::Kraken(pattern) => Some(kraken::title(step, pattern)),
        Pattern::Exocet(pattern) => exocet::title(technique, pattern),
        _ => None,
    };
    variant.unwrap_or_else(|| technique.into())
}

/// The step in Eureka notation, if it is made of chains. The position is the one before the step.
pub fn notation(position: &Position, step: &Step) -> Option<String> {
    match step.pattern() {
        Pattern::Chain(pattern) => Some(chain::notation(position, step, pattern)),
        Pattern::Fork(pattern) => Some(fork::notation(position, step, &pattern.prongs)),
        Pattern::Tridagon(Tridagon { prongs, .. })
        | Pattern::Oddagon(Oddagon { prongs, .. })
        | Pattern::Kraken(Kraken { prongs, .. })
            if guardians::lone(prongs).is_none() =>
        {
            Some(fork::notation(position, step, prongs))
        }
        _ => None,
    }
}

/// Each pattern's last sentence states the conclusion.
pub(crate) fn tell(story: &mut Story<'_>) {
    match story.step.pattern() {
        Pattern::Single(rule) => single::tell(story, *rule),
        Pattern::Subset(pattern) => subset::tell(story, pattern),
        Pattern::Fish(pattern) => fish::tell(story, pattern),
        // Each guard lets the compiler drop what lies below it from a build that cannot find it.
        _ if !Family::Chains.is_built() => {}
        Pattern::Wing(pattern) => wing::tell(story, pattern),
        Pattern::Deadly(pattern) => deadly::tell(story, pattern),
        Pattern::Coloring(pattern) => coloring::tell(story, pattern),
        Pattern::FalseColor(pattern) => supercoloring::tell(story, pattern),
        Pattern::Chain(pattern) => chain::tell(story, pattern),
        Pattern::Fork(pattern) => fork::tell(story, pattern),
        Pattern::SueDeCoq(pattern) => sue_de_coq::tell(story, pattern),
        Pattern::AlmostLockedCandidates(pattern) => almost_locked_candidates::tell(story, pattern),
        Pattern::Exclusion(pattern) => exclusion::tell(story, pattern),
        Pattern::Template(pattern) => template::tell(story, pattern),
        Pattern::Kraken(pattern) => kraken::tell(story, pattern),
        _ if !Family::Exotic.is_built() => {}
        // These are never inlined, or a browser would compile them all for a first hint.
        Pattern::Firework(pattern) => firework::tell(story, pattern),
        Pattern::Exocet(pattern) => exocet::tell(story, pattern, tell_inside),
        Pattern::LockedSet(pattern) => locked_set::tell(story, pattern),
        Pattern::Tridagon(pattern @ Tridagon { triple: Some(triple), .. }) => {
            remote_triple::tell(story, pattern, triple);
        }
        Pattern::Tridagon(pattern) => tridagon::tell(story, pattern),
        Pattern::Oddagon(pattern) => oddagon::tell(story, pattern),
        Pattern::Net(pattern) if story.step.technique() == Technique::BowmanBingo => {
            bingo::tell(story, pattern);
        }
        Pattern::Net(pattern) => net::tell(story, pattern, tell_inside),
    }
    story.mark_conclusions();
}

/// Tells a step of a branch in one frame, in the position that the branch has reached.
fn tell_inside(story: &mut Story<'_>, position: &Position, assumption: Candidate, step: &Step) {
    if let Pattern::Exocet(pattern) = step.pattern() {
        return exocet::supposed(story, pattern, assumption, step);
    }
    let mut inner = Story::new(story.language, position, step, true);
    tell(&mut inner);
    story.aside(msg!(net_inner_step, title = title(position, step)));
    story.quote(inner);
}
