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

use crate::play::{Animal, Game, Link, Reader, Record, Text};

pub(super) const READER: Reader =
    Reader::of_links(&["seed", "home", "away", "knockout", "open", study::Rival::KEY, Link::SNAPSHOT]);

pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    let fixture = study::Rival::named_in(link)?.map(|rival| rival.fixture(0, Animal::default()).link());
    let link = fixture.as_ref().unwrap_or(link);
    Ok(ai::play_out(Record::<rules::Match>::from_link(link)?.state().clone()).report())
}
