//! The stands, the crowd, the boards and the grass.

use std::f32::consts::{PI, TAU};

use super::animals::Fan;
use super::camera::Camera;
use super::surface::{arc, level, wall};
use crate::games::soccer::rules::pitch::{
    AREA_RADIUS, CENTRE, CIRCLE_RADIUS, GOAL_DEPTH, LENGTH, POSTS, WIDTH,
};
use crate::games::soccer::rules::{Club, Point, Side, point};
use crate::play::Rng;
use crate::ui::theme::{AMBER, CORAL, CREAM, INK, PLUM, SKY, WHITE, hex, mix};
use crate::ui::{Canvas, Color, Cut, Rect, Vec2, square, vec2};

pub const CORNER: f32 = 16.0;
pub const SHADOW: Color = hex(0x143D1C).with_alpha(0.26);
const GRASS: [Color; 2] = [hex(0x6DB95F), hex(0x7AC46A)];
const CHALK: Color = hex(0xEAF7E2);
pub const WOOD: [Color; 2] = [hex(0xF0CF98), hex(0xDDB072)];
const STRIPES: u8 = 12;
/// In pitch units: the grass beyond the lines, which leaves room for figures drawn larger than life, and the
/// boards' thickness, height and panels.
const VERGE: f32 = 5.0;
const BOARDS: f32 = 3.5;
const BOARD_HEIGHT: f32 = 7.0;
const PANEL: f32 = 51.0;
/// In pitch units: from the lines to the first terrace, the depth of each and the room for a supporter.
const AISLE: f32 = 27.0;
const TERRACE: f32 = 16.0;
const SEAT: f32 = 16.0;
const TERRACES: u8 = 6;

/// The opposite corners of the pitch, grown by `margin` all round.
fn grown(margin: f32) -> [Point; 2] {
    [point(-margin, -margin), point(LENGTH + margin, WIDTH + margin)]
}

/// The stands and the crowd, in which `cheering`'s supporters are on their feet.
pub fn draw_stands(canvas: &mut Canvas, camera: &Camera, teams: [Club; 2], cheering: Option<Side>, now: f32) {
    let stand = if canvas.theme.dark { hex(0x27496B) } else { hex(0x8CC6EA) };
    canvas.fill(camera.window, CORNER, stand);
    let (unit, lively) = (camera.art_scale, if canvas.reduced_motion() { 0.0 } else { 1.0 });
    let in_view = camera.window.inset(-SEAT * camera.scale);
    let mut seats = Vec::new();
    let mut rng = Rng::new(7);
    for row in 0..TERRACES {
        let [first, last] = grown(AISLE + TERRACE * f32::from(row));
        let corners = [first, point(last.x, first.y), last, point(first.x, last.y), first];
        for pair in corners.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            canvas.line(camera.place(from), camera.place(to), 6.0 * camera.scale, mix(stand, INK, 0.14));
            let count = (from.distance(to) / SEAT) as u16;
            for seat in 0..count {
                let at = from.lerp(to, f32::from(seat) / f32::from(count));
                let (luck, rhythm) = (rng.unit(), rng.unit());
                let behind_net = row == 0 && (at.y - CENTRE.y).abs() < POSTS[1] - CENTRE.y + SEAT;
                if luck > 0.13 && !behind_net && in_view.contains(camera.place(at)) {
                    let is_home = at.x + (luck - 0.56) * 300.0 < CENTRE.x;
                    seats.push((camera.depth(at), at, if is_home { Side::Home } else { Side::Away }, rhythm));
                }
            }
        }
    }
    seats.sort_by(|(a, ..), (b, ..)| a.total_cmp(b));
    for (_, at, side, rhythm) in seats {
        let cheering = cheering == Some(side);
        let (pace, height) = if cheering { (0.16, 3.0) } else { (0.02 + 0.03 * rhythm, 0.7) };
        let hop = (now * pace + rhythm * 9.0).sin().abs() * height * lively;
        // The crowd is paler than the players, so that it never draws the eye from them.
        let tint = mix(WHITE, stand, if cheering { 0.0 } else { 0.45 });
        canvas.moved(camera.standing(at, hop), |canvas| {
            let Club { animal, kit, .. } = teams[side.index()];
            let fan = Fan { animal, kit, cheering };
            canvas.tinted(fan, square(vec2(0.0, -5.0 * unit), 16.0 * unit), tint);
        });
    }
}

/// The grass, its markings and the boards.
pub fn draw_pitch(canvas: &mut Canvas, camera: &Camera) {
    let (unit, verge) = (camera.scale, mix(GRASS[0], INK, 0.14));
    level(canvas, camera, grown(VERGE), 0.0, verge);
    let length = LENGTH / f32::from(STRIPES);
    for stripe in 0..STRIPES {
        let x = f32::from(stripe) * length;
        level(canvas, camera, [point(x, 0.0), point(x + length, WIDTH)], 0.0, GRASS[usize::from(stripe % 2)]);
    }
    let chalk = (1.5 * unit).max(1.0);
    let line =
        |canvas: &mut Canvas, from, to| canvas.line(camera.place(from), camera.place(to), chalk, CHALK);
    let spot = |canvas: &mut Canvas, at, radius: f32| {
        canvas.moved(camera.lying(at), |canvas| canvas.disc(Vec2::ZERO, radius * unit, CHALK));
    };
    for side in Side::BOTH {
        let mouth = [point(-GOAL_DEPTH, POSTS[0]), point(0.0, POSTS[1])].map(|at| side.place(at));
        level(canvas, camera, mouth, 0.0, mix(GRASS[0], INK, 0.25));
        arc(canvas, camera, side.own_goal(), side.direction(point(0.0, -AREA_RADIUS)), PI, (chalk, CHALK));
        spot(canvas, side.place(point(60.0, CENTRE.y)), 2.0);
        for corner in [point(LENGTH, 0.0), point(0.0, WIDTH)] {
            line(canvas, side.place(Point::ZERO), side.place(corner));
        }
    }
    line(canvas, point(CENTRE.x, 0.0), point(CENTRE.x, WIDTH));
    arc(canvas, camera, CENTRE, point(CIRCLE_RADIUS, 0.0), TAU, (chalk, CHALK));
    spot(canvas, CENTRE, 3.0);
    draw_boards(canvas, camera);
}

/// Each board is a long block, of which the top shows and one face: the inner, unless it is the nearest board.
fn draw_boards(canvas: &mut Canvas, camera: &Camera) {
    const PAINTS: [Color; 4] = [SKY, CORAL, AMBER, PLUM];
    let [first, last] = grown(VERGE);
    let boards = [
        ([first, point(last.x, first.y)], point(0.0, -BOARDS)),
        ([first, point(first.x, POSTS[0])], point(-BOARDS, 0.0)),
        ([point(first.x, POSTS[1]), point(first.x, last.y)], point(-BOARDS, 0.0)),
    ];
    let boards =
        Side::BOTH.map(|side| boards.map(|(ends, out)| (ends.map(|at| side.place(at)), side.direction(out))));
    for is_nearest in [false, true] {
        for &(ends, out) in
            boards.as_flattened().iter().filter(|(_, out)| (camera.direction(*out).y > 0.0) == is_nearest)
        {
            let [from, to] = if is_nearest { ends.map(|at| at + out) } else { ends };
            wall(canvas, camera, [from, to], [0.0, BOARD_HEIGHT], WOOD[1]);
            let count = (from.distance(to) / PANEL).round();
            for panel in 0..count as u8 {
                let ends = [0.06, 0.94].map(|share| from.lerp(to, (f32::from(panel) + share) / count));
                let paint = if panel % 2 == 0 { PAINTS[usize::from(panel / 2 % 4)] } else { CREAM };
                wall(canvas, camera, ends, [1.2, BOARD_HEIGHT - 1.2], paint);
            }
            // The long boards reach over the corners.
            let corner = if out.x == 0.0 { ends[0].toward(ends[1]) * BOARDS } else { Point::ZERO };
            level(canvas, camera, [ends[0] - corner, ends[1] + corner + out], BOARD_HEIGHT, WOOD[0]);
        }
    }
}

/// Rounds off a picture that was clipped 4 inside `window`.
pub fn draw_frame(canvas: &mut Canvas, window: Rect, colour: Color) {
    canvas.outline(window, CORNER - 3.0, 5.0, colour);
}
