//! The computer. It sees what a player sees, and plays by the same inputs.
//!
//! - [`Pilots`] plays the computer's seats of a live game, a fixed number of nodes a tick.
//! - [`Adviser`] is the same chain builder with no clock, for the lab and `goraku chains solo`.

mod adviser;
mod beam;
mod evaluation;
mod hands;
mod outlook;
mod pilot;
mod reach;
mod solo;
mod strikes;
mod style;
mod tactics;
mod trigger;
mod weights;

pub use adviser::{Advice, Adviser};
pub use pilot::{Pilot, Pilots};
pub use solo::{Solo, play_solo};
pub use style::Style;
pub use trigger::{Trigger, triggers};
pub use weights::Weights;
