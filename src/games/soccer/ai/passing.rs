//! Finding the best pass to a team-mate: into their stride, through for a run, off a board, or over heads.

use super::lofting::{Arc, CROSS_HEIGHT, DROP_HEIGHT, LOFT_RANGE, header_chance, is_cross};
use super::odds::{danger, lane_safety, later_lane_safety, roll_ticks, worth};
use super::view::{FAR_GOAL, View, ramp};
use crate::games::soccer::rules::pitch::{self, BALL_RADIUS, CENTRE, WIDTH};
use crate::games::soccer::rules::{BOUNCE, DRAG, PassOption, Point, TOP_SPEED, point};

/// The speed at which a pass should arrive: at feet, and ahead of a runner.
const FIRM: f32 = 2.7;
const WEIGHTED: f32 = 1.5;
const HARDEST: f32 = 6.5;
/// The share of a pass's time for which its receiver is expected to run on.
const STRIDE_SHARE: f32 = 0.8;
/// How far ahead of a team-mate through balls are tried, and the slope to either side.
const LEADS: [f32; 2] = [40.0, 75.0];
const FAN: f32 = 0.6;
/// No pass is aimed nearer the boards than this.
const MARGIN: f32 = 14.0;
/// A receiver who is late by the first of these ticks still gets the ball. One late by the second does not.
const LATENESS: [f32; 2] = [4.0, 22.0];
/// From the first length to the second, a pass loses all chance of finding its receiver.
const ACCURATE: [f32; 2] = [100.0, 900.0];
/// The speed at which opponents close on a pass's target.
const CLOSING: f32 = 0.35;
/// A pass shorter than this gains little.
const SHORTEST: f32 = 65.0;
/// Over this much beyond its team's range, a pass loses half its appeal.
const OVERREACH: f32 = 120.0;
/// The share of its worth that a pass keeps if it is to the keeper, and if it is off a board.
const BACK_PASS: f32 = 0.5;
const BANK_PASS: f32 = 0.9;
/// A pass off a board is tried if the ball and its target are both between these distances from it.
const BANK_RANGE: [f32; 2] = [12.0, 90.0];

/// The share of its worth that a lofted pass keeps, since it is awkward to bring down.
const LOFTED_PASS: f32 = 0.98;
/// How far goalward of a team-mate lofted passes are tried.
const LOFT_LEADS: [f32; 2] = [15.0, 45.0];

/// Whether a pass may leave the ground.
#[derive(Clone, Copy, PartialEq)]
pub enum Lift {
    Never,
    IfBetter,
    Always,
}

/// The speed for a pass of some length to feet.
pub fn pass_speed(length: f32) -> f32 {
    (FIRM + DRAG * length).min(HARDEST)
}

pub fn best_pass(view: &View, slot: usize, lift: Lift) -> PassOption {
    let mate = view.us[slot].at;
    let through_the_air = || {
        let [near, far] = LOFT_LEADS.map(|lead| lofted(view, slot, mate + mate.toward(FAR_GOAL) * lead));
        better(near, far)
    };
    let is_in_range = slot != 0 && (LOFT_RANGE[0]..LOFT_RANGE[1]).contains(&view.ball.at.distance(mate));
    match lift {
        Lift::Always => through_the_air(),
        Lift::IfBetter if is_in_range && view.skill.lofts => {
            better(along_the_ground(view, slot), through_the_air())
        }
        _ => along_the_ground(view, slot),
    }
}

fn better(first: PassOption, second: PassOption) -> PassOption {
    if second.score > first.score { second } else { first }
}

fn along_the_ground(view: &View, slot: usize) -> PassOption {
    let mate = &view.us[slot];
    let distance = view.ball.at.distance(mate.at);
    let stride = mate.at + mate.velocity * (STRIDE_SHARE * roll_ticks(distance, pass_speed(distance)));
    let best = direct(view, slot, stride, FIRM);
    if slot == 0 || !view.skill.has_flair {
        return best;
    }
    let goalward = mate.at.toward(FAR_GOAL);
    let onward = (mate.velocity + goalward * (TOP_SPEED / 2.0)).unit_or(goalward);
    let headings = [onward, onward.veered(FAN), onward.veered(-FAN)];
    let leads = LEADS.into_iter().flat_map(|lead| headings.map(|heading| mate.at + heading * lead));
    leads
        .map(|target| direct(view, slot, target, WEIGHTED))
        .chain(banked(view, slot, stride))
        .fold(best, better)
}

/// The way that a pass takes.
struct Route {
    /// Where it is aimed, and where it is received.
    aim: Point,
    end: Point,
    speed: f32,
    ticks: f32,
    /// The chance that no opponent cuts it out.
    clear: f32,
    loft: Option<f32>,
}

/// Ticks for a team-mate to get to a place.
fn run_ticks(view: &View, slot: usize, to: Point) -> f32 {
    /// Ticks of running that their present velocity is worth.
    const MOMENTUM: f32 = 8.0;
    let mate = &view.us[slot];
    (mate.at + mate.velocity * MOMENTUM).distance(to) / TOP_SPEED + MOMENTUM / 2.0
}

fn direct(view: &View, slot: usize, target: Point, slowest_arrival: f32) -> PassOption {
    let (from, end) = (view.ball.at, pitch::inside(target, MARGIN));
    let length = from.distance(end);
    let timed_arrival = length / run_ticks(view, slot, end) - DRAG * length / 2.0;
    let speed = (timed_arrival.clamp(slowest_arrival, FIRM) + DRAG * length).min(HARDEST);
    let clear = lane_safety(view, from, end, speed);
    weigh(view, slot, &Route { aim: end, end, speed, ticks: roll_ticks(length, speed), clear, loft: None })
}

fn lofted(view: &View, slot: usize, target: Point) -> PassOption {
    let end = pitch::inside(target, MARGIN);
    let arc = Arc::of_pass(view, end);
    let clear = arc.unblocked * arc.unchallenged(view, end);
    let loft = Some(if is_cross(end) { CROSS_HEIGHT } else { DROP_HEIGHT });
    weigh(view, slot, &Route { aim: end, end, speed: arc.speed, ticks: arc.ticks, clear, loft })
}

fn banked(view: &View, slot: usize, target: Point) -> Option<PassOption> {
    let (from, end) = (view.ball.at, pitch::inside(target, MARGIN));
    let board = if from.y < CENTRE.y { BALL_RADIUS } else { WIDTH - BALL_RADIUS };
    let depths = [from, end].map(|at| (at.y - board).abs());
    if !depths.iter().all(|depth| (BANK_RANGE[0]..BANK_RANGE[1]).contains(depth)) {
        return None;
    }
    // The board takes speed only from across it, so the ball leaves flatter than it came.
    let aim = point(from.x + (end.x - from.x) * depths[0] / (depths[0] + depths[1] / BOUNCE), board);
    let (out, back, heading) = (from.distance(aim), aim.distance(end), from.toward(aim));
    let rebound_speed = pass_speed(back);
    let speed = rebound_speed / point(heading.x, heading.y * BOUNCE).length() + DRAG * out;
    let first = roll_ticks(out, speed);
    let clear = lane_safety(view, from, aim, speed) * later_lane_safety(view, aim, end, rebound_speed, first);
    let route = Route { aim, end, speed, ticks: first + roll_ticks(back, rebound_speed), clear, loft: None };
    (speed <= HARDEST).then(|| weigh(view, slot, &route))
}

fn weigh(view: &View, slot: usize, route: &Route) -> PassOption {
    let (from, end) = (view.ball.at, route.end);
    let length = from.distance(end);
    let is_met = ramp(run_ticks(view, slot, end) - route.ticks, LATENESS[1], LATENESS[0]);
    let safety =
        route.clear * is_met * f32::from(view.us[slot].is_on_feet()) * ramp(length, ACCURATE[1], ACCURATE[0]);
    let liking = ramp(length, SHORTEST * 0.4, SHORTEST)
        * (1.0 - ramp(length - view.tactics.pass_range, 0.0, OVERREACH) / 2.0)
        * if slot == 0 { BACK_PASS } else { 1.0 }
        * if route.aim == end { 1.0 } else { BANK_PASS };
    let having = worth(view, end, view.space(end) - CLOSING * route.ticks);
    let gain = liking
        * match route.loft {
            Some(_) if is_cross(end) => having.max(header_chance(view, end) * view.tactics.shooting),
            Some(_) => having * LOFTED_PASS,
            None => having,
        };
    let score = safety * gain - (1.0 - safety) * danger(from.lerp(end, 0.5));
    PassOption {
        to: view.side.players()[slot],
        target: route.aim,
        safety,
        score,
        speed: route.speed,
        loft: route.loft,
    }
}
