//! A position as an Exocet reads it.

use alloc::vec::Vec;

use crate::pattern::Target;
use crate::techniques::Search;
use crate::{
    CandidateSet, Cell, CellSet, Digit, DigitSet, House, HouseSet, Position, Rule, Technique,
};

#[derive(Clone)]
pub(super) struct Board {
    pub(super) position: Position,
    /// The candidates, and the digits that are there already.
    pub(super) spots: CandidateSet,
    /// The cells of a house that one or two digits fill, but for one. The smaller come first.
    pub(super) lodgings: Vec<Target>,
    /// Whether the wider forms are sought.
    pub(super) wide: bool,
    /// Whether an inference may rest on there being one solution.
    pub(super) trusts_uniqueness: bool,
}

impl Board {
    pub(super) fn new(search: &Search<'_>) -> Self {
        let (position, wide, used) =
            (search.position, search.options.wide, search.options.techniques);
        // Whoever has left Unique Rectangles off the ladder does not want them in an Exocet.
        let is_ladder = used.first() < Some(Technique::UniqueRectangle);
        Self {
            position: position.clone(),
            spots: position.spots(),
            lodgings: lodgings(position, wide),
            wide,
            trusts_uniqueness: wide && (used.contains(Technique::UniqueRectangle) || !is_ladder),
        }
    }

    pub(super) fn eliminate(&mut self, gone: CandidateSet) {
        gone.iter().for_each(|candidate| self.position.eliminate(candidate));
        self.spots -= gone;
        self.lodgings = lodgings(&self.position, self.wide);
    }

    /// Those of the cells that hold one of the digits, or could.
    pub(super) fn takers(&self, digits: DigitSet, cells: CellSet) -> CellSet {
        cells & digits.iter().map(|digit| self.spots[digit]).collect()
    }

    /// The fewest houses, up to `most`, that hold all these cells.
    pub(super) fn cover(&self, cells: CellSet, most: usize) -> Option<HouseSet> {
        let Some(cell) = cells.first() else { return Some(HouseSet::EMPTY) };
        let most = most.checked_sub(1)?;
        let with = |house: House| Some(self.cover(cells - house.cells(), most)?.with(house));
        let houses = [cell.row(), cell.column()].into_iter().chain(self.wide.then(|| cell.block()));
        houses
            .filter_map(with)
            .min_by_key(|houses| (houses.len(), (*houses & HouseSet::BOXES).len()))
    }
}

fn lodgings(position: &Position, wide: bool) -> Vec<Target> {
    let (mut found, mut larger) = (Vec::with_capacity(96), Vec::with_capacity(48));
    // What a line shares with a box is listed under the box.
    let add = |list: &mut Vec<Target>, house: House, new: Target| {
        let block = new.cells.first().map_or(house, Cell::block);
        let in_block = |digit| position.places_in(digit, block);
        if house == block || new.lodged().iter().map(in_block).collect::<CellSet>() != new.cells {
            list.push(new);
        }
    };
    for house in House::all() {
        let count = |digit| position.width(Rule::House(digit, house));
        let scarce: DigitSet =
            Digit::all().filter(|&digit| matches!(count(digit), 2 | 3)).collect();
        for digit in scarce {
            let (cells, lodger) =
                (position.places_in(digit, house), Some(Rule::House(digit, house)));
            if cells.len() == 2 {
                add(&mut found, house, Target { cells, lodger, second_lodger: None });
            }
            for second in scarce.after(digit) {
                let cells = cells | position.places_in(second, house);
                if wide && cells.len() == 3 {
                    let second_lodger = Some(Rule::House(second, house));
                    add(&mut larger, house, Target { cells, lodger, second_lodger });
                }
            }
        }
    }
    found.append(&mut larger);
    found
}
