//! Everything that moves on the grass: the players, the ball, and the marks for people playing.

use super::camera::Camera;
use super::figure::{self, HEIGHT};
use super::history::{History, Moment};
use super::stadium::{self, SHADOW};
use crate::games::soccer::rules::{HEAD_HEIGHT, Match, PlayerId, Point, Side, Team, point};
use crate::play::Text;
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Art, Canvas, Color, Ink, Pen, Vec2, about, around, square, vec2};
use crate::ui::{Vec3, vec3};

/// The ball is drawn larger than the rules have it, so that it can be seen on a phone.
const BALL_RADIUS: f32 = 4.8;
/// The share by which the ball is drawn larger for each unit of its height.
const BALL_GROWTH: f32 = 0.009;
const TRAIL_TICKS: u8 = 12;
/// A slower ball than this leaves no trail.
const TRAIL_SPEED: f32 = 1.7;
/// Marks whatever a person controls. No kit has this colour.
pub const MARKER: Color = hex(0xFF7AD9);

/// The players, the ball and the nets, the nearer over the farther.
pub fn draw(
    canvas: &mut Canvas,
    camera: &Camera,
    moment: &Moment,
    teams: [Team; 2],
    cast: impl Iterator<Item = PlayerId>,
) {
    let depth = |id: &PlayerId| camera.place(moment.players[id.index()].at).y;
    let mut cast: Vec<PlayerId> = cast.collect();
    cast.sort_by(|a, b| depth(a).total_cmp(&depth(b)));
    let mut shadow = |at: Point, size: Vec2| {
        let rect = around(camera.place(at) + vec2(0.6, 2.4) * camera.scale, size * camera.scale);
        canvas.glow(rect, rect.h, 1.5 * camera.scale, SHADOW);
    };
    cast.iter().for_each(|id| shadow(moment.players[id.index()].at, vec2(17.0, 7.0)));
    shadow(moment.ball, vec2(10.5, 6.0));
    if moment.ball_height > 0.0 {
        // The shadow alone shows where a high ball is, so it darkens as the ball leaves it.
        let rect =
            around(camera.place(moment.ball) + vec2(0.6, 2.4) * camera.scale, vec2(9.5, 5.5) * camera.scale);
        canvas.glow(
            rect,
            rect.h,
            camera.scale,
            SHADOW.with_alpha(0.4 * (moment.ball_height / HEAD_HEIGHT).min(1.0)),
        );
    }
    let in_net = moment.goal.is_some();
    if in_net {
        draw_ball(canvas, camera, moment);
    }
    stadium::draw_nets(canvas, camera, moment);
    for id in cast {
        figure::draw(canvas, camera, &moment.players[id.index()], id, teams[id.side().index()], moment.now);
    }
    // Figures stand much taller than their place on the grass, and must never hide the ball.
    if !in_net {
        draw_ball(canvas, camera, moment);
    }
}

fn draw_ball(canvas: &mut Canvas, camera: &Camera, moment: &Moment) {
    const GOLDEN: f32 = 1.618;
    let radius = BALL_RADIUS * (1.0 + BALL_GROWTH * moment.ball_height) * camera.scale;
    let centre = camera.lifted(moment.ball, moment.ball_height) - vec2(0.0, 1.2 * camera.scale);
    canvas.disc(centre, radius + 0.7 * camera.scale, INK);
    canvas.shade(square(centre, radius * 2.0), radius, WHITE, hex(0xE4E6F0));
    // The patches lie at the corners of an icosahedron.
    for (a, b) in [(1.0, GOLDEN), (1.0, -GOLDEN), (-1.0, GOLDEN), (-1.0, -GOLDEN)] {
        for corner in [vec3(0.0, a, b), vec3(a, b, 0.0), vec3(b, 0.0, a)] {
            let Vec3 { x, y, z } = moment.spin * corner.normalize();
            if z > 0.15 {
                let out = camera.direction(point(x, y));
                let patch = centre + out * radius * 0.9;
                canvas.moved(about(patch, vec2(z, 1.0), out.y.atan2(out.x)), |canvas| {
                    canvas.disc(patch, radius * 0.3, INK)
                });
            }
        }
    }
}

pub fn draw_trail(canvas: &mut Canvas, camera: &Camera, history: &History, now: f32) {
    let mut from = history.at(now);
    for back in 1..=TRAIL_TICKS {
        let (to, left) =
            (history.at(now - f32::from(back)), 1.0 - f32::from(back) / f32::from(TRAIL_TICKS + 1));
        let strength = ((from.ball.distance(to.ball) - TRAIL_SPEED) / 2.0).clamp(0.0, 1.0);
        let width = BALL_RADIUS * 1.7 * left * camera.scale;
        let [head, tail] = [&from, &to].map(|moment| camera.lifted(moment.ball, moment.ball_height));
        canvas.line(head, tail, width, WHITE.with_alpha(0.42 * strength * left));
        from = to;
    }
}

#[derive(Hash)]
struct Pointer;

impl Art for Pointer {
    fn draw(&self, pen: &mut Pen) {
        pen.plump("M20 24H80L50 76Z", 16.0, INK);
        pen.plump("M20 24H80L50 76Z", 7.0, WHITE);
    }
}

fn oval(canvas: &mut Canvas, camera: &Camera, at: Point, width: f32, colour: Color) {
    let centre = camera.place(at) + vec2(0.0, camera.scale);
    canvas.moved(about(centre, vec2(1.0, 0.65), 0.0), |canvas| {
        canvas.disc(centre, 15.0 * camera.scale, colour.with_alpha(width * 0.1));
        canvas.ring(centre, 15.0 * camera.scale, width * camera.scale, colour);
    });
}

pub fn draw_ring(canvas: &mut Canvas, camera: &Camera, at: Point) {
    oval(canvas, camera, at, 3.2, MARKER);
}

pub fn draw_receiver(canvas: &mut Canvas, camera: &Camera, at: Point) {
    oval(canvas, camera, at, 1.4, WHITE);
}

pub fn draw_pointer(canvas: &mut Canvas, camera: &Camera, at: Point, now: f32) {
    let above = camera.place(at) - vec2(0.0, (HEIGHT + 7.0 + (now * 0.15).sin() * 1.5) * camera.scale);
    canvas.tinted(Pointer, square(above, 14.0 * camera.scale), MARKER);
}

/// Rings under each person's player, and under whom a tap would pass to.
pub fn draw_rings(
    canvas: &mut Canvas,
    camera: &Camera,
    moment: &Moment,
    game: &Match,
    receivers: [Option<PlayerId>; 2],
) {
    for side in Side::BOTH {
        if let Some(id) = game.controlled(side) {
            draw_ring(canvas, camera, moment.players[id.index()].at);
        }
        if let Some(id) = receivers[side.index()] {
            draw_receiver(canvas, camera, moment.players[id.index()].at);
        }
    }
}

/// A label under a player, clear of the ball at their feet and kept inside the stadium.
pub fn draw_name_tag(canvas: &mut Canvas, camera: &Camera, at: Point, words: &Text) {
    let size = (7.0 * camera.scale).max(11.0);
    let pill = vec2(canvas.text_width(words, size) + size, 1.45 * size);
    let under = camera.place(at) + vec2(0.0, 14.0 * camera.scale + pill.y / 2.0);
    let slack = ((camera.window.size() - pill) / 2.0 - 4.0).max(Vec2::ZERO);
    let rect = around(under.clamp(camera.window.center() - slack, camera.window.center() + slack), pill);
    canvas.fill(rect, pill.y / 2.0, INK.with_alpha(0.62));
    canvas.text(words, rect, Ink::new(size, WHITE));
}

/// A ring round a thumb that is being held down. It closes in as `ripeness` goes to 1, when lifting lofts.
pub fn draw_hold(canvas: &mut Canvas, at: Vec2, radius: f32, ripeness: f32) {
    let (width, colour) =
        if ripeness < 1.0 { (2.0, WHITE.with_alpha(ripeness * ripeness)) } else { (5.0, MARKER) };
    canvas.ring(at, radius * (1.6 - 0.6 * ripeness), width, colour);
}

/// A line of dots with an arrowhead.
pub fn draw_arrow(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, colour: Color) {
    let dots = (from.distance(to) / (width * 2.6)) as u16;
    for dot in 1..dots {
        canvas.disc(from.lerp(to, f32::from(dot) / f32::from(dots)), width * 0.62, colour);
    }
    let back = (from - to).normalize_or_zero() * width * 3.0;
    for turn in [-0.6, 0.6] {
        canvas.line(to, to + Vec2::from_angle(turn).rotate(back), width, colour);
    }
}

/// The stick under a thumb.
pub fn draw_stick(canvas: &mut Canvas, [base, knob]: [Vec2; 2], radius: f32) {
    canvas.disc(base, radius, INK.with_alpha(0.14));
    canvas.ring(base, radius, 2.0, WHITE.with_alpha(0.7));
    canvas.disc(knob, radius * 0.48, WHITE.with_alpha(0.75));
}
