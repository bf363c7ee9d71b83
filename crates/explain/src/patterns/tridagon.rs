//! The tridagon: why three digits cannot fill its twelve cells, then a chain from each guardian.

use ergoku_core::pattern::Tridagon;
use ergoku_core::{CandidateSet, Cell, CellSet, House, HouseSet};
use ergoku_messages::msg;

use super::guardians;
use crate::story::{Story, aside};
use crate::{Badge, Hue, Mark};

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, tridagon: &Tridagon) {
    let &Tridagon { cells, digits, ref prongs, .. } = tridagon;
    let boxes = cells.houses() & HouseSet::BOXES;
    aside!(story, tridagon_opening, boxes, digits);
    story.frame_cells(cells, Hue::Gray, None);
    story.key(Mark::Outline(cells, Hue::Gray, None), msg!(tridagon_legend_cells));
    story.show(Mark::Focus(digits));
    let members = CandidateSet::product(digits, cells);
    story.scoped(|story| {
        story.badge_as(members, Badge::Soft(Hue::Gray), msg!(tridagon_legend_digits));
        if !members.is_subset(story.position.candidates()) {
            story.aside(msg!(tridagon_thinned));
            let thinned = members - *story.position.candidates();
            story.flash(Mark::Tint(thinned.cells(), Hue::Yellow));
        }
        if story.illustrated {
            impossibility(story, tridagon, boxes);
        }
    });
    story.sum_up(msg!(tridagon_summary, cells, digits, boxes));

    guardians::tell(story, members, prongs, msg!(tridagon_legend_digits));
}

/// Carries one cyclic order clockwise round the four boxes, and gets the other back.
fn impossibility(story: &mut Story<'_>, tridagon: &Tridagon, boxes: HouseSet) {
    let (Ok([first, second, fourth, third]), Ok([a, b, c])) = (
        <[House; 4]>::try_from(Vec::from_iter(boxes)),
        <[_; 3]>::try_from(Vec::from_iter(tridagon.digits)),
    ) else {
        return;
    };
    let part = |block: House| tridagon.cells & block.cells();
    let cycle =
        |order: usize| if order == 0 { format!("{a}-{b}-{c}") } else { format!("{a}-{c}-{b}") };
    let turns = vec![format!("{b}-{c}-{a}"), format!("{c}-{a}-{b}")];
    story.aside(msg!(tridagon_cycles, cycle = cycle(0), turns, reverse = cycle(1), block = first));
    story.flash(Mark::Outline(first.cells(), Hue::Purple, None));

    let mut order = 0;
    let tour = [first, second, third, fourth, first];
    for (leg, (&from, &to)) in tour.iter().zip(&tour[1..]).enumerate() {
        let by_rows = leg % 2 == 0;
        story.aside(match leg {
            0 => msg!(tridagon_first_leg, block = to, before = from, cycle = cycle(order)),
            _ => msg!(tridagon_leg, by_rows, block = to, before = from, cycle = cycle(order)),
        });
        for cell in part(from) {
            for next in part(to) & cell.peers() {
                story.flash(Mark::Bridge(cell, next));
            }
        }
        story.flash(Mark::Tint(part(from) | part(to), Hue::Blue));

        let rises = rises(part(to));
        order ^= usize::from(rises);
        let (hue, letter) = if rises { (Hue::Orange, 'R') } else { (Hue::Blue, 'F') };
        story.aside(msg!(tridagon_diagonal, rises, wraps = !is_straight(part(to))));
        story.aside_more(msg!(
            tridagon_turn,
            rises,
            across = by_rows,
            block = to,
            cycle = cycle(order)
        ));
        story.frame_cells(part(to), hue, Some(letter));
        story
            .key(Mark::Outline(part(to), hue, Some(letter)), msg!(tridagon_legend_diagonal, rises));
    }
    let digits = tridagon.digits;
    story.aside(msg!(tridagon_contradiction, block = first, cycle = cycle(0), digits));
    story.flag(part(first), Story::flash);
}

/// Whether each cell lies one column to the left of the cell above, wrapping round the box.
fn rises(diagonal: CellSet) -> bool {
    let columns: Vec<_> = diagonal.iter().map(|cell| cell.index() % 3).collect();
    columns[0] == (columns[1] + 1) % 3
}

/// Whether it runs from corner to corner, through the middle of the box.
fn is_straight(diagonal: CellSet) -> bool {
    diagonal.iter().any(|cell: Cell| cell.index() % 3 == 1 && cell.index() / 9 % 3 == 1)
}
