//! Animal Shogi's entry in the menu, and the screen that each link opens.

mod editor;
mod play;
mod puzzle;
mod review;
mod shared;

use serde_json::Value;

use super::art::lessons;
use super::rules::Shogi;
use crate::play::{Game, Link, Text};
use crate::ui::{Entry, Scene, Ui, theme};
use shared::{links, records, words};

pub const ENTRY: Entry = Entry {
    name: Shogi::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::LEAF,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: records::FEATS,
};

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    link.check_version(Shogi::VERSION)?;
    Ok(if let Some(id) = links::read_puzzle(link)? {
        Box::new(puzzle::PuzzleScene::open(id, notes, ui))
    } else if let Some(text) = link.get(links::EDIT_KEY) {
        Box::new(editor::EditorScene::open(text.parse()?))
    } else if link.get(links::REVIEW_KEY).is_some() {
        Box::new(review::ReviewScene::open(link, ui)?)
    } else {
        Box::new(play::PlayScene::open(link, notes, ui)?)
    })
}

fn describe(link: &Link) -> Result<Text, Text> {
    links::read_puzzle(link)?.map_or_else(|| play::describe(link), |id| Ok(id.name()))
}
