//! The ladder that every game has: who is beaten, who is next, and the stars won.

mod meadow;
mod result;
mod rung;
mod screen;

pub use meadow::meadow;
pub use result::{Finish, needs_help};
pub use rung::{Emblem, Rung, door, draw_star_row, lead_newcomer_in, link, next_of};
pub use screen::{Ladder, Mode, Scenery, Stops};
