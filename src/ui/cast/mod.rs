//! The animals as they look, talk and react. [`crate::play::Animal`] names them.

mod character;
mod face;
mod head;
mod lines;
mod portrait;
mod seat;
mod voice;

pub use character::{Character, draw_speech};
pub use face::{Face, Mood};
pub use head::{Head, edged, fur};
pub use lines::{Moment, line};
pub use portrait::Portrait;
pub use seat::{SEAT_COLOURS, draw_twin_number};
pub use voice::{call, voice};
