//! What flies over a well: leaping words, stars, and garbage on its way to a tray.

use std::f32::consts::TAU;

use simple_easing::{back_out, quad_in_out};

use super::{GOLD, Grid, banner};
use crate::play::Text;
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Color, Cut, Icon, Vec2, about, square, vec2};

/// The discs in the tail of flying garbage.
const TAIL: u8 = 9;

/// The scale of words that leap up, at `progress` through their time on screen.
pub fn leap(canvas: &Canvas, progress: f32) -> f32 {
    if canvas.reduced_motion() { 1.0 } else { back_out((progress * 6.0).min(1.0)) }
}

/// Words that leap up in a well, `depth` of the way down it, and then fade.
pub fn shout(canvas: &mut Canvas, text: &Text, grid: Grid, depth: f32, colour: Color, progress: f32) {
    let size = canvas.size_to_fit(text, grid.rect.w * 0.88, grid.side() * 1.25);
    let centre = grid.rect.at(0.5, depth);
    canvas.faded(((1.0 - progress) * 5.0).min(1.0), |canvas| {
        canvas.moved(about(centre, Vec2::splat(leap(canvas, progress)), -0.05), |canvas| {
            banner(canvas, text, centre, size, colour);
        });
    });
}

/// A ring of stars that flies out from the middle of a well.
pub fn stars(canvas: &mut Canvas, grid: Grid, progress: f32) {
    if canvas.reduced_motion() {
        return;
    }
    for star in (0..14u8).map(f32::from) {
        let reach = simple_easing::cubic_out(progress) * grid.side() * (1.8 + star * 0.37 % 1.1);
        let centre = grid.rect.at(0.5, 0.36) + Vec2::from_angle(star * TAU / 14.0) * vec2(reach, reach * 1.3);
        canvas.moved(about(centre, Vec2::splat(1.0 - progress), star + progress * 4.0), |canvas| {
            canvas.tinted(Icon::Star, square(centre, grid.side() * 0.9), GOLD);
        });
    }
}

/// Garbage flying along a curve between two points, with a tail.
pub fn flight(canvas: &mut Canvas, [from, to]: [Vec2; 2], radius: f32, colour: Color, progress: f32) {
    let bend = vec2(from.x + (from.x - to.x) * 0.25, from.y.min(to.y) - radius * 2.0);
    let at = |part: f32| from.lerp(bend, part).lerp(bend.lerp(to, part), part);
    for step in (0..TAIL).rev().map(|step| f32::from(step) / f32::from(TAIL)) {
        let centre = at(quad_in_out((progress - step * 0.2).max(0.0)));
        canvas.disc(centre, radius * (1.0 - step * 0.8), colour.with_alpha(0.75 * (1.0 - step)));
    }
    let head = at(quad_in_out(progress));
    canvas.glow(square(head, radius * 2.6), radius * 2.0, radius * 0.7, colour);
    canvas.disc(head, radius * 0.75, WHITE);
}
