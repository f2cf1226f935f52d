//! The pointing paw, which shows a beginner where to touch without a word.

use std::hash::Hash;

use crate::ui::cast::edged;
use crate::ui::theme::{CREAM, INK, WHITE, hex};
use crate::ui::{Art, Canvas, Pen, Rect, Vec2, about, vec2};

const SIDE: f32 = 64.0;
/// Where the picture points, as a share of its side.
const TIP: Vec2 = vec2(0.4, 0.08);
const ROUND_SECONDS: f32 = 1.5;
/// After so many rounds it rests on the spot, so that the screen can be still.
const ROUNDS: f32 = 4.0;

#[derive(Hash)]
struct Picture;

impl Art for Picture {
    fn draw(&self, pen: &mut Pen) {
        edged(
            pen,
            "M30 50V17A10.5 10.5 0 0 1 51 17V35A9.5 9.5 0 0 1 68 40A9 9 0 0 1 84 48V66Q84 94 55 94Q36 94 26 78L15 60A9 9 0 0 1 30 52Z",
            CREAM,
        );
        let pink = hex(0xF79AB2);
        pen.plump("M56 63Q64 66 68 77Q56 83 44 77Q48 66 56 63Z", 2.5, pink);
        for (x, y) in [(40.5, 19.0), (59.0, 46.0), (74.5, 53.0)] {
            pen.oval(x, y, 4.6, 5.8, pink);
        }
    }
}

/// Shows a tap at `from`, or a drag if `to` is another point. It starts afresh whenever `step` changes.
pub fn draw_paw(canvas: &mut Canvas, step: impl Hash + 'static, from: Vec2, to: Vec2) {
    let start = canvas.first_drawn(("paw", step));
    let rounds = canvas.progress(start, ROUND_SECONDS * ROUNDS) * ROUNDS;
    draw_at(canvas, if rounds < ROUNDS { rounds.fract() } else { 0.24 }, from, to);
}

/// In one round it comes down, presses, travels and lifts.
fn draw_at(canvas: &mut Canvas, round: f32, from: Vec2, to: Vec2) {
    let between = |start: f32, end: f32| ((round - start) / (end - start)).clamp(0.0, 1.0);
    let dots = (from.distance(to) / 16.0) as usize;
    for dot in 1..=dots {
        let (at, radius) = (from.lerp(to, dot as f32 / dots as f32), if dot == dots { 8.0 } else { 3.5 });
        canvas.disc(at, radius + 1.5, INK.with_alpha(0.35));
        canvas.disc(at, radius, WHITE);
    }
    let at = from.lerp(to, simple_easing::sine_in_out(between(0.3, 0.75)));
    let height = 1.0 - between(0.0, 0.18) + between(0.82, 1.0);
    let ripple = between(0.16, 0.5);
    if ripple > 0.0 {
        canvas.ring(from, 14.0 + 22.0 * ripple, 7.0, INK.with_alpha(0.3 * (1.0 - ripple)));
        canvas.ring(from, 13.0 + 22.0 * ripple, 5.0, WHITE.with_alpha(1.0 - ripple));
    }
    let tip = at + vec2(6.0, 12.0) * height;
    let corner = tip - TIP * SIDE;
    canvas.faded(if dots > 0 { 1.0 - 0.8 * height } else { 1.0 }, |canvas| {
        canvas.moved(about(tip, Vec2::splat(0.92 + 0.14 * height), -0.3), |canvas| {
            canvas.art(Picture, Rect::new(corner.x, corner.y, SIDE, SIDE))
        })
    });
}
