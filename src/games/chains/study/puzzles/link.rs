//! How links name puzzles.

use crate::games::chains::rules::Chains;
use crate::play::{Game, Link};

/// The link's key, whose value is a puzzle's number, [`ALL`] for the list or [`RANDOM`].
pub const KEY: &str = "puzzle";
pub const ALL: &str = "all";
/// The puzzle that the link's `seed` makes.
pub const RANDOM: &str = "random";

/// The link to [`random`]'s puzzle, without the work of making it.
pub fn random_link(seed: u64) -> Link {
    let mut link = Link::new(Chains::NAME);
    link.set("v", Chains::VERSION);
    link.set(KEY, RANDOM);
    link.set("seed", seed);
    link
}
