//! The deal, the flips and the score: no clock, no grid, no drawing.

mod card;
mod deck;
mod error;
mod event;
mod handicaps;
mod par;
mod player;
mod room;
mod setup;
mod state;
mod view;

pub use card::Place;
pub use deck::Deck;
pub use error::RulesError;
pub use event::{Event, Slip};
pub use handicaps::Handicaps;
pub use par::par;
pub use player::{Player, Rival, Seat, people};
pub use setup::Setup;
pub use state::Concentration;
pub use view::View;

pub(super) use card::{Face, Kind, Picture, Rank, Suit};
pub(super) use view::Sighting;
