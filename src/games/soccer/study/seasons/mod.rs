//! A season: a league of eight, and then a cup that is seeded by its table.

mod played;
mod saved;
mod schedule;
mod season;
mod simulation;
mod table;

pub use saved::Seasons;
pub use schedule::{ROUND_FIXTURES, ROUNDS};
pub use season::{Pairing, Season, Stage, Step};
pub use simulation::Simulation;
pub use table::Standing;
