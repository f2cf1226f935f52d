//! What is on screen, and how a link or a record opens it.

use serde_json::Value;

use super::daily::{self, Attempt};
use super::menu::{GORAKU, Menu};
use super::records;
use super::shelf::{self, Shelved};
use crate::platform::Address;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{Entry, Progress, Scene, Ui};

texts! {
    PAGE_TITLE: "{0} · Goraku", "{0}・五楽";
}

/// A scene, and if it is a game's, which game and record.
pub struct Stage {
    pub scene: Box<dyn Scene>,
    pub entry: Option<&'static Entry>,
    pub record: Option<Shelved>,
    pub attempt: Option<Attempt>,
    /// Whether it opened with actions that were not played here.
    pub borrowed: bool,
    /// For the browser's tab.
    pub title: Text,
}

impl Stage {
    fn page(scene: Box<dyn Scene>, title: Text) -> Self {
        Self { scene, entry: None, record: None, attempt: None, borrowed: false, title }
    }

    fn game(entry: &'static Entry, link: &Link, record: Option<Shelved>, ui: &mut Ui) -> Result<Self, Text> {
        let borrowed = shelf::is_borrowed(link, record.as_ref());
        // The game on screen stays as it is until this one takes its place.
        let on_screen = std::mem::replace(&mut ui.is_borrowed, borrowed);
        let scene = (entry.open)(link, record.as_ref().map_or(&Value::Null, |record| &record.save.notes), ui);
        ui.is_borrowed = on_screen;
        let scene = scene?;
        let is_over = scene.save().is_some_and(|save| save.progress == Progress::Finished);
        let attempt = Attempt::of(entry, link, record.is_some(), is_over, ui.today());
        Ok(Self {
            scene,
            entry: Some(entry),
            record,
            attempt,
            borrowed,
            title: PAGE_TITLE.with(&[&entry.title]),
        })
    }

    pub fn menu(ui: &mut Ui) -> Self {
        Self::page(Box::new(Menu::new(ui)), GORAKU)
    }

    /// Opens a link as a new game, or shows one of the shell's own pages.
    pub fn start(link: &Link, ui: &mut Ui) -> Result<Self, Text> {
        Ok(match link.game() {
            "" => Self::menu(ui),
            daily::NAME => Self::page(Box::new(daily::Page::new(ui)), PAGE_TITLE.with(&[&daily::TITLE])),
            records::NAME => {
                Self::page(Box::new(records::Records::new(ui)), PAGE_TITLE.with(&[&records::TITLE]))
            }
            game => Self::game(crate::games::find(game)?, link, None, ui)?,
        })
    }

    /// Opens a link as the continuation of a record, if there is one that it extends.
    pub fn visit(link: &Link, ui: &mut Ui) -> Result<Self, Text> {
        let stage = Self::start(link, ui)?;
        let Some(save) = stage.scene.save() else { return Ok(stage) };
        let record = shelf::continued_by(&mut ui.store, &save.link);
        Ok(record.and_then(|record| Self::carry_on(&save.link, record, ui)).unwrap_or(stage))
    }

    /// Opens a record just as it was left.
    pub fn resume(game: &str, id: &str, ui: &mut Ui) -> Option<Self> {
        let record = shelf::get(&mut ui.store, game, id)?;
        let save = record.save.clone();
        let mut stage = Self::carry_on(save.whole(), record, ui)?;
        if save.line.is_some() {
            stage.scene.rewind(save.link.actions().count());
        }
        Some(stage)
    }

    fn carry_on(link: &Link, record: Shelved, ui: &mut Ui) -> Option<Self> {
        let entry = crate::games::find(link.game()).ok()?;
        let id = record.id.clone();
        Self::game(entry, link, Some(record), ui)
            .inspect_err(|problem| shelf::set_aside(&mut ui.store, &id, link, problem))
            .ok()
    }

    /// Opens a history entry. Its record, if still on the shelf, is more up to date than its link.
    pub fn arrive(address: &Address, ui: &mut Ui) -> Result<Self, Text> {
        let link: Link = address.link.parse()?;
        let resumed = address.record.as_ref().and_then(|id| Self::resume(link.game(), id, ui));
        resumed.map_or_else(|| Self::visit(&link, ui), Ok)
    }
}
