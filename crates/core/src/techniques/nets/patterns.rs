//! Intersections, pairs and X-Wings, under every assumption at once.

use alloc::vec;
use alloc::vec::Vec;

use super::layout::{Crossing, Family, Layout};
use crate::board::{bits, bits_where};
use crate::cpu::vectorized;
use crate::techniques::field::{Field, Outlook, Reach};
use crate::techniques::lanes::Lanes;

/// An outlook that goes on past its singles.
#[derive(Clone)]
pub(super) struct Patterns<const WORDS: usize> {
    pub(super) outlook: Outlook<WORDS>,
    /// For each rule of each family, the lanes where it had two candidates when last looked at.
    twos: Vec<[Lanes<WORDS>; 9]>,
}

impl<const WORDS: usize> Patterns<WORDS> {
    /// Follows every assumption to its end, and tells which have failed in each sweep.
    pub(super) fn follow_all(
        field: &Field<WORDS>,
        layout: &Layout,
        swept: &mut dyn FnMut(Lanes<WORDS>),
    ) -> Self {
        let outlook = vectorized!(Outlook::new(field, Reach::Everything));
        let mut patterns = Self { outlook, twos: vec![[Lanes::NONE; 9]; Layout::FAMILIES] };
        loop {
            let open = patterns.outlook.open;
            let moved = vectorized!(patterns.outlook.sweep(field));
            swept(open & !patterns.outlook.open);
            if !(moved & patterns.outlook.open).any() && !patterns.apply(field, layout) {
                return patterns;
            }
        }
    }

    /// Applies each pattern once, and tells whether that removed anything. The layout is the field's.
    pub(super) fn apply(&mut self, field: &Field<WORDS>, layout: &Layout) -> bool {
        let stale = core::mem::take(&mut self.outlook.touched);
        let mut run = Run { field, outlook: &mut self.outlook, stale };
        vectorized!(run.intersections(&layout.crossings))
            | vectorized!(run.pairs(&layout.families, &mut self.twos))
    }
}

struct Run<'a, const WORDS: usize> {
    field: &'a Field<WORDS>,
    outlook: &'a mut Outlook<WORDS>,
    /// The rules that changed before this search for patterns, and since the last one began.
    stale: Lanes<WORDS>,
}

impl<const WORDS: usize> Run<'_, WORDS> {
    #[inline(always)]
    fn changed(&self) -> Lanes<WORDS> {
        self.stale | self.outlook.touched
    }

    #[inline(always)]
    fn intersections(&mut self, crossings: &[Crossing]) -> bool {
        let (mut removed, mut changed) = (false, self.changed());
        for Crossing { rules, rests } in crossings {
            if !(changed.contains(rules[0].into()) | changed.contains(rules[1].into())) {
                continue;
            }
            // Where either house has the digit only in the crossing, so has the other.
            let mut locked = Lanes::NONE;
            for rest in rests {
                let mut alive = Lanes::NONE;
                rest.iter().for_each(|&number| alive |= self.outlook.alive(number.into()));
                locked = locked ^ alive;
            }
            if (locked & self.outlook.open).any() {
                for &number in rests.as_flattened() {
                    removed |= self.outlook.remove(self.field, number.into(), locked);
                }
                changed = self.changed();
            }
        }
        removed
    }

    #[inline(always)]
    fn pairs(&mut self, families: &[Family], twos: &mut [[Lanes<WORDS>; 9]]) -> bool {
        let mut removed = false;
        for (family, twos) in families.iter().zip(twos) {
            let (changed, mut news, mut with_news) = (self.changed(), [Lanes::NONE; 9], 0);
            let is_stale =
                |n: usize| (family.slots[n] != 0) & changed.contains(family.rules[n].into());
            for index in bits(bits_where(is_stale)) {
                let with_two = self.with_two(family.rules[index].into());
                news[index] = with_two & !core::mem::replace(&mut twos[index], with_two);
                with_news |= u16::from(news[index].any()) << index;
            }
            // A pair has been applied already, unless one of its rules has just come down to two.
            for a in bits(with_news) {
                for b in bits(family.partners[a] & !(with_news & ((2 << a) - 1))) {
                    let lanes = (news[a] | news[b]) & twos[a] & twos[b];
                    removed |= self.pair(family, [a, b], lanes);
                }
            }
        }
        removed
    }

    #[inline(always)]
    fn with_two(&self, rule: usize) -> Lanes<WORDS> {
        let mut more_than = [Lanes::NONE; 3];
        self.field.rules[rule]
            .for_each_padded(|member| Lanes::count(&mut more_than, self.outlook.alive(member)));
        more_than[1] & !more_than[2] & self.outlook.open
    }

    /// Where two rules with two candidates have them in the same slots, the others lose those.
    #[inline(always)]
    fn pair(&mut self, family: &Family, [a, b]: [usize; 2], lanes: Lanes<WORDS>) -> bool {
        let (Family { slots, members, .. }, mut removed) = (family, false);
        let alive = |outlook: &Outlook<WORDS>, rule: usize, slot: usize| {
            outlook.alive(members[rule][slot].into())
        };
        let mut more_than = [Lanes::NONE; 2];
        for slot in bits(slots[a] & slots[b]) {
            Lanes::count(
                &mut more_than,
                alive(self.outlook, a, slot) & alive(self.outlook, b, slot),
            );
        }
        let alike = more_than[1] & lanes;
        for slot in bits(if alike.any() { slots[a] & slots[b] } else { 0 }) {
            let taken = alike & alive(self.outlook, a, slot);
            let holders = (0..9).fold(0, |set, n| set | (slots[n] >> slot & 1) << n);
            for other in bits(holders & !(1 << a | 1 << b)) {
                removed |= self.outlook.remove(self.field, members[other][slot].into(), taken);
            }
        }
        removed
    }
}
