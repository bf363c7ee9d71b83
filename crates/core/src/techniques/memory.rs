//! What earlier searches along a path have learned, so that later ones skip what has not changed.

use alloc::vec::Vec;

use super::exotic::{Covers, Lattices};
use super::placements::{self, Templates};
use super::sets::{AlmostLockedSets, Groups, HouseSets};
use crate::{CandidateSet, CellSet, Digit, Position, Technique, TechniqueSet};

#[derive(Clone, Default)]
pub(crate) struct Memory {
    digits: [DigitNotes; 9],
    /// The candidates at the last search.
    seen: CandidateSet,
    /// For each technique, the cells that have changed since it last found nothing.
    changed: Vec<CellSet>,
    sets: AlmostLockedSets,
    pub(super) groups: Groups,
    pub(super) templates: Templates,
    pub(super) lattices: Lattices,
    pub(super) covers: Covers,
}

#[derive(Clone, Copy, Default)]
pub(super) struct DigitNotes {
    places: CellSet,
    /// The places that no complete placement of the digit uses, once asked for.
    doubtful: Option<CellSet>,
    /// The techniques that have nothing more to report on this digit.
    pub(super) barren: TechniqueSet,
}

impl DigitNotes {
    pub(super) fn doubtful(&mut self) -> CellSet {
        *self.doubtful.get_or_insert_with(|| placements::doubtful(self.places))
    }
}

impl Memory {
    /// Takes note of the candidates that have gone since the last search.
    pub(super) fn catch_up(&mut self, position: &Position) {
        let changed = (self.seen - *position.candidates()).cells();
        if !changed.is_empty() {
            self.changed.iter_mut().for_each(|cells| *cells |= changed);
        }
        self.seen = *position.candidates();
    }

    pub(super) fn changed(&self, technique: Technique) -> CellSet {
        self.changed.get(technique.index()).copied().unwrap_or(CellSet::ALL)
    }

    /// The technique has found nothing, but must look at the `watched` cells again.
    pub(super) fn exhausted(&mut self, technique: Technique, watched: CellSet) {
        self.changed.resize(Technique::COUNT, CellSet::ALL);
        self.changed[technique.index()] = watched;
    }

    pub(super) fn almost_locked_sets(&mut self, position: &Position) -> &[HouseSets] {
        self.sets.of(position, &mut self.groups)
    }

    /// The candidates that no complete placement of their digit uses.
    pub(super) fn doubtful(&mut self, position: &Position) -> CandidateSet {
        let mut doubtful = CandidateSet::EMPTY;
        Digit::all().for_each(|digit| doubtful[digit] = self.recall(position, digit).doubtful());
        doubtful
    }

    #[inline]
    pub(super) fn recall(&mut self, position: &Position, digit: Digit) -> &mut DigitNotes {
        let (notes, places) = (&mut self.digits[digit.index()], position.places(digit));
        if notes.places != places {
            *notes = DigitNotes { places, doubtful: None, barren: TechniqueSet::EMPTY };
        }
        notes
    }
}
