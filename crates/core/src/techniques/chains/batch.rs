//! As many candidates as there are lanes, each assumed in its own. A position's graphs share them.

use alloc::vec;
use alloc::vec::Vec;

use crate::cpu::vectorized;
use crate::techniques::lanes::{Lanes, USUAL};
use crate::techniques::site::Site;
use crate::{Candidate, Position, Rule};

const ELSEWHERE: u16 = u16::MAX;

pub(super) struct Batch {
    members: Vec<Candidate>,
    /// For each candidate, its lane.
    lanes: Vec<u16>,
    /// For each rule, the lanes of its candidates.
    in_rule: Vec<Lanes>,
}

impl Batch {
    /// Hard positions fit in one batch. Only a very open one needs two or three.
    pub(super) fn all(position: &Position) -> Vec<Self> {
        vectorized!({
            let mut candidates = Vec::with_capacity(Candidate::COUNT);
            candidates.extend(*position.candidates());
            let mut batches = Vec::with_capacity(1);
            for members in candidates.chunks(Lanes::<USUAL>::COUNT) {
                batches.push(Self::new(members));
            }
            batches
        })
    }

    #[inline(always)]
    fn new(members: &[Candidate]) -> Self {
        let mut lanes = vec![ELSEWHERE; Candidate::COUNT];
        let mut in_rule = vec![Lanes::NONE; Rule::COUNT];
        for (lane, member) in members.iter().enumerate() {
            lanes[member.index()] = lane as u16;
            member.seats().iter().for_each(|seat| in_rule[usize::from(seat.rule)].insert(lane));
        }
        Self { members: members.to_vec(), lanes, in_rule }
    }

    /// The assumptions, by lane.
    pub(super) fn members(&self) -> &[Candidate] {
        &self.members
    }

    pub(super) fn all_lanes(&self) -> Lanes {
        Lanes::below(self.members.len())
    }

    #[inline(always)]
    pub(super) fn lane_of(&self, candidate: Candidate) -> Option<usize> {
        Some(self.lanes[candidate.index()]).filter(|&lane| lane != ELSEWHERE).map(usize::from)
    }

    /// The lanes of those candidates that are in the batch.
    #[inline]
    pub(super) fn lanes_of(&self, candidates: impl IntoIterator<Item = Candidate>) -> Lanes {
        let mut lanes = Lanes::NONE;
        candidates
            .into_iter()
            .filter_map(|it| self.lane_of(it))
            .for_each(|lane| lanes.insert(lane));
        lanes
    }

    pub(super) fn assumptions(&self, lanes: Lanes) -> impl Iterator<Item = Candidate> + '_ {
        lanes.iter().map(|lane| self.members[lane])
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
    pub(super) fn common_rivals(&self, site: Site, in_cell: bool) -> Lanes {
        let (mut houses, mut cells, in_rule) =
            (Lanes::NONE, Lanes::NONE, &self.in_rule[..Rule::COUNT]);
        for house in site.shape().houses {
            houses |= in_rule[Rule::House(site.digit, house).index()];
        }
        for cell in site.shape().cells {
            cells |= in_rule[Rule::Cell(cell).index()];
        }
        (houses ^ cells) & (houses | Lanes::splat(in_cell & site.only().is_some()))
    }
}
