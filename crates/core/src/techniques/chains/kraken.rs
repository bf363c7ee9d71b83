//! Kraken fish: N base houses cannot fit their digit into N − 1 cover houses.
//!
//! So their other places are guardians. Those in one more house complete the fish, and the rest
//! are its fins.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::cell::Cell;

use super::falsified::Assumptions;
use super::guardians::{Guarded, Taker, follow_guardians};
use super::ties::Links;
use crate::cpu::vectorized;
use crate::pattern::{Fish, Kraken, Pattern, Prong};
use crate::techniques::lanes::Lanes;
use crate::techniques::placements::rows_of;
use crate::techniques::{Flow, GO_ON, Search};
use crate::{Candidate, CandidateSet, CellSet, Digit, DigitSet, House, HouseSet, Position, Rule};

const MOST_BASE_HOUSES: usize = 4;
const MOST_GUARDIANS: usize = 8;
const MOST_LINKS: usize = 12;

pub(crate) fn kraken_fish(search: &mut Search<'_>) -> Flow {
    let position = search.position;
    let (mut digits, hopeful) = (DigitSet::ALL, Cell::new(DigitSet::EMPTY));
    // Fish of lines come before franken X-Wings.
    for (boxes, largest) in [(HouseSet::EMPTY, MOST_BASE_HOUSES), (HouseSet::BOXES, 2)] {
        let (rows, columns) = (HouseSet::ROWS | boxes, HouseSet::COLUMNS | boxes);
        let seek = |&digit: &Digit, assumptions: &Assumptions<'_>, take: Taker<'_>| {
            let (places, mut tried) = (position.places(digit), 0);
            // A fish that cannot be leaves its digit no placement at all, which is quicker to see.
            let mut fatal = assumptions.denying([]);
            let visits =
                spare(digit, assumptions, (places, rows_of(places)), Lanes::ALL, &mut fatal);
            if fatal.any() {
                hopeful.set(hopeful.get().with(digit));
                let assumptions = assumptions.among(fatal);
                let _ = [(rows, columns), (columns, rows)].into_iter().try_for_each(|houses| {
                    let school = School::new(position, digit, houses, largest, &assumptions);
                    school.choose_cover(&Cover::NONE, school.covers, &mut tried, take)
                });
            }
            1 + visits / 40 + tried / 4
        };
        follow_guardians(search, (Links::GROUPED, MOST_LINKS), digits.iter().collect(), &seek)?;
        digits = hopeful.get();
    }
    GO_ON
}

/// Takes from the `fatal` assumptions those of the `lanes` that leave a way to fill these rows.
/// Returns how many places it tried.
fn spare(
    digit: Digit,
    assumptions: &Assumptions<'_>,
    (places, rows): (CellSet, HouseSet),
    lanes: Lanes,
    fatal: &mut Lanes,
) -> usize {
    let Some(row) = rows.first() else {
        *fatal &= !lanes;
        return 1;
    };
    let mut visits = 1;
    vectorized!(for cell in places & row.cells() {
        let lanes = lanes & *fatal & !assumptions.denying([Candidate::new(digit, cell)]);
        if lanes.any() {
            let rest = (places - cell.peers(), rows.without(row));
            visits += spare(digit, assumptions, rest, lanes, fatal);
        }
    });
    visits
}

/// The fish of one digit that lie one way round.
struct School {
    digit: Digit,
    places: CellSet,
    bases: Vec<Base>,
    covers: HouseSet,
    largest: usize,
}

/// A house that may be in a base.
struct Base {
    house: House,
    /// The slots where it has the digit.
    slots: u16,
    /// For each third of it and each set of covered slots there: the assumptions that take the
    /// digit from the others.
    confining: [[Lanes; 8]; 3],
}

impl Base {
    #[inline(always)]
    fn new(digit: Digit, house: House, slots: u16, assumptions: &Assumptions<'_>) -> Self {
        let mut confining = [[Lanes::NONE; 8]; 3];
        for (third, lanes) in confining.iter_mut().enumerate() {
            let denying = |slot| assumptions.denying([Candidate::new(digit, house.cell(slot))]);
            let (a, b, c) = (denying(3 * third), denying(3 * third + 1), denying(3 * third + 2));
            *lanes = [a & b & c, b & c, a & c, c, a & b, b, a, assumptions.denying([])];
        }
        Self { house, slots, confining }
    }
}

/// Some cover houses.
struct Cover {
    houses: HouseSet,
    /// For each house, its slots that lie in them.
    slots: [u16; House::COUNT],
}

impl Cover {
    const NONE: Self = Self { houses: HouseSet::EMPTY, slots: [0; House::COUNT] };

    #[inline(always)]
    fn with(&self, house: House) -> Self {
        let (mut slots, more) = (self.slots, house.shared_slots());
        (0..House::COUNT).for_each(|index| slots[index] |= more[index]);
        Self { houses: self.houses.with(house), slots }
    }

    /// The assumptions that confine the digit of a base house to the cover.
    #[inline(always)]
    fn confining(&self, Base { house, slots, confining }: &Base) -> Lanes {
        let inside = usize::from(self.slots[house.index()] & slots);
        confining[0][inside % 8]
            & confining[1][inside / 8 % 8]
            & confining[2][inside / 64 % 8]
            & Lanes::splat((inside != 0) & !self.houses.contains(*house))
    }
}

impl School {
    fn new(
        position: &Position,
        digit: Digit,
        (bases, covers): (HouseSet, HouseSet),
        largest: usize,
        assumptions: &Assumptions<'_>,
    ) -> Self {
        let (places, mut houses) = (position.places(digit), Vec::with_capacity(bases.len()));
        vectorized!(for house in bases & places.houses() {
            let slots = position.slots(Rule::House(digit, house));
            houses.push(Base::new(digit, house, slots, assumptions));
        });
        Self { digit, places, bases: houses, covers: covers & places.houses(), largest }
    }

    /// Tries each cover that adds houses of the pool, and counts them.
    fn choose_cover(
        &self,
        chosen: &Cover,
        pool: HouseSet,
        tried: &mut usize,
        take: Taker<'_>,
    ) -> Flow {
        vectorized!({
            for house in pool {
                let cover = chosen.with(house);
                *tried += 1;
                let targets = self.crowding(&cover);
                if targets.any() {
                    let mut confined = Vec::with_capacity(self.bases.len());
                    for base in &self.bases {
                        let lanes = cover.confining(base) & targets;
                        confined.extend(lanes.any().then_some((base.house, lanes)));
                    }
                    self.choose_base(cover.houses, &confined, (HouseSet::EMPTY, targets), take)?;
                }
                if cover.houses.len() + 1 < self.largest {
                    self.choose_cover(&cover, pool.after(house), tried, take)?;
                }
            }
            GO_ON
        })
    }

    /// The assumptions that confine more houses to the cover than it has.
    #[inline(always)]
    fn crowding(&self, cover: &Cover) -> Lanes {
        let mut more_than = [Lanes::NONE; MOST_BASE_HOUSES];
        for base in &self.bases {
            Lanes::count(&mut more_than, cover.confining(base));
        }
        more_than[cover.houses.len()]
    }

    /// Each house of the pool comes with the assumptions that confine it to the cover.
    fn choose_base(
        &self,
        cover: HouseSet,
        pool: &[(House, Lanes)],
        (base, targets): (HouseSet, Lanes),
        take: Taker<'_>,
    ) -> Flow {
        if base.len() > cover.len() {
            return self.guarded(base, cover, targets).map_or(GO_ON, take);
        }
        for (index, &(house, lanes)) in pool.iter().enumerate() {
            if (targets & lanes).any() && !(self.places & base.cells()).intersects(house.cells()) {
                let more = (base.with(house), targets & lanes);
                self.choose_base(cover, &pool[index + 1..], more, take)?;
            }
        }
        GO_ON
    }

    fn guarded(&self, base: HouseSet, cover: HouseSet, targets: Lanes) -> Option<Guarded> {
        let body = self.places & base.cells();
        let fins = body - cover.cells();
        let lasts = (fins.houses() & self.covers) - base;
        let is_idle = |house: House| {
            let met = (body & house.cells()) - cover.without(house).cells();
            (met.houses() & base).len() < 2
        };
        let is_finless = fins.common_houses().intersects(self.covers);
        if fins.len() > MOST_GUARDIANS || is_finless || cover.iter().any(is_idle) {
            return None;
        }
        let short = Fish { digit: self.digit, base, cover, fins };
        Some(Guarded {
            guardians: CandidateSet::of_digit(self.digit, fins),
            targets,
            size: base.len(),
            complete: Box::new(move |target, prongs| complete(&short, lasts, target, prongs)),
        })
    }
}

/// Completes the cover with the target's own house, or else the one that leaves the fewest fins.
fn complete(
    short: &Fish,
    lasts: HouseSet,
    target: Candidate,
    prongs: Vec<Prong>,
) -> Option<Pattern> {
    let merit = |house: &House| {
        let rest = CandidateSet::of_digit(short.digit, house.cells() - short.base.cells());
        let is_plain = short.base.intersects(HouseSet::BOXES) || HouseSet::LINES.contains(*house);
        (is_plain, rest.contains(target), (short.fins & house.cells()).len())
    };
    let house = lasts.iter().max_by_key(merit)?;
    let fish = Fish { cover: short.cover.with(house), fins: short.fins - house.cells(), ..*short };
    let pattern = Pattern::Kraken(Kraken { fish, house, prongs });
    // With no link beyond its base, it is a finned fish.
    let is_base = |rule: &Rule| short.base.iter().any(|own| *rule == Rule::House(short.digit, own));
    (!pattern.premises().iter().all(is_base)).then_some(pattern)
}
