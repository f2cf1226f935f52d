//! What flies over the battlefield, and what lingers there after a blow.

use std::f32::consts::{PI, TAU};

use simple_easing::{back_out, cubic_out, quad_in};

use super::animation::{Animation, Effect, is_shot};
use super::describe::TURN;
use crate::games::tactics::art::{DANGER, GOLD, Grid, OURS, Prop, Sign, VILLAGE, marks, middle};
use crate::games::tactics::rules::{Kind, Strike};
use crate::games::tactics::scenes::shared::forecast_marks::{arc, way};
use crate::ui::theme::{CREAM, WHITE, hex};
use crate::ui::{Canvas, Ink, Vec2, about, around, square, vec2};

/// With reduced motion, an effect is held at this point of its course.
const STILL: f32 = 0.35;

/// Each lingering effect, and how far along it is.
pub fn effects_now(canvas: &mut Canvas, animation: &Animation) -> Vec<(Effect, f32)> {
    let share = |&(effect, start): &(Effect, f64)| {
        (effect, if canvas.reduced_motion() { STILL } else { canvas.progress(start, effect.seconds()) })
    };
    animation.effects.iter().map(share).collect()
}

/// The arrow, stone or sweep of a blade.
pub fn weapon(canvas: &mut Canvas, grid: &Grid, strike: &Strike, share: f32) {
    let (from, to, way) = (middle(strike.from), middle(strike.to), way(strike.direction));
    let lob = if strike.kind == Kind::Slinger { 0.0 } else { 1.0 };
    let flown = |share: f32| grid.point(from.lerp(to, share) + arc(way, share) * lob);
    let (prop, centre, size, turn) = match strike.kind {
        Kind::Angler => {
            let hook = grid.point(from.lerp(to, share));
            canvas.line(grid.point(from + way * 0.3), hook, grid.cell * 0.04, WHITE);
            return grid.put(canvas, Sign::Hook, hook, 0.4);
        }
        Kind::Magnet => {
            let centre = grid.point(from.lerp(to, share));
            return [0.18, 0.32]
                .into_iter()
                .for_each(|size| canvas.ring(centre, grid.cell * size, grid.cell * 0.06, GOLD));
        }
        Kind::Stoker => return grid.put(canvas, Sign::Flame, flown(share), 0.55),
        Kind::Guard if is_shot(strike) => return grid.put(canvas, Sign::Shield, flown(share), 0.5),
        Kind::Furnace => {
            let lit = strike.hits().iter().take((share * 4.0) as usize);
            return lit.for_each(|&at| grid.put(canvas, Sign::Flame, grid.centre(at), 1.0));
        }
        Kind::Spinner => (Prop::Slash, grid.point(from), 2.4, share * TAU * 2.0),
        Kind::Archer => (Prop::Arrow, flown(share), 0.8, (flown(share + 0.01) - flown(share)).to_angle()),
        Kind::Slinger => (Prop::Stone, flown(quad_in(share)), 0.26, 0.0),
        Kind::Mortar | Kind::Dredger => (Prop::Stone, flown(share), 0.42, 0.0),
        Kind::Ram | Kind::Bomber | Kind::Snowplough | Kind::Trickster | Kind::Leaper | Kind::Wrestler => {
            return;
        }
        _ if share < 0.55 => return,
        Kind::Ogre => (Prop::Slash, grid.point(from + way * 0.5), 2.6, way.to_angle() + (share - 0.8) * 2.0),
        Kind::Lancer => (Prop::Slash, grid.point(from + way * 2.0 * share), 1.0, way.to_angle()),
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
            Effect::Sign(at, sign) => {
                grid.put(canvas, sign, grid.point(middle(at) - vec2(0.0, 0.2 + 0.5 * out)), 0.7)
            }
            Effect::Village(at, damage) => {
                let centre = grid.point(middle(at) + vec2(0.45, -0.1 - 0.9 * out));
                grid.tint(canvas, Prop::Heart, centre, 0.72, WHITE);
                grid.tint(canvas, Prop::Heart, centre, 0.62, VILLAGE);
                canvas.one_line(
                    format!("-{damage}"),
                    square(centre, cell * 0.6),
                    Ink::new(cell * 0.3, WHITE),
                );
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
