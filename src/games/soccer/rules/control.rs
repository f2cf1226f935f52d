//! People: what they press, whom they control, and how hard the computer tries against them.

use serde::{Deserialize, Serialize};

use super::{Act, Aim, Forecast, Intent, Match, Order, PlayerId, Point, Pose, REACH, Side, TOP_SPEED};
use crate::games::soccer::ai::assist;
use crate::play::Text;
use crate::play::text::texts;

texts! {
    EASY: "Easy", "やさしい";
    NORMAL: "Normal", "ふつう";
    HARD: "Hard", "むずかしい";
}

/// Ticks for which a button waits for its moment.
const BUTTON_TICKS: u32 = 24;
/// Without the ball, control stays with a player for at least this many ticks...
const CONTROL_TICKS: u32 = 30;
/// ...and then moves only to one who would reach the ball this many ticks sooner.
const CONTROL_MARGIN: f32 = 16.0;
/// A tackle is launched from this near the ball. From farther, the button closes in first.
const TACKLE_RANGE: f32 = 24.0;
/// A weaker steer than this is none.
const DEAD_ZONE: f32 = 0.1;
/// Ticks after which a person's keeper plays the ball without being told.
const HOLDING_TICKS: u32 = 150;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Button {
    /// With the ball, a pass the way they steer or face. Without it, a tackle.
    PassOrTackle,
    /// `power` is from 0 to 1. A `direction` roughly at the goal is put on target, and a zero one
    /// picks the better corner. Without the ball it tackles too.
    Shoot { direction: Point, power: f32 },
}

/// What one person is doing on this tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Input {
    /// The way to run on the pitch. A length of 1 or more is full speed.
    pub steer: Point,
    pub button: Option<Button>,
}

/// Home and away.
pub type Inputs = [Option<Input>; 2];

/// The computer plays both sides.
pub const NOBODY: Inputs = [None; 2];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

/// How well a side plays. Running speed is no part of it.
#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// Multiplies how far kicks stray.
    pub scatter: f32,
    /// Multiplies the chance of winning a tackle.
    pub tackling: f32,
    /// The chance, on each tick in range, of going in for a tackle.
    pub bite: f32,
    /// Ticks before the keeper or a defender responds to a kick.
    pub reaction: u32,
    /// Ticks between a carrier's looks around.
    pub thinking: u32,
    /// Multiplies the speed of shots.
    pub power: f32,
    /// Added to the gap that a marker leaves.
    pub slackness: f32,
    /// Whether they see through balls, passes off a board and first-time kicks.
    pub has_flair: bool,
}

/// How the computer plays against itself, and against a person on hard.
const USUAL: Skill = Skill {
    scatter: 1.0,
    tackling: 1.0,
    bite: 0.12,
    reaction: 7,
    thinking: 8,
    power: 1.0,
    slackness: 0.0,
    has_flair: true,
};
/// A person's side.
const ASSISTED: Skill = Skill { scatter: 0.6, tackling: 1.3, ..USUAL };

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    pub fn name(self) -> Text {
        [EASY, NORMAL, HARD][self as usize].clone()
    }

    fn skill(self) -> Skill {
        match self {
            Self::Easy => Skill {
                scatter: 2.2,
                tackling: 0.55,
                bite: 0.015,
                reaction: 17,
                thinking: 36,
                power: 0.7,
                slackness: 30.0,
                has_flair: false,
            },
            Self::Normal => Skill {
                scatter: 1.45,
                tackling: 0.8,
                bite: 0.04,
                reaction: 12,
                thinking: 18,
                power: 0.8,
                slackness: 14.0,
                has_flair: false,
            },
            Self::Hard => USUAL,
        }
    }
}

/// A person's hold on a side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Seat {
    player: PlayerId,
    since: u32,
    steer: Point,
    pressed: Option<Press>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Press {
    button: Button,
    at: u32,
    /// A press meant as a tackle must not give away the ball that it wins.
    is_tackle: bool,
}

impl Match {
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
    }

    /// The player whom a person is steering.
    pub fn controlled(&self, side: Side) -> Option<PlayerId> {
        self.seats[side.index()].map(|seat| seat.player)
    }

    /// Whom a tap would pass to, if a person has the ball.
    pub fn aimed_pass(&self, side: Side) -> Option<PlayerId> {
        let seat = self.seats[side.index()].filter(|seat| self.carrier == Some(seat.player))?;
        Some(assist::pass(self, seat.player, seat.steer).to)
    }

    pub(crate) fn skill(&self, side: Side) -> Skill {
        match (self.controlled(side), self.controlled(side.other())) {
            (Some(_), _) => ASSISTED,
            (None, Some(_)) => self.difficulty.skill(),
            (None, None) => USUAL,
        }
    }

    pub(super) fn seat_people(&mut self, inputs: Inputs) {
        for side in Side::BOTH {
            self.seats[side.index()] = inputs[side.index()].map(|input| self.seat(side, input));
        }
    }

    fn seat(&self, side: Side, input: Input) -> Seat {
        let before = self.seats[side.index()];
        let player = self.best_placed(side, before);
        let since = before.filter(|seat| seat.player == player).map_or(self.now, |seat| seat.since);
        let steer = Some(input.steer.capped(1.0)).filter(|steer| steer.length() >= DEAD_ZONE);

        let fresh = input.button.map(|button| {
            let is_at_ball = self.carrier.is_some() || button == Button::PassOrTackle;
            Press { button, at: self.now, is_tackle: is_at_ball && self.owner.side() != side }
        });
        let waiting = before.and_then(|seat| seat.pressed).filter(|press| self.now - press.at < BUTTON_TICKS);
        let is_spent = |press: &Press| {
            let has_kicked =
                self.carrier.is_none() && self.owner.side() == side && self.touched_at >= press.at;
            let body = self.player(player);
            has_kicked || (body.pose == Pose::Tackling && body.since >= press.at)
        };
        let waiting = waiting.filter(|press| !is_spent(press));
        Seat { player, since, steer: steer.unwrap_or_default(), pressed: fresh.or(waiting) }
    }

    fn best_placed(&self, side: Side, seat: Option<Seat>) -> PlayerId {
        /// Ticks added for a player who is not between the carrier and the goal.
        const WRONG_SIDE: f32 = 14.0;
        match (self.carrier, self.receiver()) {
            (Some(carrier), _) if carrier.side() == side => return carrier,
            (None, Some(to)) if to.side() == side && !to.is_keeper() => return to,
            _ => {}
        }
        let forecast = Forecast::of(&self.ball);
        let delay = |id: PlayerId| {
            let player = self.player(id);
            match self.carrier {
                None => forecast.meeting(player, REACH).1,
                Some(_) => {
                    let is_beaten = side.direction(player.at - self.ball.at).x > 0.0;
                    player.at.distance(self.ball.at) / TOP_SPEED + WRONG_SIDE * f32::from(is_beaten)
                }
            }
        };
        let best = side.outfielders().into_iter().min_by(|&a, &b| delay(a).total_cmp(&delay(b)));
        let best = best.expect("a side has outfielders");
        let keeps = |seat: &Seat| {
            let is_recent = self.now - seat.since < CONTROL_TICKS;
            !seat.player.is_keeper() && (is_recent || delay(seat.player) < delay(best) + CONTROL_MARGIN)
        };
        seat.filter(keeps).map_or(best, |seat| seat.player)
    }

    /// Replaces the computer's orders for the players whom people control.
    pub(super) fn obey_people(&self, orders: &mut [Order; 10]) {
        for seat in self.seats.iter().flatten() {
            let order = &mut orders[seat.player.index()];
            let is_stalling =
                self.carrier == Some(seat.player) && self.is_held() && self.touch_age() > HOLDING_TICKS;
            if !is_stalling {
                *order = self.person_order(seat, *order);
            }
        }
    }

    fn person_order(&self, seat: &Seat, advice: Order) -> Order {
        const POINTER: f32 = 30.0;
        let (id, player) = (seat.player, self.player(seat.player));
        let intent = Intent { aim: Aim::Steered, target: player.at + seat.steer * POINTER };
        let mut order = Order { intent, velocity: seat.steer * TOP_SPEED, act: None };
        let has_ball = self.carrier == Some(id);
        // A clean pass is met whatever the thumb does, and an idle thumb leaves the running to the player.
        let is_receiving = advice.intent.aim == Aim::Receive && self.receiver().is_some();
        if !has_ball && (seat.steer == Point::ZERO || is_receiving) {
            order = Order { act: None, ..advice };
        }
        let Some(press) = seat.pressed else { return order };
        if self.carrier.is_some() && !has_ball {
            order.velocity = player.at.toward(self.ball.at) * TOP_SPEED;
            order.act =
                (player.at.is_within(TACKLE_RANGE, self.ball.at) && !self.is_held()).then_some(Act::Tackle);
        } else if !press.is_tackle {
            order.act = Some(match press.button {
                Button::PassOrTackle => Act::Pass(assist::pass(self, id, seat.steer)),
                Button::Shoot { direction, power } => assist::shot(self, id, direction, power),
            });
        }
        order
    }
}
