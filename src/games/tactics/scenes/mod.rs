//! Tactics on screen: its entry on the menu, and which screen each link opens.

mod editor;
mod loading;
mod play;
mod shared;
mod trail;
mod training;

use serde_json::Value;

use super::study::skirmish::Skirmish;
use super::study::{Tactics, campaign};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text, quote};
use crate::ui::{Entry, Scene, Ui, theme};
use shared::{lessons, records, words};

texts! {
    UNKNOWN_MODE: "The mode must be training or editor, not {0}.", "mode は training か editor です。{0}は使えません。";
}

pub const ENTRY: Entry = Entry {
    name: Tactics::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::AMBER,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: records::FEATS,
};

fn open(link: &Link, _notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    link.check_version(Tactics::VERSION)?;
    if !link.has_keys() {
        return Ok(Box::new(trail::Trail::new(ui)));
    }
    if let Some(mode) = link.get("mode") {
        return Ok(match mode.to_ascii_lowercase().as_str() {
            "training" => Box::new(training::Training::read(link)?),
            "editor" => Box::new(editor::Editor::open(link, &mut ui.store)),
            _ => return Err(UNKNOWN_MODE.with(&[&quote(mode)])),
        });
    }
    Ok(match Skirmish::asked_by(link)? {
        Some(skirmish) => Box::new(loading::Loading::new(link, skirmish)),
        None => Box::new(play::BattleScene::new(Record::from_link(link)?, ui)),
    })
}

fn describe(link: &Link) -> Result<Text, Text> {
    let record = Record::<Tactics>::from_link(link)?;
    let title = words::title(record.setup(), campaign::mission_of(record.setup()));
    Ok(words::SUMMARY.with(&[&title, &record.state().turn()]))
}
