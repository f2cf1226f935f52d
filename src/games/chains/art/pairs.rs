//! The pair in the air and the pairs that wait, in a game against the clock.

use std::f32::consts::PI;

use crate::games::chains::art::{self, Grid, Look};
use crate::games::chains::rules::{Board, Falling, Phase, timing};
use crate::ui::{Affine2, Canvas, Cut, Rect, Vec2, vec2};

/// The pair in the air, with its ghosts. It squashes as it lands.
pub fn falling_pair(canvas: &mut Canvas, falling: &Falling, places: [Vec2; 2], grid: Grid, blend: f32) {
    art::ghosts(canvas, grid, falling.pair, falling.landing);
    let rested = falling.rested.map_or(0.0, |ticks| (ticks as f32 + blend) / timing::REST as f32);
    let look = Look { squash: 0.14 * ((rested * 3.0).min(1.0) * PI).sin(), ..Look::default() };
    art::steered(canvas, grid, falling.pair, places, look);
}

/// The two pairs that wait: the first large, the second small under or beside it.
pub fn next_pairs(canvas: &mut Canvas, board: &Board, panel: Rect, blend: f32) {
    let stacked = panel.h > panel.w * 2.0;
    let side = if stacked { panel.w * 0.78 } else { (panel.w * 0.47).min(panel.h * 0.42) };
    art::panel(canvas, panel, side * 0.36);
    let [first, second] = match stacked {
        true => [panel.at(0.5, 0.29), panel.at(0.5, 0.77)],
        false => [panel.at(0.31, 0.5), panel.at(0.76, 0.6)],
    };
    // Each slot has a centre and a scale. A pair enters at the last slot and leaves by the first.
    let slots = [(first - vec2(0.0, side * 2.5), 1.0), (first, 1.0), (second, 0.7), (second, 0.0)];
    let moving = board.phase() == Phase::Appearing && !canvas.reduced_motion();
    let part = if moving { simple_easing::cubic_out(board.progress(blend)) } else { 1.0 };
    let pairs = [board.pair().filter(|_| moving), Some(board.next()[0]), Some(board.next()[1])];
    canvas.clipped(panel, |canvas| {
        for (pair, way) in pairs.into_iter().zip(slots.windows(2)) {
            let (Some(pair), (to, large), (from, small)) = (pair, way[0], way[1]) else { continue };
            let scale = Vec2::splat(small + (large - small) * part);
            canvas.moved(Affine2::from_scale_angle_translation(scale, 0.0, from.lerp(to, part)), |canvas| {
                art::pair(canvas, pair, Rect::new(-side / 2.0, -side, side, 2.0 * side));
            });
        }
    });
}
