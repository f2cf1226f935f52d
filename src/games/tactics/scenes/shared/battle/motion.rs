//! The battlefield in motion: walks, blows, shots, pushes and falls.

use std::f32::consts::{PI, TAU};

use simple_easing::{back_in, back_out, cubic_out, quad_in};

use super::animation::{Animation, Effect, LUNGE, is_shot};
use super::describe::TURN;
use crate::games::tactics::art::piece::Pose;
use crate::games::tactics::art::{DANGER, GOLD, Grid, OURS, Prop, marks, middle};
use crate::games::tactics::rules::{Direction, Event, Kind, Strike, Unit};
use crate::games::tactics::scenes::shared::battlefield::{self, arc, resting, way};
use crate::ui::theme::{CREAM, WHITE, hex, mix};
use crate::ui::{Canvas, Ink, Vec2, about, around, vec2};

/// With reduced motion, an effect is held at this point of its course.
const STILL: f32 = 0.35;

pub fn draw(canvas: &mut Canvas, grid: &Grid, animation: &Animation) {
    let (board, current, effects) =
        (&animation.board, animation.current(canvas), effects_now(canvas, animation));
    let is_busy =
        |unit: &Unit| matches!(current, Some((Event::Pushed { unit: id, .. }, _)) if *id == unit.id);
    let strikes: Vec<Strike> =
        board.enemies().filter(|unit| !is_busy(unit)).filter_map(|unit| board.strike(unit.id)).collect();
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
    battlefield::pieces(canvas, grid, board, board, pose);
    strikes.iter().for_each(|strike| battlefield::aim(canvas, grid, strike, DANGER));
    battlefield::labels(canvas, grid, board, pose);
    if let Some((Event::Attacked { strike, .. }, share)) = current {
        weapon(canvas, grid, strike, share);
    }
}

fn effects_now(canvas: &mut Canvas, animation: &Animation) -> Vec<(Effect, f32)> {
    let share = |&(effect, start): &(Effect, f64)| {
        (effect, if canvas.reduced_motion() { STILL } else { canvas.progress(start, effect.seconds()) })
    };
    animation.effects.iter().map(share).collect()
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
                Kind::Ram => pose.place -= way(strike.direction) * 0.25 * (share * PI).sin(),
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

/// The arrow, stone or sweep of a blade.
fn weapon(canvas: &mut Canvas, grid: &Grid, strike: &Strike, share: f32) {
    let (from, to, way) = (middle(strike.from), middle(strike.to), way(strike.direction));
    let lob = if strike.kind == Kind::Slinger { 0.0 } else { 1.0 };
    let flown = |share: f32| grid.point(from.lerp(to, share) + arc(way, share) * lob);
    let (prop, centre, size, turn) = match strike.kind {
        Kind::Archer => (Prop::Arrow, flown(share), 0.8, (flown(share + 0.01) - flown(share)).to_angle()),
        Kind::Slinger => (Prop::Stone, flown(quad_in(share)), 0.26, 0.0),
        Kind::Mortar => (Prop::Stone, flown(share), 0.42, 0.0),
        Kind::Ram | Kind::Bomber => return,
        _ if share < 0.55 => return,
        Kind::Ogre => (Prop::Slash, grid.point(from + way * 0.5), 2.6, way.to_angle() + (share - 0.8) * 2.0),
        _ => (Prop::Slash, grid.point(from + way * 0.75), 1.0, way.to_angle() + (share - 0.8) * 3.0),
    };
    canvas.moved(about(centre, Vec2::ONE, turn), |canvas| grid.put(canvas, prop, centre, size));
}

/// Sparks, dust, ripples and numbers, over whatever else is drawn.
pub fn draw_effects(canvas: &mut Canvas, grid: &Grid, animation: &Animation) {
    for (effect, share) in effects_now(canvas, animation) {
        let (out, cell) = (cubic_out(share), grid.cell);
        let scatter = |canvas: &mut Canvas, centre: Vec2, radius: f32, colour| {
            for index in 0..7 {
                let way = Vec2::from_angle(index as f32 * TAU / 7.0 + 0.3);
                canvas.disc(centre + way * cell * (0.15 + 0.45 * out), cell * radius * (1.0 - share), colour);
            }
        };
        canvas.faded(((1.0 - share) * 3.5).min(1.0), |canvas| match effect {
            Effect::Return(..) => {}
            Effect::Damage(_, at, damage) => {
                let centre = grid.point(middle(at) - vec2(0.0, 0.3 + 0.45 * out));
                canvas.moved(about(centre, Vec2::splat(back_out((share * 4.0).min(1.0))), 0.0), |canvas| {
                    marks::badge(canvas, grid, centre, 0.46, &format!("-{damage}"), DANGER);
                });
            }
            Effect::Spark(at) => {
                canvas.moved(about(grid.centre(at), Vec2::splat(0.5 + 0.6 * out), share), |canvas| {
                    grid.tint(canvas, Prop::Burst, grid.centre(at), 0.9, GOLD.with_alpha(1.0 - share));
                    grid.tint(canvas, Prop::Burst, grid.centre(at), 0.54, WHITE);
                })
            }
            Effect::Dust(at) => scatter(canvas, grid.centre(at), 0.24, CREAM),
            Effect::Ripples(at) => {
                [0.35, 0.62]
                    .into_iter()
                    .for_each(|size| canvas.ring(grid.centre(at), cell * size * out, cell * 0.06, WHITE));
                scatter(
                    canvas,
                    grid.point(middle(at) - vec2(0.0, 0.5 * (share * PI).sin())),
                    0.12,
                    hex(0xD5F1FB),
                );
            }
            Effect::Turn(turn) => {
                let pill = around(grid.window.center(), vec2(150.0, 46.0));
                canvas.moved(
                    about(pill.center(), Vec2::splat(back_out((share * 5.0).min(1.0))), 0.0),
                    |canvas| {
                        canvas.shadow(pill, 23.0, 6.0);
                        canvas.fill(pill, 23.0, OURS);
                        canvas.outline(pill, 23.0, 3.0, WHITE);
                        canvas.text(TURN.with(&[&turn]), pill, Ink::new(22.0, WHITE));
                    },
                );
            }
        });
    }
}
