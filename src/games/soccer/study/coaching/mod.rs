//! The player's own team: how it is saved, tested and improved.

pub mod advice;
mod my_team;
pub mod rivals;
mod tally;
mod trial;

pub use my_team::{MyTeam, Stroke, Tested};
pub use tally::{Tally, Verdict};
pub use trial::Trial;
