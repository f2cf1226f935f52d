//! The card `choose the best play`: the carrier weighs a shot, a chip, each pass, a dribble and a clearance, all in expected
//! goals.

use super::lofting::{Arc, DROP_HEIGHT, chip};
use super::odds::{SHOT_SPEED, best_shot, danger, lane_safety, worth};
use super::passing::{Lift, best_pass};
use super::plan::Plan;
use super::view::{OWN_GOAL, View, ramp};
use crate::games::soccer::rules::pitch::{self, WIDTH};
use crate::games::soccer::rules::{
    Act, Aim, CARRYING_PACE, DRIBBLE_LEAD, Order, Point, REACH, TOP_SPEED, point,
};
use crate::play::Rng;

/// Ticks that a first touch takes.
const FIRST_TOUCH: u32 = 6;
/// For this many ticks after getting the ball, a player would rather run on than pass.
const SETTLING: f32 = 30.0;
/// From the first of these ticks on the ball to the second, a dribble loses its appeal.
const HOGGING: [f32; 2] = [70.0, 260.0];
/// A keeper holds the ball for at least the first of these ticks, and has played it by the second.
pub const DISTRIBUTION: [u32; 2] = [45, 110];
/// While holding the ball, a keeper walks out to about this far from the goal.
const KEEPERS_WALK: f32 = 50.0;
/// How far ahead a dribble is judged.
const STRIDE: f32 = 42.0;
/// The share by which a player may misjudge an option's worth.
const MISJUDGEMENT: f32 = 0.12;
/// A kick is made first time if it is worth this many times as much as having the ball.
const FIRST_TIME_SHOT: f32 = 1.0;
const FIRST_TIME_PASS: f32 = 1.1;
/// A shot with less chance than this is not tried.
const HOPELESS: f32 = 0.02;
/// Added to a dribble's appeal just after the first touch, and taken from it by hogging the ball.
const FRESHNESS: f32 = 0.25;
const STALENESS: f32 = 0.8;
/// The chance of getting past an opponent who is right in the way.
const TAKE_ON: f32 = 0.6;
const CLEARANCE_SPEED: f32 = 6.0;
/// The chance that a clearance falls to a team-mate.
const CLEARANCE_LUCK: f32 = 0.3;

/// Whether the carrier looks up on this tick, as they must before they kick.
pub fn is_looking(view: &View) -> bool {
    let age = view.touch_age();
    age >= FIRST_TOUCH && (age - FIRST_TOUCH).is_multiple_of(view.skill.thinking)
}

/// Whether the carrier goes on with a dribble without another thought.
fn is_on_course(view: &View, slot: usize) -> bool {
    let me = &view.us[slot];
    me.intent.aim == Aim::Dribble && !me.at.is_within(REACH, me.intent.target) && !is_looking(view)
}

/// Runs with the ball, or walks out with it in a keeper's hands.
pub fn carry(view: &View, slot: usize) -> Order {
    let me = &view.us[slot];
    if view.game.is_held() {
        let out = OWN_GOAL + OWN_GOAL.toward(me.at).lerp(point(1.0, 0.0), 0.5) * KEEPERS_WALK;
        let order = view.go(slot, Aim::Guard, out);
        return Order { velocity: order.velocity.capped(TOP_SPEED / 2.0), ..order };
    }
    let target = if is_on_course(view, slot) { me.intent.target } else { best_dribble(view, slot).0 };
    view.rush(slot, Aim::Dribble, target)
}

pub fn decide(view: &View, slot: usize, plan: &mut Plan, rng: &mut Rng) {
    let (age, is_held) = (view.touch_age(), view.game.is_held());
    if is_held || is_on_course(view, slot) {
        plan.orders[slot] = carry(view, slot);
        if !is_looking(view) {
            return;
        }
    }

    let mut best;
    if is_held {
        best = if age < DISTRIBUTION[1] { view.tactics.patience } else { f32::MIN };
    } else {
        let (target, score) = best_dribble(view, slot);
        plan.orders[slot] = view.rush(slot, Aim::Dribble, target);
        let appeal = view.tactics.dribbling + FRESHNESS * ramp(age as f32, SETTLING, 0.0)
            - STALENESS * ramp(age as f32, HOGGING[0], HOGGING[1]);
        let is_kick_off = view.game.touch_age() == view.game.phase_age();
        best = if is_kick_off { f32::MIN } else { score + score.abs() * (appeal - 1.0) };
    }
    if !is_looking(view) {
        return;
    }

    let passes = std::array::from_fn(|mate| (mate != slot).then(|| best_pass(view, mate, Lift::IfBetter)));
    plan.considered = Some(passes);
    if is_held && age < DISTRIBUTION[0] {
        return;
    }
    let (corner, chance) = best_shot(view, view.ball.at);
    let drive = (Act::Shoot { target: corner, speed: SHOT_SPEED * view.skill.power, loft: None }, chance);
    let shots = [drive].into_iter().chain(view.skill.has_flair.then(|| chip(view)));
    let shots =
        shots.filter(|shot| shot.1 > HOPELESS).map(|(act, chance)| (act, chance * view.tactics.shooting));
    let kicks = passes.into_iter().flatten().map(|pass| (Act::Pass(pass), pass.score));
    for (act, score) in kicks.chain(shots).chain(clearance(view)) {
        let score = score * rng.between(1.0 - MISJUDGEMENT, 1.0 + MISJUDGEMENT);
        if score > best {
            (best, plan.orders[slot].act) = (score, Some(act));
        }
    }
}

/// A shot or a return pass that is worth playing without stopping the ball.
pub fn first_time(view: &View, slot: usize) -> Option<Act> {
    let at = view.ball.at;
    if !view.skill.has_flair {
        return None;
    }
    let keeping = worth(view, at, view.space(at));
    let (target, chance) = best_shot(view, at);
    if chance * view.tactics.shooting > keeping * FIRST_TIME_SHOT {
        return Some(Act::Shoot { target, speed: SHOT_SPEED, loft: None });
    }
    let pass = best_pass(view, view.passer().filter(|&passer| passer != slot)?, Lift::Never);
    (pass.score > keeping * FIRST_TIME_PASS).then_some(Act::Pass(pass))
}

fn best_dribble(view: &View, slot: usize) -> (Point, f32) {
    /// How far an opponent can close in during the whole stride, allowing for their being wrong-footed.
    const CLOSING: f32 = 0.7 * STRIDE / CARRYING_PACE;
    /// An opponent who can close to the first gap from the ball is right in the way. One at the second is no
    /// threat.
    const GAPS: [f32; 2] = [-12.0, 18.0];
    /// The share of its worth that a dribble loses by turning right round.
    const TURNING: f32 = 0.22;
    /// No dribble is aimed nearer the boards than this.
    const MARGIN: f32 = 16.0;
    /// The slopes of 0°, 30° and 60°, which quarter turns make into twelve headings.
    const SLOPES: [f32; 3] = [0.0, 0.58, 1.73];
    let me = &view.us[slot];
    let headings = SLOPES.map(|slope| me.facing.veered(slope));
    let headings = headings.into_iter().flat_map(|way| [way, way.across(), -way, -way.across()]);
    let weigh = |heading: Point| {
        let target = pitch::inside(me.at + heading * STRIDE, MARGIN);
        let mut safety = ramp(me.at.distance(target), STRIDE * 0.3, STRIDE * 0.9);
        for rival in view.them.iter().filter(|rival| rival.is_on_feet()) {
            // How near they can be to the ball partway along the run, and at its end.
            let ball = |share: f32| me.at.lerp(target, share) + heading * DRIBBLE_LEAD;
            let gap = |share: f32| rival.at.distance(ball(share)) - CLOSING * share;
            safety *= TAKE_ON + (1.0 - TAKE_ON) * ramp(gap(0.4).min(gap(1.0)), GAPS[0], GAPS[1]);
        }
        let ease = 1.0 - TURNING * (1.0 - heading.dot(me.facing)) / 2.0;
        let gain = ease * worth(view, target, view.space(target) - DRIBBLE_LEAD);
        (target, safety * gain - (1.0 - safety) * danger(me.at))
    };
    headings.map(weigh).max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are headings")
}

/// The safest long kick out of the team's own third, along the ground or over heads.
fn clearance(view: &View) -> Option<(Act, f32)> {
    const OWN_THIRD: f32 = 200.0;
    const CARRY: f32 = 300.0;
    let from = view.ball.at;
    let weigh = |y: f32| {
        let target = point(from.x + CARRY, y);
        let (rolled, arc) =
            (lane_safety(view, from, from.lerp(target, 0.3), CLEARANCE_SPEED), Arc::of_pass(view, target));
        let (safety, speed, loft) = if arc.unblocked > rolled {
            (arc.unblocked, arc.speed, Some(DROP_HEIGHT))
        } else {
            (rolled, CLEARANCE_SPEED, None)
        };
        let landed = CLEARANCE_LUCK * worth(view, target, 0.0) - (1.0 - CLEARANCE_LUCK) * danger(target);
        (Act::Clear { target, speed, loft }, safety * landed - (1.0 - safety) * danger(from))
    };
    let aims = [-WIDTH / 2.0, 0.0, WIDTH / 2.0, WIDTH, WIDTH * 1.5];
    (from.x < OWN_THIRD && (view.space(from) < STRIDE / 2.0 || view.game.is_held()))
        .then(|| aims.map(weigh).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)))?
}
