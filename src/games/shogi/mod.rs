//! Animal Shogi. `docs/shogi-engine.md` describes its rules, its engine and its tablebase.

pub mod ai;
#[cfg(feature = "gui")]
mod art;
#[cfg(feature = "cli")]
pub(crate) mod commands;
pub mod rules;
#[cfg(feature = "gui")]
pub(crate) mod scenes;
#[cfg(not(target_arch = "wasm32"))]
pub mod solver;
pub mod study;
pub mod tablebase;

use crate::play::{Game, Link, Reader, Record, Text};

pub(super) const READER: Reader =
    Reader::of_links(&["opponent", "side", "fen", "coach", "review", "edit", "puzzle", "win"]);

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    Ok(Record::<rules::Shogi>::from_link(link)?.state().report())
}
