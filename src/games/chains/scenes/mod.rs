//! Chains on screen: the menu's entry, and which screen each link opens.

mod lab;
mod lessons;
mod play;
mod puzzle;
mod puzzle_list;
mod records;
mod shared;

use serde_json::Value;

use super::art::pictures;
use super::rules::Chains;
use super::study::StudyLink;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Entry, Scene, Ui, theme};
use shared::words;

pub const ENTRY: Entry = Entry {
    name: Chains::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::CORAL,
    cover: pictures::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: records::FEATS,
};

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    if !StudyLink::claims(link) {
        return play::open(link, ui);
    }
    Ok(match StudyLink::read(link)? {
        StudyLink::Lab(position) => Box::new(lab::LabScene::new(position, &mut ui.store)),
        StudyLink::Puzzles => Box::new(puzzle_list::PuzzleListScene::new(ui)),
        StudyLink::Puzzle(record) => Box::new(puzzle::PuzzleScene::new(*record, notes)),
    })
}

fn describe(link: &Link) -> Result<Text, Text> {
    if !StudyLink::claims(link) {
        return Ok(words::summary(Record::<Chains>::from_link(link)?.state()));
    }
    Ok(match StudyLink::read(link)? {
        StudyLink::Lab(position) => lab::describe(&position),
        StudyLink::Puzzles => words::PUZZLES,
        StudyLink::Puzzle(record) => puzzle::name(record.setup()),
    })
}
