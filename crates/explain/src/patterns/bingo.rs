//! Bowman Bingo: chips laid cycle by cycle, up to a contradiction.

use ergoku_core::pattern::{Branch, Contradiction, Net};
use ergoku_core::{CandidateSet, CellSet};
use ergoku_messages::msg;

use super::chips::{Cycle, chip_meanings, cycles, objection, singles, with_reason};
use super::clusters::show_clash;
use super::diagram::Row;
use crate::story::Story;
use crate::{Badge, Hue, Link, Mark};

/// With more Disabled chips than this, a cycle's arrows go when it ends.
const LONGEST_TRAIL: usize = 8;
/// A trial of more cycles than this tells several in a frame.
const MOST_UNFOLDED: usize = 6;
/// What such a frame holds at most.
const MOST_CYCLES: usize = 3;
const MOST_DISABLED: usize = 7;

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, net: &Net) {
    for branch in &net.branches {
        summarize(story, branch);
        let row = story.illustrated.then(|| play(story, branch));
        if let Some(contradiction) = branch.contradiction {
            contradict(story, contradiction);
        }
        row.inspect(|row| row.close(story));
    }
    story.say(msg!(bingo_fails, removed = story.removed()));
    for branch in &net.branches {
        // The struck candidate hides its chip, so its cell shows where the trial began.
        story.frame_cells(CellSet::of(branch.assumption.cell), Hue::Yellow, None);
    }
}

fn summarize(story: &mut Story<'_>, branch: &Branch) {
    story.sum_up(msg!(bingo_suppose, tested = branch.assumption));
    let forced: Vec<_> = singles(branch).map(with_reason).collect();
    if !forced.is_empty() {
        story.sum_up(msg!(bingo_forces, forced));
    }
}

fn play(story: &mut Story<'_>, branch: &Branch) -> Row {
    let tested = branch.assumption;
    story.aside(msg!(bingo_test, tested));
    let mut row = Row::open(story, branch);
    story.show(Mark::Badge(tested, Badge::Forced));
    for (badge, meaning) in chip_meanings() {
        story.key(Mark::Badge(tested, badge), meaning);
    }
    story.key_link(Link::Weak, Hue::Red, msg!(bingo_legend_disables));
    story.key_link(Link::Strong, Hue::Blue, msg!(bingo_legend_forces));

    let cycles = cycles(story.position, branch);
    let trail = cycles.iter().map(|cycle| cycle.disabled.len()).sum::<usize>() <= LONGEST_TRAIL;
    let most_cycles = if cycles.len() > MOST_UNFOLDED { MOST_CYCLES } else { 1 };
    let (mut told, mut disabled) = (most_cycles, 0);
    for (number, cycle) in (1_usize..).zip(&cycles) {
        let line = msg!(bingo_numbered_cycle, number, cycle = cycle.describe());
        (told, disabled) = (told + 1, disabled + cycle.disabled.len());
        if told > most_cycles || disabled > MOST_DISABLED {
            (told, disabled) = (1, cycle.disabled.len());
            story.aside(line);
        } else {
            story.aside_line(line);
        }
        row.infer(story, number);
        let state = if number == 1 { Badge::Initial } else { Badge::Enforced };
        story.show(Mark::Badge(cycle.taken, state));
        story.show(Mark::Number(cycle.taken, number as u16));
        lay(story, cycle, trail);
    }
    row
}

fn lay(story: &mut Story<'_>, cycle: &Cycle, trail: bool) {
    let arrow = if trail { Story::show } else { Story::flash };
    story.badge(cycle.disabled, Badge::Disabled);
    // Within a cell the chips touch, and need no arrow.
    for disabled in cycle.disabled.iter().filter(|disabled| disabled.cell != cycle.taken.cell) {
        arrow(story, Mark::Link(cycle.taken, disabled, Link::Weak, Hue::Red));
    }
    for &(forced, rule) in &cycle.forced {
        story.show(Mark::Badge(forced, Badge::Forced));
        story.flash(Mark::Tint(rule.candidates().cells(), Hue::Blue));
        let causes: CandidateSet = cycle.disabled & rule.candidates();
        if let Some(cause) = causes.iter().find(|cause| cause.cell != forced.cell) {
            arrow(story, Mark::Link(cause, forced, Link::Strong, Hue::Blue));
        }
    }
}

fn contradict(story: &mut Story<'_>, contradiction: Contradiction) {
    story.say(objection(contradiction));
    match contradiction {
        Contradiction::Rivals(rivals) => show_clash(story, rivals),
        Contradiction::Empty(rule) => story.flag(rule.candidates().cells(), Story::show),
    }
}
