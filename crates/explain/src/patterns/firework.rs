//! Fireworks: digits that each need a corner or a wing, and as many of them as those cells.

use ergoku_core::pattern::Firework;
use ergoku_core::{CandidateSet, Cell, CellSet, Digit, DigitSet};
use ergoku_messages::{Message, Value, msg};

use crate::story::{Story, aside, eliminated};
use crate::{Badge, Hue, Mark};

const IN_BOX: Badge = Badge::Soft(Hue::Blue);
/// For the digits of each corner.
const HUES: [Hue; 2] = [Hue::Purple, Hue::Green];

pub(super) fn title(firework: &Firework) -> Option<Message> {
    firework.opposite.map(|_| msg!(firework_quadruple_title))
}

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, firework: &Firework) {
    let digits: DigitSet = firework.corners().map(|(_, digits)| digits).collect();
    for elbow in Elbow::all(firework) {
        elbow.introduce(story, firework);
        story.show(Mark::Focus(digits));
        if story.illustrated {
            for digit in elbow.digits {
                story.scoped(|story| {
                    elbow.confine(story, digit, firework.digits.first() == Some(digit));
                });
            }
        }
    }
    story.say(match firework.opposite {
        None => msg!(firework_filled, digits),
        Some(_) => msg!(firework_filled_four, digits),
    });
    Elbow::all(firework).for_each(|elbow| elbow.show(story, elbow.digits));

    let mut beyond = eliminated(story.step) - CandidateSet::in_cells(firework.cells());
    for (corner, digits) in firework.corners() {
        let [row, column, block] = [corner.row(), corner.column(), corner.block()];
        let rest = block.cells() - row.cells() - column.cells();
        if beyond.intersects(&CandidateSet::product(digits, rest)) {
            story.say(msg!(firework_box, digits, block, row, column));
            story.show(Mark::Tint(rest, Hue::Gray));
            beyond -= CandidateSet::product(digits, rest);
        }
    }
    for (corner, digits) in firework.corners() {
        for digit in digits & beyond.digits() {
            let cells =
                CellSet::from_iter(firework.wings).with(corner) & story.position.places(digit);
            story.say(msg!(firework_seen, digit, cells));
        }
    }
    story.say_remove();
}

/// One corner with its digits, and its wings: that of its row first.
struct Elbow {
    corner: Cell,
    wings: [Cell; 2],
    digits: DigitSet,
    hue: Hue,
}

impl Elbow {
    fn all(firework: &Firework) -> impl Iterator<Item = Self> {
        let [one, other] = firework.wings;
        let sides = [[one, other], [other, one]].into_iter().zip(HUES);
        firework.corners().zip(sides).map(|((corner, digits), (wings, hue))| Self {
            corner,
            wings,
            digits,
            hue,
        })
    }

    fn introduce(&self, story: &mut Story<'_>, firework: &Firework) {
        let &Self { corner, wings: wings @ [row_wing, column_wing], digits, hue } = self;
        let [row, column, block] = [corner.row(), corner.column(), corner.block()];
        aside!(
            story,
            firework_opening,
            row,
            column,
            corner,
            block,
            wings = Value::from_iter(wings)
        );
        story.sum_up(msg!(
            firework_summary,
            block,
            row,
            digits,
            row_wing,
            column,
            column_wing,
            corner
        ));
        story.show(Mark::Tint(self.lines() - firework.cells(), Hue::Blue));
        story.show(Mark::Outline(block.cells(), Hue::Gray, None));
        story.frame_cells(CellSet::of(corner), hue, Some('C'));
        story
            .key(Mark::Outline(self.cells(), Hue::Purple, Some('C')), msg!(firework_legend_corner));
        for wing in wings.into_iter().filter(|_| corner == firework.corner) {
            story.frame_cells(CellSet::of(wing), Hue::Orange, Some('W'));
        }
        story.key(Mark::Outline(self.cells(), Hue::Orange, Some('W')), msg!(legend_wing));
    }

    /// Why one digit is in the corner or a wing. The first digit has the reason in full.
    fn confine(&self, story: &mut Story<'_>, digit: Digit, is_first: bool) {
        let &Self { corner, wings, .. } = self;
        let block = corner.block();
        let [in_row, in_column] =
            [(corner.row(), wings[0]), (corner.column(), wings[1])].map(|(line, wing)| {
                if story.position.options(wing).contains(digit) {
                    msg!(firework_exit, line, wing)
                } else {
                    msg!(firework_no_exit, line)
                }
            });
        story.aside(msg!(firework_digit, digit, block, in_row, in_column));
        story.show(Mark::Focus(DigitSet::of(digit)));
        self.show(story, DigitSet::of(digit));
        if is_first {
            story.aside(msg!(firework_reason, digit, block));
        } else {
            story.aside_more(msg!(firework_likewise));
        }
    }

    fn show(&self, story: &mut Story<'_>, digits: DigitSet) {
        let [inside, others] = [self.cells(), self.lines() - self.cells()]
            .map(|cells| CandidateSet::product(digits, cells));
        story.badge_as(
            inside,
            Badge::Solid(self.hue),
            msg!(firework_legend_in_pattern, corner = self.corner),
        );
        story.badge_as(others, IN_BOX, msg!(firework_legend_in_box));
    }

    fn cells(&self) -> CellSet {
        CellSet::from_iter(self.wings).with(self.corner)
    }

    fn lines(&self) -> CellSet {
        self.corner.row().cells() | self.corner.column().cells()
    }
}
