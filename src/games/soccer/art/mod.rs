//! The stadium, the players and their sounds. Everything here takes values and draws or plays them.

pub mod actors;
pub mod animals;
pub mod camera;
pub mod figure;
pub mod history;
pub mod lessons;
mod looks;
pub mod plans;
pub mod sounds;
pub mod stadium;
pub mod thumbnail;
pub mod tune;
