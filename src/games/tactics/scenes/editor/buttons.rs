//! What the editor's buttons and text fields do.

use super::document;
use super::state::{Control, Editor, OpenSheet, TestResult};
use crate::games::tactics::ai::{Budget, Solver};
use crate::games::tactics::rules::{Goal, Level, Map};
use crate::games::tactics::study::Tactics;
use crate::play::Record;
use crate::ui::{Request, Task, Ui, sound};

const FIRST_TURNS: u8 = 4;
const FIRST_SIDE: u8 = 9;

impl Editor {
    fn test(&mut self, ui: &mut Ui) {
        self.sheet = self.battle(ui).map(|record| {
            let task = Task::start(Solver::hint(record.state()));
            let then = Some(Box::new(Solver::new(record.state(), Budget::CHECK)));
            OpenSheet::Test { battle: record.link(), verdict: TestResult::Thinking { task, then } }
        });
    }

    pub fn act(&mut self, control: Control, ui: &mut Ui) {
        let level = &mut self.document.level;
        match control {
            Control::Step { back } => {
                self.sheet = None;
                self.document.step(back, &mut ui.store);
            }
            Control::Settings => self.sheet = Some(OpenSheet::Settings(level.clone())),
            Control::Goal(index) => {
                level.goal = Some(Goal::ALL[index]);
                level.turns = level.turns.or((level.goal == Some(Goal::Defend)).then_some(FIRST_TURNS));
            }
            Control::Remove => {
                if let Some(OpenSheet::Unit(_, index)) = self.sheet.take() {
                    level.units.remove(index);
                }
            }
            Control::Text => self.sheet = Some(OpenSheet::Text),
            Control::Copy => ui.host.copy(&self.text()),
            Control::Clear => self.type_in(self.typed.is_none().then(String::new), &mut ui.store),
            Control::Load => {
                match self.typed.take().and_then(|typed| typed.level) {
                    // Text under the same name is most likely this level, touched up.
                    Some(loaded) if !loaded.name.is_empty() && loaded.name == level.name => *level = loaded,
                    Some(loaded) => self.replace(loaded, &mut ui.store),
                    None => {}
                }
                self.type_in(None, &mut ui.store);
                self.sheet = None;
            }
            Control::Test => self.test(ui),
            Control::Share => _ = self.battle(ui).map(|record| ui.request(Request::ShareLink(record.link()))),
            Control::SetPar(par) => {
                level.par = Some(par);
                if let (Ok(setup), Some(OpenSheet::Test { battle, .. })) =
                    (self.document.setup(), &mut self.sheet)
                {
                    *battle = Record::<Tactics>::new(setup).link();
                }
            }
            Control::New => {
                let blank = Level { goal: Some(Goal::Rout), ..Level::new(Map::new(FIRST_SIDE, FIRST_SIDE)) };
                self.visit(blank, &mut ui.store);
            }
            Control::Earlier => self.sheet = Some(OpenSheet::Earlier(document::earlier(&mut ui.store))),
            Control::Reopen(index) => {
                if let Some(OpenSheet::Earlier(mut levels)) = self.sheet.take() {
                    self.replace(levels.swap_remove(index), &mut ui.store);
                }
            }
            Control::Close => self.sheet = None,
            Control::Name | Control::Tip | Control::Field => return,
        }
        self.commit(ui);
        ui.play(sound::TICK);
    }

    pub fn edit(&mut self, control: Control, text: &str, ui: &mut Ui) {
        match control {
            Control::Name => self.document.level.name = text.chars().take(Level::MAX_NAME).collect(),
            Control::Tip => self.document.level.tip = text.chars().take(Level::MAX_TIP).collect(),
            _ => return self.type_in(Some(text.into()), &mut ui.store),
        }
        self.commit(ui);
    }
}
