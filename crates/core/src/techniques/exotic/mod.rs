//! The large named patterns that crack the hardest puzzles.

mod covers;
mod exocet;
mod firework;
mod lattices;
mod msls;
mod sectors;
mod sk_loop;
mod slabs;
mod tridagon;

pub(super) use covers::Covers;
pub(crate) use exocet::{Exocets, exocet, exocet_net};
pub(crate) use firework::firework;
pub(super) use lattices::Lattices;
pub(crate) use msls::msls;
pub(crate) use sk_loop::sk_loop;
pub(super) use tridagon::{Unfillable, unfillable_shapes};
