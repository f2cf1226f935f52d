//! The stands, the crowd, the boards, the grass and the goals.

use super::animals::Fan;
use super::camera::Camera;
use super::history::Moment;
use crate::games::soccer::rules::pitch::{
    AREA_RADIUS, CENTRE, CIRCLE_RADIUS, GOAL_DEPTH, LENGTH, POSTS, WIDTH,
};
use crate::games::soccer::rules::{Point, Side, Team, point};
use crate::play::Rng;
use crate::ui::theme::{AMBER, CORAL, CREAM, INK, PLUM, SKY, WHITE, hex, mix};
use crate::ui::{Affine2, Canvas, Color, Cut, Rect, Vec2, square, vec2};

pub const CORNER: f32 = 16.0;
pub const SHADOW: Color = hex(0x143D1C).with_alpha(0.26);
const GRASS: [Color; 2] = [hex(0x6DB95F), hex(0x7AC46A)];
const CHALK: Color = hex(0xEAF7E2);
pub const WOOD: [Color; 2] = [hex(0xF0CF98), hex(0xDDB072)];
const STRIPES: u8 = 12;
/// In pitch units: the boards' thickness, the depth of a terrace and the room for a supporter.
const BOARDS: f32 = 7.0;
const TERRACE: f32 = 15.0;
const SEAT: f32 = 15.0;
const TERRACES: u8 = 5;

/// The stands and the crowd, in which `cheering`'s supporters are on their feet.
pub fn draw_stands(canvas: &mut Canvas, camera: &Camera, teams: [Team; 2], cheering: Option<Side>, now: f32) {
    let stand = if canvas.theme.dark { hex(0x27496B) } else { hex(0x8CC6EA) };
    canvas.fill(camera.window, CORNER, stand);
    let (unit, lively) = (camera.scale, if canvas.reduced_motion() { 0.0 } else { 1.0 });
    let mut seats = Vec::new();
    let mut rng = Rng::new(7);
    for row in 0..TERRACES {
        let out = BOARDS + TERRACE * (f32::from(row) + 0.56);
        let corners = [point(-out, -out), point(LENGTH + out, -out)];
        for (side, from) in Side::BOTH.into_iter().flat_map(|side| [(side, 0), (side, 1)]) {
            let to = if from == 0 { corners[1] } else { Side::Away.place(corners[0]) };
            let (from, to) = (side.place(corners[from]), side.place(to));
            let bench = camera.rect(from, to).inset(-3.5 * unit).offset(vec2(0.0, 3.0 * unit));
            if let Some(bench) = bench.intersect(camera.window.inset(CORNER / 3.0)) {
                canvas.fill(bench, 2.0 * unit, mix(stand, INK, 0.14));
            }
            let count = (from.distance(to) / SEAT) as u16;
            for seat in 0..count {
                let at = from.lerp(to, f32::from(seat) / f32::from(count));
                let (luck, rhythm) = (rng.unit(), rng.unit());
                let behind_net = row < 2 && (at.y - CENTRE.y).abs() < POSTS[1] - CENTRE.y + SEAT;
                if luck > 0.13 && !behind_net && camera.window.inset(5.5 * unit).contains(camera.place(at)) {
                    let is_home = at.x + (luck - 0.56) * 300.0 < CENTRE.x;
                    seats.push((camera.place(at), if is_home { Side::Home } else { Side::Away }, rhythm));
                }
            }
        }
    }
    seats.sort_by(|(a, ..), (b, ..)| a.y.total_cmp(&b.y));
    for (at, side, rhythm) in seats {
        let cheering = cheering == Some(side);
        let (pace, height) = if cheering { (0.16, 4.0) } else { (0.02 + 0.03 * rhythm, 0.9) };
        let hop = (now * pace + rhythm * 9.0).sin().abs() * height * lively;
        // The crowd is paler than the players, so that it never draws the eye from them.
        let tint = mix(WHITE, stand, if cheering { 0.0 } else { 0.45 });
        canvas.moved(Affine2::from_translation(at - vec2(0.0, hop * unit)), |canvas| {
            canvas.tinted(Fan { team: teams[side.index()], cheering }, square(Vec2::ZERO, 15.0 * unit), tint);
        });
    }
}

fn goal_mouth(camera: &Camera, side: Side) -> Rect {
    camera.rect(side.place(point(-GOAL_DEPTH, POSTS[0])), side.place(point(0.0, POSTS[1])))
}

/// The boards, the grass and its markings.
pub fn draw_pitch(canvas: &mut Canvas, camera: &Camera) {
    let unit = camera.scale;
    let frames = Side::BOTH.map(|side| goal_mouth(camera, side).inset(-5.0 * unit));
    for frame in frames {
        canvas.fill(frame, 6.0 * unit, WOOD[1]);
    }
    let rim = camera.pitch(BOARDS);
    canvas.outline(rim.offset(vec2(0.0, 2.0 * unit)), 9.0 * unit, BOARDS * unit, mix(WOOD[1], INK, 0.3));
    canvas.outline(rim, 9.0 * unit, (BOARDS + 2.0) * unit, WOOD[0]);
    let length = LENGTH / f32::from(STRIPES);
    for stripe in 0..STRIPES {
        let x = f32::from(stripe) * length;
        let mown = camera.rect(point(x, 0.0), point(x + length, WIDTH));
        canvas.fill(mown.inset(-0.5), 0.0, GRASS[usize::from(stripe % 2)]);
        for side in Side::BOTH {
            let panel =
                camera.rect(side.place(point(x + 5.0, -5.2)), side.place(point(x + length - 5.0, -2.0)));
            canvas.fill(
                panel,
                2.0 * unit,
                [SKY, CREAM, CORAL, CREAM, AMBER, CREAM, PLUM, CREAM][usize::from(stripe % 8)],
            );
        }
    }
    let (grass, chalk) = (camera.pitch(0.0), (1.7 * unit).max(1.0));
    canvas.clipped(grass, |canvas| {
        for side in Side::BOTH {
            canvas.disc(camera.place(side.own_goal()), AREA_RADIUS * unit, WHITE.with_alpha(0.09));
            canvas.ring(camera.place(side.own_goal()), AREA_RADIUS * unit, chalk, CHALK);
            canvas.disc(camera.place(side.place(point(60.0, CENTRE.y))), 2.0 * unit, CHALK);
        }
    });
    canvas.line(camera.place(point(CENTRE.x, 1.0)), camera.place(point(CENTRE.x, WIDTH - 1.0)), chalk, CHALK);
    canvas.ring(camera.place(CENTRE), CIRCLE_RADIUS * unit, chalk, CHALK);
    canvas.disc(camera.place(CENTRE), 3.0 * unit, CHALK);
    canvas.fill(Rect { h: 3.5 * unit, ..grass }, 0.0, SHADOW.with_alpha(0.16));
    for side in Side::BOTH {
        canvas.fill(goal_mouth(camera, side).inset(-1.0), 2.0 * unit, mix(GRASS[0], INK, 0.25));
        let [from, to] = POSTS.map(|y| camera.place(side.place(point(0.0, y))));
        canvas.line(from, to, chalk, CHALK);
    }
}

/// Both nets, which lie over the ball. One ripples out from where a goal has struck it.
pub fn draw_nets(canvas: &mut Canvas, camera: &Camera, moment: &Moment) {
    const ACROSS: u8 = 12;
    const DEEP: u8 = 3;
    let unit = camera.scale;
    for side in Side::BOTH {
        let struck = moment.goal.filter(|(goal, _)| goal.side != side && !canvas.reduced_motion());
        let knot = |across: u8, deep: u8| {
            let (along, depth) = (f32::from(across) / f32::from(ACROSS), f32::from(deep) / f32::from(DEEP));
            let at = side.place(point(-GOAL_DEPTH * depth, POSTS[0] + (POSTS[1] - POSTS[0]) * along));
            let bulge = struck.map_or(Point::ZERO, |(goal, when)| {
                let (age, away) = (moment.now - when, (at.y - goal.at.y).abs());
                let wave = (age * 0.26 - away * 0.09).max(0.0).sin() * (-age / 38.0 - away / 45.0).exp();
                side.direction(point(-11.0, 0.0)) * (wave * depth)
            });
            camera.place(at + bulge)
        };
        let cord = |canvas: &mut Canvas, from, to, is_frame| {
            let (width, alpha) = if is_frame { (1.8, 1.0) } else { (0.7, 0.7) };
            canvas.line(from, to, width * unit, WHITE.with_alpha(alpha));
        };
        for across in 0..=ACROSS {
            cord(canvas, knot(across, 0), knot(across, DEEP), across % ACROSS == 0);
            for deep in (1..=DEEP).filter(|_| across < ACROSS) {
                cord(canvas, knot(across, deep), knot(across + 1, deep), deep == DEEP);
            }
        }
        canvas.line(knot(0, 0), knot(ACROSS, 0), 2.6 * unit, WHITE);
        for post in [knot(0, 0), knot(ACROSS, 0)] {
            canvas.disc(post + vec2(0.0, unit), 3.6 * unit, SHADOW);
            canvas.disc(post, 3.2 * unit, WHITE);
        }
    }
}

/// Rounds off a picture that was clipped 4 inside `window`.
pub fn draw_frame(canvas: &mut Canvas, window: Rect, colour: Color) {
    canvas.outline(window, CORNER - 3.0, 5.0, colour);
}
