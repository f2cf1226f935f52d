//! What the editor's buttons and text fields do.

use super::document::{self, LevelFile};
use super::state::{Control, Editor, KEPT, OpenSheet, TestResult};
use super::typed::SavedText;
use crate::games::tactics::ai::{Budget, Solver};
use crate::games::tactics::rules::{Goal, Level, Objective};
use crate::games::tactics::scenes::shared::links;
use crate::games::tactics::study::Tactics;
use crate::play::saves::SavedGame;
use crate::play::saves::envelope::checksum;
use crate::play::text::texts;
use crate::play::{Content, Document, Link, Saving, Store, Text};
use crate::play::{Found, Game};
use crate::ui::words::list;
use crate::ui::{Context, Request, Task, sound};

const FIRST_TURNS: u8 = 4;

texts! {
    CUT: "There is room for {0} characters, so the rest was left out.", "入るのは{0}文字までなので、のこりは入れませんでした。";
}

/// What a text holds, if it is anything but a level's text.
fn found_in(text: &str, cx: &Context) -> Option<Found> {
    Level::draft(text).err().and_then(|_| cx.read_text(text, None).ok())
}

impl Editor {
    pub fn act(&mut self, control: Control, cx: &mut Context) {
        let level = &mut self.level;
        match control {
            Control::Brush(brush) => self.choose(brush),
            Control::Drawer(drawer) if drawer != self.drawer => self.choose(drawer.brushes()[0]),
            Control::Drawer(_) => {}
            Control::Extras(shown) => self.shows_extras = shown,
            Control::Objective(task) => level.objective = task.map(|task| Objective { task, count: 1 }),
            Control::Shield | Control::Upgrade(_) => {
                if let Some(OpenSheet::Unit(_, index)) = self.sheet {
                    let unit = &mut level.units[index];
                    match control {
                        Control::Upgrade(it) if unit.upgrades.has(unit.kind, it) => unit.upgrades.remove(it),
                        Control::Upgrade(it) if it.suits(unit.kind) => unit.upgrades.add(it),
                        Control::Upgrade(_) => {}
                        _ => unit.shield = !unit.shield,
                    }
                }
            }
            Control::Undo => self.step(Document::undo),
            Control::Redo => self.step(Document::redo),
            Control::Settings => self.sheet = Some(OpenSheet::Settings(level.clone())),
            Control::Goal(goal) => {
                level.goal = Some(goal);
                level.turns = level.turns.or((goal == Goal::Defend).then_some(FIRST_TURNS));
            }
            Control::Remove => {
                if let Some(OpenSheet::Unit(_, index)) = self.sheet.take() {
                    level.units.remove(index);
                }
            }
            Control::Text => self.sheet = Some(OpenSheet::Text),
            Control::Copy => cx.request(Request::Copy(self.text().to_owned())),
            Control::Clear if self.typed.is_some() => {
                let typed = self.typed.take().map(|typed| typed.saved).filter(|saved| !saved.text.is_empty());
                self.discarded = typed.or(self.discarded.take());
                self.set_typed(None);
            }
            Control::Retype => {
                let typed = self.discarded.take();
                self.opens_elsewhere =
                    typed.as_ref().is_some_and(|typed| found_in(&typed.text, cx).is_some());
                self.set_typed(typed);
            }
            Control::Clear => self.type_in("", cx),
            Control::Load => self.load(cx),
            Control::Test => self.test(cx),
            Control::Play => {
                if let Some(battle) = self.battle(cx) {
                    // Back and the battle's Edit must both return to this document, so it has to be saved.
                    self.document.keep();
                    cx.request(Request::Practise(battle.link()));
                }
            }
            Control::Share => {
                _ = self.battle(cx).map(|battle| cx.request(Request::ShareStart(battle.link())))
            }
            Control::SetPar(par) => level.par = Some(par),
            Control::New => cx.request(Request::Replace(links::edit(&document::blank()))),
            Control::Earlier => self.sheet = Some(OpenSheet::Earlier(self.other_levels(cx.store))),
            Control::Reopen(index) => {
                if let Some(OpenSheet::Earlier(levels)) = &self.sheet
                    && let Some((link, _)) = levels.get(index)
                {
                    cx.request(Request::Start(link.clone()));
                }
            }
            Control::Close => (self.sheet, self.shows_extras) = (None, false),
            Control::Map(_) | Control::Stepper(_) | Control::Name | Control::Tip | Control::Field => return,
        }
        self.commit();
        cx.play(sound::TICK);
    }

    pub fn edit(&mut self, control: Control, text: &str, cx: &mut Context) {
        let mut first = |most: usize| {
            if text.chars().count() > most {
                cx.notify(CUT.with(&[&most]));
            }
            text.chars().take(most).collect()
        };
        match control {
            Control::Name => self.level.name = first(Level::MAX_NAME),
            Control::Tip => self.level.tip = first(Level::MAX_TIP),
            _ => return self.type_in(text, cx),
        }
        self.commit();
    }

    fn step(&mut self, undo_or_redo: fn(&mut Document<LevelFile>)) {
        self.sheet = None;
        undo_or_redo(&mut self.document);
        self.revert();
    }

    fn test(&mut self, cx: &mut Context) {
        self.sheet = self.battle(cx).map(|record| {
            let task = Task::start(Solver::hint(record.state()));
            let then = Some(Box::new(Solver::new(record.state(), Budget::CHECK)));
            OpenSheet::Test(TestResult::Thinking { task, then })
        });
    }

    /// A link to a level stands for that level's text.
    fn type_in(&mut self, text: &str, cx: &Context) {
        let link = found_in(text, cx).map(|found| found.link).filter(|link| link.game() == Tactics::NAME);
        let text = link.as_ref().and_then(Level::text_in).unwrap_or_else(|| text.to_owned());
        self.opens_elsewhere = found_in(&text, cx).is_some();
        let present = Some(checksum(self.document.content().text()));
        let base = self.typed.as_ref().map_or(present, |typed| typed.saved.base);
        self.set_typed(Some(SavedText { text, base }));
        self.document.keep();
    }

    /// Whether the level has changed since the typing began, so that loading the text over it would undo that.
    pub fn is_text_outdated(&self) -> bool {
        self.typed.as_ref().is_some_and(|typed| typed.is_older_than(self.document.content().text()))
            && !document::is_untouched(&self.document)
    }

    /// Text that is this level touched up becomes its next version. Any other becomes a level of its own.
    fn load(&mut self, cx: &mut Context) {
        if let Some(found) = found_in(self.text(), cx) {
            self.set_typed(None);
            return cx.open_found(found);
        }
        let Some(loaded) = self.typed.as_ref().and_then(|typed| typed.level.clone()) else { return };
        let is_alike = loaded.name == self.level.name.trim()
            && (!loaded.name.is_empty() || loaded.map == self.level.map);
        let (file, is_outdated) = (LevelFile::of(&loaded), self.is_text_outdated());
        self.set_typed(None);
        if is_alike && !is_outdated
            || file == *self.document.content()
            || document::is_untouched(&self.document)
        {
            self.document.edit(file);
        } else {
            self.document.fork(file, cx.store);
            cx.notify(KEPT);
        }
        self.sheet = None;
        self.revert();
    }

    /// The player's levels, the latest first, but for any that is just like the one on screen.
    fn other_levels(&self, store: &mut Store) -> Vec<(Link, Text)> {
        let (mut all, present) = (Document::<LevelFile>::saved(store), self.document.content().link());
        all.retain(|saved| saved.id != self.document.id() && saved.link != present);
        let row = |saved: SavedGame| {
            let summary = saved.details.summary.unwrap_or_default();
            (saved.link, list([summary.title, summary.detail]))
        };
        all.into_iter().map(row).collect()
    }
}
