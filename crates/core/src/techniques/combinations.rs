//! The search behind naked sets, hidden sets and plain fish.

use super::{Flow, GO_ON};
use crate::board::{bits, width};

/// Calls `found` with each choice of `size` of the nine masks that has just `size` bits between
/// them: first the chosen indexes, then those bits. Empty masks are never chosen.
pub(super) fn locked_sets(
    masks: &[u16; 9],
    size: usize,
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    let eligible = fitting(masks, 0, size);
    if width(eligible) < size { GO_ON } else { extend(masks, size, eligible, (0, 0), found) }
}

/// The masks that have bits, and that would leave a union with `size` bits at most.
#[inline]
fn fitting(masks: &[u16; 9], union: u16, size: usize) -> u16 {
    let fits = |mask: u16| (mask != 0) & (width(union | mask) <= size);
    masks.iter().rev().fold(0, |set, &mask| set << 1 | u16::from(fits(mask)))
}

fn extend(
    masks: &[u16; 9],
    size: usize,
    mut eligible: u16,
    (chosen, union): (u16, u16),
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    let missing = size - width(chosen);
    for index in bits(eligible).take(width(eligible) + 1 - missing) {
        eligible &= eligible - 1;
        let (chosen, union) = (chosen | 1 << index, union | masks[index]);
        if missing > 1 {
            let others = eligible & fitting(masks, union, size);
            if width(others) + 1 >= missing {
                extend(masks, size, others, (chosen, union), found)?;
            }
        } else if width(union) == size {
            found(chosen, union)?;
        }
    }
    GO_ON
}
