//! The bivalue oddagon: an odd loop of cells, each seeing the next, that two digits cannot fill.
//!
//! A loop grows only while some assumption makes all of its guardians false, so few are ever built.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::falsified::Assumptions;
use super::guardians::{Guarded, Taker, follow_guardians};
use super::ties::Links;
use crate::cpu::vectorized;
use crate::pattern::{Oddagon, Pattern};
use crate::techniques::lanes::Lanes;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, Position};

/// Three cells that see each other share a house, where they are a matter for subsets.
const FEWEST_CELLS: usize = 5;
const MOST_CELLS: usize = 15;
const MOST_GUARDIANS: usize = 8;
const MOST_LINKS: usize = 8;

pub(crate) fn bivalue_oddagon(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let pairs = DigitSet::all_of_size(2).collect();
    follow_guardians(search, (Links::ALL, MOST_LINKS), pairs, &|&digits, assumptions, take| {
        seek(position, digits, assumptions, take)
    })
}

fn seek(
    position: &Position,
    digits: DigitSet,
    assumptions: &Assumptions<'_>,
    take: Taker<'_>,
) -> usize {
    let Some([one, other]) = digits.pair().map(|pair| pair.map(|it| position.places(it))) else {
        return 0;
    };
    let mut walk =
        Walk { position, digits, denying: [Lanes::NONE; 81], path: Vec::new(), take, visits: 0 };
    // With two cells that lack a digit, the stretch between them would be argument enough.
    let whole = walk.admit(one & other, assumptions);
    let hopeful = vectorized!({
        let mut more_than = [Lanes::NONE; FEWEST_CELLS - 1];
        for cell in whole {
            Lanes::count(&mut more_than, walk.denying[cell.index()]);
        }
        more_than[FEWEST_CELLS - 2]
    });
    if !hopeful.any() {
        return 2;
    }
    let assumptions = &assumptions.among(hopeful);
    let whole = walk.admit(whole, assumptions);
    let lacking = walk.admit(((one | other) - (one & other)) & whole.seen_twice(), assumptions);
    let _ = (whole | lacking).iter().try_for_each(|first| {
        let pool = if whole.contains(first) { whole.after(first) } else { whole };
        // A loop leaves its first cell one way and comes back another, and has more besides.
        let ends = pool & first.peers();
        if !ends.has_several() || !(pool - ends).has_several() {
            return GO_ON;
        }
        walk.try_visit(first, pool, &Lanes::ALL, 0)
    });
    2 + walk.visits / 50
}

fn guardians(position: &Position, digits: DigitSet, cells: CellSet) -> CandidateSet {
    CandidateSet::product(DigitSet::ALL - digits, cells) & *position.candidates()
}

struct Walk<'a> {
    position: &'a Position,
    digits: DigitSet,
    /// For each cell, the assumptions that make its guardians false.
    denying: [Lanes; 81],
    path: Vec<Cell>,
    take: Taker<'a>,
    visits: usize,
}

impl Walk<'_> {
    /// Those of the cells whose guardians some assumption makes false.
    fn admit(&mut self, cells: CellSet, assumptions: &Assumptions<'_>) -> CellSet {
        let mut others = [Digit::from_index(0); Digit::COUNT - 2];
        others.iter_mut().zip(DigitSet::ALL - self.digits).for_each(|(slot, digit)| *slot = digit);
        vectorized!({
            let mut admitted = CellSet::EMPTY;
            for cell in cells {
                let lanes = assumptions.denying(others.iter().map(|&it| Candidate::new(it, cell)));
                self.denying[cell.index()] = lanes;
                admitted |= CellSet::of(cell).when(lanes.any());
            }
            admitted
        })
    }

    /// Visits a cell, if some of the targets make its guardians false too.
    #[inline(always)]
    fn try_visit(&mut self, cell: Cell, pool: CellSet, targets: &Lanes, count: usize) -> Flow {
        self.visits += 1;
        let targets = *targets & self.denying[cell.index()];
        let count = count + (self.position.options(cell) - self.digits).len();
        if targets.any() & (count <= MOST_GUARDIANS) {
            self.visit(cell, pool, &targets, count)
        } else {
            GO_ON
        }
    }

    /// Adds a cell to the path. The pool sees none of the path but its ends: a loop with a
    /// shortcut holds a smaller one.
    fn visit(&mut self, cell: Cell, pool: CellSet, targets: &Lanes, count: usize) -> Flow {
        vectorized!({
            self.path.push(cell);
            let (first, length) = (self.path[0], self.path.len());
            if length > 2 && cell.sees(first) {
                if length >= FEWEST_CELLS && length % 2 == 1 && count > 0 {
                    self.keep(*targets)?;
                }
            } else if length < MOST_CELLS {
                // A third or fourth cell beside the first would close the loop too soon.
                let nexts = pool & cell.peers();
                for next in if matches!(length, 2 | 3) { nexts - first.peers() } else { nexts } {
                    // A loop is walked one way only: it ends in a later cell than its second.
                    let passed =
                        if length == 1 { cell.peers() - pool.after(next) } else { cell.peers() };
                    if next.sees(first) && length > 1 || (pool - passed).intersects(first.peers()) {
                        self.try_visit(next, pool - passed, targets, count)?;
                    }
                }
            }
            self.path.pop();
            GO_ON
        })
    }

    fn keep(&mut self, targets: Lanes) -> Flow {
        let (cells, digits) = (self.path.clone(), self.digits);
        (self.take)(Guarded {
            guardians: guardians(self.position, digits, cells.iter().copied().collect()),
            targets,
            size: cells.len(),
            complete: Box::new(move |_, prongs| {
                Some(Pattern::Oddagon(Oddagon { cells: cells.clone(), digits, prongs }))
            }),
        })
    }
}
