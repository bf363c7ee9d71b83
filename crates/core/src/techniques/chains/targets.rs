//! The lanes of the assumptions that each candidate is a rival of, shared by a position's graphs.

use alloc::vec;
use alloc::vec::Vec;

use crate::techniques::lanes::{Batch, Lanes};
use crate::techniques::site::Site;
use crate::{Candidate, Position, Rule};

pub(super) struct Targets {
    pub(super) batch: Batch,
    /// For each rule, the lanes of its candidates.
    in_rule: Vec<Lanes>,
}

impl Targets {
    pub(super) fn all(position: &Position) -> Vec<Self> {
        Batch::split(*position.candidates()).into_iter().map(Self::new).collect()
    }

    fn new(batch: Batch) -> Self {
        let mut in_rule = vec![Lanes::NONE; Rule::COUNT];
        for (lane, assumption) in batch.members().iter().enumerate() {
            for seat in assumption.seats() {
                in_rule[usize::from(seat.rule)].insert(lane);
            }
        }
        Self { batch, in_rule }
    }

    /// The rivals of a candidate.
    #[inline(always)]
    pub(super) fn rivals(&self, candidate: Candidate) -> Lanes {
        let lanes = |seat: usize| self.in_rule[usize::from(candidate.seats()[seat].rule)];
        // Only the candidate itself is in both its cell and a house.
        (lanes(1) | lanes(2) | lanes(3)) ^ lanes(0)
    }

    /// The rivals of all of a site's candidates in their houses and, if asked, in their cell.
    #[inline(always)]
    pub(super) fn common_rivals(&self, site: &Site, in_cell: bool) -> Lanes {
        let (mut houses, mut cells) = (Lanes::NONE, Lanes::NONE);
        for house in site.houses {
            houses |= self.in_rule[Rule::House(site.digit, house).index()];
        }
        site.for_each_cell(|cell| cells |= self.in_rule[Rule::Cell(cell).index()]);
        (houses ^ cells) & (houses | Lanes::splat(in_cell & (site.len() == 1)))
    }
}
