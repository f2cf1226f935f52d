//! Soccer: five-a-side between boards, to watch or to join.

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

use crate::play::{Game, Link, Reader, Record, Text};

pub(super) const READER: Reader = Reader::of_links(&["seed", "home", "away", "knockout", Link::SNAPSHOT]);

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    Ok(ai::play_out(Record::<rules::Match>::from_link(link)?.state().clone()).report())
}
