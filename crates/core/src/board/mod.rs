//! The nouns of Sudoku as small `Copy` types, and the position that they describe.
//!
//! A build without `advanced` is meant to be small, so it keeps the larger set operations out of line.

mod bit_set;
mod candidate;
mod candidate_set;
mod cell;
mod digit;
mod grid;
mod house;
mod names;
mod position;
mod rule;
mod setup;
mod slots;

pub(crate) use bit_set::{bit_set, bits, bits_where, subsets, width};
pub use candidate::Candidate;
pub use candidate_set::CandidateSet;
pub use cell::{Cell, CellSet};
pub use digit::{Digit, DigitSet};
pub use grid::Grid;
pub use house::{House, HouseKind, HouseSet};
pub use names::NameError;
pub use position::Position;
pub(crate) use position::Uniqueness;
pub use rule::Rule;
pub(crate) use rule::Seat;
pub use setup::{Clash, Setup};
