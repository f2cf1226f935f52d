//! The pictures and sounds of Animal Shogi. They take values and draw or play them, and keep no state.

mod animals;
pub mod board;
pub mod lessons;
pub mod modes;
pub mod signs;
pub mod sounds;
pub mod thumbnail;
pub mod tile;
pub mod tune;
