//! The lab: its state, and where its inputs go.

mod actions;
mod brush;
mod readout;
mod sheets;
mod status;
mod view;
mod words;

use serde::{Deserialize, Serialize};

use crate::games::chains::ai::{Advice, Adviser};
use crate::games::chains::rules::field::{Field, Rows};
use crate::games::chains::rules::is_lost;
use crate::games::chains::scenes::shared::chain_animation::ChainAnimation;
use crate::games::chains::scenes::shared::held_pair::{HeldPair, Steer};
use crate::games::chains::scenes::shared::study_layout::StudyLayout;
use crate::games::chains::study::{History, LabPosition, SavedHistory};
use crate::play::Text;
use crate::ui::{Button, Input, Key, Progress, Save, Scene, Store, Task, Ui, sound};
use brush::{Brush, PAINTS};
use sheets::OpenSheet;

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
    /// The main button, which does what [`MainAction`] says.
    Go,
    Ask,
    Paste,
    ChoosePairs,
    Clear,
    Rows(Rows),
}

/// What the main button would do now.
#[derive(Clone, Copy, PartialEq)]
enum MainAction {
    LetFall,
    Pause,
    Play,
    SeeAim(Field),
    Again,
    Nothing,
}

enum AdviceState {
    None,
    Thinking(Task<Adviser>),
    Given(Advice),
}

/// What the lab stores beside its link: the undo history and the switches. Only the last lab worked in is
/// stored.
#[derive(Default, Serialize, Deserialize)]
struct Saved {
    #[serde(rename = "notebook")]
    history: SavedHistory,
    mode: Mode,
    groups_hidden: bool,
}

pub struct LabScene {
    history: History,
    mode: Mode,
    groups_hidden: bool,
    brush: Brush,
    held_pair: HeldPair,
    animation: ChainAnimation,
    advice: AdviceState,
    sheet: Option<OpenSheet>,
    layout: StudyLayout,
    /// The link that the list of links was last scrolled to.
    listed: Option<usize>,
    unsaved: bool,
}

/// A few words on a saved position.
pub fn describe(position: &LabPosition) -> Text {
    words::LAB_SUMMARY.with(&[&position.field.occupied().count()])
}

impl LabScene {
    pub fn new(position: LabPosition, store: &mut Store) -> Self {
        let saved: Saved = store.load(KEY).unwrap_or_default();
        let (history, Saved { mode, groups_hidden, .. }) = match History::resume(position, &saved.history) {
            Some(history) => (history, saved),
            None => (History::new(position), Saved::default()),
        };
        Self {
            history,
            mode,
            groups_hidden,
            brush: Brush::default(),
            held_pair: HeldPair::default(),
            animation: ChainAnimation::default(),
            advice: AdviceState::None,
            sheet: None,
            layout: StudyLayout::default(),
            listed: None,
            unsaved: false,
        }
    }

    /// How many links have popped on screen. While a chain is animated, the history is already at its end.
    fn step(&self) -> usize {
        self.animation.link().map_or(self.history.step(), |pop| pop.number as usize - 1)
    }

    fn floats(&self) -> bool {
        !self.history.field().floating().is_empty()
    }

    fn can_place(&self) -> bool {
        self.step() == self.history.pops().len() && !self.floats() && !is_lost(&self.history.field())
    }

    fn main_action(&self) -> MainAction {
        match self.advice {
            _ if self.floats() => MainAction::LetFall,
            _ if self.animation.link().is_some() => MainAction::Pause,
            _ if self.history.next_pop().is_some() => MainAction::Play,
            AdviceState::Given(Advice { aim: Some(aim), .. }) => MainAction::SeeAim(aim.field),
            _ if self.history.step() > 0 => MainAction::Again,
            _ => MainAction::Nothing,
        }
    }

    fn changed(&mut self, ui: &mut Ui) {
        self.unsaved = true;
        ui.autosave();
    }

    /// Drops the animation, the held pair's pose and the advice, after the field or the pairs have changed.
    fn refresh(&mut self, ui: &mut Ui) {
        self.animation.skip();
        self.held_pair.deal();
        self.advice = AdviceState::None;
        self.changed(ui);
    }

    fn edit(&mut self, position: LabPosition, ui: &mut Ui) {
        self.history.push(position);
        self.refresh(ui);
    }

    fn edit_field(&mut self, field: Field, ui: &mut Ui) {
        self.edit(self.history.shown().with_field(field), ui);
    }

    fn seek(&mut self, step: usize, ui: &mut Ui) {
        self.history.seek(step);
        self.refresh(ui);
    }

    /// Moves the history on to `step`, and animates the links on the way.
    fn play_to(&mut self, step: usize, ui: &Ui) {
        let from = self.history.step();
        self.history.seek(step);
        self.animation.pop(&self.history.pops()[from..self.history.step()], ui);
    }
}

impl Scene for LabScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Some(spot) = input.on() {
            self.paint(spot, &input.gesture, ui);
        } else if let Some(control) = input.on() {
            self.sheet_input(control, &input.gesture, ui);
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(paint) = input.tapped() {
            self.choose_paint(paint, ui);
        } else if let Some(steer) = self.held_pair.read(input, self.layout.grid, &self.history.field()) {
            self.steer(steer, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = HeldPair::key(key, ui).filter(|_| self.mode == Mode::Pairs) {
            if !key.repeat || matches!(steer, Steer::Shift(_)) {
                self.steer(steer, ui);
            }
            return true;
        }
        let digit = key.name.strip_prefix("Digit").and_then(|digit| digit.parse::<usize>().ok());
        if let Some(&paint) =
            digit.and_then(|digit| PAINTS.get(digit.checked_sub(1)?)).filter(|_| !key.command)
        {
            self.choose_paint(paint, ui);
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
                Saved { history: self.history.saved(), mode: self.mode, groups_hidden: self.groups_hidden };
            ui.store.save(KEY, &saved);
        }
        self.animation.update(ui);
        if let AdviceState::Thinking(task) = &mut self.advice
            && let Some(answer) = task.take()
        {
            self.advice = answer.map_or(AdviceState::None, AdviceState::Given);
            if let Some(advice) = answer {
                self.held_pair.go_to(advice.placement, &self.history.field());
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

    /// The lab always saves as [`Progress::Fresh`], so that it never replaces a real game under Continue.
    fn save(&self) -> Option<Save> {
        Some(Save::new(self.history.position().link(), &(), Progress::Fresh))
    }

    fn more(&self) -> Vec<Button> {
        self.more_buttons()
    }
}
