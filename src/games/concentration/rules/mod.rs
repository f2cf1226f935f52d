//! The deal, the flips and the score: no clock, no grid, no drawing.

mod card;
mod deck;
mod error;
mod par;
mod player;
mod setup;
mod state;
mod view;

pub use card::Place;
pub use deck::Deck;
pub use error::RulesError;
pub use par::par;
pub use player::{Level, Player, Seat};
pub use setup::Setup;
pub use state::{Concentration, Event, Slip};
pub use view::View;

pub(super) use card::{Face, Kind, Picture, Rank, Suit};
pub(super) use view::Sighting;
