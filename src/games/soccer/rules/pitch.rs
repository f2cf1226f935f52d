//! The pitch's measurements. Speeds everywhere are in these units a tick.

use super::{Point, point};

pub const LENGTH: f32 = 600.0;
pub const WIDTH: f32 = 300.0;
pub const CENTRE: Point = point(LENGTH / 2.0, WIDTH / 2.0);
/// The y of each goal's posts.
pub const POSTS: [f32; 2] = [110.0, 190.0];
/// The height of the crossbar. Above it, and above the boards, netting keeps the ball in.
pub const BAR_HEIGHT: f32 = 24.0;
/// How far the net stands behind the line.
pub const GOAL_DEPTH: f32 = 20.0;
/// Within this of the middle of their goal, keepers may dive and hold the ball.
pub const AREA_RADIUS: f32 = 80.0;
pub const CIRCLE_RADIUS: f32 = 45.0;
pub const PLAYER_RADIUS: f32 = 5.0;
pub const BALL_RADIUS: f32 = 3.0;

/// The nearest place that is at least `margin` from every board.
pub fn inside(at: Point, margin: f32) -> Point {
    point(at.x.clamp(margin, LENGTH - margin), at.y.clamp(margin, WIDTH - margin))
}

pub fn is_between_posts(y: f32) -> bool {
    POSTS[0] < y && y < POSTS[1]
}
