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
use rules::{Club, Entrant};

pub(super) const READER: Reader = Reader {
    text: |text, _| {
        let read = || Ok(Entrant::Made(text.parse::<Club>()?).link().into());
        Club::is_file(text).then(read)
    },
    headers: &[Club::HEADER],
    ..Reader::of_links(&[
        "seed",
        "home",
        "away",
        "knockout",
        "open",
        Club::KEY,
        study::Rival::KEY,
        study::seasons::Seasons::LINK_KEY,
        Link::SNAPSHOT,
    ])
};

/// A rung's link is played by its rival against the first team, and a team's link by that team against `balanced`.
pub(super) fn replay(link: &Link) -> Result<serde_json::Value, Text> {
    let mut link = study::Rival::named_in(link)?
        .map_or(link.clone(), |rival| rival.fixture(0, Animal::default()).link());
    if let Some(team) = Entrant::named_in(&link)? {
        link.set("home", team);
    }
    Ok(ai::play_out(Record::<rules::Match>::from_link(&link)?.state().clone()).report())
}
