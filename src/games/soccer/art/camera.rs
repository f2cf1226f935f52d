//! From the pitch to the screen and back. The stadium is seen in perspective from one seat, and the camera pans
//! and zooms over that picture, so straight lines stay straight.

use std::f32::consts::FRAC_PI_2;

use crate::games::soccer::rules::pitch::{BAR_HEIGHT, CENTRE};
use crate::games::soccer::rules::{Point, Side, point};
use crate::ui::{Affine2, Cut, Rect, Vec2, around, vec2};

/// What a plan of the pitch shows, in pitch units: the pitch, its nets and its boards.
const PLAN: Vec2 = vec2(654.0, 330.0);

/// How far up the screen a unit of height is drawn, in pitch units: up to the crossbar, and above it. The
/// first puts a header on a figure's head, and the second keeps the highest ball near its shadow.
const LIFT: [f32; 2] = [1.35, 0.8];

/// A following camera keeps the ball this many pitch units inside its window.
const BALL_MARGIN: f32 = 26.0;

/// A seat from which to see the stadium. Its rectangles are in pitch units from the centre spot, as seen.
#[derive(Clone, Copy)]
struct Viewpoint {
    /// The share of its length that a line running away from the eye keeps, at the centre spot.
    tilt: f32,
    /// One over the distance from the eye to the centre spot, in pitch units.
    convergence: f32,
    /// The pitch with its goals and anybody on it.
    field: Rect,
    /// The most that is ever shown.
    stadium: Rect,
}

const fn edges(side: f32, top: f32, bottom: f32) -> Rect {
    Rect { x: -side, y: top, w: 2.0 * side, h: bottom - top }
}

const FROM_THE_SIDE: Viewpoint = Viewpoint {
    tilt: 0.68,
    convergence: 1.0 / 1150.0,
    field: edges(362.0, -126.0, 132.0),
    stadium: edges(380.0, -150.0, 168.0),
};
const FROM_THE_END: Viewpoint = Viewpoint {
    tilt: 0.82,
    convergence: 1.0 / 2100.0,
    field: edges(188.0, -262.0, 322.0),
    stadium: edges(204.0, -300.0, 372.0),
};
const FROM_ABOVE: Viewpoint = Viewpoint { tilt: 1.0, convergence: 0.0, ..FROM_THE_SIDE };

#[derive(Clone, Copy)]
pub struct Camera {
    /// Where the stadium is drawn.
    pub window: Rect,
    /// Layout units in a pitch unit, at the centre spot.
    pub scale: f32,
    /// The scale at which pictures are rasterised. It holds still while `scale` changes.
    pub art_scale: f32,
    /// Where the centre spot is.
    centre: Vec2,
    /// The way that the home side attacks.
    axis: Vec2,
    viewpoint: Viewpoint,
}

impl Camera {
    /// Fits the whole pitch in the stage. If the pitch then stands upright, `near` defends the lower goal.
    pub fn fitting(stage: Rect, near: Side) -> Self {
        let up = if near == Side::Home { -FRAC_PI_2 } else { FRAC_PI_2 };
        let (axis, viewpoint) = if stage.h > stage.w {
            (Vec2::from_angle(up).round(), FROM_THE_END)
        } else {
            (Vec2::X, FROM_THE_SIDE)
        };
        let scale = (stage.size() / viewpoint.field.size()).min_element();
        Self {
            window: around(stage.center(), stage.size().min(viewpoint.stadium.size() * scale)),
            scale,
            art_scale: scale,
            centre: stage.center() - viewpoint.field.center() * scale,
            axis,
            viewpoint,
        }
    }

    /// Looks straight down on the whole pitch, lying sideways in `window`.
    pub fn overhead(window: Rect) -> Self {
        let scale = (window.size() / PLAN).min_element();
        Self {
            window,
            scale,
            art_scale: scale,
            centre: window.center(),
            axis: Vec2::X,
            viewpoint: FROM_ABOVE,
        }
    }

    /// Looks straight down on the pitch alone, lying the same way as this one's and filling `window`.
    pub fn map(&self, window: Rect) -> Self {
        Self {
            scale: window.size().max_element() / (2.0 * CENTRE.x),
            axis: self.axis,
            ..Self::overhead(window)
        }
    }

    /// Fills `window` with the part of the pitch around `focus` that is `width` units across.
    pub fn close_up(window: Rect, focus: Point, width: f32) -> Self {
        let (scale, viewpoint) = (window.w / width, Viewpoint { tilt: 0.85, ..FROM_THE_SIDE });
        let camera = Self { scale, art_scale: scale, viewpoint, ..Self::overhead(window) };
        Self { centre: camera.centre * 2.0 - camera.place(focus), ..camera }
    }

    /// Fills `stage` with as much ground as a square whose side is `span` pitch units, around `focus` as far as
    /// the stadium allows. Pictures are rasterised for `art_span`.
    pub fn following(self, stage: Rect, focus: Point, span: f32, art_span: f32) -> Self {
        let stadium = self.viewpoint.stadium;
        let least = (stage.size() / stadium.size()).max_element();
        let [scale, art_scale] = [span, art_span].map(|span| ((stage.w * stage.h).sqrt() / span).max(least));
        let slack = (stadium.size() - stage.size() / scale).max(Vec2::ZERO) / 2.0;
        let middle = stadium.center() + (self.seen(focus) - stadium.center()).min(slack).max(-slack);
        Self { window: stage, scale, art_scale, centre: stage.center() - middle * scale, ..self }
    }

    /// Pans no more than it must to have both a ball and its shadow in view.
    pub fn keeping(mut self, ball: Point, height: f32) -> Self {
        for height in [height, 0.0] {
            let at = self.lifted(ball, height);
            self.centre += self.inside(at, BALL_MARGIN * self.scale) - at;
        }
        self
    }

    /// The nearest place on the screen that is `margin` inside the window.
    pub fn inside(&self, at: Vec2, margin: f32) -> Vec2 {
        let room = self.window.inset(margin);
        at.min(room.at(1.0, 1.0)).max(room.point())
    }

    /// How much nearer the eye a place is than the centre spot, in pitch units.
    pub fn depth(&self, at: Point) -> f32 {
        self.direction(at - CENTRE).y
    }

    /// How many times as large things look at a place as at the centre spot.
    fn nearness(&self, at: Point) -> f32 {
        1.0 / (1.0 - self.depth(at) * self.viewpoint.convergence)
    }

    fn seen(&self, at: Point) -> Vec2 {
        self.direction(at - CENTRE) * vec2(1.0, self.viewpoint.tilt) * self.nearness(at)
    }

    /// Layout units in a pitch unit, at a place.
    pub fn scale_at(&self, at: Point) -> f32 {
        self.scale * self.nearness(at)
    }

    pub fn place(&self, at: Point) -> Vec2 {
        self.centre + self.seen(at) * self.scale
    }

    /// The place on the ground that is drawn at a point of the screen.
    pub fn ground_under(&self, at: Vec2) -> Point {
        let (seen, Viewpoint { tilt, convergence, .. }) = ((at - self.centre) / self.scale, self.viewpoint);
        let depth = seen.y / (tilt + seen.y * convergence);
        CENTRE + self.along_lines(vec2(seen.x * (1.0 - depth * convergence), depth))
    }

    /// Where something is drawn that is at a height over a place.
    pub fn lifted(&self, at: Point, height: f32) -> Vec2 {
        let lift = height.min(BAR_HEIGHT) * LIFT[0] + (height - BAR_HEIGHT).max(0.0) * LIFT[1];
        let is_tilted = self.viewpoint.tilt < 1.0;
        self.place(at) - vec2(0.0, if is_tilted { lift * self.scale_at(at) } else { 0.0 })
    }

    /// Puts a picture, drawn about the origin at `art_scale`, upright at a height over a place.
    pub fn standing(&self, at: Point, height: f32) -> Affine2 {
        let zoom = Vec2::splat(self.scale_at(at) / self.art_scale);
        Affine2::from_scale_angle_translation(zoom, 0.0, self.lifted(at, height))
    }

    /// Lays shapes, drawn about the origin at `scale`, flat on the ground at a place.
    pub fn lying(&self, at: Point) -> Affine2 {
        let (nearness, Viewpoint { tilt, convergence, .. }) = (self.nearness(at), self.viewpoint);
        let away = vec2(self.direction(at - CENTRE).x * convergence, tilt) * nearness * nearness;
        Affine2::from_cols(vec2(nearness, 0.0), away, self.place(at))
    }

    /// A direction on the pitch, turned as the pitch is but not foreshortened.
    pub fn direction(&self, way: Point) -> Vec2 {
        self.axis.rotate(vec2(way.x, way.y))
    }

    /// The reverse of [`Self::direction`], by which the four arrows run along the pitch's lines.
    pub fn along_lines(&self, way: Vec2) -> Point {
        point(way.dot(self.axis), way.dot(self.axis.perp()))
    }

    /// The way to go from a place so as to be seen going `way` on the screen. It is as long as `way`.
    pub fn on_pitch(&self, way: Vec2, from: Point) -> Point {
        let flat = self.lying(from).matrix2.inverse() * way;
        self.along_lines(flat.normalize_or_zero() * way.length())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const STAGES: [Rect; 4] = [
        Rect { x: 8.0, y: 57.0, w: 374.0, h: 697.0 },
        Rect { x: 8.0, y: 57.0, w: 828.0, h: 325.0 },
        Rect { x: 8.0, y: 57.0, w: 304.0, h: 421.0 },
        Rect { x: 8.0, y: 57.0, w: 1290.0, h: 670.0 },
    ];

    /// Every stage with either side near, and the corners, the middles of the sides and the centre spot.
    fn cases() -> impl Iterator<Item = (Rect, Camera, Point)> {
        let places = (0..9_u8).map(|it| point(CENTRE.x * f32::from(it % 3), CENTRE.y * f32::from(it / 3)));
        places.flat_map(|at| {
            STAGES
                .into_iter()
                .flat_map(move |stage| Side::BOTH.map(|side| (stage, Camera::fitting(stage, side), at)))
        })
    }

    #[test]
    fn on_a_tall_screen_up_is_toward_the_goal_that_the_near_side_attacks() {
        for side in Side::BOTH {
            let camera = Camera::fitting(STAGES[0], side);
            assert_eq!(camera.along_lines(Vec2::NEG_Y), side.direction(point(1.0, 0.0)));
            assert!(camera.place(side.far_goal()).y < camera.place(side.own_goal()).y);
            assert!(camera.scale_at(side.far_goal()) < camera.scale_at(side.own_goal()));
        }
    }

    #[test]
    fn a_drag_sends_a_player_the_way_that_it_points_on_the_screen() {
        for (_, camera, from) in cases() {
            for way in (0..12_u8).map(|hour| Vec2::from_angle(f32::from(hour) * FRAC_PI_2 / 3.0)) {
                let run = camera.on_pitch(way * 0.5, from);
                let seen = camera.place(from + run * 100.0) - camera.place(from);
                assert!(seen.normalize().distance(way) < 0.001 && (run.length() - 0.5).abs() < 0.001);
            }
            assert!(camera.ground_under(camera.place(from)).is_within(0.01, from));
        }
    }

    #[test]
    fn the_whole_pitch_shows_every_corner_and_a_following_camera_never_loses_the_ball() {
        for (stage, whole, at) in cases() {
            assert!([0.0, BAR_HEIGHT].iter().all(|&height| whole.window.contains(whole.lifted(at, height))));
            let close = whole.following(stage, CENTRE * 2.0 - at, 280.0, 280.0).keeping(at, 60.0);
            assert!(stage.contains(close.place(at)) && stage.contains(close.lifted(at, 60.0)));
        }
    }

    #[test]
    fn zooming_rasterises_nothing_again() {
        for (stage, whole, at) in cases() {
            let [far, near] = [330.0, 280.0].map(|span| whole.following(stage, at, span, 280.0));
            assert!(whole.scale < far.scale && far.scale < near.scale && far.art_scale == near.art_scale);
        }
    }
}
