//! How links name puzzles.

use crate::games::chains::rules::Chains;
use crate::play::{Game, Link};

/// The key that names a puzzle. Its value is the puzzle's number, [`ALL`] for the list, or [`RANDOM`].
pub const KEY: &str = "puzzle";
pub const ALL: &str = "all";
/// The value that asks for the puzzle made from the link's `seed`.
pub const RANDOM: &str = "random";

/// The link to [`super::random`]'s puzzle, without the work of making the puzzle.
pub fn random_link(seed: u64) -> Link {
    let mut link = Link::new(Chains::NAME);
    link.set("v", Chains::VERSION);
    link.set(KEY, RANDOM);
    link.set("seed", seed);
    link
}
