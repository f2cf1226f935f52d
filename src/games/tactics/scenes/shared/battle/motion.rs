//! The battlefield in motion: walks, blows, shots, pushes and falls.

use std::f32::consts::{PI, TAU};

use simple_easing::{back_in, cubic_out, quad_in};

use super::animation::{Animation, Effect, LUNGE, is_shot};
use super::effects::{effects_now, weapon};
use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{DANGER, Grid, Sign, middle};
use crate::games::tactics::rules::{Direction, Event, Kind, Strike, Unit};
use crate::games::tactics::scenes::shared::battlefield::{self, resting};
use crate::games::tactics::scenes::shared::forecast_marks::{aim, way};
use crate::ui::theme::{WHITE, hex, mix};
use crate::ui::{Canvas, vec2};

pub fn draw(canvas: &mut Canvas, grid: &Grid, animation: &Animation) {
    let (board, current, effects) =
        (&animation.board, animation.current(canvas), effects_now(canvas, animation));
    let is_busy =
        |unit: &Unit| matches!(current, Some((Event::Pushed { unit: id, .. }, _)) if *id == unit.id);
    let strikes: Vec<Strike> = board
        .enemies()
        .filter(|unit| !is_busy(unit))
        .filter_map(|unit| board.intended_strike(unit.id))
        .collect();
    strikes.iter().for_each(|strike| battlefield::struck_squares(canvas, grid, strike));
    battlefield::scenery(canvas, grid, board);
    let still = canvas.reduced_motion();
    let pose = |unit: &Unit| {
        let pose =
            current.filter(|_| !still).map_or(resting(unit), |(event, share)| acting(unit, event, share));
        effects
            .iter()
            .filter(|_| !still)
            .fold(pose, |pose, &(effect, share)| shaken(unit, pose, effect, share))
    };
    battlefield::pieces(canvas, grid, board, pose);
    battlefield::hearts(canvas, grid, board, board, pose);
    strikes.iter().for_each(|strike| aim(canvas, grid, strike, DANGER));
    battlefield::labels(canvas, grid, board, pose);
    match current {
        Some((Event::Attacked { strike, .. }, share)) => weapon(canvas, grid, strike, share),
        Some((&Event::Arrived { unit, .. }, share)) => descend(canvas, grid, board.unit(unit), share),
        // A blocked one comes most of the way down, and goes up again.
        Some((&Event::Blocked { unit, .. }, share)) => {
            descend(canvas, grid, board.unit(unit), 0.7 * (share * PI).sin())
        }
        _ => {}
    }
}

/// A reinforcement under its parachute, part of the way down.
fn descend(canvas: &mut Canvas, grid: &Grid, unit: &Unit, share: f32) {
    let (lift, tint) = (1.6 * (1.0 - share), WHITE.with_alpha((share * 3.0).min(1.0)));
    grid.tint(canvas, Sign::Parachute, grid.point(middle(unit.square) - vec2(0.0, lift + 0.7)), 1.0, tint);
    piece::draw(canvas, grid, unit.kind, Pose { lift, tint, ..Pose::on(unit.square) });
}

/// A unit's pose part of the way through an event.
fn acting(unit: &Unit, event: &Event, share: f32) -> Pose {
    let mut pose = resting(unit);
    let facing = |left: bool| vec2(if left { -1.0 } else { 1.0 }, 1.0);
    match *event {
        Event::Walked { unit: id, ref path } if id == unit.id => {
            let gone = share * (path.len() - 1) as f32;
            let index = (gone as usize).min(path.len() - 2);
            pose.place = middle(path[index]).lerp(middle(path[index + 1]), gone - index as f32);
            (pose.lift, pose.lean) = (0.14 * (gone * PI).sin().abs(), 0.1 * (gone * PI).sin());
            pose.scale = facing(path[path.len() - 1].x < path[0].x);
        }
        Event::Attacked { unit: id, strike } if id == unit.id => {
            pose.scale = facing(strike.direction == Direction::Left);
            match strike.kind {
                Kind::Bomber => {
                    (pose.scale, pose.lean) = (pose.scale * (1.0 + 0.5 * share), 0.12 * (share * 25.0).sin())
                }
                Kind::Spinner => pose.scale.x *= (share * TAU * 2.0).cos(),
                Kind::Leaper | Kind::Trickster | Kind::Wrestler => pose.scale.y -= 0.25 * (share * PI).sin(),
                Kind::Ram | Kind::Snowplough | Kind::Soldier
                    if strike.kind != Kind::Soldier || strike.from.distance(strike.to) > 1 =>
                {
                    pose.place -= way(strike.direction) * 0.25 * (share * PI).sin()
                }
                _ if is_shot(&strike) => pose.scale.y -= 0.18 * ((share * 2.5).min(1.0) * PI).sin(),
                _ => pose.place += way(strike.direction) * LUNGE * back_in(share),
            }
        }
        Event::Charged { unit: id, from, to } if id == unit.id => {
            pose.place = middle(from).lerp(middle(to), quad_in(share))
        }
        Event::Pushed { unit: id, from, to } if id == unit.id => {
            pose.place = middle(from).lerp(middle(to), cubic_out(share));
            pose.lean = 0.35 * (share * PI).sin() * if to.x < from.x { -1.0 } else { 1.0 };
        }
        Event::Flew { unit: id, from, to } if id == unit.id => {
            (pose.place, pose.lift) = (middle(from).lerp(middle(to), share), 1.1 * (share * PI).sin());
            pose.lean = if unit.kind == Kind::Leaper { 0.0 } else { TAU * share };
        }
        Event::Swapped { unit: id, other, from, to } if unit.id == id || unit.id == other => {
            pose.scale *= (share * PI).cos().abs();
            pose.place = middle(if (unit.id == id) == (share < 0.5) { from } else { to });
        }
        Event::Weakened { unit: id, .. } if id == unit.id => pose.lean = 0.2 * (share * 30.0).sin(),
        Event::Bumped { unit: id, toward, .. } if id == unit.id => {
            pose.place += way(toward) * LUNGE * 0.7 * share
        }
        Event::Splashed { unit: id, .. } if id == unit.id => {
            (pose.scale, pose.tint) =
                (pose.scale * vec2(1.0 - 0.4 * share, 1.0 - share), WHITE.with_alpha(1.0 - quad_in(share)));
        }
        Event::Fell { unit: id, .. } if id == unit.id => {
            (pose.lean, pose.lift) = (1.5 * share, 0.3 * (share * PI).sin());
            (pose.scale, pose.tint) =
                (pose.scale * (1.0 - 0.4 * share), WHITE.with_alpha(1.0 - quad_in(share)));
        }
        Event::Escaped { unit: id, .. } if id == unit.id => {
            (pose.lift, pose.tint) = (0.8 * cubic_out(share), WHITE.with_alpha(1.0 - quad_in(share)));
        }
        _ => {}
    }
    pose
}

fn shaken(unit: &Unit, mut pose: Pose, effect: Effect, share: f32) -> Pose {
    match effect {
        Effect::Return(id, offset) if id == unit.id => pose.place += offset * (1.0 - cubic_out(share)),
        Effect::Damage(id, ..) if id == unit.id => {
            let left = (1.0 - share * 2.5).max(0.0);
            pose.lean += 0.2 * left * (share * 45.0).sin();
            pose.tint = mix(pose.tint, hex(0xFF6A55).with_alpha(pose.tint.a), left);
        }
        _ => {}
    }
    pose
}
