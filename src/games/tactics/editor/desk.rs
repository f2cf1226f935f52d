//! The editor: its state, and what each button and key does.

use super::brushwork::Held;
use super::dial::Dials;
use super::palette::Brush;
use super::stroke::{Stride, Stroke};
use super::work::{self, Work};
use crate::games::tactics::ai::{Budget, Solution, Solver};
use crate::games::tactics::rules::{Battle, Fault, Goal, Level, Map, Square, Terrain};
use crate::games::tactics::scenes::links;
use crate::games::tactics::scenes::view::View;
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Button, Gesture, Input, Key, Progress, Request, Save, Scene, Store, Task, Ui, sound};

texts! {
    PUT_BY: "Your last level is kept under More, in Earlier levels.", "前のマップは「その他」の「前のマップ」にあります。";
}

/// Text that was typed or pasted and not loaded.
const TYPED: &str = "tactics.editor.text";
const FIRST_TURNS: u8 = 4;
const FIRST_SIDE: u8 = 9;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Step { back: bool },
    Settings,
    Goal(usize),
    Name,
    Tip,
    Remove,
    Text,
    Field,
    Copy,
    Clear,
    Load,
    Test,
    Share,
    SetPar(u8),
    New,
    Earlier,
    Reopen(usize),
    Close,
}

pub enum Asking {
    /// With the level as it was, so that shrinking and growing again loses nothing.
    Settings(Level),
    /// The same, and the unit's place in its list.
    Unit(Level, usize),
    Text,
    Test {
        battle: Link,
        verdict: Verdict,
    },
    Earlier(Vec<Level>),
}

pub enum Verdict {
    /// A glance comes first, since it settles most levels.
    Thinking {
        task: Task<Solver>,
        then: Option<Box<Solver>>,
    },
    Given(Solution),
}

pub struct Typed {
    pub text: String,
    pub fault: Option<Fault>,
    /// What it reads as, playable or not.
    pub level: Option<Level>,
}

impl Typed {
    fn new(text: String) -> Self {
        // A link to a level will do for its text.
        let link = text.parse::<Link>().ok().filter(|link| link.game() == Battle::NAME);
        let text = link.as_ref().and_then(Level::text_in).unwrap_or(text);
        Self { fault: text.parse::<Level>().err(), level: work::draft(&text).ok(), text }
    }
}

pub struct Desk {
    pub work: Work,
    pub typed: Option<Typed>,
    pub brush: Brush,
    pub view: View,
    pub asking: Option<Asking>,
    pub dials: Dials,
    /// The piece last put down, and when.
    pub landed: Option<(Square, f64)>,
    stroke: Stroke,
    pub held: Option<Held>,
    /// To be shown once the scene is on screen.
    notice: Option<Text>,
}

impl Desk {
    pub fn open(link: &Link, store: &mut Store) -> Self {
        let mut desk = Self {
            work: Work::resume(store),
            typed: store.load(TYPED).map(Typed::new),
            brush: Brush::Ground(Terrain::Sand),
            view: View::overview(),
            asking: None,
            dials: Dials::default(),
            landed: None,
            stroke: Stroke::default(),
            held: None,
            notice: None,
        };
        if let Some(text) = Level::text_in(link) {
            match work::draft(&text) {
                Ok(level) => desk.visit(level, store),
                Err(_) => {
                    desk.type_in(Some(text), store);
                    desk.asking = Some(Asking::Text);
                }
            }
        }
        desk.view.interest = desk.work.level.units.first().map(|unit| unit.square).unwrap_or_default();
        desk
    }

    fn replace(&mut self, level: Level, store: &mut Store) {
        self.notice = self.work.replace(level, store).then_some(PUT_BY);
    }

    fn visit(&mut self, level: Level, store: &mut Store) {
        self.notice = self.work.visit(level, store).then_some(PUT_BY);
    }

    fn type_in(&mut self, text: Option<String>, store: &mut Store) {
        self.typed = text.map(Typed::new);
        match &self.typed {
            Some(typed) => store.save(TYPED, &typed.text),
            None => store.remove(TYPED),
        }
    }

    /// What the text sheet holds.
    pub fn text(&self) -> String {
        self.typed.as_ref().map_or_else(|| self.work.level.to_string(), |typed| typed.text.clone())
    }

    pub fn commit(&mut self, ui: &mut Ui) {
        match &self.asking {
            Some(Asking::Settings(base) | Asking::Unit(base, _)) => self.work.amend(base, &mut ui.store),
            _ => self.work.commit(&mut ui.store),
        }
        ui.autosave();
    }

    /// The level as a battle. If it cannot be played, the player is shown why.
    fn battle(&mut self, ui: &mut Ui) -> Option<Record<Battle>> {
        self.show_fault();
        self.work
            .setup()
            .map(Record::new)
            .map_err(|problem| ui.notify(self.fault_text().unwrap_or(problem)))
            .ok()
    }

    fn show_fault(&mut self) {
        if let Some(at) = self.work.fault.as_ref().and_then(|fault| fault.square) {
            self.view.reveal(at);
        }
    }

    fn test(&mut self, ui: &mut Ui) {
        self.asking = self.battle(ui).map(|record| {
            let task = Task::start(Solver::hint(record.state()));
            let then = Some(Box::new(Solver::new(record.state(), Budget::CHECK)));
            Asking::Test { battle: record.link(), verdict: Verdict::Thinking { task, then } }
        });
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        let level = &mut self.work.level;
        match control {
            Control::Step { back } => {
                self.asking = None;
                self.work.step(back, &mut ui.store);
            }
            Control::Settings => self.asking = Some(Asking::Settings(level.clone())),
            Control::Goal(index) => {
                level.goal = Some(Goal::ALL[index]);
                level.turns = level.turns.or((level.goal == Some(Goal::Defend)).then_some(FIRST_TURNS));
            }
            Control::Remove => {
                if let Some(Asking::Unit(_, index)) = self.asking.take() {
                    level.units.remove(index);
                }
            }
            Control::Text => self.asking = Some(Asking::Text),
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
                self.asking = None;
            }
            Control::Test => self.test(ui),
            Control::Share => _ = self.battle(ui).map(|record| ui.request(Request::ShareLink(record.link()))),
            Control::SetPar(par) => {
                level.par = Some(par);
                if let (Ok(setup), Some(Asking::Test { battle, .. })) = (self.work.setup(), &mut self.asking)
                {
                    *battle = Record::<Battle>::new(setup).link();
                }
            }
            Control::New => {
                let blank = Level { goal: Some(Goal::Rout), ..Level::new(Map::new(FIRST_SIDE, FIRST_SIDE)) };
                self.visit(blank, &mut ui.store);
            }
            Control::Earlier => self.asking = Some(Asking::Earlier(work::earlier(&mut ui.store))),
            Control::Reopen(index) => {
                if let Some(Asking::Earlier(mut levels)) = self.asking.take() {
                    self.replace(levels.swap_remove(index), &mut ui.store);
                }
            }
            Control::Close => self.asking = None,
            Control::Name | Control::Tip | Control::Field => return,
        }
        self.commit(ui);
        ui.play(sound::TICK);
    }

    fn edit(&mut self, control: Control, text: &str, ui: &mut Ui) {
        match control {
            Control::Name => self.work.level.name = text.chars().take(Level::MAX_NAME).collect(),
            Control::Tip => self.work.level.tip = text.chars().take(Level::MAX_TIP).collect(),
            _ => return self.type_in(Some(text.into()), &mut ui.store),
        }
        self.commit(ui);
    }
}

impl Scene for Desk {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        let (sweeping, paints) =
            (self.stroke.is_sweeping(), matches!(self.brush, Brush::Ground(_) | Brush::Erase));
        let Level { units, flags, .. } = &self.work.level;
        let holds =
            |at| sweeping || paints || flags.contains(&at) || units.iter().any(|unit| unit.square == at);
        if let Some(stride) = self.view.input(input, &holds).and_then(|touch| self.stroke.follow(touch)) {
            if let (&Stride::Sweep { from, .. }, false) = (&stride, sweeping) {
                self.held = self.piece_at(from).filter(|_| self.brush != Brush::Erase);
            }
            return self.stride(stride, ui);
        }
        // A second finger must not change the level under the first.
        if sweeping {
            return;
        }
        let mut dials = std::mem::take(&mut self.dials);
        if let Some((dial, value)) = dials.input(input, &|dial| self.value(dial)) {
            self.turn(dial, value as u8);
            self.commit(ui);
            ui.play(sound::TICK);
        }
        self.dials = dials;
        if let Some(brush) = input.tapped() {
            self.brush = brush;
            ui.play(sound::TICK);
        }
        match (input.on(), &input.gesture) {
            (Some(control), Gesture::Tap { .. }) => self.act(control, ui),
            (Some(control), Gesture::Edit(text)) => self.edit(control, text, ui),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        match (key.name.as_str(), key.command, Brush::for_key(&key.name)) {
            _ if !key.down || self.stroke.is_sweeping() || self.asking.is_some() => return false,
            ("KeyZ", true, _) => self.act(Control::Step { back: !key.shift }, ui),
            ("KeyY", true, _) => self.act(Control::Step { back: false }, ui),
            (_, false, Some(brush)) => self.brush = brush,
            ("KeyB", false, _) => {
                let all = Brush::all();
                let index = all.iter().position(|&brush| brush == self.brush).unwrap_or(0);
                self.brush = all[(index + if key.shift { all.len() - 1 } else { 1 }) % all.len()];
            }
            ("Delete" | "Backspace", ..) => {
                self.view.pointed().inspect(|&at| self.apply(Brush::Erase, at, ui));
                self.commit(ui);
            }
            _ => return self.view.key(key),
        }
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        self.view.update(ui);
        if let Some(notice) = self.notice.take() {
            ui.notify(notice);
        }
        if let Some(Asking::Test { verdict, .. }) = &mut self.asking
            && let Verdict::Thinking { task, then } = verdict
            && let Some(solution) = task.take()
        {
            match then.take().filter(|_| !solution.medals.won) {
                Some(solver) => *task = Task::start(*solver),
                None => *verdict = Verdict::Given(solution),
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_screen(ui);
        self.draw_sheet(ui);
        self.dials.draw(ui);
    }

    fn status(&self) -> Text {
        self.sheet_status().unwrap_or_else(|| self.state())
    }

    fn save(&self) -> Option<Save> {
        Some(Save::new(links::edit(&self.work.level), &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        super::screen::more()
    }
}
