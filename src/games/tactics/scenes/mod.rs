//! Tactics on screen: its entry on the menu, and which screen each link opens.

mod editor;
mod loading;
mod play;
mod shared;
mod trail;
mod training;

use super::art::thumbnail;
use super::study::Tactics;
use super::study::skirmish::Skirmish;
use crate::play::saves::Formats;
use crate::play::{Game, Opening, Session, Text, errors, quote};
use crate::ui::{AnyScene, Challenge, Context, Entry, theme};
use shared::{lessons, links, records, words};

errors! {
    enum ModeError {
        Unknown { mode: String }: "The mode must be training or editor, not {0}.", "mode は training か editor です。{0}は使えません。";
    }
}

pub const ENTRY: Entry = Entry {
    name: Tactics::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::AMBER,
    cover: lessons::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open,
    records: records::figures,
    challenge: Some(Challenge { task: words::TASK, link: links::daily }),
    formats: Formats { merges: records::MERGES, upgrade: editor::upgrade, ..Session::<Tactics>::FORMATS },
};

fn open(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, Text> {
    let link = &opening.link;
    if !link.has_keys() {
        return Ok(Box::new(trail::Trail::new(cx)));
    }
    if let Some(mode) = link.get("mode") {
        return Ok(match mode.to_ascii_lowercase().as_str() {
            "training" => Box::new(training::Training::open(opening, cx)?),
            "editor" => Box::new(editor::Editor::open(opening, cx)),
            _ => return Err(ModeError::Unknown { mode: quote(mode) }.into()),
        });
    }
    Ok(match Skirmish::asked_by(link)? {
        Some(skirmish) => Box::new(loading::Loading::new(link, skirmish)),
        None => Box::new(play::BattleScene::new(Session::open(opening, cx.store)?, cx)),
    })
}
