//! Estimates that every decision shares: will a kick get through, and what is a place worth?

use super::view::{FAR_GOAL, OUTFIELD, OWN_GOAL, View, ramp};
use crate::games::soccer::rules::pitch::{LENGTH, POSTS};
use crate::games::soccer::rules::{DRAG, KEEPER_REACH, Point, REACH, TOP_SPEED, point};

pub const SHOT_SPEED: f32 = 7.0;
/// How far inside a post a shot is aimed.
const POST_MARGIN: f32 = 9.0;
/// A shot from the first distance has no chance, and one from the second has `BEST_CHANCE`.
const SHOT_RANGE: [f32; 2] = [270.0, 25.0];
const BEST_CHANCE: f32 = 0.55;
/// Multiplies a shot's chance when the keeper has it covered, and when they cannot get there.
const KEEPER_FACTORS: [f32; 2] = [0.7, 1.7];
/// The share of its chance that a shot keeps with an opponent right in its way.
const THROUGH_LEGS: f32 = 0.35;
/// Ticks that an opponent loses in seeing a kick and turning to it, and in which they drift on.
const RESPONSE_TICKS: f32 = 12.0;
const DRIFT_TICKS: f32 = 8.0;
/// An opponent this many ticks early for a pass is sure to get it, and one this late is sure not to.
const DOUBT_TICKS: f32 = 11.0;
/// A player with the first distance to the nearest opponent has no room, and one with the second is free.
const SPACE: [f32; 2] = [5.0, 60.0];
/// The share of a place's worth that is lost when smothered there.
const SMOTHERED: f32 = 0.25;
/// The share of a shot's chance that standing in its place is worth, with no room and when free.
const OPENINGS: [f32; 2] = [0.45, 0.85];
/// The cost in goals of losing the ball in front of one's own goal, which fades over these distances.
const GIVEAWAY: f32 = 0.15;
const GIVEAWAY_RANGE: [f32; 2] = [360.0, 40.0];

fn between([low, high]: [f32; 2], share: f32) -> f32 {
    low + (high - low) * share
}

/// Ticks for a ball kicked at `speed` to roll a distance.
pub fn roll_ticks(distance: f32, speed: f32) -> f32 {
    /// The ball's mean speed is close to its speed at this share of the way, which is far cheaper than a
    /// logarithm.
    const TYPICAL: f32 = 0.56;
    distance / (speed - DRAG * TYPICAL * distance).max(0.2)
}

/// The chance, as this side's daring sees it, that no opponent cuts out a kick on its way to a place.
pub fn lane_safety(view: &View, from: Point, to: Point, speed: f32) -> f32 {
    later_lane_safety(view, from, to, speed, 0.0)
}

/// As [`lane_safety`], for a ball that has already been rolling for some ticks when it is at `from`.
pub fn later_lane_safety(view: &View, from: Point, to: Point, speed: f32, rolled: f32) -> f32 {
    /// The best place to cut in lies beyond the nearest one, by this share of the way to it.
    const CUT_AHEAD: f32 = 0.45;
    let (length, heading) = (from.distance(to), from.toward(to));
    let past = |at: Point, velocity: Point| {
        let start = at + velocity * DRIFT_TICKS - from;
        let (along, aside) = (start.dot(heading), start.cross(heading).abs());
        let cut = (along + aside * CUT_AHEAD).max(0.0).min(length);
        let run = point(along - cut, aside).length() - REACH;
        let late =
            run * (1.0 / TOP_SPEED) + RESPONSE_TICKS - roll_ticks(cut, speed) - rolled + view.tactics.daring;
        // However little time an opponent has, the ball cannot pass through their body.
        let clear = ramp(late, -DOUBT_TICKS, DOUBT_TICKS) * ramp(run, -REACH, REACH / 4.0);
        if along < 0.0 { 1.0 } else { clear }
    };
    // Four at a time compile to vector instructions.
    let outfield: [f32; 4] = std::array::from_fn(|index| {
        let rival = &view.them[index + 1];
        past(rival.at, rival.velocity)
    });
    outfield.iter().product::<f32>() * past(view.them[0].at, view.them[0].velocity)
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
    let dive = (roll_ticks(from.distance(crossing), SHOT_SPEED) - DRIFT_TICKS).max(0.0) * TOP_SPEED;
    let beaten = ramp(keeper.distance(crossing) - dive, 0.0, KEEPER_REACH + REACH);
    let mut chance = open_shot_chance(from) * between(KEEPER_FACTORS, beaten);
    for rival in view.them[OUTFIELD].iter().filter(|rival| (rival.at - from).dot(corner - from) > 0.0) {
        let aside = rival.at.distance(rival.at.nearest_on(from, corner));
        chance *= between([THROUGH_LEGS, 1.0], ramp(aside, REACH * 0.4, REACH * 1.3));
    }
    chance
}

/// The chance of scoring from a place, past a keeper and nobody else.
fn open_shot_chance(at: Point) -> f32 {
    let distance = at.distance(FAR_GOAL).max(1.0);
    let nearness = ramp(distance, SHOT_RANGE[0], SHOT_RANGE[1]);
    let squareness = (LENGTH - at.x) / distance;
    BEST_CHANCE * nearness * nearness * squareness
}

/// The worth in goals of having the ball at a place, with so much space around it.
pub fn worth(view: &View, at: Point, space: f32) -> f32 {
    let progress = 1.0 - at.distance(FAR_GOAL) * (1.0 / LENGTH);
    let freedom = ramp(space, SPACE[0], SPACE[1]);
    let ground = view.tactics.patience + view.tactics.directness * progress * progress;
    ground * between([1.0 - SMOTHERED, 1.0], freedom) + open_shot_chance(at) * between(OPENINGS, freedom)
}

/// The cost in goals of losing the ball at a place.
pub fn danger(at: Point) -> f32 {
    let nearness = ramp(at.distance(OWN_GOAL), GIVEAWAY_RANGE[0], GIVEAWAY_RANGE[1]);
    GIVEAWAY * nearness * nearness
}
