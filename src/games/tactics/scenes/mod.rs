//! Tactics on screen: its entry on the menu, and which screen each link opens.

mod camp;
mod editor;
mod expedition;
mod loading;
mod play;
mod shared;
mod story;
mod trail;
mod training;

use super::art::thumbnail;
use super::study::expedition::Expedition;
use super::study::skirmish::Skirmish;
use super::study::{Mode, Tactics};
use crate::platform::{Part, part};
use crate::play::saves::{Formats, SavedGame};
use crate::play::{Game, Opening, Session, Summary};
use crate::ui::{AnyScene, Challenge, Context, Entry, Open, OpenError, theme};
use shared::expedition::session::is_run;
use shared::{lessons, links, records, words};

pub const ENTRY: Entry = Entry {
    name: Tactics::NAME,
    title: words::TITLE,
    blurb: words::BLURB,
    colour: theme::AMBER,
    cover: lessons::cover,
    thumbnail: thumbnail::draw,
    lessons: lessons::LESSONS,
    open,
    background: None,
    tune: Some(&super::art::tune::TUNE),
    rungs: shared::ladder::rungs,
    records: records::figures,
    challenge: Some(Challenge { task: words::TASK, link: links::daily }),
    formats: Formats {
        describe,
        merges: records::MERGES,
        upgrade: editor::upgrade,
        ..Session::<Tactics>::FORMATS
    },
};

/// The screens that the trail and its battles do without.
const EXPEDITION: Part<Open> = part!(tactics_expedition: Open = open_expedition as Open);

fn describe(saved: SavedGame) -> Option<Summary> {
    if is_run(&saved.link) {
        Session::<Expedition>::describe(saved)
    } else {
        Session::<Tactics>::describe(saved)
    }
}

fn open(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    let link = &opening.link;
    if link.is_home() {
        return Ok(Box::new(trail::Trail::new(cx)));
    }
    if let Some(story) = story::Story::named_in(link)? {
        return Ok(Box::new(story));
    }
    if let Some(mode) = Mode::of(link)? {
        return Ok(match mode {
            Mode::Training => Box::new(training::Training::open(opening, cx)?),
            Mode::Expedition => cx.part(&EXPEDITION)?(opening, cx)?,
            Mode::Editor => Box::new(editor::Editor::open(opening, cx)),
        });
    }
    Ok(match Skirmish::asked_by(link)? {
        Some(skirmish) => Box::new(loading::Loading::new(link, skirmish)),
        None => Box::new(play::BattleScene::open(opening, cx)?),
    })
}

fn open_expedition(opening: &Opening, cx: &mut Context) -> Result<Box<dyn AnyScene>, OpenError> {
    Ok(match is_run(&opening.link) {
        true => Box::new(expedition::ExpeditionScene::open(opening, cx)?),
        false => Box::new(camp::Camp::open(&opening.link, cx)?),
    })
}
