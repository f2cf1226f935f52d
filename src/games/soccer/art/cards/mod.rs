//! A team's cards: their pictures, their words and their paper.

mod actions;
mod conditions;
mod face;
mod formation;
mod situation;
mod sketch;
pub mod words;

pub use actions::ActionPicture;
pub use conditions::ConditionPicture;
pub use face::{draw_cover, draw_face, draw_shirt};
pub use formation::draw_formation;
pub use situation::{SituationMark, colour};
