//! The lab: its state, and where its inputs go.

mod actions;
mod view;
mod voice;

use serde::{Deserialize, Serialize};

use super::brush::{Brush, PAINTS};
use super::hand::{Hand, Steer};
use super::layout::Layout;
use super::sheets::Asking;
use super::show::Show;
use crate::games::chains::ai::{Advice, Adviser};
use crate::games::chains::field::{Field, Rows};
use crate::games::chains::rules::is_lost;
use crate::games::chains::study::{Experiment, Notebook, Notes};
use crate::play::Text;
use crate::ui::{Button, Input, Key, Progress, Save, Scene, Store, Task, Ui, sound};

const KEY: &str = "chains.lab";

#[derive(Clone, Copy, Default, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    #[default]
    Paint,
    Pairs,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Mode(Mode),
    Undo,
    Redo,
    Groups,
    StepBack,
    StepOn,
    Seek(usize),
    /// The main button, which does what [`Cue`] says.
    Go,
    Ask,
    Paste,
    ChoosePairs,
    Clear,
    Rows(Rows),
}

/// What the main button would do now.
#[derive(Clone, Copy, PartialEq)]
enum Cue {
    LetFall,
    Pause,
    Play,
    SeeAim(Field),
    Again,
    Nothing,
}

enum Counsel {
    None,
    Thinking(Task<Adviser>),
    Given(Advice),
}

/// What a link lacks, for the lab that was last worked in.
#[derive(Default, Serialize, Deserialize)]
struct Saved {
    notebook: Notes,
    mode: Mode,
    groups_hidden: bool,
}

pub struct Bench {
    notebook: Notebook,
    mode: Mode,
    groups_hidden: bool,
    brush: Brush,
    hand: Hand,
    show: Show,
    counsel: Counsel,
    asking: Option<Asking>,
    layout: Layout,
    /// The link that the list of links was last scrolled to.
    listed: Option<usize>,
    unsaved: bool,
}

impl Bench {
    pub fn new(experiment: Experiment, store: &mut Store) -> Self {
        let saved: Saved = store.load(KEY).unwrap_or_default();
        let (notebook, Saved { mode, groups_hidden, .. }) =
            match Notebook::resume(experiment, &saved.notebook) {
                Some(notebook) => (notebook, saved),
                None => (Notebook::new(experiment), Saved::default()),
            };
        Self {
            notebook,
            mode,
            groups_hidden,
            brush: Brush::default(),
            hand: Hand::default(),
            show: Show::default(),
            counsel: Counsel::None,
            asking: None,
            layout: Layout::default(),
            listed: None,
            unsaved: false,
        }
    }

    /// How many links are seen to have popped, which lags behind the notebook while a chain plays.
    fn step(&self) -> usize {
        self.show.link().map_or(self.notebook.step(), |pop| pop.number as usize - 1)
    }

    fn floats(&self) -> bool {
        !self.notebook.field().floating().is_empty()
    }

    fn can_place(&self) -> bool {
        self.step() == self.notebook.pops().len() && !self.floats() && !is_lost(&self.notebook.field())
    }

    fn cue(&self) -> Cue {
        match self.counsel {
            _ if self.floats() => Cue::LetFall,
            _ if self.show.link().is_some() => Cue::Pause,
            _ if self.notebook.next_pop().is_some() => Cue::Play,
            Counsel::Given(Advice { aim: Some(aim), .. }) => Cue::SeeAim(aim.field),
            _ if self.notebook.step() > 0 => Cue::Again,
            _ => Cue::Nothing,
        }
    }

    fn changed(&mut self, ui: &mut Ui) {
        self.unsaved = true;
        ui.autosave();
    }

    /// The field or pairs have changed, so whatever was worked out for the old ones goes.
    fn refresh(&mut self, ui: &mut Ui) {
        self.show.skip();
        self.hand.deal();
        self.counsel = Counsel::None;
        self.changed(ui);
    }

    fn write(&mut self, experiment: Experiment, ui: &mut Ui) {
        self.notebook.write(experiment);
        self.refresh(ui);
    }

    fn write_field(&mut self, field: Field, ui: &mut Ui) {
        self.write(self.notebook.shown().with_field(field), ui);
    }

    fn seek(&mut self, step: usize, ui: &mut Ui) {
        self.notebook.seek(step);
        self.refresh(ui);
    }

    /// Pops the links from where the notebook is up to `step`.
    fn play_to(&mut self, step: usize, ui: &Ui) {
        let from = self.notebook.step();
        self.notebook.seek(step);
        self.show.pop(&self.notebook.pops()[from..self.notebook.step()], ui);
    }
}

impl Scene for Bench {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Some(spot) = input.on() {
            self.paint(spot, &input.gesture, ui);
        } else if let Some(answer) = input.on() {
            self.answer(answer, &input.gesture, ui);
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(paint) = input.tapped() {
            self.dip(paint, ui);
        } else if let Some(steer) = self.hand.read(input, self.layout.grid, &self.notebook.field()) {
            self.steer(steer, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = Hand::key(key, ui).filter(|_| self.mode == Mode::Pairs) {
            if !key.repeat || matches!(steer, Steer::Shift(_)) {
                self.steer(steer, ui);
            }
            return true;
        }
        let digit = key.name.strip_prefix("Digit").and_then(|digit| digit.parse::<usize>().ok());
        if let Some(&paint) =
            digit.and_then(|digit| PAINTS.get(digit.checked_sub(1)?)).filter(|_| !key.command)
        {
            self.dip(paint, ui);
            return true;
        }
        let control = match (key.name.as_str(), key.command) {
            ("KeyZ", true) if key.shift => Control::Redo,
            ("KeyZ", true) | ("KeyU", false) => Control::Undo,
            ("KeyY", _) => Control::Redo,
            ("KeyV", _) => Control::Paste,
            ("Comma", false) => Control::StepBack,
            ("Period", false) => Control::StepOn,
            ("KeyP", false) => Control::Go,
            ("KeyG", false) => Control::Groups,
            ("KeyH", false) => Control::Ask,
            ("KeyM", false) => {
                Control::Mode(if self.mode == Mode::Paint { Mode::Pairs } else { Mode::Paint })
            }
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        if std::mem::take(&mut self.unsaved) {
            let saved =
                Saved { notebook: self.notebook.notes(), mode: self.mode, groups_hidden: self.groups_hidden };
            ui.store.save(KEY, &saved);
        }
        self.show.update(ui);
        if let Counsel::Thinking(task) = &mut self.counsel
            && let Some(answer) = task.take()
        {
            self.counsel = answer.map_or(Counsel::None, Counsel::Given);
            if let Some(advice) = answer {
                self.hand.go_to(advice.placement, &self.notebook.field());
                ui.play(sound::CHIME);
            }
        }
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        self.sentence()
    }

    /// The lab takes no place on the shelf from a real game.
    fn save(&self) -> Option<Save> {
        Some(Save::new(self.notebook.experiment().link(), &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        self.more_buttons()
    }
}
