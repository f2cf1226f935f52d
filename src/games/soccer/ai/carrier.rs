//! The player with the ball weighs a shot, each pass, a dribble and a clearance, all in goals.

use super::odds::{SHOT_SPEED, best_shot, danger, lane_safety, worth};
use super::passing::best_pass;
use super::view::{View, ramp};
use crate::games::soccer::rules::pitch::{self, AREA_RADIUS, WIDTH};
use crate::games::soccer::rules::{Act, Aim, CARRYING_PACE, Plan, Point, REACH, TOP_SPEED, point};
use crate::play::Rng;

/// Ticks that a first touch takes.
const FIRST_TOUCH: u32 = 6;
/// For this many ticks after it, a player would rather run on than pass.
const SETTLING: f32 = 30.0;
/// From the first of these ticks on the ball to the second, a dribble loses its appeal.
const HOGGING: [f32; 2] = [70.0, 260.0];
/// A keeper looks up for the first of these ticks, and has played the ball by the second.
const DISTRIBUTION: [u32; 2] = [45, 110];
/// How far ahead a dribble is judged.
const STRIDE: f32 = 42.0;
/// The share by which a player may misjudge an option's worth.
const WHIM: f32 = 0.12;
const CLEARANCE_SPEED: f32 = 6.0;
/// The chance that a clearance falls to a team-mate.
const CLEARANCE_LUCK: f32 = 0.3;

pub fn decide(view: &View, slot: usize, plan: &mut Plan, rng: &mut Rng) {
    let (me, age) = (&view.us[slot], view.game.touch_age());
    let is_held = view.game.is_held();
    let is_looking = age >= FIRST_TOUCH && (age - FIRST_TOUCH).is_multiple_of(view.skill.thinking);
    let is_on_course = me.intent.aim == Aim::Dribble && !me.at.is_within(REACH, me.intent.target);
    if is_held {
        plan.orders[slot] = view.go(slot, Aim::Guard, point(AREA_RADIUS * 0.6, me.at.y.clamp(120.0, 180.0)));
        plan.orders[slot].velocity = plan.orders[slot].velocity * 0.45;
    } else if is_on_course && !is_looking {
        plan.orders[slot] = view.rush(slot, Aim::Dribble, me.intent.target);
        return;
    }

    let mut best = 0.0;
    if is_held {
        best = if age < DISTRIBUTION[1] { view.tactics.patience } else { f32::MIN };
    } else {
        let (target, score) = best_dribble(view, slot);
        plan.orders[slot] = view.rush(slot, Aim::Dribble, target);
        let appeal = view.tactics.dribbling + 0.25 * ramp(age as f32, SETTLING, 0.0)
            - 0.8 * ramp(age as f32, HOGGING[0], HOGGING[1]);
        best += score + score.abs() * (appeal - 1.0);
    }
    if !is_looking {
        return;
    }

    let passes = std::array::from_fn(|mate| (mate != slot).then(|| best_pass(view, mate)));
    plan.considered = Some(passes);
    if is_held && age < DISTRIBUTION[0] {
        return;
    }
    let (corner, chance) = best_shot(view, view.ball.at);
    let shot = (chance > 0.02)
        .then_some((Act::Shoot { target: corner, speed: SHOT_SPEED }, chance * view.tactics.shooting));
    let kicks = passes.into_iter().flatten().map(|pass| (Act::Pass(pass), pass.score));
    for (act, score) in kicks.chain(shot).chain(clearance(view)) {
        let score = score * rng.between(1.0 - WHIM, 1.0 + WHIM);
        if score > best {
            (best, plan.orders[slot].act) = (score, Some(act));
        }
    }
}

fn best_dribble(view: &View, slot: usize) -> (Point, f32) {
    const TICKS: f32 = STRIDE / (TOP_SPEED * CARRYING_PACE);
    /// The share of its worth that a dribble loses by turning right round.
    const TURNING: f32 = 0.22;
    let me = &view.us[slot];
    let headings = [0.0, 0.58, 1.73].map(|slope| me.facing.veered(slope));
    let headings = headings.into_iter().flat_map(|way| [way, way.across(), -way, -way.across()]);
    let weigh = |heading: Point| {
        let target = pitch::inside(me.at + heading * STRIDE, 16.0);
        let mut safety = ramp(me.at.distance(target), STRIDE * 0.3, STRIDE * 0.9);
        for rival in view.them.iter().filter(|rival| rival.is_on_feet()) {
            // How near they can be to the ball halfway along the run, and at its end.
            let gap = |share: f32| {
                rival.at.distance(me.at.lerp(target, share) + heading * 7.0) - TOP_SPEED * TICKS * share * 0.7
            };
            safety *= 0.55 + 0.45 * ramp(gap(0.4).min(gap(1.0)), -12.0, 18.0);
        }
        let ease = 1.0 - TURNING * (1.0 - heading.dot(me.facing)) / 2.0;
        (
            target,
            safety * ease * worth(view, target, view.space(target) - 8.0) - (1.0 - safety) * danger(me.at),
        )
    };
    headings.map(weigh).max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are headings")
}

/// The safest long kick out of the team's own third.
fn clearance(view: &View) -> Option<(Act, f32)> {
    const OWN_THIRD: f32 = 200.0;
    const CARRY: f32 = 300.0;
    let from = view.ball.at;
    let weigh = |y: f32| {
        let target = point(from.x + CARRY, y);
        let safety = lane_safety(view, from, from.lerp(target, 0.3), CLEARANCE_SPEED);
        let landed = CLEARANCE_LUCK * worth(view, target, 0.0) - (1.0 - CLEARANCE_LUCK) * danger(target);
        (Act::Clear { target, speed: CLEARANCE_SPEED }, safety * landed - (1.0 - safety) * danger(from))
    };
    let aims = [-WIDTH / 2.0, 0.0, WIDTH / 2.0, WIDTH, WIDTH * 1.5];
    (from.x < OWN_THIRD).then(|| aims.map(weigh).into_iter().max_by(|a, b| a.1.total_cmp(&b.1)))?
}
