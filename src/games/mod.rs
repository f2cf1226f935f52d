//! The games. Each is one folder, and none imports another.

mod list;
mod reading;
#[cfg(feature = "gui")]
pub mod rooms;

pub use list::UnknownGame;

list::games! {
    shogi,
    concentration,
    chains,
    soccer,
    tactics,
}
