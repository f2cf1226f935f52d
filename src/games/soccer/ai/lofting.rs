//! Kicks that go over heads: lofted passes, crosses and chips.

use super::odds::{best_shot, lane_safety};
use super::view::{FAR_GOAL, OUTFIELD, View, ramp};
use crate::games::soccer::rules::pitch::{AREA_RADIUS, CENTRE, LENGTH};
use crate::games::soccer::rules::{Act, DRAG, KEEPER_REACH, Point, REACH, TOP_SPEED, point};

/// The heights at which a lofted pass, a cross and a chip reach their targets.
pub const DROP_HEIGHT: f32 = 2.0;
pub const CROSS_HEIGHT: f32 = 14.0;
const CHIP_HEIGHT: f32 = 16.0;
/// A lofted ball hangs for the first of these ticks, and for the second more for each unit of its length.
const HANG_TICKS: [f32; 2] = [38.0, 0.09];
const CHIP_TICKS: [f32; 2] = [32.0, 0.09];
/// The shortest and longest passes that the computer lofts.
pub const LOFT_RANGE: [f32; 2] = [80.0, 320.0];
/// A lofted ball can be blocked for this many ticks, until it is over heads.
const RISING_TICKS: f32 = 5.0;
/// A dropping ball can first be headed this far short of its target.
const DROP_ZONE: f32 = 10.0;
/// The chance of winning a dropping ball from an outfielder who gets under it, and from a keeper.
const DUEL: f32 = 0.62;
const KEEPERS_DUEL: f32 = 0.15;
/// An opponent with the first of these ticks to spare gets under the ball, and one with the second does not.
const SPARE_TICKS: [f32; 2] = [30.0, 5.0];
/// A ball lofted to within this of the goal is a cross, and is aimed at a head.
const CROSSING_RANGE: f32 = 115.0;
/// The share of a shot's chance that a header from the same place has.
pub const HEADER_SHARE: f32 = 0.75;
/// The chance that a chip scores when all is in its favour.
const BEST_CHIP: f32 = 0.385;
/// From the first of each pair of distances to the second, a chip gains its chance. They are from the keeper
/// to the goal, from the ball to the keeper, and from the ball to the goal.
const STRANDED: [f32; 2] = [24.0, 46.0];
const CHIP_ROOM: [f32; 2] = [18.0, 36.0];
const CHIP_RANGE: [f32; 2] = [230.0, 100.0];
/// A chip is aimed this far from the middle of the goal, away from the keeper.
const CHIP_ASIDE: f32 = 16.0;

/// The flight of a lofted ball.
pub struct Arc {
    pub speed: f32,
    pub ticks: f32,
    /// The chance that nobody blocks it on its way up.
    pub unblocked: f32,
}

impl Arc {
    fn hanging(view: &View, to: Point, [least, per_unit]: [f32; 2]) -> Self {
        /// No lofted ball is struck harder, in units a tick.
        const HARDEST: f32 = 7.5;
        let from = view.ball.at;
        let length = from.distance(to);
        let ticks = least + per_unit * length;
        // These are the first terms of the series for a distance covered against drag.
        let lost = DRAG * ticks;
        let speed = (length / ticks * (1.0 + lost / 2.0 + lost * lost / 12.0)).min(HARDEST);
        let risen = from + from.toward(to) * (speed * RISING_TICKS);
        Self { speed, ticks, unblocked: lane_safety(view, from, risen, speed) }
    }

    pub fn of_pass(view: &View, to: Point) -> Self {
        Self::hanging(view, to, HANG_TICKS)
    }

    /// The chance that no opponent wins it as it comes down at a place.
    pub fn unchallenged(&self, view: &View, to: Point) -> f32 {
        let drop = to + to.toward(view.ball.at) * DROP_ZONE;
        let past = |slot: usize, reach: f32, duel: f32| {
            let spare = self.ticks - (view.them[slot].at.distance(drop) - reach) / TOP_SPEED;
            duel + (1.0 - duel) * ramp(spare, SPARE_TICKS[0], SPARE_TICKS[1])
        };
        let keeper =
            if drop.is_within(AREA_RADIUS, FAR_GOAL) { past(0, KEEPER_REACH, KEEPERS_DUEL) } else { 1.0 };
        keeper * OUTFIELD.map(|slot| past(slot, REACH, DUEL)).product::<f32>()
    }
}

pub fn is_cross(to: Point) -> bool {
    to.is_within(CROSSING_RANGE, FAR_GOAL)
}

/// The chance of scoring with a header from a place.
pub fn header_chance(view: &View, from: Point) -> f32 {
    HEADER_SHARE * best_shot(view, from).1
}

/// A shot over the keeper, and its chance of scoring.
pub fn chip(view: &View) -> (Act, f32) {
    let (from, keeper) = (view.ball.at, view.them[0].at);
    let target = point(LENGTH, CENTRE.y - CHIP_ASIDE.copysign(keeper.y - CENTRE.y));
    let (arc, distance) = (Arc::hanging(view, target, CHIP_TICKS), from.distance(FAR_GOAL).max(1.0));
    let chance = BEST_CHIP
        * arc.unblocked
        * ramp(keeper.distance(FAR_GOAL), STRANDED[0], STRANDED[1])
        * ramp(from.distance(keeper), CHIP_ROOM[0], CHIP_ROOM[1])
        * ramp(distance, CHIP_RANGE[0], CHIP_RANGE[1])
        * ((LENGTH - from.x) / distance);
    (Act::Shoot { target, speed: arc.speed, loft: Some(CHIP_HEIGHT) }, chance)
}
