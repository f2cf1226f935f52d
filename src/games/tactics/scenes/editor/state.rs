//! The editor's state: the level, the brush and the open sheet.

use super::document::{self, Document};
use crate::games::tactics::ai::{Solution, Solver};
use crate::games::tactics::rules::{Level, LevelError, Square, Terrain};
use crate::games::tactics::scenes::shared::map_view::MapView;
use crate::games::tactics::scenes::shared::palette::Brush;
use crate::games::tactics::scenes::shared::stepper::Steppers;
use crate::games::tactics::scenes::shared::stroke::Stroke;
use crate::games::tactics::study::Tactics;
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::{Store, Task, Ui};

texts! {
    ARCHIVED: "Your last level is kept under More, in Earlier levels.", "前のマップは「その他」の「前のマップ」にあります。";
}

/// Text that was typed or pasted and not loaded.
const TYPED: &str = "tactics.editor.text";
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

/// What a drag has picked up, by its place in its list.
#[derive(Clone, Copy)]
pub enum Dragged {
    Unit(usize),
    Flag(usize),
}

pub enum OpenSheet {
    /// The settings sheet keeps the level as it was on opening, so that shrinking the map and growing it
    /// again loses nothing.
    Settings(Level),
    /// A unit's sheet keeps the level as it was on opening, and the unit's index in it.
    Unit(Level, usize),
    Text,
    Test {
        battle: Link,
        verdict: TestResult,
    },
    Earlier(Vec<Level>),
}

pub enum TestResult {
    /// The solver first runs with a hint's budget, which settles most levels. If that finds no win, `then`
    /// runs.
    Thinking {
        task: Task<Solver>,
        then: Option<Box<Solver>>,
    },
    Given(Solution),
}

pub struct TypedText {
    pub text: String,
    pub fault: Option<LevelError>,
    /// The level that the text describes, playable or not.
    pub level: Option<Level>,
}

impl TypedText {
    fn new(text: String) -> Self {
        // The player may paste a link to a level instead of its text.
        let link = text.parse::<Link>().ok().filter(|link| link.game() == Tactics::NAME);
        let text = link.as_ref().and_then(Level::text_in).unwrap_or(text);
        Self { fault: text.parse::<Level>().err(), level: document::draft(&text).ok(), text }
    }
}

pub struct Editor {
    pub document: Document,
    pub typed: Option<TypedText>,
    pub brush: Brush,
    pub view: MapView,
    pub sheet: Option<OpenSheet>,
    pub steppers: Steppers,
    /// The piece last put down, and when.
    pub landed: Option<(Square, f64)>,
    pub stroke: Stroke,
    pub dragged: Option<Dragged>,
    /// A notice to show once the scene is on screen.
    pub notice: Option<Text>,
}

impl Editor {
    pub fn open(link: &Link, store: &mut Store) -> Self {
        let mut editor = Self {
            document: Document::resume(store),
            typed: store.load(TYPED).map(TypedText::new),
            brush: Brush::Ground(Terrain::Sand),
            view: MapView::overview(),
            sheet: None,
            steppers: Steppers::default(),
            landed: None,
            stroke: Stroke::default(),
            dragged: None,
            notice: None,
        };
        if let Some(text) = Level::text_in(link) {
            match document::draft(&text) {
                Ok(level) => editor.visit(level, store),
                Err(_) => {
                    editor.type_in(Some(text), store);
                    editor.sheet = Some(OpenSheet::Text);
                }
            }
        }
        editor.view.interest =
            editor.document.level.units.first().map(|unit| unit.square).unwrap_or_default();
        editor
    }

    pub fn replace(&mut self, level: Level, store: &mut Store) {
        self.notice = self.document.replace(level, store).then_some(ARCHIVED);
    }

    pub fn visit(&mut self, level: Level, store: &mut Store) {
        self.notice = self.document.visit(level, store).then_some(ARCHIVED);
    }

    pub fn type_in(&mut self, text: Option<String>, store: &mut Store) {
        self.typed = text.map(TypedText::new);
        match &self.typed {
            Some(typed) => store.save(TYPED, &typed.text),
            None => store.remove(TYPED),
        }
    }

    /// What the text sheet holds.
    pub fn text(&self) -> String {
        self.typed.as_ref().map_or_else(|| self.document.level.to_string(), |typed| typed.text.clone())
    }

    pub fn commit(&mut self, ui: &mut Ui) {
        match &self.sheet {
            Some(OpenSheet::Settings(base) | OpenSheet::Unit(base, _)) => {
                self.document.amend(base, &mut ui.store)
            }
            _ => self.document.commit(&mut ui.store),
        }
        ui.autosave();
    }

    /// The level as a battle. If it cannot be played, the player is shown why.
    pub fn battle(&mut self, ui: &mut Ui) -> Option<Record<Tactics>> {
        self.show_fault();
        self.document
            .setup()
            .map(Record::new)
            .map_err(|problem| ui.notify(self.fault_text().unwrap_or_else(|| problem.text())))
            .ok()
    }

    fn show_fault(&mut self) {
        if let Some(at) = self.document.fault.as_ref().and_then(|fault| fault.square) {
            self.view.reveal(at);
        }
    }
}
