//! A puzzle or a match record that came in a link, with pairs of its own.

mod actions;
mod session;
mod view;

use crate::games::chains::rules::{Chains, Placement};
use crate::games::chains::scenes::shared::held_pair::PairControl;
use crate::games::chains::scenes::shared::untimed_well::UntimedWell;
use crate::games::chains::scenes::shared::words;
use crate::games::chains::study::custom::{CustomAttempt, Solver, Turn};
use crate::play::text::texts;
use crate::play::{Game, Opening, Saving, Session, Text};
use crate::ui::{Button, Context, Icon, Input, Key, Rect, Scene, Task, Ui};

texts! {
    STANDING: "{0}. Longest chain: {1}.", "{0}。最大{1}連鎖。";
    NOT_MET: "The goal was not met.", "クリア条件に届きませんでした。";
    SEARCHING: "Looking for an answer…", "答えをさがしています…";
    NOT_FOUND: "No answer was found in time, but there may be one.", "答えは見つかりませんでしたが、あるかもしれません。";
    NO_ANSWER: "This puzzle has no answer.", "この問題には答えがありません。";
    GARBAGE_NEXT: "After this pair, {0} garbage will fall.", "このペアのあと、おじゃまが{0}個落ちます。";
    TOTAL: "Popped so far: {0}.", "ここまでに消した数：{0}。";
    RECORDED: "In the link: {0}.", "リンクの手：{0}。";
    NEXT_MOVE: "Next move", "次の手";
}

/// How many buttons the toolbar has.
const TOOLS: usize = 5;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Pair(PairControl),
    Undo,
    Retry,
    Hint,
    /// Plays the move that the link records, or else redoes one.
    Forward,
    ToLab,
    CloseResult,
}

enum Hint {
    None,
    Searching(Task<Solver>),
    Place(Placement),
    DeadEnd,
    NotFound,
}

pub struct CustomPuzzleScene {
    session: Session<CustomAttempt>,
    well: UntimedWell,
    hint: Hint,
    /// The last answer found, from the first pair on. A player who follows it needs no second search.
    answer: Vec<Placement>,
}

impl CustomPuzzleScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let (well, answer) = Default::default();
        Ok(Self { session: Session::open(opening, cx.store)?, well, hint: Hint::None, answer })
    }

    fn attempt(&self) -> &CustomAttempt {
        self.session.state()
    }

    fn has_goal(&self) -> bool {
        self.attempt().puzzle.goal.is_some()
    }

    fn placed(&self) -> usize {
        self.session.record().actions().len()
    }

    fn can_place(&self) -> bool {
        !self.attempt().has_ended() && self.well.popping().is_none()
    }

    fn is_judged(&self) -> bool {
        self.has_goal() && self.attempt().has_ended() && self.well.is_settled()
    }

    fn next_move(&self) -> Option<Placement> {
        let undone = self.session.record().line().get(self.placed());
        self.attempt().recorded_move().or(undone.map(|undone| undone.0))
    }

    fn standing(&self) -> Text {
        STANDING.with(&[&session::progress(self.session.record()), &self.attempt().best])
    }

    fn headline(&self) -> Text {
        self.attempt().puzzle.goal.map_or_else(|| self.standing(), |goal| goal.words())
    }

    /// What is worth saying about the pair in hand, if anything.
    fn remark(&self) -> Option<Text> {
        let attempt = self.attempt();
        let (pair, later) = attempt.turns().split_first().filter(|_| !attempt.is_solved())?;
        let placed = |placement| pair.pair().map(|pair| words::placed(pair, placement));
        let amount = |turn: &Turn| match turn {
            Turn::Garbage(counts) => Some(counts.iter().copied().map(u32::from).sum::<u32>()),
            Turn::Pair(..) => None,
        };
        let garbage: u32 = later.iter().map_while(amount).sum();
        Some(match (&self.hint, attempt.recorded_move()) {
            (Hint::Searching(_), _) => SEARCHING,
            (&Hint::Place(placement), _) => words::TRY_THIS.with(&[&placed(placement)?]),
            (Hint::DeadEnd, _) if self.placed() == 0 => NO_ANSWER,
            (Hint::DeadEnd, _) => words::DEAD_END,
            (Hint::NotFound, _) => NOT_FOUND,
            _ if garbage > 0 => GARBAGE_NEXT.with(&[&garbage]),
            (_, Some(placement)) if !self.has_goal() => RECORDED.with(&[&placed(placement)?]),
            _ => TOTAL.with(&[&attempt.total()?]),
        })
    }
}

impl Scene for CustomPuzzleScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Pair(control) => {
                let steer = self.well.read(&input.with(control), &self.attempt().field(), cx);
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
            ("KeyZ", true) | ("KeyU" | "Comma", false) => Control::Undo,
            ("KeyN" | "Period", false) => Control::Forward,
            ("KeyR", false) => Control::Retry,
            ("KeyH", false) => Control::Hint,
            ("Escape", _) => Control::CloseResult,
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn update(&mut self, cx: &mut Context) {
        self.well.update(self.attempt().field().rows(), TOOLS, cx);
        self.take_hint(cx);
        if self.has_goal() && self.attempt().has_ended() {
            self.well.reveal_ending(self.attempt().is_solved(), cx);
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
            None if self.is_judged() => NOT_MET,
            None if attempt.has_ended() => self.headline(),
            None => {
                let status =
                    self.headline().then(&self.well.held_pair.describe(attempt.pairs()[0], &attempt.field()));
                status.then_all(self.remark())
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
        let mut buttons = vec![Button::new(Control::ToLab, words::TO_LAB).icon(Icon::Link)];
        if self.has_goal() && self.attempt().recorded_move().is_some() {
            buttons.push(Button::new(Control::Forward, NEXT_MOVE).icon(Icon::Next));
        }
        buttons.push(Button::ladder(Chains::NAME));
        buttons
    }
}
