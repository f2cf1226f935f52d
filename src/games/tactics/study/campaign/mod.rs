//! The designed battles, in order.

mod medals;
mod mission;
mod missions;

pub use medals::{earned, mission_of};
pub use mission::{Lesson, Mission};
pub use missions::MISSIONS;
