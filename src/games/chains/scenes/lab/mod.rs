//! The lab: its state, and where its inputs go.

mod actions;
mod brush;
mod history;
mod puzzle_sheet;
mod readout;
mod sheets;
mod status;
mod view;
mod words;

use crate::games::chains::ai::{Advice, Adviser};
use crate::games::chains::rules::field::{Field, Rows};
use crate::games::chains::rules::is_lost;
use crate::games::chains::scenes::shared::chain_animation::ChainAnimation;
use crate::games::chains::scenes::shared::held_pair::{HeldPair, PairControl};
use crate::games::chains::scenes::shared::study_layout::StudyLayout;
use crate::games::chains::scenes::shared::untimed_well::UntimedWell;
use crate::games::chains::study::LabPosition;
use crate::games::chains::study::custom::{Answers, Solver};
use crate::play::{Opening, Saving, Text};
use crate::ui::{Button, Context, Frame, Input, Key, Scene, Task, Ui, sound};
use brush::{Brush, BrushControl, PAINTS};
use history::{History, Mode};
pub use history::{summary, upgrade};
use puzzle_sheet::PuzzleControl;
use sheets::{OpenSheet, SheetControl};

/// How many buttons the toolbar has.
const TOOLS: usize = 6;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Brush(BrushControl),
    Pair(PairControl),
    Sheet(SheetControl),
    Puzzle(PuzzleControl),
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
    MakePuzzle,
    Export,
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

/// The count of a puzzle's answers.
enum Check {
    None,
    Counting(Task<Solver>),
    Done(Answers),
}

pub struct LabScene {
    history: History,
    brush: Brush,
    held_pair: HeldPair,
    animation: ChainAnimation,
    advice: AdviceState,
    check: Check,
    sheet: Option<OpenSheet>,
    layout: StudyLayout,
    /// The link that the list of links was last scrolled to.
    listed: Option<usize>,
    /// Whether that list is to be scrolled in this frame.
    must_scroll: bool,
}

impl LabScene {
    pub fn open(position: LabPosition, opening: &Opening, cx: &mut Context) -> Self {
        Self {
            history: History::open(position, opening, cx.store),
            brush: Brush::default(),
            held_pair: HeldPair::default(),
            animation: ChainAnimation::default(),
            advice: AdviceState::None,
            check: Check::None,
            sheet: None,
            layout: StudyLayout::default(),
            listed: None,
            must_scroll: false,
        }
    }

    fn mode(&self) -> Mode {
        self.history.document.notes().mode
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

    /// Drops the animation, the held pair's pose, the advice and the check, after the field or the pairs have changed.
    fn start_afresh(&mut self) {
        self.animation.skip();
        self.held_pair.deal();
        (self.advice, self.check) = (AdviceState::None, Check::None);
    }

    fn edit(&mut self, position: LabPosition) {
        self.history.push(position);
        self.start_afresh();
    }

    fn edit_field(&mut self, field: Field) {
        self.edit(self.history.shown().with_field(field));
    }

    /// The pair in hand and the advice are for the end of the chain, so they stay as they are.
    fn seek(&mut self, step: usize) {
        self.history.seek(step);
        self.animation.skip();
    }

    /// Moves the history on to `step`, and animates the links on the way.
    fn play_to(&mut self, step: usize, cx: &Context) {
        let from = self.history.step();
        self.history.seek(step);
        self.animation.pop(&self.history.pops()[from..self.history.step()], cx);
    }
}

impl Scene for LabScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Brush(BrushControl::Cell(spot)) => self.paint(spot, &input.gesture, cx),
            Control::Sheet(control) => self.sheet_input(control, &input.gesture, cx),
            Control::Puzzle(control) if input.is_tap() => self.puzzle_input(control, cx),
            Control::Pair(control) => {
                if let Some(steer) =
                    self.held_pair.read(&input.with(control), self.layout.grid, &self.history.field(), cx)
                {
                    self.steer(steer, cx);
                }
            }
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = UntimedWell::key(key, cx).filter(|_| self.mode() == Mode::Pairs) {
            if let Some(steer) = steer {
                self.steer(steer, cx);
            }
            return true;
        }
        let digit = key.name.strip_prefix("Digit").and_then(|digit| digit.parse::<usize>().ok());
        if let Some(&paint) =
            digit.and_then(|digit| PAINTS.get(digit.checked_sub(1)?)).filter(|_| !key.command)
        {
            self.act(Control::Brush(BrushControl::Paint(paint)), cx);
            return true;
        }
        let control = match (key.name.as_str(), key.command) {
            ("KeyZ", true) if key.shift => Control::Redo,
            ("KeyZ", true) | ("KeyU", false) => Control::Undo,
            ("KeyY", _) => Control::Redo,
            ("KeyV", false) => Control::Paste,
            ("Comma", false) => Control::StepBack,
            ("Period", false) => Control::StepOn,
            ("KeyP", false) => Control::Go,
            ("KeyG", false) => Control::Groups,
            ("KeyH", false) => Control::Ask,
            ("KeyM", false) => {
                Control::Mode(if self.mode() == Mode::Paint { Mode::Pairs } else { Mode::Paint })
            }
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn update(&mut self, cx: &mut Context) {
        self.animation.update(cx);
        if let AdviceState::Thinking(task) = &mut self.advice
            && let Some(answer) = task.take()
        {
            self.advice = answer.map_or(AdviceState::None, AdviceState::Given);
            if let Some(advice) = answer {
                self.held_pair.go_to(advice.placement, &self.history.last_field());
                cx.play(sound::CHIME);
                if !self.can_place() {
                    cx.notify(self.advice_after_chain(&advice));
                }
            }
        }
        if let Check::Counting(task) = &mut self.check
            && let Some(answers) = task.take()
        {
            cx.play(sound::CHIME);
            self.check = Check::Done(answers);
        }
        let step = self.step();
        self.must_scroll = self.listed.replace(step) != Some(step);
        let lay_out = if self.mode() == Mode::Paint { StudyLayout::for_painting } else { StudyLayout::new };
        self.layout = lay_out(&Frame::new(cx.safe, TOOLS), self.history.field().rows());
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        self.sentence()
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.history.document)
    }

    fn more(&self) -> Vec<Button<Control>> {
        self.more_buttons()
    }
}
