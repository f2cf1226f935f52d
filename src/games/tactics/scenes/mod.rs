//! Tactics on screen.

mod battle;
mod camera;
mod feats;
mod lessons;
pub(super) mod links;
mod muster;
mod progress;
mod trail;
pub(super) mod view;
pub(super) mod words;

use serde_json::Value;

use super::campaign;
use super::rules::Battle;
use super::skirmish::Skirmish;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Entry, Scene, Ui, theme};

pub const ENTRY: Entry = Entry {
    name: Battle::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::AMBER,
    cover: lessons::cover,
    lessons: lessons::LESSONS,
    open,
    describe,
    feats: feats::FEATS,
};

fn open(link: &Link, _notes: &Value, ui: &mut Ui) -> Result<Box<dyn Scene>, Text> {
    link.check_version(Battle::VERSION)?;
    if !link.has_keys() {
        return Ok(Box::new(trail::Trail::new(ui)));
    }
    if let Some(mode) = link.get("mode") {
        return super::editor::open(mode, link, ui);
    }
    Ok(match Skirmish::asked_by(link)? {
        Some(skirmish) => Box::new(muster::Muster::new(link, skirmish)),
        None => Box::new(battle::BattleScene::new(Record::from_link(link)?, ui)),
    })
}

fn describe(link: &Link) -> Result<Text, Text> {
    let record = Record::<Battle>::from_link(link)?;
    let title = words::title(record.setup(), campaign::mission(record.setup()));
    Ok(words::SUMMARY.with(&[&title, &record.state().turn()]))
}
