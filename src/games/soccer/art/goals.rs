//! The goals: their posts, crossbars and nets.

use super::camera::Camera;
use super::history::Moment;
use super::stadium::SHADOW;
use crate::games::soccer::rules::pitch::{BAR_HEIGHT, GOAL_DEPTH, POSTS};
use crate::games::soccer::rules::{Point, Side, point};
use crate::ui::theme::{INK, WHITE, mix};
use crate::ui::{Canvas, Vec2};

/// The cords from post to post, and the knots along each: their shares of the goal's depth and height, from the
/// crossbar over the roof and down the back.
const CORDS: u8 = 12;
const KNOTS: [(f32, f32); 7] =
    [(0.0, 1.0), (0.3, 0.97), (0.6, 0.92), (0.72, 0.69), (0.82, 0.46), (0.92, 0.23), (1.0, 0.0)];
/// The knot at which the roof meets the back.
const RIDGE: usize = 2;
/// The thickness of a post, in pitch units.
const POST_WIDTH: f32 = 2.8;

pub fn posts(side: Side) -> [Point; 2] {
    POSTS.map(|y| side.place(point(0.0, y)))
}

/// One net, which ripples out from where a goal has struck it.
pub fn draw_net(canvas: &mut Canvas, camera: &Camera, moment: &Moment, side: Side) {
    let unit = camera.scale_at(side.own_goal());
    let struck = moment.goal.filter(|(goal, _)| goal.side != side && !canvas.reduced_motion());
    let knot = |cord: u8, (depth, height): (f32, f32)| {
        let along = f32::from(cord) / f32::from(CORDS);
        let at = side.place(point(-GOAL_DEPTH * depth, POSTS[0] + (POSTS[1] - POSTS[0]) * along));
        let bulge = struck.map_or(Point::ZERO, |(goal, when)| {
            let (age, away) = (moment.now - when, (at.y - goal.at.y).abs());
            let wave = (age * 0.26 - away * 0.09).max(0.0).sin() * (-age / 38.0 - away / 45.0).exp();
            side.direction(point(-11.0, 0.0)) * (wave * depth)
        });
        camera.lifted(at + bulge, height * BAR_HEIGHT)
    };
    let mut tie = |from, to, is_frame| {
        let (width, alpha) = if is_frame { (1.3, 0.95) } else { (0.55, 0.6) };
        canvas.line(from, to, width * unit, WHITE.with_alpha(alpha));
    };
    for cord in 0..=CORDS {
        let is_end = cord % CORDS == 0;
        for (index, &(depth, height)) in KNOTS.iter().enumerate().skip(1) {
            let (here, is_foot) = (knot(cord, (depth, height)), index + 1 == KNOTS.len());
            tie(knot(cord, KNOTS[index - 1]), here, is_end);
            if cord < CORDS {
                tie(here, knot(cord + 1, (depth, height)), is_foot || index == RIDGE);
            }
            if is_end {
                let other = if index > RIDGE { (0.0, height) } else { (depth, 0.0) };
                tie(here, knot(cord, other), is_foot);
            }
        }
    }
}

/// The posts and the crossbar.
pub fn draw_frame(canvas: &mut Canvas, camera: &Camera, side: Side) {
    let (unit, posts) = (camera.scale_at(side.own_goal()), posts(side));
    let ([first, second], tops) =
        (posts.map(|at| camera.place(at)), posts.map(|at| camera.lifted(at, BAR_HEIGHT)));
    for post in posts {
        canvas.moved(camera.lying(post), |canvas| canvas.disc(Vec2::ZERO, 3.6 * camera.scale, SHADOW));
    }
    for (width, colour) in [(POST_WIDTH + 1.0, mix(WHITE, INK, 0.4)), (POST_WIDTH, WHITE)] {
        for pair in [first, tops[0], tops[1], second].windows(2) {
            canvas.line(pair[0], pair[1], width * unit, colour);
        }
    }
}
