//! Defending: one player presses, one covers, and the others mark.

use super::plan::Plan;
use super::tactics::Spare;
use super::view::{OUTFIELD, OWN_GOAL, View, least, ramp};
use crate::games::soccer::rules::pitch::{self, CENTRE, PLAYER_RADIUS};
use crate::games::soccer::rules::{Act, Aim, Order, Point, TOP_SPEED, point};
use crate::play::Rng;

/// A player keeps a job unless another is nearer to it by this much.
const LOYALTY: f32 = 28.0;
/// How far goalward of the ball the presser stands.
const JOCKEY_GAP: f32 = 9.0;
/// The presser may tackle within the first distance of the ball, and is likeliest to within the second.
const TACKLE_RANGE: [f32; 2] = [18.0, 15.0];
/// The share of the carrier's run that the presser matches at once.
const SHADOWING: f32 = 0.8;
/// How far the presser stands off a keeper who is holding the ball.
const KEEPERS_ROOM: f32 = 60.0;
/// A carrier who has had the ball this long is challenged anywhere, and from any side.
const DAWDLING_TICKS: u32 = 180;
/// Defenders read the run of a carrier who has had the ball for this many ticks, and is coming at the goal
/// faster than `CHARGE` units a tick.
const READING_TICKS: u32 = 20;
const CHARGE: f32 = 0.85;
/// Defenders close the last of the way to their place this many times as briskly as attackers.
const URGENCY: f32 = 1.5;
/// How far goalward of the ball the cover stands, and a marker of their opponent.
const COVER_GAP: f32 = 65.0;
const MARKING_GAP: f32 = 22.0;
/// The share of an opponent's run that a marker matches at once. The rest is made up late.
const TRACKING: f32 = 0.6;
/// Ticks of an opponent's run at the goal that a marker allows for.
const ANTICIPATION: f32 = 12.0;
/// The gap that a marker adds for each unit between their opponent and the ball.
const SAG: f32 = 0.04;
/// The cover stands at most this share of the way from the ball to the goal.
const COVER_SHARE: f32 = 0.55;
/// While the ball is beyond the first of these lines, a lurker waits on the second.
const LURK_LINES: [f32; 2] = [150.0, 290.0];
/// While the ball is beyond this line, a hunter comes this near it.
const HUNTING_LINE: f32 = 260.0;
const HUNTING_GAP: f32 = 15.0;
/// No marker comes nearer to the ball than this.
const CLEAR_OF_BALL: f32 = 46.0;
/// The ways of sharing three jobs among three players.
const SHARINGS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// A defender's job: a place to stand, and the velocity at which that place is moving.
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

    let jobs = backup_jobs(view, holder, ball);
    let others: [usize; 3] = std::array::from_fn(|index| index + 1 + usize::from(index + 1 >= presser));
    let costs = others.map(|slot| jobs.map(|job| cost(slot, &job)));
    let best = least(0..SHARINGS.len(), |way| (0..3).map(|who| costs[who][SHARINGS[way][who]]).sum());
    for (slot, job) in others.into_iter().zip(SHARINGS[best]) {
        plan.orders[slot] = take_up(view, slot, jobs[job]);
    }
    if view.game.carrier().is_some() && !view.game.is_held() {
        challenge(view, holder, presser, plan, rng);
    }
}

/// The presser may go in for a tackle. So may a hunter, and anyone who stands in the way of a straight run at
/// the goal.
fn challenge(view: &View, holder: usize, presser: usize, plan: &mut Plan, rng: &mut Rng) {
    let (carrier, ball) = (&view.them[holder], view.ball.at);
    let is_charging =
        view.touch_age() > READING_TICKS && carrier.velocity.dot(carrier.at.toward(OWN_GOAL)) > CHARGE;
    let is_hunting = view.tactics.spare == Spare::Hunts && ball.x > HUNTING_LINE;
    for slot in OUTFIELD {
        let at = view.us[slot].at;
        let chance = match slot {
            _ if is_charging && (at - carrier.at).dot(carrier.facing) > 0.0 => view.skill.reading,
            _ if slot == presser || is_hunting => view.skill.tackle_chance,
            _ => continue,
        };
        let distance = at.distance(ball) - f32::from(is_dawdling(view)) * PLAYER_RADIUS;
        let nearness = ramp(distance, TACKLE_RANGE[0], TACKLE_RANGE[1]);
        if rng.chance(nearness * chance * view.tactics.tackle_eagerness) {
            plan.orders[slot].act = Some(Act::Tackle);
        }
    }
}

fn take_up(view: &View, slot: usize, job: Job) -> Order {
    let order = view.go(slot, job.aim, pitch::inside(job.at, 8.0));
    Order { velocity: (order.velocity * URGENCY + job.velocity).capped(TOP_SPEED), ..order }
}

/// A place brought back toward the goal until it is behind a line.
fn behind(line: f32, at: Point) -> Point {
    if at.x > line { OWN_GOAL.lerp(at, line / at.x) } else { at }
}

fn is_dawdling(view: &View) -> bool {
    view.game.carrier().is_some() && view.touch_age() > DAWDLING_TICKS
}

fn press(view: &View, holder: usize, ball: Point) -> Job {
    let is_carried = view.game.carrier().is_some();
    let is_keepers = holder == 0 && view.game.is_held();
    let gap = if is_keepers { KEEPERS_ROOM } else { JOCKEY_GAP };
    let line = if is_dawdling(view) { pitch::LENGTH } else { view.tactics.press_line };
    let at = ball + ball.toward(OWN_GOAL) * gap;
    let velocity =
        if is_carried && at.x < line { view.them[holder].velocity * SHADOWING } else { Point::ZERO };
    Job { aim: Aim::Press, at: behind(line, at), velocity }
}

/// The jobs of the three who are not pressing. Two mark the most dangerous opponents, and the style decides
/// the third.
fn backup_jobs(view: &View, holder: usize, ball: Point) -> [Job; 3] {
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
        // A marker drops off an opponent who is running at the goal, or is far from the ball.
        let charge = rival.velocity.dot(rival.at.toward(OWN_GOAL)).max(0.0);
        let slack = rival.at.toward(OWN_GOAL) * (charge * ANTICIPATION + rival.at.distance(ball) * SAG);
        let at = clear(behind(
            view.tactics.block_line,
            rival.at + way * (MARKING_GAP + view.skill.slackness) + slack,
        ));
        Job { aim: Aim::Mark(ids[slot]), at, velocity: rival.velocity * TRACKING }
    };
    let third = match view.tactics.spare {
        Spare::Hunts if ball.x > HUNTING_LINE && !view.game.is_held() => {
            // The second presser comes from the side of the carrier's easiest pass.
            let at = ball + ball.toward(view.them[rivals[2].0].at) * HUNTING_GAP;
            Job { aim: Aim::Mark(ids[rivals[2].0]), at, velocity: Point::ZERO }
        }
        Spare::Hunts if view.game.is_held() => mark(rivals[2].0),
        Spare::Lurks if ball.x > LURK_LINES[0] => {
            let at = point(LURK_LINES[1], CENTRE.y - (ball.y - CENTRE.y) / 2.0);
            Job { aim: Aim::Run, at: clear(at), velocity: Point::ZERO }
        }
        _ => {
            let gap = COVER_GAP.min(ball.distance(OWN_GOAL) * COVER_SHARE);
            let at = behind(view.tactics.block_line, ball + ball.toward(OWN_GOAL) * gap);
            Job { aim: Aim::Cover, at, velocity: Point::ZERO }
        }
    };
    [mark(rivals[0].0), mark(rivals[1].0), third]
}
