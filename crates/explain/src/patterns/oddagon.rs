//! The bivalue oddagon: why two digits cannot fill its loop, then what its guardians prove.

use ergoku_core::pattern::{Oddagon, Prong};
use ergoku_core::{CandidateSet, CellSet, Technique};
use ergoku_messages::{Message, Value, msg};

use super::guardians;
use super::links::cells_of;
use crate::story::{Story, aside};
use crate::{Badge, Hue, Mark};

/// Types 1 to 3 are numbered as a rectangle's are.
pub(super) fn title(technique: Technique, oddagon: &Oddagon) -> Option<Message> {
    let starts = guardians::all(&oddagon.prongs);
    let mut links = oddagon.prongs.iter().flat_map(|prong| &prong.links);
    let is_subset = |set: CellSet| {
        let is_member = |Prong { links, .. }: &Prong| match links[..] {
            [] => true,
            [link] => cells_of(&link) == Some(set),
            _ => false,
        };
        !(set | starts.cells()).common_houses().is_empty() && oddagon.prongs.iter().all(is_member)
    };
    let number: usize = match links.next() {
        None if starts.cells().len() == 1 => 1,
        None if starts.digits().len() == 1 => 2,
        Some(link) if cells_of(link).is_some_and(is_subset) => 3,
        _ => return None,
    };
    Some(msg!(deadly_title, technique, number))
}

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, oddagon: &Oddagon) {
    let &Oddagon { cells: ref ring, digits, ref prongs } = oddagon;
    let cells: CellSet = ring.iter().copied().collect();
    let members = CandidateSet::product(digits, cells);
    story.say(msg!(oddagon_opening, cells = Value::from_iter(ring.iter().copied())));
    story.show_as(Mark::Tint(cells, Hue::Gray), msg!(oddagon_legend_cells));
    cells.iter().for_each(|cell| story.show(Mark::Outline(CellSet::of(cell), Hue::Gray, None)));
    story.show(Mark::Focus(digits));
    story.scoped(|story| {
        for (&cell, &next) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            story.show(Mark::Bridge(cell, next));
        }
        story.badge_as(members, Badge::Soft(Hue::Gray), msg!(oddagon_legend_digits));
        aside!(story, oddagon_turns, digits);
        for (&cell, (letter, hue)) in ring.iter().zip(TURNS.into_iter().cycle()) {
            story.frame_cells(CellSet::of(cell), hue, Some(letter));
        }
        let ends = CellSet::of(ring[0]).with(ring[ring.len() - 1]);
        aside!(story, oddagon_clash, ends);
        story.flag(ends, Story::flash);
    });
    story.sum_up(msg!(oddagon_summary, digits));
    guardians::tell(story, members, prongs, msg!(oddagon_legend_digits));
}

const TURNS: [(char, Hue); 2] = [('X', Hue::Blue), ('Y', Hue::Orange)];
