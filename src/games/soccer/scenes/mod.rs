//! Soccer's entry on the menu.

mod drill;
mod home;
mod play;
mod room;
mod season;
mod shared;
mod team;

use super::art::{lessons, thumbnail};
use super::rules::{Club, Fixture, Match};
use super::study::{Cups, Rival, coaching::MyTeam, seasons::Seasons, upgrade};
use crate::platform::part;
use crate::play::saves::{Formats, MergeRule};
use crate::play::{Link, Session};
use crate::ui::{Entry, OpenBoard, RoomEntry, theme};
use shared::errand::Errand;
use shared::{newcomer::is_newcomer, records, words};

const MERGES: &[MergeRule] = &[
    MergeRule::of::<Cups>(Cups::KEY),
    MergeRule::of::<Seasons>(Seasons::KEY),
    MergeRule::of::<MyTeam>(MyTeam::KEY),
];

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
        Some(Errand::Season) => Ok(Box::new(season::SeasonScene::open(&opening.link, cx)?)),
        Some(Errand::Drill) => Ok(Box::new(drill::DrillScene::new(cx))),
        _ if Rival::named_in(&opening.link)? == Some(Rival::ALL[0]) && is_newcomer(cx.store) => {
            Ok(Box::new(drill::DrillScene::new(cx)))
        }
        _ => Ok(Box::new(play::MatchScene::open(opening, cx)?)),
    },
    background: None,
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: None,
    formats: Formats { merges: MERGES, upgrade: upgrade::other_saves, ..Session::<Match>::FORMATS },
};

pub const ROOM: RoomEntry = RoomEntry {
    board: part!(soccer_room: OpenBoard = room::open as OpenBoard),
    other_way: || (crate::ui::words::TWO_PLAYERS, Link::new(Fixture::NAME)),
};
