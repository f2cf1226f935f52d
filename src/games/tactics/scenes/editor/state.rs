//! The editor's state: the level, the brush and the open sheet.

use super::document::{self, LevelFile};
use super::drawer::Drawer;
use super::typed::{self, SavedText, TypedText};
use crate::games::tactics::ai::{Solution, Solver};
use crate::games::tactics::rules::{self, Goal, Level, LevelError, Square, Terrain, Upgrade};
use crate::games::tactics::scenes::shared::map_view::{MapControl, MapView};
use crate::games::tactics::scenes::shared::palette::Brush;
use crate::games::tactics::scenes::shared::stepper::{StepperControl, Steppers};
use crate::games::tactics::scenes::shared::stroke::Stroke;
use crate::games::tactics::study::example_level;
use crate::games::tactics::study::{Setup, Tactics};
use crate::play::text::texts;
use crate::play::{Document, Intent, Link, Opening, Record, Saving, Text};
use crate::ui::{Context, Task};

texts! {
    pub KEPT: "Your last level is kept under More, in Earlier levels.", "前のマップは「その他」の「前のマップ」にあります。";
}

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Map(MapControl),
    Stepper(StepperControl),
    Brush(Brush),
    Drawer(Drawer),
    Undo,
    Redo,
    Settings,
    Goal(Goal),
    /// Turns the settings or a unit's sheet to its second page, or back.
    Extras(bool),
    Objective(Option<rules::Task>),
    Shield,
    Upgrade(Upgrade),
    Name,
    Tip,
    Remove,
    Text,
    Field,
    Copy,
    Clear,
    /// Brings back the typed text that was last discarded.
    Retype,
    Load,
    Test,
    Play,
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
    Test(TestResult),
    /// The link to each of the player's other levels, and a few words on it.
    Earlier(Vec<(Link, Text)>),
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

pub struct Editor {
    pub document: Document<LevelFile>,
    /// The level on screen. Change it freely, then [`Editor::commit`] or [`Editor::revert`].
    pub level: Level,
    /// The level's first problem, as of the last commit.
    pub fault: Option<LevelError>,
    /// What the document's notes hold, once it has been read as a level.
    pub typed: Option<TypedText>,
    /// Whether the typed text is no level but something else that Load will open, such as a link to another game.
    pub opens_elsewhere: bool,
    pub brush: Brush,
    pub drawer: Drawer,
    /// Whether the open sheet shows its second page.
    pub shows_extras: bool,
    pub view: MapView,
    pub sheet: Option<OpenSheet>,
    /// The typed text that Discard last took away.
    pub discarded: Option<SavedText>,
    pub steppers: Steppers,
    /// The piece last put down, and when.
    pub landed: Option<(Square, f64)>,
    pub stroke: Stroke,
    pub dragged: Option<Dragged>,
}

impl Editor {
    pub fn open(opening: &Opening, cx: &mut Context) -> Self {
        let latest = |cx: &mut Context| Document::<LevelFile>::latest(cx.store);
        let example = LevelFile::of(&example_level());
        if let Some(resumed) = Document::<LevelFile>::resume(opening, cx.store) {
            // The example only stands in until the player has a level of their own.
            let stands_in = !resumed.is_stored() && *resumed.content() == example && !resumed.can_redo();
            let later = stands_in.then(|| latest(cx)).flatten().filter(|_| resumed.notes().typed.is_none());
            return Self::new(later.unwrap_or(resumed));
        }
        let (latest, text) = (latest(cx), Level::text_in(&opening.link));
        let Some(text) = text else {
            return Self::new(latest.unwrap_or_else(|| Document::new(example, cx.store)));
        };
        let Ok(level) = typed::draft(&text) else {
            // The link's text must not replace any that is waiting to be loaded.
            let latest = latest.filter(|it| it.notes().typed.as_ref().is_none_or(|typed| typed.text == text));
            let mut editor = Self::new(latest.unwrap_or_else(|| Document::new(example, cx.store)));
            editor.set_typed(Some(SavedText { text, base: None }));
            editor.sheet = Some(OpenSheet::Text);
            return editor;
        };
        let mut document = document::visit(&level, cx.store);
        if latest.is_some_and(|latest| latest.id() != document.id()) {
            cx.notify(KEPT);
        }
        // A level chosen from Earlier levels becomes the one that was last worked on.
        if opening.intent == Intent::Start {
            document.keep();
        }
        Self::new(document)
    }

    fn new(document: Document<LevelFile>) -> Self {
        let (level, mut view) = (document.content().level(), MapView::overview());
        view.interest = level.units.first().map(|unit| unit.square).unwrap_or_default();
        Self {
            fault: level.check().err(),
            typed: document.notes().typed.clone().map(TypedText::new),
            opens_elsewhere: false,
            document,
            level,
            brush: Brush::Ground(Terrain::Sand),
            drawer: Drawer::Land,
            shows_extras: false,
            view,
            sheet: None,
            discarded: None,
            steppers: Steppers::default(),
            landed: None,
            stroke: Stroke::default(),
            dragged: None,
        }
    }

    /// Takes up a brush, and opens its drawer.
    pub fn choose(&mut self, brush: Brush) {
        (self.brush, self.drawer) = (brush, Drawer::holding(brush).unwrap_or(self.drawer));
    }

    pub fn set_typed(&mut self, text: Option<SavedText>) {
        self.opens_elsewhere &= text.is_some();
        self.typed = text.map(TypedText::new);
        self.document.notes_mut().typed = self.typed.as_ref().map(|typed| typed.saved.clone());
    }

    /// What the text sheet holds.
    pub fn text(&self) -> &str {
        self.typed.as_ref().map_or(self.document.content().text(), |typed| &typed.saved.text)
    }

    /// Makes the changes a step for Undo. All that is changed on one opening of a sheet is one step.
    pub fn commit(&mut self) {
        let file = LevelFile::of(&self.level);
        let base = match &self.sheet {
            Some(OpenSheet::Settings(base) | OpenSheet::Unit(base, _)) => Some(LevelFile::of(base)),
            _ => None,
        };
        match base.filter(|base| base != self.document.content()) {
            Some(base) if base == file => self.document.undo(),
            Some(_) => self.document.amend(file),
            None => self.document.edit(file),
        }
        self.fault = self.level.check().err();
    }

    /// Shows the document's level, dropping what has been changed since the last commit.
    pub fn revert(&mut self) {
        self.level = self.document.content().level();
        self.fault = self.level.check().err();
    }

    /// The level as a battle. If it cannot be played, the player is shown why.
    pub fn battle(&mut self, cx: &mut Context) -> Option<Record<Tactics>> {
        let fault = match Setup::new(self.level.clone()) {
            Ok(setup) => return Some(Record::new(setup)),
            Err(fault) => fault,
        };
        fault.square.inspect(|&at| self.view.reveal(at));
        cx.notify(fault.problem);
        None
    }
}
