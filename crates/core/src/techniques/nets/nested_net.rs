use alloc::vec::Vec;

use super::choice::{LINE, ranked, reading};
use super::follow::{branch, by_promise};
use super::report;
use super::screen::Screen;
use crate::techniques::{Flow, GO_ON, Search};

/// How many nets are worked out and compared at a time, and how many while all of them are long.
const COMPARED: usize = 3;
const MOST_COMPARED: usize = 8;
const LONG: usize = 90 * LINE;
/// The most assumptions stacked on the first.
const DEEPEST: usize = 3;

/// An assumption that fails only once others have been tried inside it. A deeper nest is sought
/// only where no shallower one exists.
pub(crate) fn nested_net(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let Screen { failed: plain_nets, mut fails, .. } = Screen::new(position);
    let ignored = search.reached;
    let assumptions: Vec<_> = by_promise(position)
        .filter(|&c| !plain_nets.contains(&c) && !ignored.contains(c))
        .collect();
    for depth in 1..=DEEPEST {
        // Deeper nests are too slow to find more of.
        let most = if search.options.wide && depth == 1 { MOST_COMPARED } else { COMPARED };
        let mut found = Vec::new();
        for &assumption in &assumptions {
            if fails(search, assumption, depth)? {
                let net = branch(search, position, assumption, None, depth)?;
                found.extend(net.map(|net| ranked(search, net)));
            }
            let is_short = |(_, net): &(_, _)| reading(net) <= LONG;
            if found.len() == most || found.len() >= COMPARED && found.iter().any(is_short) {
                report(search, core::mem::take(&mut found))?;
            }
        }
        report(search, found)?;
        if search.reached != ignored || !plain_nets.is_empty() {
            break;
        }
    }
    GO_ON
}
