//! How Chains looks and sounds, for every screen that shows a field. Nothing here holds a game's state:
//! callers pass how far an animation has got, from 0 to 1.

mod blob;
mod body;
mod effects;
mod face;
pub mod guides;
mod icons;
pub mod marks;
mod overlays;
mod pairs;
pub mod pictures;
pub mod review_marks;
mod signs;
pub mod sounds;
pub mod thumbnail;
pub mod tune;
mod well;

pub use blob::{Look, at_rest, blob, field, ghost, ghosts, middle, pair, sprites, steered};
pub use body::{Necks, tint};
pub use effects::{BURST_AT, GOLD, banner, burst, chain_count};
pub use face::Mood;
pub use icons::{ICON_SIDE, LabIcon, button_icon};
pub use overlays::{flight, leap, shout, stars};
pub use pairs::{falling_pair, next_pairs};
pub use signs::{GhostBadge, garbage_warning, tray};
pub use well::{Grid, NIGHT, losing_mark, panel, well};
