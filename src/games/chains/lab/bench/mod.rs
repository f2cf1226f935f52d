//! The lab: what each button, key and stroke does.

mod view;
mod voice;

use serde::{Deserialize, Serialize};

use super::brush::{Brush, PAINTS};
use super::hand::{Hand, Steer};
use super::layout::Layout;
use super::sheets::{self, Answer, Asking};
use super::show::Show;
use crate::games::chains::ai::{Advice, Adviser};
use crate::games::chains::art::sounds;
use crate::games::chains::field::{Cell, Field, Rows, Spot};
use crate::games::chains::rules::{Level, is_lost};
use crate::games::chains::study::{Experiment, Notebook, Notes};
use crate::play::Text;
use crate::ui::{Button, Gesture, Input, Key, Progress, Save, Scene, Store, Task, Ui, sound};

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

    fn act(&mut self, control: Control, ui: &mut Ui) {
        let (step, popping) = (self.step(), self.show.link().is_some());
        match control {
            Control::Mode(mode) => self.mode = mode,
            Control::Groups => self.groups_hidden ^= true,
            Control::Undo => {
                self.notebook.undo();
                self.refresh(ui);
            }
            Control::Redo => {
                self.notebook.redo();
                self.refresh(ui);
            }
            Control::StepBack => self.seek(step.saturating_sub(usize::from(!popping)), ui),
            Control::StepOn => {
                let from = step + usize::from(popping);
                self.seek(from, ui);
                self.play_to(from + 1, ui);
            }
            Control::Seek(step) => self.seek(step, ui),
            Control::Go => self.go(ui),
            Control::Ask => self.ask(ui),
            Control::Paste => self.asking = Some(Asking::Paste { text: String::new(), problem: None }),
            Control::ChoosePairs => self.asking = Some(Asking::Pairs),
            Control::Clear => self.write_field(Field::empty(self.notebook.field().rows()), ui),
            Control::Rows(rows) => match self.notebook.shown().with_rows(rows) {
                Ok(experiment) => self.write(experiment, ui),
                Err(problem) => ui.notify(problem),
            },
        }
        ui.play(sound::TICK);
        self.changed(ui);
    }

    fn go(&mut self, ui: &mut Ui) {
        match self.cue() {
            Cue::LetFall => {
                let mut field = self.notebook.field();
                let falls = field.settle();
                self.write_field(field, ui);
                self.show.fall(falls, field, ui);
            }
            Cue::Pause => self.seek(self.step(), ui),
            Cue::Play => self.play_to(usize::MAX, ui),
            Cue::Again => {
                self.seek(0, ui);
                self.play_to(usize::MAX, ui);
            }
            Cue::SeeAim(field) => self.write_field(field, ui),
            Cue::Nothing => {}
        }
    }

    /// The computer is asked about the field that the chain leaves.
    fn ask(&mut self, ui: &mut Ui) {
        self.seek(usize::MAX, ui);
        let shown = self.notebook.shown();
        if self.can_place() {
            let adviser = Adviser::new(&shown.field, &shown.pairs, shown.colours(), Level::Five);
            (self.mode, self.counsel) = (Mode::Pairs, Counsel::Thinking(Task::start(adviser)));
        } else {
            ui.notify(self.headline());
        }
    }

    fn steer(&mut self, steer: Steer, ui: &mut Ui) {
        if self.show.link().is_some() {
            self.notebook.seek(usize::MAX);
            self.show.skip();
            self.changed(ui);
        }
        let shown = self.notebook.shown();
        if !self.can_place() {
            return;
        }
        if steer != Steer::Drop {
            return self.hand.steer(steer, &shown.field, ui);
        }
        let falls = self.hand.falls(shown.pairs[0], &shown.field);
        self.write(shown.placed(self.hand.placement(&shown.field)), ui);
        self.show.fall(falls, self.notebook.field(), ui);
        self.play_to(usize::MAX, ui);
    }

    fn paint(&mut self, spot: Spot, gesture: &Gesture, ui: &mut Ui) {
        if self.show.link().is_some() {
            self.seek(self.step(), ui);
        }
        let shown = self.notebook.shown();
        let painted = shown.with_field(self.brush.apply(gesture, spot, self.layout.grid, shown.field));
        if painted == shown {
            return;
        }
        if std::mem::replace(&mut self.brush.recorded, true) {
            self.notebook.amend(painted);
        }
        self.write(painted, ui);
        ui.play(sounds::TURN);
    }

    fn answer(&mut self, answer: Answer, gesture: &Gesture, ui: &mut Ui) {
        let mut shown = self.notebook.shown();
        match (&mut self.asking, answer, gesture) {
            (Some(Asking::Paste { text, .. }), Answer::Text, Gesture::Edit(edited)) => {
                text.clone_from(edited)
            }
            (Some(Asking::Paste { text, problem }), Answer::Load, Gesture::Tap { .. }) => {
                match shown.pasted(text) {
                    Ok(experiment) => {
                        self.asking = None;
                        self.write(experiment, ui);
                    }
                    Err(reason) => {
                        *problem = Some(reason);
                        ui.play(sound::REFUSE);
                    }
                }
            }
            (_, Answer::Recolour { pair, upper }, Gesture::Tap { .. }) => {
                shown.pairs[pair] = sheets::recoloured(shown.pairs[pair], upper);
                self.write(shown, ui);
                ui.play(sounds::TURN);
            }
            (_, Answer::Close, Gesture::Tap { .. }) => self.asking = None,
            _ => {}
        }
    }

    fn dip(&mut self, paint: Cell, ui: &mut Ui) {
        self.brush.paint = paint;
        self.act(Control::Mode(Mode::Paint), ui);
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
