//! Finds the weak links between a graph's sites.

use alloc::vec::Vec;

use super::nodes::Nodes;
use crate::techniques::lists::add_few;
use crate::techniques::site::{Shape, Site};
use crate::{Candidate, Cell, Digit, DigitSet, House};

/// The sites that have been linked so far, by their houses and cells.
#[derive(Clone)]
pub(super) struct Rivals {
    in_cell: [DigitSet; Cell::COUNT],
    counts: [usize; Digit::COUNT],
    /// For each digit its first 64 sites, then the next 64, and so on.
    pages: Vec<[Page; Digit::COUNT]>,
}

/// Some sites of one digit, so few that a set of them is a word.
#[derive(Clone, Copy)]
struct Page {
    numbers: [u16; 64],
    in_house: [u64; House::COUNT],
    with_cell: [u64; Cell::COUNT],
}

impl Rivals {
    pub(super) const NONE: Self = Self {
        in_cell: [DigitSet::EMPTY; Cell::COUNT],
        counts: [0; Digit::COUNT],
        pages: Vec::new(),
    };

    /// How many sites it has.
    pub(super) fn len(&self) -> usize {
        self.counts.iter().sum()
    }

    /// Links each new node to its earlier rivals: in its houses and, if asked, in its cell.
    #[inline(always)]
    pub(super) fn link(&mut self, nodes: &Nodes, in_cells: bool, weak: &mut Vec<[u32; 2]>) {
        let first = self.len();
        for (number, site) in (first as u32..).zip(nodes.sites(first..nodes.len())) {
            let (digit, shape) = (site.digit.index(), site.shape());
            let own = self.counts[digit];
            self.counts[digit] += 1;
            if own / 64 == self.pages.len() {
                self.pages.resize_with(own / 64 + 1, || [Page::EMPTY; Digit::COUNT]);
            }
            for page in self.pages[..=own / 64].iter().map(|pages| &pages[digit]) {
                link(weak, page.rivals(shape), |bit| [page.numbers[bit % 64].into(), number]);
            }
            self.pages[own / 64][digit].add(shape, own % 64, number);
            if let Some(cell) = site.only().filter(|_| in_cells) {
                let mate = |digit: usize| Candidate::new(Digit::from_index(digit.min(8)), cell);
                let mates = &mut self.in_cell[cell.index()];
                link(weak, mates.0.into(), |it| [nodes.number_of(Site::of(mate(it))), number]);
                mates.insert(site.digit);
            }
        }
    }
}

impl Page {
    const EMPTY: Self =
        Self { numbers: [0; 64], in_house: [0; House::COUNT], with_cell: [0; Cell::COUNT] };

    #[inline(always)]
    fn add(&mut self, Shape { cells, houses }: &Shape, bit: usize, number: u32) {
        // All are read before any is written, as a repeated one would wait for its own write.
        let in_house = houses.map(|house| self.in_house[house.index()]);
        let with_cell = cells.map(|cell| self.with_cell[cell.index()]);
        for n in 0..3 {
            self.in_house[houses[n].index()] = in_house[n] | 1 << bit;
            self.with_cell[cells[n].index()] = with_cell[n] | 1 << bit;
        }
        self.numbers[bit] = number as u16;
    }

    #[inline(always)]
    fn rivals(&self, Shape { cells, houses }: &Shape) -> u64 {
        let near = houses.iter().fold(0, |near, house| near | self.in_house[house.index()]);
        cells.iter().fold(near, |rivals, cell| rivals & !self.with_cell[cell.index()])
    }
}

/// Adds a link for each bit. `link` may also be asked about the bit past the last.
#[inline(always)]
fn link(weak: &mut Vec<[u32; 2]>, mut word: u64, link: impl Fn(usize) -> [u32; 2]) {
    add_few(weak, word.count_ones() as usize, || {
        let bit = word.trailing_zeros() as usize;
        word &= word.wrapping_sub(1);
        link(bit)
    });
}
