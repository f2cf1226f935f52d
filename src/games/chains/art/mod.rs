//! How Chains looks and sounds, for every screen that shows a field. Nothing here keeps state: an
//! animation is drawn from how far it has got, from 0 to 1.

mod blob;
mod body;
mod effects;
mod face;
mod signs;
pub mod sounds;
mod verdict;
mod well;

pub use blob::{Look, at_rest, blob, field, ghost, ghosts, middle, pair, sprites, steered};
pub use body::{Necks, tint};
pub use effects::{BURST_AT, GOLD, banner, burst, chain_count};
pub use face::Mood;
pub use signs::tray;
pub use verdict::verdict;
pub use well::{Grid, NIGHT, losing_mark, panel, well};
