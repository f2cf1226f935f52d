//! Kick-and-rush, the baseline that the other styles are measured against.

use super::plan::Plan;
use super::view::{FAR_GOAL, OUTFIELD, View, least};
use crate::games::soccer::rules::pitch::{CENTRE, LENGTH, WIDTH};
use crate::games::soccer::rules::{Act, Aim, Point, point};
use crate::play::Rng;

/// Any outfielder this near the ball chases it, and the keeper from farther.
const CHASE_RANGE: f32 = 50.0;
const KEEPER_CHASE_RANGE: f32 = 80.0;
/// Within this of an end, outfielders shoot at it and its keeper stays out.
const END_ZONE: f32 = 200.0;
const KICK_SPEED: f32 = 4.0;
const SHOT_SPEED: f32 = 6.0;
const KEEPER_KICK_SPEED: f32 = 8.0;
const KEEPER_HOME: Point = point(18.0, CENTRE.y);

pub fn plan(view: &View, rng: &mut Rng) -> Plan {
    let ball = view.ball.at;
    let nearest = least(OUTFIELD, |slot| view.us[slot].at.distance(ball));
    let upfield = point(LENGTH, rng.between(0.0, WIDTH));
    let orders = std::array::from_fn(|slot| {
        let at = view.us[slot].at;
        let is_keeper = slot == 0;
        let range = if is_keeper { KEEPER_CHASE_RANGE } else { CHASE_RANGE };
        let mut order = if slot == nearest || at.is_within(range, ball) {
            view.rush(slot, Aim::Chase, ball)
        } else {
            view.go(slot, Aim::Position, if is_keeper && ball.x > END_ZONE { KEEPER_HOME } else { at })
        };
        // The kick is ordered on every tick, so that it is made the moment the player reaches the ball.
        order.act = Some(if is_keeper {
            Act::Clear { target: upfield, speed: KEEPER_KICK_SPEED, loft: None }
        } else if ball.x >= LENGTH - END_ZONE {
            Act::Shoot { target: FAR_GOAL, speed: SHOT_SPEED, loft: None }
        } else {
            Act::Clear { target: upfield, speed: KICK_SPEED, loft: None }
        });
        order
    });
    Plan { orders, considered: None }
}
