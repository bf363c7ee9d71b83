//! Numbers a graph's nodes, and finds the weak links between them.

use alloc::vec;
use alloc::vec::Vec;

use crate::board::bits;
use crate::techniques::lists::add_few;
use crate::techniques::site::Site;
use crate::{Cell, Digit, DigitSet, House, Position};

pub(super) struct Nodes {
    pub(super) sites: Vec<Site>,
    /// Each weak link once.
    pub(super) weak: Vec<[u32; 2]>,
    index: Index,
}

/// The nodes by their houses and cells.
struct Index {
    /// Whether the digits of a cell are weakly linked.
    in_cells: bool,
    /// For each cell, the digits that are a node there, and their numbers.
    singles: Vec<(DigitSet, [u32; Digit::COUNT])>,
    counts: [usize; Digit::COUNT],
    /// For each digit its first 64 nodes, then the next 64, and so on.
    pages: Vec<[Page; Digit::COUNT]>,
}

/// Some nodes of one digit, so few that a set of them is a word.
#[derive(Clone, Copy)]
struct Page {
    numbers: [u32; 64],
    in_house: [u64; House::COUNT],
    with_cell: [u64; Cell::COUNT],
    of_size: [u64; 9],
}

impl Nodes {
    pub(super) fn with_room(room: usize, in_cells: bool) -> Self {
        let index = Index {
            in_cells,
            singles: vec![Default::default(); if in_cells { Cell::COUNT } else { 0 }],
            counts: [0; Digit::COUNT],
            pages: Vec::with_capacity(1 + room / 256),
        };
        Self { sites: Vec::with_capacity(room), weak: Vec::with_capacity(room), index }
    }

    /// Takes over the nodes of a smaller graph, while it has none itself.
    pub(super) fn start_from(&mut self, smaller: &Self) {
        self.sites.extend(&smaller.sites);
        self.weak.extend(&smaller.weak);
        self.index.pages.extend_from_slice(&smaller.index.pages);
        self.index.singles.clone_from(&smaller.index.singles);
        self.index.counts = smaller.index.counts;
    }

    /// The number of a node. A group that has no rival can be in no chain, and gets none.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn number(&mut self, position: &Position, site: &Site) -> Option<u32> {
        if (site.len() > 1) & !site.peers().intersects(position.places(site.digit)) {
            return None;
        }
        for page in self.index.pages_of(site.digit) {
            if let Some(number) = page.find(site) {
                return Some(number);
            }
        }
        let number = self.sites.len() as u32;
        for page in self.index.pages_of(site.digit) {
            link(&mut self.weak, page.rivals(site), |bit| [page.numbers[bit % 64], number]);
        }
        if let Some(cell) = self.index.cell_of(site) {
            let (digits, numbers) = &self.index.singles[cell.index()];
            link(&mut self.weak, digits.0.into(), |digit| [numbers[digit.min(8)], number]);
        }
        self.index.add(site, number);
        self.sites.push(*site);
        Some(number)
    }

    /// Visits the nodes that a site rules out: in its houses, and then in its cell.
    #[inline(always)]
    pub(super) fn for_each_rival(&self, site: &Site, visit: impl FnMut(usize)) {
        self.index.for_each_rival(site, visit);
    }
}

impl Index {
    #[inline(always)]
    fn for_each_rival(&self, site: &Site, mut visit: impl FnMut(usize)) {
        for page in self.pages_of(site.digit) {
            for bit in bits(page.rivals(site)) {
                visit(page.numbers[bit % 64] as usize);
            }
        }
        if let Some(cell) = self.cell_of(site) {
            let (digits, numbers) = &self.singles[cell.index()];
            digits
                .without(site.digit)
                .iter()
                .for_each(|mate| visit(numbers[mate.index()] as usize));
        }
    }

    /// The cell in which a site has rivals of other digits.
    #[inline(always)]
    fn cell_of(&self, site: &Site) -> Option<Cell> {
        if self.in_cells { site.only() } else { None }
    }

    #[inline(always)]
    fn pages_of(&self, digit: Digit) -> impl Iterator<Item = &Page> {
        let used = self.counts[digit.index()].div_ceil(64);
        self.pages[..used].iter().map(move |pages| &pages[digit.index()])
    }

    #[inline(always)]
    fn add(&mut self, site: &Site, number: u32) {
        let own = self.counts[site.digit.index()];
        self.counts[site.digit.index()] += 1;
        if own / 64 == self.pages.len() {
            self.pages.resize_with(own / 64 + 1, || [Page::EMPTY; Digit::COUNT]);
        }
        let (page, bit) = (&mut self.pages[own / 64][site.digit.index()], 1 << (own % 64));
        page.numbers[own % 64] = number;
        page.of_size[site.len()] |= bit;
        site.houses.iter().for_each(|house| page.in_house[house.index()] |= bit);
        site.for_each_cell(|cell| page.with_cell[cell.index()] |= bit);
        if let Some(cell) = self.cell_of(site) {
            let (digits, numbers) = &mut self.singles[cell.index()];
            digits.insert(site.digit);
            numbers[site.digit.index()] = number;
        }
    }
}

impl Page {
    const EMPTY: Self = Self {
        numbers: [0; 64],
        in_house: [0; House::COUNT],
        with_cell: [0; Cell::COUNT],
        of_size: [0; 9],
    };

    /// The node with just the cells of this site.
    #[inline(always)]
    fn find(&self, site: &Site) -> Option<u32> {
        let mut same = self.of_size[site.len()];
        site.for_each_cell(|cell| same &= self.with_cell[cell.index()]);
        self.numbers.get(same.trailing_zeros() as usize).copied()
    }

    #[inline(always)]
    fn rivals(&self, site: &Site) -> u64 {
        let mut rivals =
            site.houses.iter().fold(0, |all, house| all | self.in_house[house.index()]);
        site.for_each_cell(|cell| rivals &= !self.with_cell[cell.index()]);
        rivals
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
