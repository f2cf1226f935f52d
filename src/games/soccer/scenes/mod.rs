//! Soccer's entry on the menu.

mod home;
mod play;
mod shared;
mod team;

use super::art::{lessons, thumbnail};
use super::rules::{Club, Fixture, Match};
use super::study::{Cups, coaching::MyTeam, upgrade};
use crate::play::saves::{Formats, MergeRule};
use crate::play::{Link, Session};
use crate::ui::{Entry, theme};
use shared::errand::Errand;
use shared::{records, words};

const MERGES: &[MergeRule] = &[MergeRule::of::<Cups>(Cups::KEY), MergeRule::of::<MyTeam>(MyTeam::KEY)];

pub const ENTRY: Entry = Entry {
    name: Fixture::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::SKY,
    cover: lessons::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open: |opening, cx| match Errand::named_in(&opening.link)? {
        _ if opening.link.has(Link::LADDER) => Ok(Box::new(home::HomeScene::new(cx))),
        _ if opening.link.has(Club::KEY) => Ok(team::open(opening, cx)?),
        Some(Errand::MyTeam) => Ok(team::open(opening, cx)?),
        _ => Ok(Box::new(play::MatchScene::open(opening, cx)?)),
    },
    background: None,
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: None,
    formats: Formats { merges: MERGES, upgrade: upgrade::other_saves, ..Session::<Match>::FORMATS },
};
