//! Defending: one player presses, one covers, and the others mark.

use super::view::{OUTFIELD, OWN_GOAL, View, least, ramp};
use crate::games::soccer::rules::pitch::{self, AREA_RADIUS};
use crate::games::soccer::rules::{Act, Aim, Order, Plan, Point, TOP_SPEED};
use crate::play::Rng;

/// A player keeps a job unless another is nearer to it by this much.
const LOYALTY: f32 = 28.0;
/// How far goalward of the ball the presser stands, and how near it they must be to tackle.
const JOCKEY_GAP: f32 = 9.0;
const TACKLE_RANGE: f32 = 17.0;
/// How far goalward of the ball the cover stands, and a marker of their opponent.
const COVER_GAP: f32 = 65.0;
const MARKING_GAP: f32 = 22.0;
/// Only the presser comes nearer to the ball than this.
const CLEAR_OF_BALL: f32 = 46.0;
/// The ways of sharing three jobs among three players.
const SHARINGS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A place to be, which moves.
#[derive(Clone, Copy)]
struct Job {
    aim: Aim,
    at: Point,
    velocity: Point,
}

/// Orders the outfielders against the opponent in slot `holder`, who has the ball at `ball` or soon will.
pub fn defend(
    view: &View,
    holder: usize,
    ball: Point,
    chaser: Option<usize>,
    plan: &mut Plan,
    rng: &mut Rng,
) {
    let cost = |slot: usize, job: &Job| {
        let player = &view.us[slot];
        player.at.distance(job.at) - LOYALTY * f32::from(player.intent.aim == job.aim)
    };
    let press = press(view, holder, ball);
    let presser = chaser.unwrap_or_else(|| {
        least(OUTFIELD, |slot| {
            let player = &view.us[slot];
            let beaten = ramp(player.at.distance(OWN_GOAL) - ball.distance(OWN_GOAL), 0.0, 20.0);
            cost(slot, &press) + LOYALTY * (beaten + f32::from(!player.is_on_feet()))
        })
    });
    plan.orders[presser] = take_up(view, presser, press);
    let can_tackle = view.game.carrier().is_some() && !view.game.is_held();
    if can_tackle && view.us[presser].at.is_within(TACKLE_RANGE, ball) && rng.chance(view.skill.bite) {
        plan.orders[presser].act = Some(Act::Tackle);
    }

    let jobs = backing(view, holder, ball);
    let others: [usize; 3] = std::array::from_fn(|index| index + 1 + usize::from(index + 1 >= presser));
    let costs = others.map(|slot| jobs.map(|job| cost(slot, &job)));
    let best = least(0..SHARINGS.len(), |way| (0..3).map(|who| costs[who][SHARINGS[way][who]]).sum());
    for (slot, job) in others.into_iter().zip(SHARINGS[best]) {
        plan.orders[slot] = take_up(view, slot, jobs[job]);
    }
}

fn take_up(view: &View, slot: usize, job: Job) -> Order {
    let order = view.go(slot, job.aim, pitch::inside(job.at, 8.0));
    Order { velocity: (order.velocity * 1.5 + job.velocity).capped(TOP_SPEED), ..order }
}

/// A place brought back toward the goal until it is behind a line.
fn behind(line: f32, at: Point) -> Point {
    if at.x > line { OWN_GOAL.lerp(at, line / at.x) } else { at }
}

fn press(view: &View, holder: usize, ball: Point) -> Job {
    let is_carried = view.game.carrier().is_some();
    let gap = if holder == 0 { AREA_RADIUS * 0.75 } else { JOCKEY_GAP };
    let at = behind(view.tactics.press_line, ball + ball.toward(OWN_GOAL) * gap);
    let is_engaged = is_carried && at.x < view.tactics.press_line - 1.0;
    Job {
        aim: Aim::Press,
        at,
        velocity: if is_engaged { view.them[holder].velocity * 0.8 } else { Point::ZERO },
    }
}

/// Marking the two most dangerous opponents, and covering or marking the third.
fn backing(view: &View, holder: usize, ball: Point) -> [Job; 3] {
    let ids = view.side.other().players();
    let is_marked = |slot: usize| view.us.iter().any(|player| player.intent.aim == Aim::Mark(ids[slot]));
    let threat = |slot: usize| match slot {
        _ if slot == holder => f32::MAX,
        _ => view.them[slot].at.distance(OWN_GOAL) - LOYALTY * f32::from(is_marked(slot)),
    };
    let mut rivals = [1, 2, 3, 4].map(|slot| (slot, threat(slot)));
    rivals.sort_by(|a, b| a.1.total_cmp(&b.1));

    let clear = |at: Point| {
        if at.is_within(CLEAR_OF_BALL, ball) { ball + ball.toward(at) * CLEAR_OF_BALL } else { at }
    };
    let mark = |slot: usize| {
        let rival = &view.them[slot];
        let way = rival.at.toward(OWN_GOAL).lerp(rival.at.toward(ball), view.tactics.lane_cutting);
        let at = clear(behind(view.tactics.block_line, rival.at + way * MARKING_GAP));
        Job { aim: Aim::Mark(ids[slot]), at, velocity: rival.velocity * 0.6 }
    };
    let third = if view.tactics.lane_cutting > 0.5 && ball.x > pitch::CENTRE.x {
        mark(rivals[2].0)
    } else {
        let gap = COVER_GAP.min(ball.distance(OWN_GOAL) * 0.55);
        let at = behind(view.tactics.block_line, ball + ball.toward(OWN_GOAL) * gap);
        Job { aim: Aim::Cover, at, velocity: Point::ZERO }
    };
    [mark(rivals[0].0), mark(rivals[1].0), third]
}
