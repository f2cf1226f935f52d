//! What each button and stroke does.

use super::sheets::{self, OpenSheet, SheetControl};
use super::{AdviceState, Control, LabScene, MainAction, Mode};
use crate::games::chains::ai::Adviser;
use crate::games::chains::art::sounds;
use crate::games::chains::rules::Level;
use crate::games::chains::rules::field::{Cell, Field, Spot};
use crate::games::chains::scenes::shared::held_pair::Steer;
use crate::ui::{Gesture, Task, Ui, sound};

impl LabScene {
    pub(super) fn act(&mut self, control: Control, ui: &mut Ui) {
        let (step, popping) = (self.step(), self.animation.link().is_some());
        match control {
            Control::Mode(mode) => {
                self.mode = mode;
                // No pair can enter until the chain is over, so switching to pairs plays the chain.
                if mode == Mode::Pairs && self.main_action() == MainAction::Play {
                    self.go(ui);
                }
            }
            Control::Groups => self.groups_hidden ^= true,
            Control::Undo => {
                self.history.undo();
                self.refresh(ui);
            }
            Control::Redo => {
                self.history.redo();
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
            Control::Paste => self.sheet = Some(OpenSheet::Paste { text: String::new(), problem: None }),
            Control::ChoosePairs => self.sheet = Some(OpenSheet::Pairs),
            Control::Clear => self.edit_field(Field::empty(self.history.field().rows()), ui),
            Control::Rows(rows) => match self.history.shown().with_rows(rows) {
                Ok(position) => self.edit(position, ui),
                Err(problem) => ui.notify(problem),
            },
        }
        ui.play(sound::TICK);
        self.changed(ui);
    }

    fn go(&mut self, ui: &mut Ui) {
        match self.main_action() {
            MainAction::LetFall => {
                let mut field = self.history.field();
                let falls = field.settle();
                self.edit_field(field, ui);
                self.animation.fall(falls, field, ui);
            }
            MainAction::Pause => self.seek(self.step(), ui),
            MainAction::Play => self.play_to(usize::MAX, ui),
            MainAction::Again => {
                self.seek(0, ui);
                self.play_to(usize::MAX, ui);
            }
            MainAction::SeeAim(field) => self.edit_field(field, ui),
            MainAction::Nothing => {}
        }
    }

    /// Skips to the end of the chain, and asks the computer where it would put the pair there.
    fn ask(&mut self, ui: &mut Ui) {
        self.seek(usize::MAX, ui);
        let shown = self.history.shown();
        if self.can_place() {
            let adviser = Adviser::new(&shown.field, &shown.pairs, shown.colours(), Level::Five);
            (self.mode, self.advice) = (Mode::Pairs, AdviceState::Thinking(Task::start(adviser)));
        } else {
            ui.notify(self.headline());
        }
    }

    pub(super) fn steer(&mut self, steer: Steer, ui: &mut Ui) {
        if self.animation.link().is_some() {
            self.history.seek(usize::MAX);
            self.animation.skip();
            self.changed(ui);
        }
        let shown = self.history.shown();
        if !self.can_place() {
            return;
        }
        if steer != Steer::Drop {
            return self.held_pair.steer(steer, &shown.field, ui);
        }
        let falls = self.held_pair.falls(shown.pairs[0], &shown.field);
        self.edit(shown.placed(self.held_pair.placement(&shown.field)), ui);
        self.animation.fall(falls, self.history.field(), ui);
        self.play_to(usize::MAX, ui);
    }

    pub(super) fn paint(&mut self, spot: Spot, gesture: &Gesture, ui: &mut Ui) {
        if self.animation.link().is_some() {
            self.seek(self.step(), ui);
        }
        let shown = self.history.shown();
        let painted = shown.with_field(self.brush.apply(gesture, spot, self.layout.grid, shown.field));
        if painted == shown {
            return;
        }
        if std::mem::replace(&mut self.brush.recorded, true) {
            self.history.amend(painted);
        }
        self.edit(painted, ui);
        ui.play(sounds::TURN);
    }

    pub(super) fn sheet_input(&mut self, control: SheetControl, gesture: &Gesture, ui: &mut Ui) {
        let mut shown = self.history.shown();
        match (&mut self.sheet, control, gesture) {
            (Some(OpenSheet::Paste { text, .. }), SheetControl::Text, Gesture::Edit(edited)) => {
                text.clone_from(edited)
            }
            (Some(OpenSheet::Paste { text, problem }), SheetControl::Load, Gesture::Tap { .. }) => {
                match shown.pasted(text) {
                    Ok(position) => {
                        self.sheet = None;
                        self.edit(position, ui);
                    }
                    Err(reason) => {
                        *problem = Some(reason);
                        ui.play(sound::REFUSE);
                    }
                }
            }
            (_, SheetControl::Recolour { pair, upper }, Gesture::Tap { .. }) => {
                shown.pairs[pair] = sheets::recoloured(shown.pairs[pair], upper);
                self.edit(shown, ui);
                ui.play(sounds::TURN);
            }
            (_, SheetControl::Close, Gesture::Tap { .. }) => self.sheet = None,
            _ => {}
        }
    }

    pub(super) fn choose_paint(&mut self, paint: Cell, ui: &mut Ui) {
        self.brush.paint = paint;
        self.act(Control::Mode(Mode::Paint), ui);
    }
}
