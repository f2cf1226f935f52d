//! Concentration on screen: the menu's entry, and which screen each link opens.

mod home;
mod play;
mod room;
mod shared;

use super::art::{lessons, thumbnail};
use super::rules::Concentration;
use super::study::{Best, CLEARED_KEY, daily_deal};
use crate::platform::part;
use crate::play::saves::{Formats, MergeRule};
use crate::play::{Game, Record, Session};
use crate::ui::words::TWO_PLAYERS;
use crate::ui::{Challenge, Entry, OpenBoard, RoomEntry, theme};
use shared::{links, records, words};

const MERGES: &[MergeRule] =
    &[MergeRule::of::<Best>(Best::KEYS), MergeRule::of::<std::collections::BTreeSet<String>>(CLEARED_KEY)];

pub const ENTRY: Entry = Entry {
    name: Concentration::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::PLUM,
    cover: lessons::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open: |opening, cx| match opening.link.is_home() {
        true => Ok(Box::new(home::HomeScene::open(&opening.link, cx))),
        false => Ok(Box::new(play::PlayScene::open(opening, cx)?)),
    },
    background: None,
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: Some(Challenge {
        task: words::TASK,
        link: |day| Record::<Concentration>::new(daily_deal(day)).link(),
    }),
    formats: Formats { merges: MERGES, ..Session::<Concentration>::FORMATS },
};

pub const ROOM: RoomEntry = RoomEntry {
    board: part!(concentration_room: OpenBoard = room::open as OpenBoard),
    other_way: || (TWO_PLAYERS, links::pictures(2)),
};
