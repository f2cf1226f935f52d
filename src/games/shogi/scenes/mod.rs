//! Animal Shogi's entry in the menu, and the screen that each link opens.

mod editor;
mod home;
mod lesson;
mod play;
mod puzzle;
mod review;
mod room;
mod shared;

use super::art::{lessons, thumbnail};
use super::rules::{Draft, Shogi};
use super::study::{Lesson, PuzzleId, PuzzleProgress, SolvedPuzzles};
use crate::platform::{Part, part};
use crate::play::saves::{Formats, MergeRule, SavedGame};
use crate::play::text::texts;
use crate::play::{Content, Game, Opening, Session, Summary};
use crate::ui::{AnyScene, Challenge, Context, Entry, Open, OpenBoard, OpenError, RoomEntry, theme};
use shared::{links, loader, records, words};

texts! {
    TASK: "Find the winning moves.", "勝ちの手を見つけよう。";
}

pub const ENTRY: Entry = Entry {
    name: Shogi::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::LEAF,
    cover: lessons::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open,
    background: Some(loader::update),
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: Some(Challenge { task: TASK, link: |day| links::puzzle(PuzzleId::daily(day)) }),
    formats: Formats {
        describe,
        merges: &[MergeRule::of::<SolvedPuzzles>(SolvedPuzzles::KEY)],
        ..Session::<Shogi>::FORMATS
    },
};

pub const ROOM: RoomEntry = RoomEntry {
    board: part!(shogi_room: OpenBoard = room::open as OpenBoard),
    other_way: || (words::BY_POST, links::by_post()),
};

/// The screens that the ladder, the lessons and a game do without.
const STUDY: Part<Open> = part!(shogi_study: Open = open_study as Open);

fn open(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    let link = &opening.link;
    Ok(if link.is_home() {
        Box::new(home::HomeScene::open(link, cx))
    } else if PuzzleId::is_named_in(link) {
        cx.part(&STUDY)?(opening, cx)?
    } else if let Some(lesson) = Lesson::read(link)? {
        Box::new(lesson::LessonScene::open(lesson, cx))
    } else if link.get(links::EDIT_KEY).or(link.get(links::REVIEW_KEY)).is_some() {
        cx.part(&STUDY)?(opening, cx)?
    } else {
        Box::new(play::PlayScene::open(opening, cx)?)
    })
}

fn open_study(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    let link = &opening.link;
    Ok(if PuzzleId::is_named_in(link) {
        Box::new(puzzle::PuzzleScene::open(opening, cx)?)
    } else if let Some(text) = link.get(links::EDIT_KEY) {
        Box::new(editor::EditorScene::open(opening, text.parse()?, cx))
    } else {
        Box::new(review::ReviewScene::open(link, cx)?)
    })
}

fn describe(saved: SavedGame) -> Option<Summary> {
    if PuzzleId::is_named_in(&saved.link) {
        Session::<PuzzleProgress>::describe(saved)
    } else if let Some(text) = saved.link.get(links::EDIT_KEY) {
        Some(text.parse::<Draft>().ok()?.summary())
    } else {
        Session::<Shogi>::describe(saved)
    }
}
