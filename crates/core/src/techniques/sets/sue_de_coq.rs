use alloc::vec::Vec;

use super::groups::{Group, Groups, Slots};
use crate::cpu::vectorized;
use crate::pattern::{Pattern, SueDeCoq};
use crate::techniques::lists::sift;
use crate::techniques::{Flow, Search, best_first};
use crate::{CandidateSet, CellSet, House, HouseSet, Position};

type Found = Vec<(usize, (CandidateSet, SueDeCoq))>;

/// The groups that could partner a core. Between them, its two partners have no more digits to
/// spare than it has cells. So one of them spares one at most, and the other two at most.
struct Partners<'a> {
    groups: &'a mut Groups,
    /// Those in the box and those in the line that suit the current core.
    selected: [Vec<Slots>; 2],
}

impl Partners<'_> {
    /// Selects those on one side that spare so many digits at most. Returns the fewest that one does.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn select(
        &mut self,
        position: &Position,
        core: Group,
        (side, house): (usize, House),
        most: usize,
    ) -> Option<usize> {
        let (taken, spare) = (house.slots_of(core.cells), core.digits.len() - core.cells.len());
        let selected = &mut self.selected[side];
        selected.clear();
        sift(selected, self.groups.sparing(position, house, most).iter().copied(), |group| {
            (group.slots & taken == 0)
                & (takes(group, core).wrapping_sub(1) < spare - 1)
                & !core.digits.is_subset(group.digits)
        });
        selected.iter().map(|group| group.digits.len().saturating_sub(group.len())).min()
    }
}

/// How many of the core's digits a group must take.
#[inline(always)]
fn takes(group: &Slots, core: Group) -> usize {
    group.len().saturating_sub((group.digits - core.digits).len())
}

pub(crate) fn sue_de_coq(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let (changed, mut found) = (search.changed(), Vec::new());
    let mut partners = Partners { groups: &mut search.memory.groups, selected: Default::default() };
    partners.groups.catch_up(position);
    for block in HouseSet::BOXES {
        for line in block.crossing() {
            if !(line.cells() | block.cells()).intersects(changed) {
                continue;
            }
            let crossing = position.open_cells() & line.cells() & block.cells();
            let pairs = crossing
                .iter()
                .flat_map(|a| crossing.after(a).iter().map(move |b| CellSet::of(a).with(b)));
            for cells in pairs.chain((crossing.len() == 3).then_some(crossing)) {
                let core = Group { cells, digits: position.options_of(cells) };
                if core.digits.len() >= cells.len() + 2 {
                    vectorized!(match_partners(
                        position,
                        core,
                        [line, block],
                        &mut partners,
                        &mut found
                    ));
                }
            }
        }
    }
    search.spend(20 + found.len())?;
    best_first(found)
        .try_for_each(|(targets, pattern)| search.eliminate(targets, || Pattern::SueDeCoq(pattern)))
}

/// The partners in the line and in the box must take up all the digits that the core has to spare,
/// and no digit of the core twice.
#[inline(always)]
fn match_partners(
    position: &Position,
    core: Group,
    [line, block]: [House; 2],
    partners: &mut Partners<'_>,
    found: &mut Found,
) {
    let spare = core.digits.len() - core.cells.len();
    let mut fewest = [None; 2];
    for (side, house) in [block, line].into_iter().enumerate() {
        fewest[side] = partners.select(position, core, (side, house), 1);
    }
    for (side, house) in [block, line].into_iter().enumerate() {
        if fewest[1 - side].is_some_and(|spared| spared + 2 <= core.cells.len()) {
            partners.select(position, core, (side, house), 2);
        }
    }
    for in_line in &partners.selected[1] {
        for in_box in &partners.selected[0] {
            if (in_box.digits & core.digits).intersects(in_line.digits)
                | (takes(in_line, core) + takes(in_box, core) != spare)
            {
                continue;
            }
            let (in_line, in_box) = (in_line.in_house(line), in_box.in_house(block));
            let cleared = |house: House, own: Group, other: Group| {
                let digits = own.digits | (core.digits - other.digits);
                CandidateSet::product(digits, house.cells() - core.cells - own.cells)
            };
            let targets = cleared(line, in_line, in_box) | cleared(block, in_box, in_line);
            if !in_line.cells.intersects(in_box.cells) && targets.intersects(position.candidates())
            {
                let partners = [(line, in_line.cells), (block, in_box.cells)];
                let size = (core.cells | in_line.cells | in_box.cells).len();
                found.push((size, (targets, SueDeCoq { core: core.cells, partners })));
            }
        }
    }
}
