//! Soccer's entry on the menu.

mod home;
mod play;
mod shared;

use super::art::{lessons, thumbnail};
use super::rules::{Fixture, Match};
use super::study::{Cups, upgrade};
use crate::play::saves::{Formats, MergeRule};
use crate::play::{Link, Session};
use crate::ui::{Entry, theme};
use shared::{records, words};

const MERGES: &[MergeRule] = &[MergeRule::of::<Cups>(Cups::KEY)];

pub const ENTRY: Entry = Entry {
    name: Fixture::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::SKY,
    cover: lessons::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open: |opening, cx| match opening.link.has(Link::LADDER) {
        true => Ok(Box::new(home::HomeScene::new(cx))),
        false => Ok(Box::new(play::MatchScene::open(opening, cx)?)),
    },
    background: None,
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: None,
    formats: Formats { merges: MERGES, upgrade: upgrade::other_saves, ..Session::<Match>::FORMATS },
};
