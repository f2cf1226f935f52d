//! Meeting a high ball: when to jump, and where to head it.

use super::lofting::{DROP_HEIGHT, header_chance};
use super::odds::{SHOT_SPEED, best_shot, worth};
use super::on_the_ball;
use super::passing::{Lift, best_pass};
use super::view::{OUTFIELD, View, least};
use crate::games::soccer::rules::{
    Act, Action, Flight, HEAD_HEIGHT, HEADER_HEIGHT, JUMP_HEIGHT, KEEPER_HEIGHT, KEEPER_REACH, REACH,
    TOP_SPEED, point,
};

/// A player leaves the ground this many ticks before the ball comes.
const TAKE_OFF_TICKS: f32 = 9.0;
/// A player with an opponent this near heads a ball and does not wait for it to drop.
const CHALLENGED: f32 = 26.0;
/// A header at goal is tried if it is worth this share of having the ball, which is hard to bring down.
const HEADER_AT_GOAL: f32 = 0.6;
/// A header goes to a team-mate if it has this chance of arriving, and is otherwise cleared.
const SAFE_KNOCK_DOWN: f32 = 0.6;
/// A headed clearance goes this far upfield, at this speed in units a tick.
const CLEARANCE_LENGTH: f32 = 130.0;
const CLEARANCE_SPEED: f32 = 4.0;

/// Whether a player must jump now to reach the ball.
pub fn is_time_to_jump(view: &View, slot: usize) -> bool {
    let (me, ball) = (&view.us[slot], &view.ball);
    let (reach, standing) = if slot == 0 { (KEEPER_REACH, KEEPER_HEIGHT) } else { (REACH, HEAD_HEIGHT) };
    let gap = ball.at - me.at + (ball.velocity - me.velocity) * TAKE_OFF_TICKS;
    gap.length() <= reach + TOP_SPEED
        && (standing..standing + JUMP_HEIGHT).contains(&ball.height_after(TAKE_OFF_TICKS))
}

/// Whether the ball is high enough to head, or will be on this tick.
pub fn is_head_high(view: &View) -> bool {
    view.ball.height_after(1.0) >= HEADER_HEIGHT
}

/// The jump or header with which a player meets a ball in the air, unless it is better left to drop.
pub fn meet(view: &View, slot: usize) -> Option<Act> {
    let (me, at) = (&view.us[slot], view.ball.at);
    let is_ours = view.game.owner().side() == view.side;
    let is_for_another = match view.game.flight() {
        Flight::Shot => is_ours,
        Flight::Pass { to, is_deflected, .. } => is_ours && !is_deflected && to.slot() != slot,
        Flight::Loose | Flight::Rebound => false,
    };
    let must_jump = is_time_to_jump(view, slot);
    let is_here = is_head_high(view) && me.at.is_within(REACH + view.ball.speed() + TOP_SPEED, at);
    if is_for_another || !(must_jump || is_here) {
        return None;
    }
    if slot == 0 {
        return must_jump.then_some(Act::Jump);
    }
    let space = view.space(me.at);
    let is_chance =
        header_chance(view, me.at) * view.tactics.shooting > HEADER_AT_GOAL * worth(view, me.at, space);
    if is_ours && !is_chance && space > CHALLENGED {
        return None;
    }
    if !is_here {
        return Some(Act::Jump);
    }
    if is_chance {
        return Some(Act::Shoot {
            target: best_shot(view, at).0,
            speed: SHOT_SPEED * view.skill.power,
            loft: None,
        });
    }
    let pass = |mate| best_pass(view, mate, Lift::Never);
    let best = pass(least(OUTFIELD.filter(|&mate| mate != slot), |mate| -pass(mate).score));
    let is_booting = matches!(on_the_ball::card(view, slot), Some((_, Action::Boot | Action::Shoot)));
    if best.safety > SAFE_KNOCK_DOWN && !is_booting {
        return Some(Act::Pass(best));
    }
    let target = at + point(CLEARANCE_LENGTH, 0.0);
    (!is_ours).then_some(Act::Clear { target, speed: CLEARANCE_SPEED, loft: Some(DROP_HEIGHT) })
}
