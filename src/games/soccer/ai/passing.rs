//! Finding the best pass to a team-mate: to their feet, into their stride, or through for a run.

use super::odds::{danger, lane_safety, roll_ticks, worth};
use super::view::{FAR_GOAL, View, ramp};
use crate::games::soccer::rules::{DRAG, PassOption, Point, TOP_SPEED, pitch};

/// The speed at which a pass should arrive: at feet, and ahead of a runner.
const FIRM: f32 = 2.7;
const WEIGHTED: f32 = 1.5;
const HARDEST: f32 = 6.5;
/// How far ahead of a team-mate through balls are tried.
const LEADS: [f32; 2] = [40.0, 75.0];
/// A pass shorter than this gains nothing.
const SHORTEST: f32 = 45.0;
/// The share of its worth that a pass to the keeper keeps.
const BACK_PASS: f32 = 0.5;

/// The speed for a pass of some length to feet.
pub fn pass_speed(length: f32) -> f32 {
    (FIRM + DRAG * length).min(HARDEST)
}

pub fn best_pass(view: &View, slot: usize) -> PassOption {
    let (from, mate) = (view.ball.at, &view.us[slot]);
    let distance = from.distance(mate.at);
    let stride = mate.at + mate.velocity * (0.8 * roll_ticks(distance, pass_speed(distance)));
    let mut best = weigh(view, slot, stride, FIRM);
    if slot > 0 {
        let goalward = mate.at.toward(FAR_GOAL);
        let onward = (mate.velocity + goalward * 0.6).unit_or(goalward);
        for lead in LEADS {
            for heading in [onward, onward.veered(0.6), onward.veered(-0.6)] {
                let through = weigh(view, slot, mate.at + heading * lead, WEIGHTED);
                if through.score > best.score {
                    best = through;
                }
            }
        }
    }
    best
}

fn weigh(view: &View, slot: usize, target: Point, slowest_arrival: f32) -> PassOption {
    /// Ticks of running that a player's present velocity is worth.
    const MOMENTUM: f32 = 8.0;
    let (from, mate) = (view.ball.at, &view.us[slot]);
    let target = pitch::inside(target, 14.0);
    let length = from.distance(target);
    let run_ticks = (mate.at + mate.velocity * MOMENTUM).distance(target) / TOP_SPEED + MOMENTUM * 0.5;
    let timed = length / run_ticks - DRAG * length / 2.0;
    let speed = (timed.clamp(slowest_arrival, FIRM) + DRAG * length).min(HARDEST);
    let ticks = roll_ticks(length, speed);

    let is_met = ramp(run_ticks - ticks, 22.0, 4.0) * f32::from(mate.is_on_feet());
    let safety = lane_safety(view, from, target, speed) * is_met * ramp(length, 900.0, 100.0);
    // Opponents close in while the ball travels.
    let space = view.space(target) - 0.35 * ticks;
    let liking = ramp(length, SHORTEST * 0.4, SHORTEST)
        * (1.0 - 0.5 * ramp(length - view.tactics.pass_range, 0.0, 120.0))
        * if slot == 0 { BACK_PASS } else { 1.0 };
    let score =
        safety * liking * worth(view, target, space) - (1.0 - safety) * danger(from.lerp(target, 0.5));
    PassOption { to: view.side.players()[slot], target, safety, score, speed }
}
