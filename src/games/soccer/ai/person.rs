//! Turns a person's input into the order for the one player whom they steer.

use super::input::{Button, Input};
use super::view::View;
use super::{assist, heading};
use crate::games::soccer::rules::{
    Act, Aim, BallPath, Intent, Match, Order, PassOption, PlayerId, Point, Pose, REACH, Side, TOP_SPEED,
};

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

/// What is remembered from tick to tick about a person who has a side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Person {
    pub player: PlayerId,
    /// The tick on which control moved to that player.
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

impl Person {
    /// The person on the next tick, given their input for it and how they were on the last one.
    pub fn next(before: Option<Self>, game: &Match, side: Side, input: Input) -> Self {
        Self::steering(
            on_the_ball(game, side).unwrap_or_else(|| best_placed(game, side, before, None)),
            before,
            game,
            input,
        )
    }

    /// The same for two people on one side. Each steers another player, and every pass goes to the one who did not
    /// play it.
    pub fn next_pair(before: [Option<Self>; 2], game: &Match, side: Side, inputs: [Input; 2]) -> [Self; 2] {
        let held = before.map(|person| person.map(|person| person.player));
        let on_the_ball = on_the_ball(game, side);
        let who_has = |player| held.iter().position(|&held| held == Some(player));
        let target = on_the_ball.map_or(game.ball().at, |id| game.player(id).at);
        let distance = |seat: usize| held[seat].map_or(0.0, |id| game.player(id).at.distance(target));
        let passer = who_has(game.owner()).filter(|_| game.carrier().is_none() && on_the_ball.is_some());
        let nearer = usize::from(distance(1) < distance(0));
        let first = on_the_ball.and_then(who_has).or(passer.map(|seat| 1 - seat)).unwrap_or(nearer);

        let lead = on_the_ball.unwrap_or_else(|| best_placed(game, side, before[first], held[1 - first]));
        // While the side has the ball, the other keeps their player, and so can run into space.
        let runner = held[1 - first].filter(|&id| on_the_ball.is_some() && id != lead && !id.is_keeper());
        let mut players =
            [runner.unwrap_or_else(|| best_placed(game, side, before[1 - first], Some(lead))); 2];
        players[first] = lead;
        [0, 1].map(|seat| Self::steering(players[seat], before[seat], game, inputs[seat]))
    }

    fn steering(player: PlayerId, before: Option<Self>, game: &Match, input: Input) -> Self {
        let (now, side) = (game.next_tick(), player.side());
        let since = before.filter(|person| person.player == player).map_or(now, |person| person.since);
        let steer = Some(input.steer.capped(1.0)).filter(|steer| steer.length() >= DEAD_ZONE);
        let fresh = input.button.map(|button| {
            let is_at_ball = game.carrier().is_some() || !matches!(button, Button::Shoot { .. });
            Press { button, at: now, is_tackle: is_at_ball && game.owner().side() != side }
        });
        let waiting = before.and_then(|person| person.pressed).filter(|press| now - press.at < BUTTON_TICKS);
        let is_spent = |press: &Press| {
            let has_kicked =
                game.carrier().is_none() && game.owner().side() == side && game.touched_at() >= press.at;
            let body = game.player(player);
            has_kicked || (body.pose == Pose::Tackling && body.since >= press.at)
        };
        let waiting = waiting.filter(|press| !is_spent(press));
        Self { player, since, steer: steer.unwrap_or_default(), pressed: fresh.or(waiting) }
    }

    /// The pass that a tap would play.
    pub fn pass(&self, view: &View) -> PassOption {
        assist::pass(view, self.player, self.steer)
    }

    /// The order for the person's player. `advice` is what the computer would have ordered.
    pub fn order(&self, view: &View, advice: Order) -> Order {
        /// How far ahead of the player the intent's target is put.
        const POINTER: f32 = 30.0;
        let (game, id) = (view.game, self.player);
        let (player, ball, has_ball) = (game.player(id), game.ball().at, game.carrier() == Some(id));
        if has_ball && game.is_held() && view.touch_age() > HOLDING_TICKS {
            return advice;
        }
        let intent = Intent { aim: Aim::Steered, target: player.at + self.steer * POINTER, card: None };
        let mut order = Order { intent, velocity: self.steer * TOP_SPEED, act: None };
        // The computer runs a player who is meeting a pass, or who is off the ball and not being steered.
        let is_receiving = advice.intent.aim == Aim::Receive && game.receiver().is_some();
        if !has_ball && (self.steer == Point::ZERO || is_receiving) {
            order = Order { act: None, ..advice };
        }
        // The player goes up for an opponent's high ball without being told.
        if game.carrier().is_none() && game.owner().side() != view.side && view.ball.is_airborne() {
            order.act = heading::meet(view, id.slot()).map(|act| view.act_to_pitch(act));
        }
        let is_friends_ball = !has_ball && game.carrier().is_some_and(|carrier| carrier.side() == view.side);
        let Some(press) = self.pressed.filter(|_| !is_friends_ball) else { return order };
        if game.carrier().is_some() && !has_ball {
            order.velocity = player.at.toward(ball) * TOP_SPEED;
            order.act = (player.at.is_within(TACKLE_RANGE, ball) && !game.is_held()).then_some(Act::Tackle);
        } else if !press.is_tackle {
            order.act = Some(match press.button {
                _ if !has_ball
                    && player.pose != Pose::Jumping
                    && heading::is_time_to_jump(view, id.slot()) =>
                {
                    Act::Jump
                }
                Button::Loft => assist::loft(view, id, self.steer),
                Button::PassOrTackle => Act::Pass(self.pass(view)),
                Button::Shoot { direction, power } => assist::shot(view, direction, power),
            });
        }
        order
    }
}

/// The side's player who has the ball, or to whom it is being passed. A person always steers this one.
fn on_the_ball(game: &Match, side: Side) -> Option<PlayerId> {
    game.carrier().or(game.receiver().filter(|to| !to.is_keeper())).filter(|id| id.side() == side)
}

/// Otherwise, the player whom a person should steer on the next tick, other than one whom a friend has `taken`.
fn best_placed(game: &Match, side: Side, before: Option<Person>, taken: Option<PlayerId>) -> PlayerId {
    /// Ticks added for a player who is not between the carrier and the goal.
    const WRONG_SIDE: f32 = 14.0;
    let forecast = BallPath::of(game.ball());
    let delay = |id: PlayerId| {
        let player = game.player(id);
        match game.carrier() {
            None => forecast.meeting(player, REACH).1,
            Some(_) => {
                let is_beaten = side.direction(player.at - game.ball().at).x > 0.0;
                player.at.distance(game.ball().at) / TOP_SPEED + WRONG_SIDE * f32::from(is_beaten)
            }
        }
    };
    let best = side
        .outfielders()
        .into_iter()
        .filter(|&id| Some(id) != taken)
        .min_by(|&a, &b| delay(a).total_cmp(&delay(b)));
    let best = best.expect("a side has outfielders");
    let keeps = |person: &Person| {
        let is_recent = game.next_tick() - person.since < CONTROL_TICKS;
        !person.player.is_keeper() && (is_recent || delay(person.player) < delay(best) + CONTROL_MARGIN)
    };
    before.filter(|person| Some(person.player) != taken).filter(keeps).map_or(best, |person| person.player)
}
