//! What the cards have in common.

use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Affine2, Color, Pen, Rect, Vec2, vec2};

pub const GOLD: Color = hex(0xF6C85F);

/// The radius of a card's corners.
pub fn radius(rect: Rect) -> f32 {
    rect.w * 0.11
}

/// Eyes, cheeks and a mouth, with the eyes either side of a point.
pub fn smile(pen: &mut Pen, x: f32, y: f32, scale: f32) {
    pen.moved(Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, vec2(x, y)), |pen| {
        for side in [-1.0, 1.0] {
            pen.oval(side * 17.0, 7.0, 4.6, 3.2, hex(0xF4707F).with_alpha(0.55));
            pen.oval(side * 10.5, 0.0, 3.0, 3.7, INK);
            pen.disc(side * 10.5 + 0.9, -1.3, 1.1, WHITE);
        }
        pen.stroke("M-4.5 7Q0 12 4.5 7", 2.2, INK);
    });
}
