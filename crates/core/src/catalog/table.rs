//! One row for each technique. A new row goes at the end, whatever its place in the ladder.

use super::family::Family;
use super::row::Difficulty::{ByStep, Fixed, PlusLength};
use super::row::{Row, Usage};
use crate::proof::{Shape, forms};
use crate::rating::scale;
use crate::techniques::Finder::{Board, EachDigit, EachDoubtfulDigit};
use crate::techniques::{
    basic, chains, coloring, exotic, fish, nets, sets, templates, uniqueness, wings,
};

/// Makes a variant and a [`Row`] of each row. Every field is required.
macro_rules! catalog {
    ($($variant:ident {
        id: $id:literal, names: [$name:literal $(, $other:literal)*],
        family: $family:ident, usage: $usage:ident, difficulty: $difficulty:expr,
        shape: $shape:expr, finder: $finder:expr $(,)?
    })*) => {
        /// A named way to reason. Techniques compare by their place in the ladder, easiest first.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = concat!($name, ", `", $id, "`.")] $variant,)*
        }

        impl Technique {
            pub(crate) const COUNT: usize = [$(Self::$variant),*].len();

            pub(crate) const fn row(self) -> &'static Row {
                &ROWS[self as usize]
            }

            /// It is kept out of the row, so that a program that checks no proof links no checker.
            pub(crate) const fn shape(self) -> Shape {
                match self { $(Self::$variant => $shape,)* }
            }
        }

        static ROWS: [Row; Technique::COUNT] = [$(Row {
            id: $id,
            names: &[$name $(, $other)*],
            family: Family::$family,
            usage: Usage::$usage,
            difficulty: $difficulty,
            most_premises: $shape.most_premises,
            finder: $finder.if_built(Family::$family),
        }),*];
    };
}

catalog! {
    HiddenSingle { id: "hidden-single", names: ["Hidden Single", "Hidden Candidate"],
        family: Singles, usage: Standard, difficulty: ByStep(scale::hidden_single),
        shape: Shape::one_digit(1, forms::single), finder: Board(basic::hidden_single) }
    NakedSingle { id: "naked-single", names: ["Naked Single", "Solo Candidate"],
        family: Singles, usage: Standard, difficulty: Fixed(23),
        shape: Shape::cells(1, forms::single), finder: Board(basic::naked_single) }
    Pointing { id: "pointing", names: ["Pointing", "Pointing Pair", "Pointing Triple"],
        family: Intersections, usage: Standard, difficulty: Fixed(26),
        shape: Shape::one_digit(1, forms::pointing), finder: Board(basic::pointing) }
    BoxLine { id: "box-line", names: ["Box/Line Intersection", "Claiming"],
        family: Intersections, usage: Standard, difficulty: Fixed(28),
        shape: Shape::one_digit(1, forms::box_line), finder: Board(basic::box_line) }
    NakedPair { id: "naked-pair", names: ["Naked Pair", "Subset Cover"],
        family: Subsets, usage: Standard, difficulty: Fixed(30),
        shape: Shape::cells(2, forms::naked_set::<2>), finder: Board(basic::naked_set::<2>) }
    HiddenPair { id: "hidden-pair", names: ["Hidden Pair"],
        family: Subsets, usage: Standard, difficulty: Fixed(34),
        shape: Shape::houses(2, forms::hidden_set::<2>), finder: Board(basic::hidden_set::<2>) }
    NakedTriple { id: "naked-triple", names: ["Naked Triple", "Subset Cover"],
        family: Subsets, usage: Standard, difficulty: Fixed(36),
        shape: Shape::cells(3, forms::naked_set::<3>), finder: Board(basic::naked_set::<3>) }
    HiddenTriple { id: "hidden-triple", names: ["Hidden Triple"],
        family: Subsets, usage: Standard, difficulty: Fixed(40),
        shape: Shape::houses(3, forms::hidden_set::<3>), finder: Board(basic::hidden_set::<3>) }
    XWing { id: "x-wing", names: ["X-Wing"],
        family: Fish, usage: Standard, difficulty: Fixed(32),
        shape: Shape::one_digit(2, forms::basic_fish::<2>), finder: EachDigit(fish::basic::<2>) }
    NakedQuad { id: "naked-quad", names: ["Naked Quad", "Subset Cover"],
        family: Subsets, usage: Standard, difficulty: Fixed(50),
        shape: Shape::cells(4, forms::naked_set::<4>), finder: Board(basic::naked_set::<4>) }
    HiddenQuad { id: "hidden-quad", names: ["Hidden Quad"],
        family: Subsets, usage: Standard, difficulty: Fixed(54),
        shape: Shape::houses(4, forms::hidden_set::<4>), finder: Board(basic::hidden_set::<4>) }
    NakedQuint { id: "naked-quint", names: ["Naked Quint", "Subset Cover"],
        family: Subsets, usage: Standard, difficulty: Fixed(54),
        shape: Shape::cells(5, forms::naked_set::<5>), finder: Board(basic::naked_set::<5>) }
    Swordfish { id: "swordfish", names: ["Swordfish"],
        family: Fish, usage: Standard, difficulty: Fixed(38),
        shape: Shape::one_digit(3, forms::basic_fish::<3>), finder: EachDigit(fish::basic::<3>) }
    Skyscraper { id: "skyscraper", names: ["Skyscraper"],
        family: SingleDigit, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(2, forms::skyscraper),
        finder: EachDoubtfulDigit(chains::skyscraper) }
    TwoStringKite { id: "two-string-kite", names: ["Two-String Kite"],
        family: SingleDigit, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(2, forms::two_string_kite),
        finder: EachDoubtfulDigit(chains::two_string_kite) }
    YWing { id: "y-wing", names: ["Y-Wing", "XY-Wing"],
        family: Wings, usage: Standard, difficulty: Fixed(42),
        shape: Shape::cells(3, forms::y_wing), finder: Board(wings::y_wing) }
    XyzWing { id: "xyz-wing", names: ["XYZ-Wing"],
        family: Wings, usage: Standard, difficulty: Fixed(44),
        shape: Shape::cells(3, forms::xyz_wing), finder: Board(wings::xyz_wing) }
    RemotePair { id: "remote-pair", names: ["Remote Pair"],
        family: Chains, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::cells(18, forms::remote_pair).without_cases(),
        finder: Board(chains::remote_pair) }
    SinglesChain { id: "singles-chain", names: ["Singles Chain", "Simple Coloring"],
        family: Coloring, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(27, forms::clusters::<1>).without_cases(),
        finder: EachDoubtfulDigit(coloring::singles_chain) }
    TurbotFish { id: "turbot-fish", names: ["Turbot Fish"],
        family: SingleDigit, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(2, forms::turbot_fish),
        finder: EachDoubtfulDigit(chains::turbot_fish) }
    EmptyRectangle { id: "empty-rectangle", names: ["Empty Rectangle"],
        family: SingleDigit, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(2, forms::empty_rectangle),
        finder: EachDoubtfulDigit(chains::empty_rectangle) }
    WWing { id: "w-wing", names: ["W-Wing"],
        family: Wings, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::mixed(3, forms::w_wing), finder: Board(wings::w_wing) }
    UniqueRectangle { id: "unique-rectangle", names: ["Unique Rectangle"],
        family: Uniqueness, usage: Standard, difficulty: ByStep(scale::deadly),
        shape: Shape::deadly(4, forms::unique_rectangle),
        finder: Board(uniqueness::unique_rectangle) }
    HiddenRectangle { id: "hidden-rectangle", names: ["Hidden Rectangle"],
        family: Uniqueness, usage: Standard, difficulty: ByStep(scale::deadly),
        shape: Shape::deadly(2, forms::hidden_rectangle),
        finder: Board(uniqueness::hidden_rectangle) }
    AvoidableRectangle { id: "avoidable-rectangle", names: ["Avoidable Rectangle"],
        family: Uniqueness, usage: Standard, difficulty: ByStep(scale::deadly),
        shape: Shape::deadly(4, forms::avoidable_rectangle),
        finder: Board(uniqueness::avoidable_rectangle) }
    Bug { id: "bug", names: ["BUG", "Bi-Value Universal Grave"],
        family: Uniqueness, usage: Standard, difficulty: ByStep(scale::deadly),
        shape: Shape::deadly(6, forms::bug), finder: Board(uniqueness::bug) }
    UniqueLoop { id: "unique-loop", names: ["Unique Loop"],
        family: Uniqueness, usage: Standard, difficulty: ByStep(scale::deadly),
        shape: Shape::deadly(6, forms::unique_loop), finder: Board(uniqueness::unique_loop) }
    FinnedXWing { id: "finned-x-wing", names: ["Finned X-Wing", "Sashimi X-Wing"],
        family: Fish, usage: Standard, difficulty: PlusLength(75),
        shape: Shape::one_digit(2, forms::finned_fish::<2>),
        finder: EachDoubtfulDigit(fish::finned::<2>) }
    Jellyfish { id: "jellyfish", names: ["Jellyfish"],
        family: Fish, usage: Standard, difficulty: Fixed(52),
        shape: Shape::one_digit(4, forms::basic_fish::<4>), finder: EachDigit(fish::basic::<4>) }
    FinnedSwordfish { id: "finned-swordfish", names: ["Finned Swordfish", "Sashimi Swordfish"],
        family: Fish, usage: Standard, difficulty: PlusLength(75),
        shape: Shape::one_digit(3, forms::finned_fish::<3>),
        finder: EachDoubtfulDigit(fish::finned::<3>) }
    WxyzWing { id: "wxyz-wing", names: ["WXYZ-Wing"],
        family: Wings, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::cells(4, forms::wxyz_wing), finder: Board(wings::wxyz_wing) }
    MultiColoring { id: "multi-coloring", names: ["Multi-Coloring"],
        family: Coloring, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(27, forms::clusters::<2>).without_cases(),
        finder: EachDoubtfulDigit(coloring::multi_coloring) }
    Supercoloring { id: "supercoloring", names: ["Supercoloring"],
        family: Coloring, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(27, forms::plain_links).without_cases(),
        finder: EachDoubtfulDigit(coloring::supercoloring) }
    FinnedJellyfish { id: "finned-jellyfish", names: ["Finned Jellyfish", "Sashimi Jellyfish"],
        family: Fish, usage: Standard, difficulty: PlusLength(75),
        shape: Shape::one_digit(4, forms::finned_fish::<4>),
        finder: EachDoubtfulDigit(fish::finned::<4>) }
    XChain { id: "x-chain", names: ["X-Chain", "X-Cycle"],
        family: Chains, usage: Standard, difficulty: PlusLength(66),
        shape: Shape::one_digit(27, forms::plain_links).without_cases(),
        finder: Board(chains::x_chain) }
    XyChain { id: "xy-chain", names: ["XY-Chain"],
        family: Chains, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::cells(40, forms::plain_links).without_cases(),
        finder: Board(chains::xy_chain) }
    Medusa { id: "medusa", names: ["3D Medusa"],
        family: Coloring, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::mixed(324, forms::medusa).without_cases(), finder: Board(coloring::medusa) }
    SueDeCoq { id: "sue-de-coq", names: ["Sue de Coq", "Two-Sector Disjoint Subsets"],
        family: AlmostLockedSets, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::cells(15, forms::sue_de_coq), finder: Board(sets::sue_de_coq) }
    Aic { id: "aic", names: ["AIC", "Alternating Inference Chain", "Nice Loop"],
        family: Chains, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::mixed(40, forms::plain_links).without_cases(), finder: Board(chains::aic) }
    GroupedAic { id: "grouped-aic", names: ["Grouped AIC", "Grouped Nice Loop"],
        family: Chains, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::mixed(40, forms::grouped_links), finder: Board(chains::grouped_aic) }
    AlsXz { id: "als-xz", names: ["ALS-XZ"],
        family: AlmostLockedSets, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::cells(16, forms::almost_locked_sets::<2>), finder: Board(chains::als_xz) }
    AlsXyWing { id: "als-xy-wing", names: ["ALS-XY-Wing"],
        family: AlmostLockedSets, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::cells(24, forms::almost_locked_sets::<3>),
        finder: Board(chains::als_xy_wing) }
    FrankenFish { id: "franken-fish", names: ["Franken Fish"],
        family: Fish, usage: Standard, difficulty: PlusLength(75),
        shape: Shape::one_digit(7, forms::franken_fish), finder: EachDoubtfulDigit(fish::franken) }
    AlsChain { id: "als-chain", names: ["ALS Chain"],
        family: AlmostLockedSets, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::cells(60, forms::set_links), finder: Board(chains::als_chain) }
    DeathBlossom { id: "death-blossom", names: ["Death Blossom"],
        family: AlmostLockedSets, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::cells(40, forms::death_blossom), finder: Board(chains::death_blossom) }
    AlsAic { id: "als-aic", names: ["AIC with ALS"],
        family: Chains, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::mixed(60, forms::set_links), finder: Board(chains::als_aic) }
    AlignedExclusion { id: "aligned-exclusion",
        names: ["Aligned Exclusion", "Aligned Pair Exclusion", "Aligned Triple Exclusion"],
        family: AlmostLockedSets, usage: Standard, difficulty: ByStep(scale::exclusion),
        shape: Shape::cells(20, forms::aligned_exclusion), finder: Board(sets::aligned_exclusion) }
    Firework { id: "firework", names: ["Firework", "Triple Firework", "Quadruple Firework"],
        family: Exotic, usage: Standard, difficulty: PlusLength(85),
        shape: Shape::houses(12, forms::firework), finder: Board(exotic::firework) }
    Tridagon { id: "tridagon", names: ["Tridagon", "Thor's Hammer", "Trivalue Oddagon"],
        family: Exotic, usage: Standard, difficulty: PlusLength(85),
        shape: Shape::mixed(324, forms::tridagon), finder: Board(chains::tridagon) }
    SkLoop { id: "sk-loop", names: ["SK Loop", "Domino Loop"],
        family: Exotic, usage: Standard, difficulty: PlusLength(85),
        shape: Shape::cells(24, forms::sk_loop), finder: Board(exotic::sk_loop) }
    Exocet { id: "exocet", names: ["Exocet", "Junior Exocet", "Senior Exocet", "Double Exocet"],
        family: Exotic, usage: Standard, difficulty: PlusLength(85),
        shape: Shape::maybe_deadly(48, forms::exocet), finder: Board(exotic::exocet) }
    Msls { id: "msls", names: ["MSLS", "Multi-Sector Locked Set"],
        family: Exotic, usage: Standard, difficulty: PlusLength(85),
        shape: Shape::cells(36, forms::msls), finder: Board(exotic::msls) }
    MutantFish { id: "mutant-fish", names: ["Mutant Fish"],
        family: Fish, usage: OnRequest, difficulty: PlusLength(75),
        shape: Shape::one_digit(7, forms::mutant_fish), finder: EachDoubtfulDigit(fish::mutant) }
    Template { id: "template", names: ["Template", "Pattern Overlay"],
        family: SingleDigit, usage: OnRequest, difficulty: PlusLength(75),
        shape: Shape::one_digit(27, forms::any), finder: Board(templates::template) }
    ExocetNet { id: "exocet-net", names: ["Exocet Net"],
        family: LastResorts, usage: Standard, difficulty: Fixed(85),
        shape: Shape::mixed(30, forms::exocet_net), finder: Board(exotic::exocet_net) }
    ForcingChain { id: "forcing-chain", names: ["Forcing Chain"],
        family: LastResorts, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::mixed(324, forms::forcing_chain).without_cases(),
        finder: Board(chains::forcing_chain) }
    BowmanBingo { id: "bowman-bingo", names: ["Bowman Bingo"],
        family: LastResorts, usage: Standard, difficulty: Fixed(85),
        shape: Shape::mixed(324, forms::any).without_cases(), finder: Board(nets::bowman_bingo) }
    ForcingNet { id: "forcing-net", names: ["Forcing Net"],
        family: LastResorts, usage: HeldBack, difficulty: Fixed(90),
        shape: Shape::mixed(324, forms::forcing_net), finder: Board(nets::forcing_net) }
    NestedNet { id: "nested-net", names: ["Nested Net"],
        family: LastResorts, usage: HeldBack, difficulty: PlusLength(105),
        shape: Shape::mixed(324, forms::any), finder: Board(nets::nested_net) }
    ExtendedRectangle { id: "extended-rectangle",
        names: ["Extended Rectangle", "Extended Unique Rectangle"],
        family: Uniqueness, usage: Standard, difficulty: ByStep(scale::deadly),
        shape: Shape::deadly(6, forms::extended_rectangle),
        finder: Board(uniqueness::extended_rectangle) }
    AlmostLockedCandidates { id: "almost-locked-candidates",
        names: ["Almost Locked Candidates", "Almost Locked Pair", "Almost Locked Triple"],
        family: AlmostLockedSets, usage: Standard, difficulty: PlusLength(70),
        shape: Shape::mixed(7, forms::almost_locked_candidates),
        finder: Board(sets::almost_locked_candidates) }
    BivalueOddagon { id: "bivalue-oddagon", names: ["Bivalue Oddagon"],
        family: Exotic, usage: Standard, difficulty: PlusLength(85),
        shape: Shape::mixed(24, forms::bivalue_oddagon), finder: Board(chains::bivalue_oddagon) }
    KrakenFish { id: "kraken-fish", names: ["Kraken Fish"],
        family: Fish, usage: Standard, difficulty: PlusLength(80),
        shape: Shape::mixed(20, forms::kraken_fish), finder: Board(chains::kraken_fish) }
}
