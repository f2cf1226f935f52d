//! The games. Each is one folder, and none imports another.

mod list;

pub use list::UnknownGame;

list::games! {
    shogi,
    concentration,
    chains,
    soccer,
    tactics,
}
