//! The computer. It sees what a player sees, and plays by the same inputs.
//!
//! - [`Bots`] plays the computer's seats of a live game, a fixed number of nodes a tick.
//! - [`Adviser`] is the same chain builder with no clock, for the lab and `goraku chains solo`.
//! - [`Form`] is a shape that people build on. [`Style::form`] holds the builder to one.

mod adviser;
mod attacks;
mod beam;
mod bot;
mod controller;
mod evaluation;
mod forecast;
mod form;
mod manner;
mod reach;
mod round;
mod skill;
mod solo;
mod style;
mod tactics;
mod trigger;
mod weights;

pub use adviser::{Advice, Adviser};
pub use bot::{Bot, Bots};
pub use form::{Fit, Form};
pub use round::{Fired, PlayerStats, Round, play_round};
pub use solo::{Solo, play_solo};
pub use style::Style;
pub use trigger::{Trigger, triggers};
pub use weights::Weights;
