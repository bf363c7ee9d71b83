//! Two strong links on one digit, named by their houses.

use alloc::vec::Vec;

use super::alternating::{conclude, report};
use super::ties::{Links, halves};
use crate::pattern::{Link, Node, Reason};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Digit, HouseSet, Rule};

/// Two parallel lines, with one end of each in the same crossing line.
pub(crate) fn skyscraper(search: &mut Search<'_>, digit: Digit) -> Flow {
    for (lines, across) in
        [(HouseSet::ROWS, HouseSet::COLUMNS), (HouseSet::COLUMNS, HouseSet::ROWS)]
    {
        let pairs = strong_links(search, digit, lines, false);
        join(search, &pairs, across, &pairs, false)?;
    }
    GO_ON
}

/// A row and a column, with one end of each in the same box.
pub(crate) fn two_string_kite(search: &mut Search<'_>, digit: Digit) -> Flow {
    let [rows, columns] =
        [HouseSet::ROWS, HouseSet::COLUMNS].map(|lines| strong_links(search, digit, lines, false));
    join(search, &rows, HouseSet::BOXES, &columns, true)
}

/// Any two conjugate pairs.
pub(crate) fn turbot_fish(search: &mut Search<'_>, digit: Digit) -> Flow {
    let pairs = strong_links(search, digit, HouseSet::ALL, false);
    join(search, &pairs, HouseSet::ALL, &pairs, true)
}

/// A box whose places lie in one row and one column, and a conjugate pair in a line.
pub(crate) fn empty_rectangle(search: &mut Search<'_>, digit: Digit) -> Flow {
    let mut crosses = strong_links(search, digit, HouseSet::BOXES, true);
    crosses.retain(|link| {
        let [from, to] =
            [link.from, link.to].map(|node| node.cells.common_houses() & HouseSet::LINES);
        !from.intersects(to)
            && (from | to).intersects(HouseSet::ROWS)
            && (from | to).intersects(HouseSet::COLUMNS)
    });
    join(
        search,
        &crosses,
        HouseSet::LINES,
        &strong_links(search, digit, HouseSet::LINES, false),
        true,
    )
}

/// Each link in these houses, in both directions.
fn strong_links(search: &Search<'_>, digit: Digit, houses: HouseSet, groups: bool) -> Vec<Link> {
    let mut links = Vec::new();
    for house in houses {
        let reason = Reason::Rule(Rule::House(digit, house));
        for halves in halves(search.position, digit, house, groups) {
            let [from, to] = halves.map(|slots| Node { digit, cells: house.cells_at(slots) });
            links.extend([Link { from, to, reason }, Link { from: to, to: from, reason }]);
        }
    }
    links
}

fn join(
    search: &mut Search<'_>,
    firsts: &[Link],
    through: HouseSet,
    seconds: &[Link],
    loops: bool,
) -> Flow {
    for &first in firsts {
        let (joint, own) =
            (first.to.cells.common_houses() & through, first.from.cells | first.to.cells);
        let targets = first.from.cells.common_peers() & search.doubtful(first.from.digit);
        for &second in seconds.iter().filter(|_| !targets.is_empty()) {
            if second.to.cells.common_peers().intersects(targets)
                && second.from.cells.common_houses().intersects(joint)
                && !own.intersects(second.from.cells | second.to.cells)
            {
                let (chain, gone) =
                    conclude(search.position, Links::PLAIN, Vec::from([first, second]));
                // A skyscraper with level tops is an X-Wing.
                if loops || !chain.is_loop {
                    report(search, chain, gone)?;
                }
            }
        }
    }
    GO_ON
}
