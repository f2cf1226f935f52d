//! A toy diorama: woodland animals against wind-up tin toys. Everything here only draws.
//!
//! A [`Grid`] says where squares are on screen. [`land`] draws a map on one, [`marks`] what lies flat on
//! the map, and [`piece`] what stands on it. Each `Kind` of unit is also an `Art` of its own.

mod animals;
mod bosses;
mod enemies;
mod grid;
mod ground;
pub mod land;
pub mod marks;
mod medal;
mod paint;
pub mod piece;
mod props;
mod signs;
pub mod sounds;
pub mod thumbnail;
mod tin;
pub mod tune;
mod upgrades;

pub use grid::{Grid, middle};
pub use medal::Medal;
pub use props::Prop;
pub use signs::Sign;

use crate::ui::Color;
use crate::ui::theme::hex;

/// The colours of the marks, which are the same in both themes.
pub const OURS: Color = hex(0x1F6FC4);
pub const DANGER: Color = hex(0xD9352B);
pub const ADVICE: Color = hex(0x7A44A0);
pub const GOLD: Color = hex(0xFFD23E);
pub const SHIELD: Color = hex(0x1FB5B0);
/// The hearts of the village's shared health.
pub const VILLAGE: Color = hex(0xD9447A);
