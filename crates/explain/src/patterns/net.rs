//! Forcing nets and nested nets: an assumption that fails, or cases that agree.

use ergoku_core::pattern::{Branch, Net};
use ergoku_core::{CandidateSet, Rule};
use ergoku_messages::msg;

use super::branch::{
    TellInside, breakdown, inner_branches, outcome, play, show_assumption, show_breakdown,
};
use super::diagram::Row;
use super::supposition::{FAILED, TRUE};
use crate::story::Story;
use crate::{Badge, Hue};

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, net: &Net, tell_inside: TellInside) {
    match net.split {
        Some(rule) => split(story, rule, &net.branches, tell_inside),
        None => net.branches.iter().for_each(|branch| refutation(story, branch, tell_inside)),
    }
}

pub(super) fn refutation(story: &mut Story<'_>, branch: &Branch, tell_inside: TellInside) {
    let Some(contradiction) = branch.contradiction else { return };
    let assumed = branch.assumption;
    story.sum_up(msg!(net_opening, further = assumptions_inside(branch)));
    story.sum_up(msg!(
        net_summary,
        assumed,
        outcome = outcome(story, branch),
        removed = story.removed()
    ));
    if !story.illustrated {
        return;
    }
    let letter = Row::next_letter(story);
    play(story, branch, tell_inside);

    story.aside(msg!(
        net_refuted,
        assumed,
        end = breakdown(contradiction),
        removed = story.removed()
    ));
    show_assumption(story, assumed, letter);
    show_breakdown(story, contradiction, Story::show);
    let failed: CandidateSet =
        branch.steps.iter().flat_map(inner_branches).map(|inner| inner.assumption).collect();
    story.badge_as(failed, FAILED, msg!(net_legend_failed));
    if failed.is_empty() {
        story
            .badge(branch.steps.iter().flat_map(|step| step.placements()).copied().collect(), TRUE);
    }
}

fn split(story: &mut Story<'_>, rule: Rule, branches: &[Branch], tell_inside: TellInside) {
    let cases: CandidateSet = branches.iter().map(|branch| branch.assumption).collect();
    let show_cases = |story: &mut Story<'_>| {
        story.frame_cells(rule.candidates().cells(), Hue::Yellow, None);
        story.badge_as(cases, Badge::Initial, msg!(net_legend_assumed));
    };
    story.sum_up(msg!(net_split_opening));
    story.say(match rule {
        Rule::Cell(cell) => msg!(net_split_cell, cell, digits = cases.digits()),
        Rule::House(digit, house) => msg!(net_split_house, digit, house, cells = cases.cells()),
    });
    if story.illustrated {
        story.scoped(show_cases);
        branches.iter().for_each(|branch| play(story, branch, tell_inside));
    }
    let standing = branches.iter().filter(|branch| branch.contradiction.is_none()).count();
    story.say(if standing == branches.len() {
        msg!(net_all_agree, cases = standing, removed = story.removed())
    } else {
        msg!(net_rest_agree, cases = standing, removed = story.removed())
    });
    show_cases(story);
}

fn assumptions_inside(branch: &Branch) -> usize {
    let inner = branch.steps.iter().flat_map(inner_branches);
    inner.map(|inner| 1 + assumptions_inside(inner)).sum()
}
