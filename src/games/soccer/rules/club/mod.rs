//! Everything that makes a team: its name, look, formation and mind, and how it is written down.

mod built_in;
mod card;
mod code;
mod definition;
mod error;
mod file;
mod formation;
mod keyed;
mod kit;
mod mind;
mod name;

pub use card::{Action, Card, Condition, Situation};
pub use definition::Club;
pub use error::ClubError;
pub use formation::{Formation, Role};
pub use kit::{Colours, Kit, Pattern};
pub use mind::{CardId, Mind, Slider};
pub use name::ClubName;
