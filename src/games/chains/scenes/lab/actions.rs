//! What each button and stroke does.

use super::brush::BrushControl;
use super::history::Mode;
use super::puzzle_sheet::{self, PuzzleControl};
use super::sheets::{OpenSheet, SheetControl};
use super::{AdviceState, Check, Control, LabScene, MainAction};
use crate::games::chains::ai::{Adviser, Form, Style};
use crate::games::chains::art::sounds;
use crate::games::chains::rules::field::{Field, Spot};
use crate::games::chains::rules::{Chains, is_lost};
use crate::games::chains::scenes::shared::held_pair::Steer;
use crate::games::chains::study::custom::{CustomAttempt, CustomPuzzle, Solver};
use crate::games::chains::study::practice::form_in;
use crate::play::{Game, Link};
use crate::ui::{Context, Gesture, Pasted, Task, sound};

impl LabScene {
    pub(super) fn act(&mut self, control: Control, cx: &mut Context) {
        let (step, popping) = (self.step(), self.animation.link().is_some());
        match control {
            Control::Brush(BrushControl::Cell(_))
            | Control::Pair(_)
            | Control::Sheet(_)
            | Control::Puzzle(_) => return,
            Control::Brush(BrushControl::Paint(paint)) => {
                self.brush.paint = paint;
                self.history.document.notes_mut().mode = Mode::Paint;
            }
            Control::Mode(mode) => {
                self.history.document.notes_mut().mode = mode;
                // No pair can enter until the chain is over, so switching to pairs plays the chain.
                if mode == Mode::Pairs && self.main_action() == MainAction::Play {
                    self.go(cx);
                }
            }
            Control::Groups => self.history.document.notes_mut().groups_hidden ^= true,
            Control::Undo => {
                self.history.undo();
                self.start_afresh();
            }
            Control::Redo => {
                self.history.redo();
                self.start_afresh();
            }
            Control::StepBack => self.seek(step.saturating_sub(usize::from(!popping))),
            Control::StepOn => {
                let from = step + usize::from(popping);
                self.seek(from);
                self.play_to(from + 1, cx);
            }
            Control::Seek(step) => self.seek(step),
            Control::Go => self.go(cx),
            Control::Ask => self.ask(cx),
            Control::Paste => self.sheet = Some(OpenSheet::Paste(Pasted::default())),
            Control::ChoosePairs if self.history.shown().goal().is_none() => {
                self.sheet = Some(OpenSheet::Pairs)
            }
            Control::ChoosePairs | Control::MakePuzzle => {
                let shown = self.history.shown();
                if matches!(control, Control::MakePuzzle) && shown.goal().is_none() {
                    self.edit(shown.with_task(&shown.chosen_pairs(), Some(puzzle_sheet::FIRST_GOAL)));
                }
                (self.sheet, self.check) = (Some(OpenSheet::Puzzle), Check::None)
            }
            Control::Export => self.sheet = Some(OpenSheet::Export),
            Control::Clear => {
                let shown = self.history.shown();
                self.history.fork(shown.with_field(Field::empty(shown.field.rows())), cx.store);
                self.start_afresh();
            }
            Control::Rows(rows) => match self.history.shown().with_rows(rows) {
                Ok(position) => self.edit(position),
                Err(problem) => cx.notify(problem),
            },
        }
        cx.play(sound::TICK);
    }

    fn go(&mut self, cx: &mut Context) {
        match self.main_action() {
            MainAction::LetFall => {
                let mut field = self.history.field();
                let falls = field.settle();
                self.edit_field(field);
                self.animation.fall(falls, field, cx);
            }
            MainAction::Pause => self.seek(self.step()),
            MainAction::Play => self.play_to(usize::MAX, cx),
            MainAction::Again => {
                self.seek(0);
                self.play_to(usize::MAX, cx);
            }
            MainAction::SeeAim(field) => self.edit_field(field),
            MainAction::Nothing => {}
        }
    }

    /// Asks the computer where it would put the pair once the chain is over. The chain stays at its step.
    fn ask(&mut self, cx: &mut Context) {
        let end = self.history.shown().with_field(self.history.last_field());
        if self.floats() || is_lost(&end.field) {
            return cx.notify(self.why_no_pair(&end.field));
        }
        if self.can_place() {
            self.history.document.notes_mut().mode = Mode::Pairs;
        }
        let style = Style { form: form_in(&end.field, Form::Gtr), ..Style::BEST };
        let adviser = Adviser::with_style(&end.field, &end.pairs, end.colours(), style);
        self.advice = AdviceState::Thinking(Task::start(adviser));
    }

    pub(super) fn steer(&mut self, steer: Steer, cx: &mut Context) {
        if self.animation.link().is_some() {
            self.history.seek(usize::MAX);
            self.animation.skip();
        }
        let shown = self.history.shown();
        if !self.can_place() {
            return cx.notify(self.why_no_pair(&shown.field));
        }
        if steer != Steer::Drop {
            return self.held_pair.steer(steer, &shown.field, cx);
        }
        let falls = self.held_pair.falls(shown.pairs[0], &shown.field);
        self.edit(shown.placed(self.held_pair.placement(&shown.field)));
        self.animation.fall(falls, self.history.field(), cx);
        self.play_to(usize::MAX, cx);
    }

    pub(super) fn paint(&mut self, spot: Spot, gesture: &Gesture, cx: &mut Context) {
        if self.animation.link().is_some() {
            self.seek(self.step());
        }
        let shown = self.history.shown();
        let painted = shown.with_field(self.brush.apply(gesture, spot, self.layout.grid, shown.field));
        if painted == shown {
            return;
        }
        if std::mem::replace(&mut self.brush.recorded, true) {
            self.history.amend(painted);
        }
        self.edit(painted);
        cx.play(sounds::TURN);
    }

    pub(super) fn puzzle_input(&mut self, control: PuzzleControl, cx: &mut Context) {
        let shown = self.history.shown();
        match control {
            PuzzleControl::Close => (self.sheet, self.check) = (None, Check::None),
            PuzzleControl::Check => {
                // A second answer is enough to show that the first is not the only one.
                let solver = Solver::new(&CustomAttempt::start(&shown.puzzle()), 2, Solver::BUDGET);
                self.check = solver.map(Task::start).map_or(Check::None, Check::Counting);
            }
            _ => self.edit(puzzle_sheet::edited(shown, control)),
        }
        cx.play(sound::TICK);
    }

    pub(super) fn sheet_input(&mut self, control: SheetControl, gesture: &Gesture, cx: &mut Context) {
        let mut shown = self.history.shown();
        match (&mut self.sheet, control, gesture) {
            (Some(OpenSheet::Paste(pasted)), SheetControl::Text, Gesture::Edit(text)) => {
                *pasted = Pasted::new(text)
            }
            (Some(OpenSheet::Paste(pasted)), SheetControl::Load, Gesture::Tap { .. }) => {
                let take = |link: &Link, _: &str| {
                    let is_field = link.game() == Chains::NAME
                        && !CustomPuzzle::is_in(link)
                        && ["field", "lab"].iter().any(|key| link.has(key));
                    Ok(is_field.then(|| shown.pasted(link)).transpose()?)
                };
                if let Some(position) = pasted.load(Chains::NAME, take, cx) {
                    self.sheet = None;
                    self.edit(position);
                } else if pasted.problem.is_some() {
                    cx.play(sound::REFUSE);
                }
            }
            (_, SheetControl::Recolour { pair, upper }, Gesture::Tap { .. }) => {
                shown.pairs[pair] = puzzle_sheet::recoloured(shown.pairs[pair], upper);
                self.edit(shown);
                cx.play(sounds::TURN);
            }
            (_, SheetControl::Close, Gesture::Tap { .. }) => self.sheet = None,
            _ => {}
        }
    }
}
