//! One puzzle being played.

mod actions;
mod session;
mod view;

use crate::games::chains::rules::{Chains, Placement};
use crate::games::chains::scenes::shared::held_pair::PairControl;
use crate::games::chains::scenes::shared::untimed_well::UntimedWell;
use crate::games::chains::scenes::shared::{links, words};
use crate::games::chains::study::puzzles::{self, Attempt, Puzzle, Solved, Stars};
use crate::play::text::texts;
use crate::play::{Game, Opening, Saving, Session, Text};
use crate::ui::{Button, Context, Icon, Input, Key, Rect, Request, Scene, Ui};

texts! {
    POP_ONE: "Pop a group with {0}.", "{0}で消しましょう。";
    MAKE_CHAIN: "Make {2} {0}-chain with {1}.", "{1}で{0}連鎖しましょう。{2}";
    THIS_PAIR: "this pair", "このペア";
    TWO_PAIRS: "these two pairs", "2組のペア";
    THREE_PAIRS: "these three pairs", "3組のペア";
    TOO_SHORT: "Your chain had {0} {0?link|links}, and it takes {1}.", "{0}連鎖でした。{1}連鎖をねらいましょう。";
    NO_POP: "Nothing popped, and there are no more pairs.", "何も消えないまま、ペアがなくなりました。";
}

/// How many buttons the toolbar has.
const TOOLS: usize = 6;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Pair(PairControl),
    Undo,
    Retry,
    Hint,
    Next,
    CloseResult,
}

#[derive(Clone, Copy, PartialEq)]
enum Hint {
    None,
    Place(Placement),
    DeadEnd,
}

pub struct PuzzleScene {
    session: Session<Attempt>,
    well: UntimedWell,
    hint: Hint,
    /// The puzzles of the list that have been solved, for the result to count.
    solved: Solved,
}

fn task(puzzle: &Puzzle) -> Text {
    let pairs = &[THIS_PAIR, TWO_PAIRS, THREE_PAIRS][puzzle.pairs.len() - 1];
    let article = Text::new(if puzzle.goal == 8 { "an" } else { "a" }, "");
    if puzzle.goal == 1 { POP_ONE.with(&[pairs]) } else { MAKE_CHAIN.with(&[&puzzle.goal, pairs, &article]) }
}

impl PuzzleScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let (well, solved) = Default::default();
        let mut scene = Self { session: Session::open(opening, cx.store)?, well, hint: Hint::None, solved };
        scene.refresh(cx);
        Ok(scene)
    }

    fn attempt(&self) -> &Attempt {
        self.session.state()
    }

    fn can_place(&self) -> bool {
        !self.attempt().has_ended() && self.well.popping().is_none()
    }

    fn is_judged(&self) -> bool {
        self.attempt().has_ended() && self.well.is_settled()
    }

    fn shortfall(&self) -> Text {
        let Attempt { best, puzzle, .. } = *self.attempt();
        if best == 0 { NO_POP } else { TOO_SHORT.with(&[&best, &puzzle.goal]) }
    }

    fn remark(&self) -> Text {
        let attempt = self.attempt();
        match self.hint {
            Hint::Place(placement) => words::TRY_THIS.with(&[&words::placed(attempt.pairs[0], placement)]),
            Hint::DeadEnd => words::DEAD_END,
            Hint::None if attempt.puzzle.number == 1 => words::HOW_TO_STEER,
            Hint::None => attempt.puzzle.chapter.tip(),
        }
    }
}

impl Scene for PuzzleScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Pair(control) => {
                let steer = self.well.read(&input.with(control), &self.session.state().field, cx);
                self.steer(steer, cx);
            }
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        if !key.down {
            return false;
        }
        if let Some(steer) = UntimedWell::key(key, cx).filter(|_| !self.is_judged()) {
            self.steer(steer, cx);
            return true;
        }
        let control = match (key.name.as_str(), key.command) {
            ("KeyZ", true) | ("KeyU", false) => Control::Undo,
            ("KeyR", false) => Control::Retry,
            ("KeyH", false) => Control::Hint,
            ("KeyN", false) => Control::Next,
            ("Escape", _) => Control::CloseResult,
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.solved = Solved::load(cx.store);
        self.limit_stars(Stars::default(), cx);
    }

    fn update(&mut self, cx: &mut Context) {
        self.well.update(puzzles::ROWS, TOOLS, cx);
        let has_ended = self.attempt().has_ended() && !self.session.has_changed();
        if has_ended && self.well.reveal_ending(self.attempt().is_solved(), cx) {
            self.solved = Solved::load(cx.store);
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let attempt = self.attempt();
        match self.well.popping() {
            Some(pop) => words::N_CHAIN.with(&[&pop.number]),
            None if self.is_judged() && attempt.is_solved() => words::SOLVED,
            None if self.is_judged() => self.shortfall(),
            None if attempt.has_ended() => task(attempt.puzzle),
            None => {
                let status = task(attempt.puzzle)
                    .then(&self.well.held_pair.describe(attempt.pairs[0], &attempt.field));
                if self.hint == Hint::None { status } else { status.then(&self.remark()) }
            }
        }
    }

    fn kept_clear(&self) -> Option<Rect> {
        Some(self.well.steering_rows())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        vec![
            Button::new(Request::Visit(links::puzzle_in_lab(self.attempt().puzzle)), words::TO_LAB)
                .icon(Icon::Link),
            Button::ladder(Chains::NAME),
        ]
    }
}
