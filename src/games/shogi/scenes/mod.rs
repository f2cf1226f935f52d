//! Animal Shogi's entry in the menu, and the screen that each link opens.

mod animals;
mod banner;
mod board;
mod coach;
mod editor;
mod feats;
mod game;
mod hand;
mod layout;
mod lessons;
mod library;
mod marks;
mod meadow;
mod move_list;
mod puzzle;
mod review;
mod sheets;
mod sounds;
mod start;
mod table;
mod tile;
mod tokens;
mod words;

use serde_json::Value;

use super::rules::Shogi;
use crate::play::{Game, Link, Text};
use crate::ui::{Entry, Scene, Ui, theme};
use puzzle::PuzzleId;

pub const ENTRY: Entry = Entry {
    name: Shogi::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::LEAF,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: feats::FEATS,
};

fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    link.check_version(Shogi::VERSION)?;
    Ok(if let Some(id) = PuzzleId::read(link)? {
        Box::new(puzzle::PuzzleScene::open(id, notes, ui))
    } else if let Some(text) = link.get(editor::KEY) {
        Box::new(editor::EditorScene::open(text.parse()?))
    } else if link.get(review::KEY).is_some() {
        Box::new(review::ReviewScene::open(link, ui)?)
    } else {
        Box::new(game::GameScene::open(link, notes, ui)?)
    })
}

fn describe(link: &Link) -> Result<Text, Text> {
    PuzzleId::read(link)?.map_or_else(|| game::describe(link), |id| Ok(id.name()))
}

/// A link to which a scene adds its keys.
fn bare_link() -> Link {
    let mut link = Link::new(Shogi::NAME);
    link.set("v", Shogi::VERSION);
    link
}
