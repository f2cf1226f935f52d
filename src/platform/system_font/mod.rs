//! The system's own fonts, which shape and draw any script.

#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
mod fonts;
mod stamp;

pub use fonts::{draw, width};
pub use stamp::Stamp;
