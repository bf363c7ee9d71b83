//! What a tridagon leaves: why three corners of its rectangle differ, then a chain from each case.

use ergoku_core::pattern::{RemoteTriple, Tridagon};
use ergoku_core::{CandidateSet, CellSet, HouseSet};
use ergoku_messages::msg;

use super::{fork, guardians};
use crate::story::{Story, aside};
use crate::{Badge, Hue, Mark};

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, tridagon: &Tridagon, triple: &RemoteTriple) {
    let &Tridagon { cells, digits, ref prongs, .. } = tridagon;
    let (corners, digit) = (triple.ends.with(triple.middle), triple.digit);
    aside!(story, triple_opening, corners);
    story.show(Mark::Focus(digits));
    story.show_as(Mark::Tint(cells, Hue::Gray), msg!(triple_legend_cells));
    story.show_as(Mark::Outline(corners, Hue::Gray, None), msg!(triple_legend_corners));
    story.scoped(|story| {
        let members = CandidateSet::product(digits, cells);
        story.badge_as(members, Badge::Soft(Hue::Gray), msg!(tridagon_legend_digits));
        ends_differ(story, tridagon, triple);
    });
    story.sum_up(msg!(triple_summary, cells, digits, corners));

    let cases = guardians::all(prongs);
    let guardians = cases - CandidateSet::of_digit(digit, corners);
    story.say(msg!(triple_cases, places = cases[digit], digit, guardians));
    fork::focus(story, prongs);
    fork::cases(story, prongs);
}

/// Gives both ends one digit, and follows that round to the box of the lost corner.
fn ends_differ(story: &mut Story<'_>, tridagon: &Tridagon, triple: &RemoteTriple) {
    let (&Tridagon { cells, digits, .. }, &RemoteTriple { ends, middle, .. }) = (tridagon, triple);
    let name = |story: &mut Story<'_>, cells: CellSet, (letter, hue)| {
        cells.iter().for_each(|cell| story.frame_cells(CellSet::of(cell), hue, Some(letter)));
    };
    let [x, y, z] = [('X', Hue::Blue), ('Y', Hue::Orange), ('Z', Hue::Purple)];
    aside!(story, triple_suppose, digits, ends, middle);
    name(story, ends, x);
    name(story, CellSet::of(middle), y);

    let mates = (cells & middle.block().cells()).without(middle);
    let Some(mate) = mates.first() else { return };
    aside!(story, triple_third, mates, mate);
    name(story, CellSet::of(mate), z);

    let sides = cells & (ends.houses() & HouseSet::BOXES).cells();
    let seen = sides & mate.peers();
    let rest = sides - ends - seen;
    aside!(story, triple_sides, seen, rest);
    name(story, seen, y);
    name(story, rest, z);

    let last = cells - sides - middle.block().cells();
    aside!(story, triple_clash, last);
    name(story, last, x);
    story.flag(last, Story::flash);
}
