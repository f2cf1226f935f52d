//! What each button and stroke does.

use super::{Bench, Control, Counsel, Cue, Mode};
use crate::games::chains::ai::Adviser;
use crate::games::chains::art::sounds;
use crate::games::chains::field::{Cell, Field, Spot};
use crate::games::chains::lab::hand::Steer;
use crate::games::chains::lab::sheets::{self, Answer, Asking};
use crate::games::chains::rules::Level;
use crate::ui::{Gesture, Task, Ui, sound};

impl Bench {
    pub(super) fn act(&mut self, control: Control, ui: &mut Ui) {
        let (step, popping) = (self.step(), self.show.link().is_some());
        match control {
            Control::Mode(mode) => {
                self.mode = mode;
                // No pair can enter until the chain is over.
                if mode == Mode::Pairs && self.cue() == Cue::Play {
                    self.go(ui);
                }
            }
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

    pub(super) fn steer(&mut self, steer: Steer, ui: &mut Ui) {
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

    pub(super) fn paint(&mut self, spot: Spot, gesture: &Gesture, ui: &mut Ui) {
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

    pub(super) fn answer(&mut self, answer: Answer, gesture: &Gesture, ui: &mut Ui) {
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

    pub(super) fn dip(&mut self, paint: Cell, ui: &mut Ui) {
        self.brush.paint = paint;
        self.act(Control::Mode(Mode::Paint), ui);
    }
}
