//! Turning a thumb's rough direction into the kick that was meant.

use super::lofting::chip;
use super::odds::best_shot;
use super::passing::{Lift, best_pass};
use super::view::{FAR_GOAL, View, least, ramp};
use crate::games::soccer::rules::pitch::{CENTRE, LENGTH};
use crate::games::soccer::rules::{Act, PassOption, PlayerId, Point, point};

/// The speeds of the softest shot and the hardest.
const SHOT_SPEEDS: [f32; 2] = [6.0, 8.2];
/// A flick counts as a shot if the cosine of its angle from the goal is above this: about 65°.
const GOALWARD: f32 = 0.42;
/// A flick off the goal's middle by this sine or more chooses that corner.
const CHOOSING: f32 = 0.12;
/// How far from the goal's middle a chosen corner is.
const CORNER: f32 = 29.0;
/// From farther than this, a flick is just a long kick.
const SHOT_RANGE: f32 = 340.0;
/// A loft is a chip from within this of the goal, if the player is in front of it and heading for it. The
/// cosine of each of those two angles must be above `CHIP_LINE`: about 40°.
const CHIP_RANGE: f32 = 170.0;
const CHIP_LINE: f32 = 0.77;

/// The weights in choosing a receiver, where a wholly safe pass counts 1. They are for the way that the
/// player faces, for the way that they steer, and against passing to the keeper.
const FACING_WEIGHT: f32 = 0.4;
const STEERING_WEIGHT: f32 = 2.0;
const KEEPER_WEIGHT: f32 = 0.75;

/// The pass to the team-mate who best fits the way that a player steers, or else faces.
pub fn pass(view: &View, by: PlayerId, steer: Point) -> PassOption {
    let me = &view.us[by.slot()];
    let heading = view.side.direction(steer).unit_or(me.facing);
    let weight = if steer == Point::ZERO { FACING_WEIGHT } else { STEERING_WEIGHT };
    let passes: [PassOption; 5] = std::array::from_fn(|slot| best_pass(view, slot, Lift::Never));
    let mate = least((0..5).filter(|&slot| slot != by.slot()), |slot| {
        let fit = me.at.toward(view.us[slot].at).dot(heading);
        KEEPER_WEIGHT * f32::from(slot == 0) - weight * fit - passes[slot].safety
    });
    view.pass_to_pitch(passes[mate])
}

/// A chip if the player is heading for a goal that is near, and otherwise the same pass through the air.
pub fn loft(view: &View, by: PlayerId, steer: Point) -> Act {
    let me = &view.us[by.slot()];
    let (heading, goalward) = (view.side.direction(steer).unit_or(me.facing), me.at.toward(FAR_GOAL));
    let is_chip = me.at.is_within(CHIP_RANGE, FAR_GOAL) && heading.dot(goalward).min(goalward.x) > CHIP_LINE;
    let lofted = || Act::Pass(best_pass(view, pass(view, by, steer).to.slot(), Lift::Always));
    view.act_to_pitch(if is_chip { chip(view).0 } else { lofted() })
}

pub fn shot(view: &View, direction: Point, power: f32) -> Act {
    let from = view.ball.at;
    let goalward = from.toward(FAR_GOAL);
    let heading = Some(direction).filter(|way| way.is_finite()).unwrap_or_default();
    let heading = view.side.direction(heading).unit_or(goalward);
    let power = if power.is_nan() { 1.0 } else { ramp(power, 0.0, 1.0) };
    let speed = SHOT_SPEEDS[0] + (SHOT_SPEEDS[1] - SHOT_SPEEDS[0]) * power;
    let aside = goalward.cross(heading);
    view.act_to_pitch(if heading.dot(goalward) < GOALWARD || !from.is_within(SHOT_RANGE, FAR_GOAL) {
        Act::Clear { target: from + heading * SHOT_RANGE, speed, loft: None }
    } else if aside.abs() < CHOOSING {
        Act::Shoot { target: best_shot(view, from).0, speed, loft: None }
    } else {
        Act::Shoot { target: point(LENGTH, CENTRE.y + CORNER.copysign(aside)), speed, loft: None }
    })
}
