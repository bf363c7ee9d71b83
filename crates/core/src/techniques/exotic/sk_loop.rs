//! The SK Loop: eight pairs of cells round four pivots, linked by rows, boxes and columns in turn.

use alloc::vec::Vec;

use crate::board::bits;
use crate::pattern::{LockedSet, Pattern};
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CandidateSet, Cell, CellSet, Digit, HouseSet, Position};

/// For each set of the ring's eight pairs, the fewest links that touch them all. Link `n` joins
/// pairs `n` and `n + 1`.
static FEWEST_LINKS: [u8; 256] = {
    let mut fewest = [u8::MAX; 256];
    let mut index = 0;
    while index < 256 * 256 {
        let (pairs, links) = (index / 256, (index % 256) as u8);
        let touched = links | links.rotate_left(1);
        if pairs as u8 & !touched == 0 && links.count_ones() < fewest[pairs].count_ones() {
            fewest[pairs] = links;
        }
        index += 1;
    }
    fewest
};

pub(crate) fn sk_loop(search: &mut Search<'_>) -> Flow {
    rings(search.position, 0).into_iter().try_for_each(|pivots| ring(search, pivots))
}

/// The corners of each rectangle in four boxes, clockwise from the top left.
pub(super) fn rings(position: &Position, most_open: usize) -> Vec<[Cell; 4]> {
    let beyond = |line: usize| 0o777_u16 & 0o7770 << (line / 3 * 3);
    let open: [u16; 9] = core::array::from_fn(|row| (position.open_cells().0 >> (9 * row)) as u16);
    let mut rings = Vec::new();
    for (top, left) in (0..6).flat_map(|top| (0..6).map(move |left| (top, left))) {
        for bottom in bits(beyond(top)) {
            let (upper, lower) = (open[top], open[bottom]);
            let too_open =
                match most_open.checked_sub(((upper >> left & 1) + (lower >> left & 1)).into()) {
                    None => continue,
                    Some(0) => upper | lower,
                    Some(1) => upper & lower,
                    Some(_) => 0,
                };
            rings.extend(bits(beyond(left) & !too_open).map(|right| {
                [(top, left), (top, right), (bottom, right), (bottom, left)]
                    .map(|(row, column)| Cell::from_index(9 * row + column))
            }));
        }
    }
    rings
}

fn ring(search: &mut Search<'_>, pivots: [Cell; 4]) -> Flow {
    let position = search.position;
    let links = LockedSet::links(pivots);
    let pair = |n: usize| links[n].cells() & links[(n + 7) % 8].cells() & position.open_cells();
    let pairs: [CellSet; 8] = core::array::from_fn(pair);
    let links_of = |digit: Digit| {
        let holds = |n: usize| u8::from(pairs[n].intersects(position.places(digit))) << n;
        FEWEST_LINKS[usize::from((0..8).map(holds).sum::<u8>())]
    };
    let cells: CellSet = pairs.into_iter().collect();
    let sectors: u32 = Digit::all().map(|digit| links_of(digit).count_ones()).sum();
    if sectors as usize != cells.len() || pairs.iter().any(|pair| pair.is_empty()) {
        return GO_ON;
    }
    let houses = |digit| bits(links_of(digit)).map(|n| links[n]).collect::<HouseSet>();
    let set = LockedSet { cells, sectors: Digit::all().map(houses).collect() };
    let spared = if search.options.wide { CellSet::EMPTY } else { cells };
    let mut gone = CandidateSet::EMPTY;
    for (digit, &houses) in Digit::all().zip(&set.sectors) {
        gone[digit] = LockedSet::cleared(cells, houses) - spared;
    }
    search.eliminate(gone, || Pattern::LockedSet(set))
}
