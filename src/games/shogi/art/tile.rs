//! A piece: a wooden tile that points at its opponent, with an animal and a dot for each step.

use crate::games::shogi::rules::{Kind, Piece, Side};
use crate::ui::theme::{CORAL, CREAM, INK, SKY, WHITE, hex, mix};
use crate::ui::{Affine2, Art, Canvas, Color, Cut, Pen, Vec2, about, square, vec2};

const OUTLINE: &str =
    "M44 2.6Q50 1 56 2.6L86 9.5Q96 12 96.5 22L98 85Q98 98 85 98H15Q2 98 2 85L3.5 22Q4 12 14 9.5Z";

pub fn colour(side: Side) -> Color {
    [CORAL, SKY][side.index()]
}

/// Where and how a piece is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub centre: Vec2,
    pub size: f32,
    /// The rotation in half turns. At 0 the piece faces up the screen, and at 1 it faces down.
    pub turn: f32,
    /// How high the piece is, from 0 when it lies on the board to 1 when it is carried.
    pub lift: f32,
}

impl Pose {
    pub fn resting(centre: Vec2, size: f32, facing_up: bool) -> Self {
        Self { centre, size, turn: f32::from(!facing_up), lift: 0.0 }
    }

    pub fn toward(self, to: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        Self {
            centre: self.centre.lerp(to.centre, share),
            size: between(self.size, to.size),
            turn: between(self.turn, to.turn),
            lift: between(self.lift, to.lift),
        }
    }
}

#[derive(Hash)]
pub struct Silhouette;

impl Art for Silhouette {
    fn draw(&self, pen: &mut Pen) {
        pen.fill(OUTLINE, WHITE);
    }
}

impl Art for Piece {
    fn draw(&self, pen: &mut Pen) {
        let (rim, middle) = (colour(self.side), vec2(50.0, 52.0));
        pen.fill(OUTLINE, rim);
        let face = if self.kind == Kind::Hen { hex(0xFFE9A6) } else { mix(CREAM, rim, 0.1) };
        pen.moved(about(vec2(50.0, 50.0), Vec2::splat(0.92), 0.0), |pen| pen.fill(OUTLINE, face));
        for &(across, forward) in self.kind.steps() {
            let (across, forward) = (f32::from(across), f32::from(forward));
            let eaves = if forward > 0.0 { across.abs() * 7.0 } else { 0.0 };
            pen.disc(50.0 + 35.5 * across, 49.5 - 36.0 * forward + eaves, 3.7, mix(rim, INK, 0.3));
        }
        let size = if self.kind == Kind::Elephant { 0.74 } else { 0.63 };
        let place = Affine2::from_translation(middle - vec2(50.0, 52.5))
            * about(Vec2::splat(50.0), Vec2::splat(size), 0.0);
        pen.moved(place, |pen| self.kind.draw(pen));
    }
}

/// Draws a piece by scaling a picture made for `drawn_size`, so that a piece which grows needs no new
/// picture in each frame.
pub fn draw_scaled(canvas: &mut Canvas, piece: Piece, pose: Pose, drawn_size: f32, squash: Vec2) {
    let size = pose.size * (1.0 + 0.1 * pose.lift);
    let (thickness, height) = (size * 0.05, size * 0.05 * pose.lift);
    let ground = square(pose.centre + vec2(0.0, thickness + height * 1.5), size * 0.92);
    canvas.glow(
        ground.pad(ground.w * (1.0 - squash.x) / 2.0, 0.0),
        size * 0.2,
        size * 0.05 + height * 1.6,
        hex(0x1E2410).with_alpha(0.34),
    );
    let top = pose.centre - vec2(0.0, thickness / 2.0 + height);
    let place = |centre: Vec2| about(centre, squash * size / drawn_size, pose.turn * std::f32::consts::PI);
    let under = top + vec2(0.0, thickness);
    let edge = mix(colour(piece.side), INK, 0.38);
    canvas.moved(place(under), |canvas| canvas.tinted(Silhouette, square(under, drawn_size), edge));
    canvas.moved(place(top), |canvas| canvas.art(piece, square(top, drawn_size)));
}

pub fn draw(canvas: &mut Canvas, piece: Piece, pose: Pose) {
    draw_scaled(canvas, piece, pose, pose.size, Vec2::ONE);
}
