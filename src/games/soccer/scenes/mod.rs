//! Soccer's entry on the menu. Every link opens the match screen.

mod play;
mod shared;

use super::art::lessons;
use super::rules::Fixture;
use crate::ui::{Entry, theme};
use shared::{records, words};

pub const ENTRY: Entry = Entry {
    name: Fixture::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::SKY,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open: play::open,
    describe: |link| Ok(words::versus(&Fixture::from_link(link)?)),
    feats: records::FEATS,
};
