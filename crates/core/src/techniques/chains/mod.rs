//! One link graph serves every chain. A name only says which links it may use, and how many.
//!
//! A search goes in two parts. [`spread`] assumes every candidate at once, a link at a time, to
//! learn which fall first. [`router`] then finds the best chain against each of those.

mod alternating;
mod batch;
mod falsified;
mod forks;
mod graph;
mod graphs;
mod guardians;
mod kraken;
mod lookup;
mod nodes;
mod oddagon;
mod rated;
mod rivals;
mod router;
mod spread;
#[cfg(test)]
mod tests;
mod ties;
mod tridagon;
mod two_links;
mod walk;
mod wave;

pub(crate) use alternating::{
    aic, all_conclusions, als_aic, als_chain, als_xy_wing, als_xz, grouped_aic,
};
pub(crate) use alternating::{remote_pair, x_chain, xy_chain};
pub(crate) use forks::{death_blossom, forcing_chain};
pub(super) use graphs::Graphs;
pub(crate) use kraken::kraken_fish;
pub(crate) use oddagon::bivalue_oddagon;
pub(crate) use rated::easiest_chains;
pub(crate) use tridagon::tridagon;
pub(crate) use two_links::{empty_rectangle, skyscraper, turbot_fish, two_string_kite};
