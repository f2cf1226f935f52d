//! From the pitch to the screen and back.

use std::f32::consts::FRAC_PI_2;

use crate::games::soccer::rules::pitch::{BAR_HEIGHT, CENTRE};
use crate::games::soccer::rules::{Point, Side, point};
use crate::ui::{Cut, Rect, Vec2, around, vec2};

/// What must be in view, in pitch units: the pitch, its nets and its boards.
const NEEDED: Vec2 = vec2(654.0, 330.0);
/// The stadium with all its stands.
const WHOLE: Vec2 = vec2(760.0, 460.0);

/// How far up the screen a unit of height is drawn, in pitch units: up to the crossbar, and above it. The
/// first puts a header on a figure's head, and the second keeps the highest ball near its shadow.
const LIFT: [f32; 2] = [1.35, 0.6];

#[derive(Clone, Copy)]
pub struct Camera {
    /// Where the stadium is drawn.
    pub window: Rect,
    /// Layout units in a pitch unit.
    pub scale: f32,
    /// Where the centre spot is.
    centre: Vec2,
    /// The way that the home side attacks.
    axis: Vec2,
}

impl Camera {
    /// Fits the whole pitch in the stage. If the pitch then stands upright, `near` defends the lower goal.
    pub fn fitting(stage: Rect, near: Side) -> Self {
        let upright = stage.h > stage.w;
        let turned = |size: Vec2| if upright { vec2(size.y, size.x) } else { size };
        let scale = (stage.size() / turned(NEEDED)).min_element();
        let up = if near == Side::Home { -FRAC_PI_2 } else { FRAC_PI_2 };
        Self {
            window: around(stage.center(), stage.size().min(turned(WHOLE) * scale)),
            scale,
            centre: stage.center(),
            axis: if upright { Vec2::from_angle(up).round() } else { Vec2::X },
        }
    }

    /// Fills `window` with the part of the pitch around `focus` that is `width` units across.
    pub fn close_up(window: Rect, focus: Point, width: f32) -> Self {
        let camera = Self { window, scale: window.w / width, centre: window.center(), axis: Vec2::X };
        Self { centre: camera.centre * 2.0 - camera.place(focus), ..camera }
    }

    /// Zooms in and follows `focus`. It may go a little past the window's edge, to show a net bulge.
    pub fn following(self, focus: Point, zoom: f32) -> Self {
        const OVERSHOOT: f32 = 22.0;
        let slack = self.window.size() * (zoom - 1.0) / 2.0 + OVERSHOOT * self.scale * zoom;
        let shift = ((self.centre - self.place(focus)) * zoom).clamp(-slack, slack);
        Self { scale: self.scale * zoom, centre: self.centre + shift, ..self }
    }

    pub fn place(&self, at: Point) -> Vec2 {
        self.centre + self.direction(at - CENTRE) * self.scale
    }

    /// Where something is drawn that is at a height over a place.
    pub fn lifted(&self, at: Point, height: f32) -> Vec2 {
        let lift = height.min(BAR_HEIGHT) * LIFT[0] + (height - BAR_HEIGHT).max(0.0) * LIFT[1];
        self.place(at) - vec2(0.0, lift * self.scale)
    }

    pub fn direction(&self, way: Point) -> Vec2 {
        self.axis.rotate(vec2(way.x, way.y))
    }

    /// A direction on the screen as one on the pitch.
    pub fn on_pitch(&self, way: Vec2) -> Point {
        point(way.dot(self.axis), way.dot(self.axis.perp()))
    }

    /// The rectangle between two corners on the pitch.
    pub fn rect(&self, from: Point, to: Point) -> Rect {
        let (from, to) = (self.place(from), self.place(to));
        around(from.midpoint(to), (to - from).abs())
    }

    /// The pitch, grown by `margin` units all round.
    pub fn pitch(&self, margin: f32) -> Rect {
        self.rect(Point::ZERO, CENTRE * 2.0).inset(-margin * self.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn on_a_tall_screen_up_is_toward_the_goal_that_the_near_side_attacks() {
        for side in Side::BOTH {
            let camera = Camera::fitting(Rect::new(0.0, 0.0, 374.0, 690.0), side);
            assert_eq!(camera.on_pitch(Vec2::NEG_Y), side.direction(point(1.0, 0.0)));
            assert!(camera.place(side.far_goal()).y < 50.0 && camera.place(side.own_goal()).y > 640.0);
            assert_eq!(camera.direction(camera.on_pitch(vec2(3.0, 4.0))), vec2(3.0, 4.0));
        }
    }
}
