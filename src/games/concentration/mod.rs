//! Concentration: turn two cards, and keep them if they are a pair.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(super) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(super) mod scenes;
pub mod study;

#[cfg(feature = "gui")]
pub(super) use art::{sounds::EFFECTS, tune::TUNE};

pub use rules::Concentration;

use crate::play::{Game, Link, Reader, Record, Text};

pub(super) const READER: Reader =
    Reader::of_links(&["seed", "cards", "deck", "players", "peek", "third", "together"]);

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    Ok(Record::<Concentration>::from_link(link)?.state().report())
}
