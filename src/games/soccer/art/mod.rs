//! The stadium, the players and their sounds. Everything here takes values and draws or plays them.

pub mod actors;
pub mod animals;
pub mod camera;
pub mod cards;
pub mod clip;
pub mod figure;
mod goals;
pub mod history;
pub mod lessons;
mod looks;
mod manner;
pub mod map;
pub mod modes;
pub mod plans;
pub mod sounds;
pub mod stadium;
mod stance;
mod surface;
pub mod thumbnail;
pub mod tune;
