use crate::board::bits;
use crate::pattern::{Fish, Pattern};
use crate::techniques::combinations::locked_sets;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{CellSet, Digit, House, HouseSet, Rule};

type Line = fn(usize) -> House;

/// X-Wing, Swordfish and Jellyfish: rows against columns, or the reverse.
pub(crate) fn basic<const SIZE: usize>(search: &mut Search<'_>, digit: Digit) -> Flow {
    of_size(search, digit, SIZE)
}

fn of_size(search: &mut Search<'_>, digit: Digit, size: usize) -> Flow {
    let position = search.position;
    let directions: [(Line, Line); 2] = [(House::row, House::column), (House::column, House::row)];
    for (base_line, cover_line) in directions {
        let places =
            core::array::from_fn(|line| position.slots(Rule::House(digit, cover_line(line))));
        locked_sets(&places, size, &mut |base, cover| {
            let base: HouseSet = bits(base).map(base_line).collect();
            let cover: HouseSet = bits(cover).map(cover_line).collect();
            search.eliminate_digit(digit, cover.cells() - base.cells(), || {
                Pattern::Fish(Fish { digit, base, cover, fins: CellSet::EMPTY })
            })
        })?;
    }
    GO_ON
}
