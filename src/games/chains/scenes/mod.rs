//! Chains on screen: the menu's entry, and which screen each link opens.

mod custom_puzzle;
mod first_chain;
mod home;
mod lab;
mod lessons;
mod play;
mod practice;
mod puzzle;
mod puzzle_list;
mod records;
mod review;
mod room;
mod school;
mod shared;

use std::collections::BTreeSet;

use super::art::{pictures, thumbnail};
use super::rules::Chains;
use super::study::custom::CustomAttempt;
use super::study::practice::Practice;
use super::study::puzzles::{self, Attempt, Solved, StarsLeft};
use super::study::{BestChain, HighScores, StudyLink};
use crate::platform::{Part, part};
use crate::play::saves::{Formats, MergeRule, SavedGame};
use crate::play::{Game, Opening, Session, Store, Summary};
use crate::ui::{AnyScene, Challenge, Context, Entry, Open, OpenBoard, OpenError, RoomEntry, theme};
use shared::words;

const MERGES: &[MergeRule] = &[
    MergeRule::of::<HighScores>(HighScores::KEY),
    MergeRule::of::<BestChain>(BestChain::KEY),
    MergeRule::of::<BTreeSet<usize>>(Solved::KEY),
    MergeRule::of::<StarsLeft>(StarsLeft::KEY),
];

pub const ENTRY: Entry = Entry {
    name: Chains::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::CORAL,
    cover: pictures::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open,
    background: None,
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: Some(Challenge {
        task: words::TASK,
        link: |day| puzzles::random_link(puzzles::daily_seed(day)),
    }),
    formats: Formats { version: Chains::VERSION, describe, merges: MERGES, upgrade },
};

pub const ROOM: RoomEntry = RoomEntry {
    board: part!(chains_room: OpenBoard = room::open as OpenBoard),
    other_way: || (crate::ui::words::TWO_PLAYERS, shared::links::with_key("players", "2")),
};

/// The screens that the ladder and a match do without.
const STUDY: Part<Open> = part!(chains_study: Open = open_study as Open);

fn open(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    let link = &opening.link;
    Ok(if link.is_home() {
        Box::new(home::HomeScene::open(link, cx))
    } else if link.has(super::study::first_chain::KEY) {
        Box::new(first_chain::FirstChainScene::new(cx))
    } else if StudyLink::claims(link) || link.has(super::study::review::KEY) {
        cx.part(&STUDY)?(opening, cx)?
    } else {
        Box::new(play::PlayScene::open(opening, cx)?)
    })
}

fn open_study(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    if !StudyLink::claims(&opening.link) {
        return Ok(Box::new(review::ReviewScene::open(&opening.link)?));
    }
    Ok(match StudyLink::read(&opening.link)? {
        StudyLink::Lab(position) => Box::new(lab::LabScene::open(*position, opening, cx)),
        StudyLink::School => Box::new(school::SchoolScene::new(cx)),
        StudyLink::Practice(_) => Box::new(practice::PracticeScene::open(opening, cx)?),
        StudyLink::Puzzles => Box::new(puzzle_list::PuzzleListScene::new(cx)),
        StudyLink::Puzzle(_) => Box::new(puzzle::PuzzleScene::open(opening, cx)?),
        StudyLink::Custom(_) => Box::new(custom_puzzle::CustomPuzzleScene::open(opening, cx)?),
    })
}

fn describe(saved: SavedGame) -> Option<Summary> {
    if !StudyLink::claims(&saved.link) {
        return Session::<Chains>::describe(saved);
    }
    match StudyLink::read(&saved.link).ok()? {
        StudyLink::Lab(position) => Some(lab::summary(&position)),
        StudyLink::School | StudyLink::Puzzles => None,
        StudyLink::Practice(_) => Session::<Practice>::describe(saved),
        StudyLink::Puzzle(_) => Session::<Attempt>::describe(saved),
        StudyLink::Custom(_) => Session::<CustomAttempt>::describe(saved),
    }
}

fn upgrade(store: &mut Store) {
    lab::upgrade(store);
    BestChain::upgrade(store);
}
