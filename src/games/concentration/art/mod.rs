//! The cards, the cloth, the players' faces and the sounds.

pub mod avatar;
pub mod card;
pub mod cloth;
pub mod lessons;
pub mod modes;
pub mod pictures;
mod playing_cards;
pub mod sounds;
pub mod style;
pub mod thought;
pub mod thumbnail;
pub mod tune;
