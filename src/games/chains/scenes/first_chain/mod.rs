//! The first minute on screen. The next visit goes on from the first board that is not cleared.

use super::shared::chain_animation::ChainAnimation;
use super::shared::held_pair::{HeldPair, PairControl, Steer};
use super::shared::ladder::{FIRST_CHAIN, rungs};
use super::shared::school;
use crate::games::chains::art::{Grid, marks};
use crate::games::chains::rules::field::Field;
use crate::games::chains::rules::{Chains, Placement, place};
use crate::games::chains::study::first_chain::{BOARDS, Board, KEY};
use crate::play::saves::LadderStars;
use crate::play::text::texts;
use crate::play::{Game, Outcome, Saving, Text};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::ladder::{Finish, Rung};
use crate::ui::theme::AMBER;
use crate::ui::words::LADDER;
use crate::ui::{
    Button, Canvas, Confetti, Context, Cut, Frame, Icon, Ink, Input, Key, Rect, Request, Scene, Sheet, TOUCH,
    Ui, around, draw_paw, sound, vec2,
};

texts! {
    DROP: "Pull down to drop.", "下に引くと落ちます。";
    MOVE: "Drag to the outline.", "わくの上へなぞろう。";
    TURN: "Tap to turn.", "タップで回ります。";
    BY_KEY: "Or press {0}.", "キーは{0}。";
    POPPING: "Four of a colour pop.", "同じ色が4つで消えます。";
    CLEARED: "All clear!", "全消し！";
    NOT_QUITE: "Not quite. Once more!", "おしい！もう一度。";
        LEARN: "Learn to build your own", "組み方をおぼえる";
    BOARD: "Board {0} of {1}.", "{1}問中{0}問目。";
}

/// Seconds between the end of a chain and the next board.
const REST: f64 = 0.9;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Pair(PairControl),
    Again,
    Leave,
}

pub struct FirstChainScene {
    /// The index of the board on screen, or their number once all are cleared.
    index: usize,
    field: Field,
    held_pair: HeldPair,
    animation: ChainAnimation,
    is_dropped: bool,
    has_keys: bool,
    /// When the drop's chain came to rest.
    rested_at: Option<f64>,
    confetti: Option<Confetti>,
    first_rival: Option<Rung>,
}

impl FirstChainScene {
    pub fn new(cx: &mut Context) -> Self {
        let index = usize::from(LadderStars::load(cx.store, Chains::NAME).of(KEY)) % BOARDS.len();
        let (held_pair, animation) = Default::default();
        let (field, first_rival) = (BOARDS[index].field(), rungs(cx.store).into_iter().nth(1));
        Self {
            index,
            field,
            held_pair,
            animation,
            is_dropped: false,
            has_keys: cx.has_keys(),
            rested_at: None,
            confetti: None,
            first_rival,
        }
    }

    /// The board, while its pair is in hand.
    fn awaiting(&self) -> Option<&'static Board> {
        BOARDS.get(self.index).filter(|_| !self.is_dropped)
    }

    fn set_up(&mut self, index: usize) {
        self.index = index;
        if let Some(board) = BOARDS.get(index) {
            (self.field, self.is_dropped, self.rested_at) = (board.field(), false, None);
            self.held_pair.deal();
        }
    }

    fn steer(&mut self, steer: Steer, cx: &mut Context) {
        let Some(board) = self.awaiting() else { return };
        if steer != Steer::Drop {
            return self.held_pair.steer(steer, &self.field, cx);
        }
        let falls = self.held_pair.falls(board.pair, &self.field);
        self.field = place(&self.field, board.pair, self.held_pair.placement(&self.field));
        self.animation.fall(falls, self.field, cx);
        self.animation.pop(&self.field.pops().collect::<Vec<_>>(), cx);
        self.field.resolve();
        self.is_dropped = true;
        if self.field.is_empty() {
            LadderStars::enter(cx.store, Chains::NAME, KEY, self.index as u8 + 1);
        }
    }

    fn grid(&self, safe: Rect) -> Grid {
        let frame = Frame::new(safe, 1);
        Grid::fit(frame.stage, self.field.rows().total())
    }

    /// What to do next, and the paw's path for it in cells from the pair.
    fn advice(&self, board: &Board) -> (Text, [f32; 2]) {
        let Placement { column, side } = self.held_pair.placement(&self.field);
        match f32::from(board.answer.column) - f32::from(column) {
            _ if side != board.answer.side => (self.with_key(TURN, "X"), [0.0, 0.0]),
            0.0 => (self.with_key(DROP, "↓"), [0.0, -4.0]),
            across => (self.with_key(MOVE, "← →"), [across, 0.0]),
        }
    }

    fn with_key(&self, advice: Text, key: &str) -> Text {
        if self.has_keys { advice.then(&BY_KEY.with(&[&key])) } else { advice }
    }

    fn words(&self) -> Text {
        match self.awaiting() {
            Some(board) => self.advice(board).0,
            None if self.animation.is_running() => POPPING,
            None if self.field.is_empty() => CLEARED,
            None => NOT_QUITE,
        }
    }

    fn draw_progress(&self, canvas: &mut Canvas, rect: Rect) {
        let (row, empty) = (around(rect.center(), vec2(102.0, 30.0)), canvas.theme.line);
        let cleared = self.index + usize::from(self.rested_at.is_some() && self.field.is_empty());
        for star in 0..BOARDS.len() {
            let place = row.cell(star, BOARDS.len(), 1, 6.0).fit(1.0);
            canvas.tinted(Icon::Star, place, if star < cleared { AMBER } else { empty });
        }
    }
}

impl Scene for FirstChainScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Pair(control) => {
                let (grid, field) = (self.grid(cx.safe), self.field);
                if let Some(steer) = self.held_pair.read(&input.with(control), grid, &field, cx) {
                    self.steer(steer, cx);
                }
            }
            Control::Again if input.is_tap() => self.set_up(0),
            Control::Leave if input.is_tap() => cx.request(Request::Ladder(Chains::NAME)),
            Control::Again | Control::Leave => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let steer = HeldPair::key(key, cx).filter(|_| key.down && self.index < BOARDS.len());
        steer.filter(|_| !key.repeat).inspect(|&steer| self.steer(steer, cx));
        steer.is_some()
    }

    fn update(&mut self, cx: &mut Context) {
        self.has_keys = cx.has_keys();
        self.animation.update(cx);
        if !self.is_dropped || self.animation.is_running() || self.index == BOARDS.len() {
            return;
        }
        let is_cleared = self.field.is_empty();
        if self.rested_at.is_none() {
            let is_last = is_cleared && self.index + 1 == BOARDS.len();
            cx.play(if is_last {
                sound::WIN
            } else if is_cleared {
                sound::CHIME
            } else {
                sound::REFUSE
            });
            self.confetti = is_cleared.then(|| Confetti::new(cx, 0.0));
        }
        if cx.has_come(*self.rested_at.get_or_insert(cx.now()) + REST) {
            self.set_up(self.index + usize::from(is_cleared));
        }
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let (frame, grid, field) = (Frame::new(ui.safe, 1), self.grid(ui.safe), &self.field);
        frame.draw_header(ui, &FIRST_CHAIN);
        if self.index < BOARDS.len() {
            self.draw_progress(ui, frame.banner);
        }
        self.animation.draw(ui, grid, field);
        ui.part(Control::Pair, |ui| HeldPair::offer_well(ui, grid, field));
        if self.index == BOARDS.len() {
            let (next, stars) = (self.first_rival.clone(), BOARDS.len() as u8);
            let (game, outcome, again) = (Chains::NAME, Outcome::Won, Control::Again);
            let finish =
                Finish { game, rival: None, outcome, stars, remark: POPPING, next, again, help: None };
            let lessons = Button::new(Request::Replace(school::link()), LEARN).icon(Icon::Hint);
            let sheet = finish.fill(Sheet::new(CLEARED, Control::Leave), ui.safe).buttons([lessons]);
            frame.draw_result(ui, sheet);
        } else {
            let (mut strip, ink) =
                (frame.tools, Ink::new(if frame.wide { 22.0 } else { 18.0 }, ui.theme.ink));
            let button = if frame.wide { strip } else { strip.cut_right(TOUCH + 20.0) };
            let beside = Rect { x: grid.outer().right() + 16.0, w: 200.0, ..grid.rect };
            let is_beside = beside.right() < frame.spare.x;
            ui.text(
                self.words(),
                if !frame.wide {
                    strip
                } else if is_beside {
                    beside
                } else {
                    frame.spare
                },
                ink,
            );
            let cheer = if self.is_dropped && self.field.is_empty() { Mood::Happy } else { Mood::Calm };
            let portrait = Portrait(ui.animal, cheer);
            ui.art(portrait, Rect { w: TOUCH, ..frame.banner.pad(4.0, (frame.banner.h - TOUCH) / 2.0) });
            Button::tool(Control::Leave, Icon::Ladder, LADDER).draw(ui, button);
        }
        if let Some(board) = self.awaiting() {
            marks::suggestion(ui, grid, field, board.pair, board.answer);
            self.held_pair.draw(ui, grid, board.pair, field);
            let (placement, (_, [across, up])) = (self.held_pair.placement(field), self.advice(board));
            // A tap on the right half turns the pair clockwise.
            let column = if across == 0.0 && up == 0.0 { 4.0 } else { placement.column.into() };
            let [from, to] =
                [grid.at(column, 9.8), grid.at(column + across, 9.8 + up)].map(|cell| cell.center());
            draw_paw(ui, (self.index, placement.side, up == 0.0), from, to);
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
    }

    fn status(&self) -> Text {
        let words = BOARD.with(&[&(self.index + 1).min(BOARDS.len()), &BOARDS.len()]).then(&self.words());
        self.awaiting()
            .map_or(words.clone(), |board| words.then(&self.held_pair.describe(board.pair, &self.field)))
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
