//! Everything that moves on the grass: the players, the ball, and the marks for people playing.

use super::camera::Camera;
use super::figure::{self, HEIGHT};
use super::goals;
use super::history::{History, Moment};
use super::stadium::SHADOW;
use crate::games::soccer::rules::{Club, HEAD_HEIGHT, Match, PlayerId, Point, Side, point};
use crate::play::{Animal, Text};
use crate::ui::cast::{Mood, Portrait};
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Affine2, Art, Canvas, Color, Ink, Pen, Vec2, about, around, square, vec2};
use crate::ui::{Vec3, vec3};

/// The ball is drawn larger than the rules have it, so that it can be seen on a phone.
const BALL_RADIUS: f32 = 4.8;
/// The share by which the ball is drawn larger for each unit of its height.
const BALL_GROWTH: f32 = 0.006;
/// The opacity of a ball that is behind somebody.
const SHOW_THROUGH: f32 = 0.85;
const TRAIL_TICKS: u8 = 12;
/// A slower ball than this leaves no trail.
const TRAIL_SPEED: f32 = 1.7;
/// Marks whatever a person controls. No kit has this colour.
pub const MARKER: Color = hex(0xFF7AD9);

/// Whatever stands up from the grass, and so may hide something else.
enum Piece {
    Net(Side),
    Frame(Side),
    Player(PlayerId),
    Ball,
}

/// The players, the ball and the goals, the nearer over the farther.
pub fn draw(
    canvas: &mut Canvas,
    camera: &Camera,
    moment: &Moment,
    teams: [Club; 2],
    cast: impl Iterator<Item = PlayerId>,
) {
    let mut pieces = vec![(camera.depth(moment.ball), Piece::Ball)];
    for id in cast {
        let at = moment.players[id.index()].at;
        draw_shadow(canvas, camera, at, 8.5, SHADOW);
        pieces.push((camera.depth(at), Piece::Player(id)));
    }
    // The shadow alone shows where a high ball is, so it darkens as the ball leaves it.
    let darkness = SHADOW.a + 0.3 * (moment.ball_height / HEAD_HEIGHT).min(1.0);
    draw_shadow(canvas, camera, moment.ball, 5.2, SHADOW.with_alpha(darkness));
    for side in Side::BOTH {
        let [first, second] = goals::posts(side).map(|post| camera.depth(post));
        // A net lies over a ball that is in it.
        let holds_ball = moment.scorers() == Some(side.other());
        let depth =
            if holds_ball { first.min(second).max(camera.depth(moment.ball)) } else { first.min(second) };
        pieces.extend([(depth, Piece::Net(side)), (depth, Piece::Frame(side))]);
    }
    pieces.sort_by(|(a, _), (b, _)| a.total_cmp(b));
    for (_, piece) in pieces {
        match piece {
            Piece::Net(side) => goals::draw_net(canvas, camera, moment, side),
            Piece::Frame(side) => goals::draw_frame(canvas, camera, side),
            Piece::Player(id) => {
                figure::draw(
                    canvas,
                    camera,
                    &moment.players[id.index()],
                    id,
                    teams[id.side().index()],
                    moment.now,
                );
            }
            Piece::Ball => draw_ball(canvas, camera, moment),
        }
    }
    // The ball shows through whoever stands in front of it, so that it is never lost.
    if moment.goal.is_none() {
        canvas.faded(SHOW_THROUGH, |canvas| draw_ball_over(canvas, camera, moment));
    }
}

/// A soft round shadow, which falls a little to the right.
fn draw_shadow(canvas: &mut Canvas, camera: &Camera, at: Point, radius: f32, colour: Color) {
    let rect = around(vec2(1.2, 0.6) * camera.scale, vec2(2.0, 1.4) * radius * camera.scale);
    canvas.moved(camera.lying(at), |canvas| canvas.glow(rect, rect.h, 1.5 * camera.scale, colour));
}

/// The ball's centre and radius on the screen.
fn ball_on_screen(camera: &Camera, at: Point, height: f32) -> (Vec2, f32) {
    let radius = BALL_RADIUS * (1.0 + BALL_GROWTH * height) * camera.scale_at(at);
    (camera.lifted(at, height) - vec2(0.0, 0.7 * radius), radius)
}

fn draw_ball_over(canvas: &mut Canvas, camera: &Camera, moment: &Moment) {
    let (centre, radius) = ball_on_screen(camera, moment.ball, moment.ball_height);
    canvas.ring(centre, radius + 0.7 * camera.scale, 0.7 * camera.scale, INK);
    draw_leather(canvas, camera, moment, centre, radius);
}

fn draw_ball(canvas: &mut Canvas, camera: &Camera, moment: &Moment) {
    let (centre, radius) = ball_on_screen(camera, moment.ball, moment.ball_height);
    canvas.disc(centre, radius + 0.7 * camera.scale, INK);
    draw_leather(canvas, camera, moment, centre, radius);
}

fn draw_leather(canvas: &mut Canvas, camera: &Camera, moment: &Moment, centre: Vec2, radius: f32) {
    const GOLDEN: f32 = 1.618;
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
        let [head, tail] =
            [&from, &to].map(|moment| ball_on_screen(camera, moment.ball, moment.ball_height).0);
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
    canvas.moved(camera.lying(at), |canvas| {
        canvas.disc(Vec2::ZERO, 14.0 * camera.scale, colour.with_alpha(width * 0.1));
        canvas.ring(Vec2::ZERO, 14.0 * camera.scale, width * camera.scale, colour);
    });
}

pub fn draw_ring(canvas: &mut Canvas, camera: &Camera, at: Point) {
    oval(canvas, camera, at, 3.2, MARKER);
}

pub fn draw_receiver(canvas: &mut Canvas, camera: &Camera, at: Point) {
    oval(canvas, camera, at, 1.4, WHITE);
}

/// The pointer over a person's player. If they are out of view, it waits at the edge and points at them.
pub fn draw_pointer(canvas: &mut Canvas, camera: &Camera, at: Point, now: f32) {
    let (feet, unit) = (camera.place(at), camera.scale_at(at));
    let above = feet - vec2(0.0, (HEIGHT + 9.0 + (now * 0.15).sin() * 1.5) * unit);
    let shown = camera.inside(above, 9.0 * unit);
    let turn = (shown.x - feet.x).atan2(feet.y - shown.y);
    let placed = Affine2::from_scale_angle_translation(Vec2::splat(unit / camera.art_scale), turn, shown);
    canvas
        .moved(placed, |canvas| canvas.tinted(Pointer, square(Vec2::ZERO, 14.0 * camera.art_scale), MARKER));
}

/// The face of a friend, over the player whom they steer. It waits at the edge while that player is out of view.
pub fn draw_face(canvas: &mut Canvas, camera: &Camera, at: Point, animal: Animal) {
    let radius = (6.5 * camera.art_scale).max(10.0).round();
    let above = camera.place(at) - vec2(0.0, (HEIGHT + 3.0) * camera.scale_at(at) + radius);
    let centre = camera.inside(above, radius + 4.0);
    canvas.disc(centre, radius + 1.5, WHITE);
    canvas.art(Portrait(animal, Mood::Calm), square(centre, 2.0 * radius));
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
    let size = (6.0 * camera.art_scale).clamp(11.0, 16.0);
    let pill = vec2(canvas.text_width(words, size) + size, 1.45 * size);
    let under = camera.place(at) + vec2(0.0, 12.0 * camera.scale_at(at) + pill.y / 2.0);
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
