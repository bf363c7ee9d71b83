//! SK Loops and multi-sector locked sets: the houses can supply just as many digits as the cells need.

use ergoku_core::pattern::LockedSet;
use ergoku_core::{CandidateSet, Cell, CellSet, DigitSet, House, HouseKind, HouseSet, Technique};
use ergoku_messages::{Message, Value, msg};

use crate::story::{Story, aside, eliminated};
use crate::{Badge, Hue, Mark};

#[inline(never)]
pub(super) fn tell(story: &mut Story<'_>, set: &LockedSet) {
    let pivots = (story.step.technique() == Technique::SkLoop).then(|| set.pivots(story.position));
    let Tally { supplies, terms, .. } = match pivots.flatten() {
        Some(pivots) => ring(story, set, pivots),
        None => lattice(story, set),
    };
    let count = set.cells.len();
    story.sum_up(msg!(locked_supplies, supplies));
    aside!(story, locked_counted, count, terms = Value::from_iter(terms));
    story.sum_up(msg!(locked_total, count));
    story.say(msg!(locked_none_to_spare));
    let inside = eliminated(story.step) & CandidateSet::in_cells(set.cells);
    if !inside.is_empty() {
        story.say(msg!(locked_counted_twice, inside));
    }
    story.say_remove();
}

/// Goes round an SK Loop, link by link.
fn ring<'a>(story: &mut Story<'_>, set: &'a LockedSet, pivots: [Cell; 4]) -> Tally<'a> {
    let links = LockedSet::links(pivots);
    aside!(story, locked_pivots, pivots = pivots.to_vec());
    pivots.into_iter().for_each(|pivot| story.show(Mark::Witness(pivot)));
    story.key(Mark::Witness(pivots[0]), msg!(legend_pivot));

    let count = set.cells.len();
    story.sum_up(msg!(locked_ring_summary, count, pivots = pivots.to_vec()));
    aside!(story, locked_ring, count);
    let pair = |n: usize| links[n % 8].cells() & links[(n + 7) % 8].cells() & set.cells;
    (0..8).for_each(|n| story.frame_cells(pair(n), Hue::Purple, None));
    story.key(Mark::Outline(set.cells, Hue::Purple, None), msg!(locked_legend_cells, count));

    let mut tally = Tally::new(set);
    for (n, house) in links.into_iter().enumerate() {
        let (digits, total) = tally.count(house);
        aside!(story, locked_link, house, from = pair(n), to = pair(n + 1), digits, total);
        tally.show(story, house);
    }
    tally
}

/// Counts a multi-sector locked set by rows, then by columns, then by boxes.
fn lattice<'a>(story: &mut Story<'_>, set: &'a LockedSet) -> Tally<'a> {
    let [rows, columns] = [HouseSet::ROWS, HouseSet::COLUMNS].map(|all| all & set.cells.houses());
    let (cells, count) = (set.cells, set.cells.len());
    let crossings: CellSet = rows.cells() & columns.cells() & story.position.open_cells();
    story.say(if cells == crossings {
        msg!(locked_lattice, count, rows, columns)
    } else {
        msg!(locked_cells, count, cells)
    });
    story.frame_cells(cells, Hue::Purple, None);
    story.key(Mark::Outline(cells, Hue::Purple, None), msg!(locked_legend_cells, count));

    aside!(story, locked_plan);
    let mut tally = Tally::new(set);
    let houses = HouseSet::LINES.iter().chain(HouseSet::BOXES);
    for house in houses.filter(|&house| !set.digits_of(house).is_empty()) {
        let (digits, total) = tally.count(house);
        aside!(story, locked_line, house, digits, total);
        tally.show(story, house);
    }
    tally
}

/// The sectors counted so far.
struct Tally<'a> {
    set: &'a LockedSet,
    total: usize,
    /// Such as `1 and 2 in row 3`.
    supplies: Vec<Message>,
    /// How many each of those is.
    terms: Vec<Value>,
}

impl<'a> Tally<'a> {
    fn new(set: &'a LockedSet) -> Self {
        Self { set, total: 0, supplies: Vec::new(), terms: Vec::new() }
    }

    /// Counts one house, and returns its digits and the new total.
    fn count(&mut self, house: House) -> (DigitSet, usize) {
        let digits = self.set.digits_of(house);
        if !digits.is_empty() {
            self.terms.push(digits.len().into());
            self.total += digits.len();
            self.supplies.push(msg!(locked_supply, digits, house));
        }
        (digits, self.total)
    }

    /// Each kind of house has its own badge, and its own sum in the legend.
    fn show(&self, story: &mut Story<'_>, home: House) {
        let (houses, hue, badge): (_, _, fn(Hue) -> Badge) = match home.kind() {
            HouseKind::Row => (HouseSet::ROWS, Hue::Blue, Badge::Solid),
            HouseKind::Column => (HouseSet::COLUMNS, Hue::Orange, Badge::Soft),
            HouseKind::Box => (HouseSet::BOXES, Hue::Green, Badge::Diamond),
        };
        story.flash(Mark::Tint(home.cells() - self.set.cells, hue));
        story.flash(Mark::Outline(home.cells(), hue, None));
        let digits = self.set.digits_of(home);
        if !digits.is_empty() {
            story.show(Mark::Count(home, digits.len() as u8, hue));
        }
        let total: usize = houses.iter().map(|house| self.set.digits_of(house).len()).sum();
        let counted = CandidateSet::product(digits, self.set.cells & home.cells());
        story.badge_as(counted, badge(hue), msg!(locked_legend_supply, houses, total));
    }
}
