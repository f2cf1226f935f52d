//! Estimates that every decision shares: will a kick get through, and what is a place worth?

use super::view::{FAR_GOAL, OUTFIELD, OWN_GOAL, View, ramp};
use crate::games::soccer::rules::pitch::{LENGTH, POSTS};
use crate::games::soccer::rules::{DRAG, KEEPER_REACH, Point, REACH, TOP_SPEED, point};

pub const SHOT_SPEED: f32 = 7.2;
/// How far inside a post a shot is aimed.
const POST_MARGIN: f32 = 10.0;
/// Nobody shoots from farther.
const SHOT_RANGE: f32 = 230.0;
/// Ticks that an opponent loses in seeing a kick and turning to it.
const RESPONSE_TICKS: f32 = 12.0;
/// An opponent this many ticks early for a pass is sure to get it, and one this late is sure not to.
const DOUBT_TICKS: [f32; 2] = [-9.0, 9.0];

/// Ticks for a ball kicked at `speed` to roll a distance.
pub fn roll_ticks(distance: f32, speed: f32) -> f32 {
    // Simpson's rule for the logarithm, which is slow.
    let at = |distance: f32| 1.0 / (speed - DRAG * distance).max(0.2);
    distance * (at(0.0) + 4.0 * at(distance / 2.0) + at(distance)) / 6.0
}

/// The chance that no opponent cuts out a kick on its way to a place.
pub fn lane_safety(view: &View, from: Point, to: Point, speed: f32) -> f32 {
    let (length, heading) = (from.distance(to), from.toward(to));
    let mut safety = 1.0;
    for rival in &view.them {
        let start = rival.at + rival.velocity * (RESPONSE_TICKS * 0.7) - from;
        let (along, aside) = (start.dot(heading), start.cross(heading).abs());
        if along < -REACH {
            continue;
        }
        // The best place to cut in lies a little beyond the nearest one.
        let cut = (along + aside * 0.45).clamp(0.0, length);
        let run = point(along - cut, aside).length() - REACH;
        let needs = run / TOP_SPEED + RESPONSE_TICKS * ramp(run, -REACH, 4.0);
        let spare = if run < 0.0 { run * 2.0 } else { needs - roll_ticks(cut, speed) };
        safety *= ramp(spare, DOUBT_TICKS[0], DOUBT_TICKS[1]).max(0.05);
    }
    safety
}

/// Where a shot from a place is best aimed, and its chance of scoring.
pub fn best_shot(view: &View, from: Point) -> (Point, f32) {
    let corners = [POSTS[0] + POST_MARGIN, POSTS[1] - POST_MARGIN].map(|y| point(LENGTH, y));
    let [first, second] = corners.map(|corner| (corner, shot_chance(view, from, corner)));
    if first.1 > second.1 { first } else { second }
}

fn shot_chance(view: &View, from: Point, corner: Point) -> f32 {
    let keeper = view.them[0].at;
    let crossing = keeper.nearest_on(from, corner);
    let dive = (roll_ticks(from.distance(crossing), SHOT_SPEED) - 8.0).max(0.0) * 1.2;
    let beaten = ramp(keeper.distance(crossing) - KEEPER_REACH - dive, -14.0, 10.0);
    let mut chance = promise(from) * (0.5 + 1.2 * beaten);
    for rival in &view.them[OUTFIELD] {
        let aside = rival.at.distance(rival.at.nearest_on(from, corner));
        if (rival.at - from).dot(corner - from) > 0.0 {
            chance *= 0.3 + 0.7 * ramp(aside, 4.0, 13.0);
        }
    }
    chance
}

/// The chance of scoring from a place, past a keeper and nobody else.
pub fn promise(at: Point) -> f32 {
    let distance = at.distance(FAR_GOAL).max(1.0);
    let nearness = ramp(distance, SHOT_RANGE, 25.0);
    let squareness = (LENGTH - at.x) / distance;
    0.6 * nearness * nearness * squareness
}

/// The worth in goals of having the ball at a place, with so much space around it.
pub fn worth(view: &View, at: Point, space: f32) -> f32 {
    let progress = 1.0 - at.distance(FAR_GOAL) / LENGTH;
    let freedom = ramp(space, 5.0, 60.0);
    (view.tactics.patience + view.tactics.directness * progress) * (0.7 + 0.3 * freedom)
        + promise(at) * (0.4 + 0.5 * freedom)
}

/// The cost in goals of losing the ball at a place.
pub fn danger(at: Point) -> f32 {
    let nearness = ramp(at.distance(OWN_GOAL), 420.0, 40.0);
    0.01 + 0.2 * nearness * nearness
}
