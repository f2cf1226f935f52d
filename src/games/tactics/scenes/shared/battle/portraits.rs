//! The rival who winds up the tin army, and the player's own animal across from it.

use super::animation::Animation;
use crate::games::tactics::rules::{Board, Outcome, Side, Status};
use crate::games::tactics::scenes::shared::preview::Preview;
use crate::play::Animal;
use crate::ui::cast::{Character, Moment, Mood};
use crate::ui::{Canvas, Context, Cut, Ink, Rect};

pub struct Portraits {
    rival: Character,
    own: Character,
    /// The health left to us and to them on the board that is shown, which lags the rules while it is animated.
    health: [u32; 2],
}

fn health(board: &Board) -> [u32; 2] {
    [false, true].map(|is_theirs| {
        let units = board.roster().iter().filter(|unit| (unit.side() == Side::Theirs) == is_theirs);
        units.filter(|unit| unit.status != Status::Fallen).map(|unit| u32::from(unit.health)).sum()
    })
}

impl Portraits {
    pub fn new(rival: Animal, board: &Board, greets: bool, cx: &mut Context) -> Self {
        let mut rival = Character::new(rival);
        if greets {
            rival.react(Moment::Greeting, cx);
        }
        Self { rival, own: Character::new(cx.animal), health: health(board) }
    }

    pub fn rival(&self) -> Animal {
        self.rival.animal
    }

    pub fn update(
        &mut self,
        preview: &Preview,
        animation: &Animation,
        is_enemy_turn: bool,
        cx: &mut Context,
    ) {
        let [ours, theirs] = health(&animation.board);
        let [ours_before, theirs_before] = std::mem::replace(&mut self.health, [ours, theirs]);
        if animation.is_running() && (ours < ours_before || theirs < theirs_before) {
            let (rival, own) = if ours < ours_before {
                (Moment::Gain, Moment::Trouble)
            } else {
                (Moment::Trouble, Moment::Gain)
            };
            self.rival.react(rival, cx);
            self.own.feel(own, cx);
        }
        self.own.animal = cx.animal;
        (self.rival.mood, self.own.mood) = match (
            preview.battle.outcome().map(Outcome::is_win),
            preview.ended.after.outcome().map(Outcome::is_win),
        ) {
            _ if is_enemy_turn => (Mood::Thinking, Mood::Calm),
            _ if animation.is_running() => (Mood::Calm, Mood::Calm),
            (Some(true), _) => (Mood::Clapping, Mood::Happy),
            (Some(false), _) => (Mood::Happy, Mood::Calm),
            (None, Some(true)) => (Mood::Sweating, Mood::Calm),
            (None, Some(false)) => (Mood::Calm, Mood::Sweating),
            (None, None) => (Mood::Calm, Mood::Calm),
        };
    }

    /// They sit at the two ends of `seats`. If that leaves no room between them, the rival speaks in `beside`.
    pub fn draw(&self, canvas: &mut Canvas, mut seats: Rect, beside: Option<Rect>) {
        let is_row = seats.w > seats.h;
        let side = if is_row { seats.h } else { seats.w.min(seats.h / 2.0 - 1.0) };
        let (own, rival) = match is_row {
            true => (seats.cut_left(side), seats.cut_right(side)),
            false => (seats.cut_bottom(side).fit(1.0), seats.cut_top(side).fit(1.0)),
        };
        if is_row {
            let (name, colour) = (self.rival.animal.name(), canvas.theme.muted);
            let (mut between, width) = (seats.pad(8.0, 0.0), canvas.text_width(&name, 15.0) + 2.0);
            canvas.one_line(&name, between.cut_right(width.min(between.w)), Ink::new(15.0, colour));
        }
        canvas.announce(rival, self.rival.animal.title());
        self.own.draw(canvas, own);
        self.rival.draw(canvas, rival);
        if let Some(area) = (is_row && seats.w > 130.0).then(|| seats.pad(8.0, 0.0)).or(beside) {
            self.rival.draw_speech(canvas, area, rival);
        }
    }
}
