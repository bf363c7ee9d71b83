use super::slots;
use super::{
    Candidate, CandidateSet, Cell, CellSet, Clash, Digit, DigitSet, Grid, House, Rule, Setup, bits,
    width,
};

/// What is known to give a position just one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(crate) enum Uniqueness {
    Unknown,
    Givens,
    /// The givens allow several solutions, so erased pencilmarks are part of the puzzle.
    Pencilmarks,
}

/// Digits and candidates with no clash: all that a technique may look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    candidates: CandidateSet,
    /// The same candidates again, rule by rule, as nine bits each.
    slots: [u16; Rule::COUNT],
    digits: Grid,
    open: CellSet,
    givens: CellSet,
    pub(crate) uniqueness: Uniqueness,
}

impl Position {
    /// Checks only for clashes. Uniqueness techniques stay silent on such a position: for them,
    /// take the position of a [`Puzzle`](crate::Puzzle).
    ///
    /// # Errors
    ///
    /// A digit stands twice in a house.
    pub fn new(setup: &Setup) -> Result<Self, Clash> {
        let candidates = setup.live_candidates()?;
        let filled = setup.digits.filled();
        Ok(Self {
            candidates,
            slots: slots::of(&candidates),
            digits: setup.digits,
            open: CellSet::ALL - filled,
            givens: filled - setup.placed,
            uniqueness: Uniqueness::Unknown,
        })
    }

    /// Whether it comes from a [`Puzzle`](crate::Puzzle), and so is known to have one solution.
    pub fn is_known_unique(&self) -> bool {
        self.uniqueness != Uniqueness::Unknown
    }

    /// The position written down again, with its candidates as pencilmarks.
    pub fn to_setup(&self) -> Setup {
        let placed = CellSet::ALL - self.open - self.givens;
        Setup { digits: self.digits, placed, candidates: Some(self.candidates) }
    }

    /// The givens and the placed digits.
    #[inline]
    pub fn digits(&self) -> &Grid {
        &self.digits
    }

    /// The cells that hold a given.
    #[inline]
    pub fn givens(&self) -> CellSet {
        self.givens
    }

    /// The cells without a digit.
    #[inline]
    pub fn open_cells(&self) -> CellSet {
        self.open
    }

    /// Whether every cell has a digit.
    #[inline]
    pub fn is_solved(&self) -> bool {
        self.open.is_empty()
    }

    /// All candidates of the open cells.
    #[inline]
    pub fn candidates(&self) -> &CandidateSet {
        &self.candidates
    }

    /// The candidates of a cell; none if it is filled.
    #[inline]
    pub fn options(&self, cell: Cell) -> DigitSet {
        DigitSet(self.slots[cell.index()])
    }

    /// The candidates of all these cells together.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn options_of(&self, cells: CellSet) -> DigitSet {
        cells.iter().map(|cell| self.options(cell)).collect()
    }

    /// The digits that are in these cells, or could be.
    pub(crate) fn digits_in(&self, cells: CellSet) -> DigitSet {
        self.options_of(cells) | cells.iter().filter_map(|cell| self.digits[cell]).collect()
    }

    /// The candidates, and the digits that are there already.
    pub(crate) fn spots(&self) -> CandidateSet {
        self.candidates | self.digits.entries().collect()
    }

    /// Those of the cells that hold the digit, or could.
    pub fn spots_of(&self, digit: Digit, cells: CellSet) -> CellSet {
        let holds = |&cell: &Cell| self.digits[cell] == Some(digit);
        self.places(digit) & cells | (cells - self.open).iter().filter(holds).collect()
    }

    /// The cells where the digit is a candidate.
    #[inline]
    pub fn places(&self, digit: Digit) -> CellSet {
        self.candidates[digit]
    }

    /// The cells of a house where the digit is a candidate.
    #[inline]
    pub fn places_in(&self, digit: Digit, house: House) -> CellSet {
        self.candidates[digit] & house.cells()
    }

    /// The candidates that a rule has left; none if a placed digit meets it.
    #[inline]
    pub fn choices(&self, rule: Rule) -> impl Iterator<Item = Candidate> + Clone + use<> {
        let members = Rule::members(rule.index());
        bits(self.slots(rule)).map(move |slot| members[slot])
    }

    /// The slots of a rule that still hold a candidate.
    #[inline]
    pub(crate) fn slots(&self, rule: Rule) -> u16 {
        self.slots[rule.index()]
    }

    /// The slots of a house's nine rules.
    #[inline]
    pub(crate) fn slots_by_digit(&self, house: House) -> [u16; 9] {
        let first = Rule::House(Digit::from_index(0), house).index();
        core::array::from_fn(|digit| self.slots[first + digit])
    }

    /// The candidates of a house's nine cells.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub(crate) fn options_by_slot(&self, house: House) -> [DigitSet; 9] {
        core::array::from_fn(|slot| self.options(house.cell(slot)))
    }

    /// How many candidates a rule has left.
    #[inline]
    pub(crate) fn width(&self, rule: Rule) -> usize {
        width(self.slots(rule))
    }

    #[inline]
    pub(crate) fn all_slots(&self) -> &[u16; Rule::COUNT] {
        &self.slots
    }

    /// The fewest candidates that any of this one's rules has. At two, its loss leaves a single.
    pub(crate) fn narrowest_rule(&self, candidate: Candidate) -> usize {
        let widths = candidate.seats().iter().map(|seat| width(self.slots[usize::from(seat.rule)]));
        widths.fold(9, usize::min)
    }

    /// The open cells with exactly this many candidates.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub(crate) fn cells_with_count(&self, count: usize) -> CellSet {
        // more_than[n]: the cells with more than n candidates among the digits so far.
        let mut more_than = [CellSet::EMPTY; 10];
        for digit in Digit::all() {
            for n in (1..=count).rev() {
                more_than[n] |= more_than[n - 1] & self.places(digit);
            }
            more_than[0] |= self.places(digit);
        }
        more_than[count - 1] - more_than[count]
    }

    /// Fills in a candidate and removes its rivals. Does nothing if it is not a candidate.
    #[cfg_attr(not(feature = "advanced"), inline(never))]
    pub fn place(&mut self, candidate: Candidate) {
        if !self.candidates.contains(candidate) {
            return;
        }
        let Candidate { digit, cell } = candidate;
        // The rules of a house stand side by side, so each loses the cell for all digits at once.
        for seat in &Candidate::new(Digit::from_index(0), cell).seats()[1..] {
            self.slots[usize::from(seat.rule)..][..9]
                .iter_mut()
                .for_each(|slots| *slots &= !seat.bit);
        }
        self.slots[cell.index()] = 0;
        self.candidates -= CandidateSet::in_cells(CellSet::of(cell));
        for peer in cell.peers() & self.places(digit) {
            self.vacate_seats(Candidate::new(digit, peer));
        }
        self.candidates[digit] -= cell.peers();
        self.digits[cell] = Some(digit);
        self.open.remove(cell);
    }

    /// Removes a candidate.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        self.candidates.remove(candidate);
        self.vacate_seats(candidate);
    }

    #[inline]
    fn vacate_seats(&mut self, candidate: Candidate) {
        for seat in candidate.seats() {
            self.slots[usize::from(seat.rule)] &= !seat.bit;
        }
    }
}
