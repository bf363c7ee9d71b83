//! The search behind naked sets, hidden sets and plain fish. It tries every choice of some of nine
//! things at once, each in its own lane.

use super::lanes::Lanes;
use super::{Flow, GO_ON};
use crate::board::{bits_where, width};

const SMALLEST: usize = 2;
const LARGEST: usize = 5;

/// The choices of one size, in dictionary order. There are 126 at most.
type Choices = Lanes<2>;

/// For each size, each third of the things and each set of those: the choices that have any of it.
static MEETING: [[[Choices; 8]; 3]; LARGEST + 1 - SMALLEST] = {
    let mut meeting = [[[Choices::NONE; 8]; 3]; LARGEST + 1 - SMALLEST];
    let (mut lanes, mut mirrored) = ([0; LARGEST + 1], 512_u16);
    while mirrored > 0 {
        mirrored -= 1;
        let (choice, size) =
            (mirrored.reverse_bits() as usize >> 7, mirrored.count_ones() as usize);
        if size < SMALLEST || size > LARGEST {
            continue;
        }
        let (lane, mut index) = (lanes[size], 0);
        while index < 3 * 8 {
            let (third, set) = (index / 8, index % 8);
            let meets = choice >> (3 * third) & set != 0;
            meeting[size - SMALLEST][third][set].0[lane / 64] |= (meets as u64) << (lane % 64);
            index += 1;
        }
        lanes[size] += 1;
    }
    meeting
};

/// Nine things each have some of nine parts, and `holders` gives the things that have each part.
/// Calls `found` with each choice of `size` things that have just `size` parts between them, and
/// with those parts. A thing with none is never chosen, and one with some is always left.
pub(super) fn locked_sets(
    holders: &[u16; 9],
    size: usize,
    found: &mut dyn FnMut(u16, u16) -> Flow,
) -> Flow {
    let present = holders.iter().fold(0, |all, things| all | things);
    if width(present) <= size {
        return GO_ON;
    }
    let [first, second, third] = &MEETING[size - SMALLEST];
    let meeting = |things: u16| {
        let things = usize::from(things);
        first[things % 8] | second[things / 8 % 8] | third[things / 64 % 8]
    };
    let mut more_than = [Choices::NONE; LARGEST + 1];
    holders.iter().for_each(|&things| Lanes::count(&mut more_than, meeting(things)));
    for lane in (more_than[size - 1] & !more_than[size] & !meeting(!present)).iter() {
        let chosen = bits_where(|thing| meeting(1 << thing).contains(lane));
        found(chosen, bits_where(|part| holders[part] & chosen != 0))?;
    }
    GO_ON
}

#[cfg(test)]
mod tests {
    use alloc::vec::Vec;

    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::board::bits;

    #[test]
    fn it_finds_every_locked_choice_in_dictionary_order() {
        let (mut random, mut counts) = (Xoshiro256PlusPlus::seed_from_u64(1), [0; LARGEST + 1]);
        for round in 0..400 {
            let holders = [(); 9].map(|()| (random.next_u32() & random.next_u32()) as u16 & 0o777);
            let parts = |things: u16| bits_where(|part| holders[part] & things != 0);
            let (size, present) = (SMALLEST + round % 4, bits_where(|it| parts(1 << it) != 0));
            let mut wanted: Vec<_> = (0..512)
                .filter(|&it| it & !present == 0 && it != present)
                .filter(|&it| width(it) == size && width(parts(it)) == size)
                .map(|things| (things, parts(things)))
                .collect();
            wanted.sort_by(|a, b| bits(a.0).cmp(bits(b.0)));
            let mut found = Vec::new();
            let _ = locked_sets(&holders, size, &mut |things, parts| {
                found.push((things, parts));
                GO_ON
            });
            assert_eq!(found, wanted, "{holders:?}");
            counts[size] += found.len();
        }
        assert!(counts[SMALLEST..].iter().all(|&count| count > 20), "{counts:?}");
    }
}
