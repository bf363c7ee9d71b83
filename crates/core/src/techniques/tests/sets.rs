use super::sketch::case;
use crate::Technique::*;

#[test]
fn sue_de_coq() {
    case(SueDeCoq, "r1c12=1234 r1c7=12 r3c3=34")
        .eliminates("12r1c345689 34r1c3,r2c123,r3c12")
        .from("r1c1 r1c2 r1c7 r3c3")
        .but_not_with("+2r3c3");
}

#[test]
fn als_xz() {
    // Only one of the sets can have the 1 of column 1, so the other has a 3.
    case(AlsXz, "r1c1=12 r1c5=23 r5c1=14 r5c9=34")
        .eliminates("3r1c9,r5c5")
        .but_not_with("+1r5c9 +1r1c5");
}

#[test]
fn doubly_linked_sets_keep_all_their_digits() {
    case(AlsXz, "r1c1=12 r1c5=23 r5c1=14 r5c5=34")
        .eliminates("2r1c2346789 3r2346789c5 4r5c2346789 1r2346789c1");
}

#[test]
fn als_xy_wing() {
    case(AlsXyWing, "r1c1=12 r1c5=13 r5c1=245 r5c2=45 r5c3=35")
        .eliminates("3r1c3,r5c5")
        .but_not_with("+6r1c1");
}

#[test]
fn als_chain() {
    case(AlsChain, "r1c1=12 r1c5=23 r5c5=34 r5c9=456 r6c9=56 r9c9=15")
        .eliminates("1r1c9,r9c1")
        .but_not_with("+7r5c5");
}

#[test]
fn death_blossom() {
    case(DeathBlossom, "r5c5=123 r5c1=14 r1c5=24 r5c2=35 r6c1=45")
        .eliminates("4r1c1")
        .but_not_with("+6r5c5");
}

#[test]
fn aligned_pair_exclusion() {
    // A 3 in r5c5 goes with neither digit of r1c1.
    case(AlignedExclusion, "r1c1=12 r1c5=13 r5c1=23").eliminates("3r5c5").but_not_with("+4r1c1");
}

#[test]
fn aligned_triple_exclusion() {
    // Any two digits for r1c12 beside a 5 in r1c3 empty one of the four other cells.
    case(AlignedExclusion, "r1c1=12 r1c2=34 r1c5=135 r2c2=145 r1c8=245 r3c3=235")
        .eliminates("5r1c3")
        .but_not_with("+6r3c3");
}

#[test]
fn cells_that_share_just_one_house_are_left_to_the_naked_sets() {
    let sketch = "!4r1c2 !5r1c3 !6r1c5 !7r1c6 !8r1c8 !9r1c9 r1c14=12";
    case(NakedPair, sketch).eliminates("12r1c7");
    case(AlignedExclusion, sketch).stays_silent();
}

#[test]
fn an_almost_locked_pair_works_from_a_line_or_from_a_box() {
    case(AlmostLockedCandidates, "r1c5=12 12b1@r1c123,r2c1")
        .eliminates("12r1c46789 3456789r2c1")
        .from("r1c5 1b1 2b1")
        .but_not_with("+1r3c3");
    case(AlmostLockedCandidates, "r2c1=12 12r1@r1c1235")
        .eliminates("12r2c23,r3c123 3456789r1c5")
        .but_not_with("+3r2c1");
}

#[test]
fn an_almost_locked_triple() {
    case(AlmostLockedCandidates, "r5c1=12 r8c1=23 123b1@r123c1,r2c23")
        .eliminates("123r4679c1 456789r2c23")
        .but_not_with("+3r3c3");
}

#[test]
fn an_almost_locked_pair_may_lean_on_a_larger_set() {
    case(AlmostLockedCandidates, "r1c5=13 r1c6=23 12b1@r1c123,r2c1")
        .eliminates("12r1c4789 3r1c1234789 3456789r2c1")
        .but_not_with("+4r1c6");
}
