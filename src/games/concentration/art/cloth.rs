//! The cloth under the cards, and the marks that lie over them.

use std::f32::consts::TAU;

use super::style::{GOLD, radius};
use crate::ui::theme::{CORAL, INK, WHITE, deep, hex};
use crate::ui::{Canvas, Color, Cut, Icon, Ink, Rect, Vec2, square, vec2};

pub const CLOTH: [Color; 2] = [hex(0x5C3D76), hex(0x472E5E)];

pub fn draw_cloth(canvas: &mut Canvas, rect: Rect) {
    canvas.shade(rect, 14.0, CLOTH[0], CLOTH[1]);
    canvas.outline(rect, 14.0, 1.5, WHITE.with_alpha(0.12));
}

pub fn mark_slip(canvas: &mut Canvas, rect: Rect) {
    let side = (rect.w * 0.36).min(26.0);
    let badge = square(rect.at(1.0, 0.0) + vec2(-0.34, 0.34) * side, side);
    canvas.outline(rect.inset(-1.0), radius(rect) + 1.0, 3.0, CORAL);
    canvas.disc(badge.center(), side / 2.0, deep(CORAL));
    canvas.text("!", badge, Ink::new(side * 0.85, WHITE));
}

/// Says that the turn has a flip left.
pub fn mark_third_flip(canvas: &mut Canvas, rect: Rect) {
    let side = (rect.w * 0.46).clamp(24.0, 36.0);
    let badge = square(rect.at(1.0, 0.0) + vec2(-0.3, 0.3) * side, side);
    canvas.disc(badge.center(), side / 2.0, GOLD);
    canvas.text("+1", badge, Ink::new(side * 0.6, INK));
}

/// Stars that fly out from a card and fade as `progress` nears 1.
pub fn sparkle(canvas: &mut Canvas, rect: Rect, progress: f32) {
    for star in 0..7 {
        let heading = Vec2::from_angle(TAU * (star as f32 + 0.25) / 7.0);
        let centre = rect.center() + heading * rect.size() * (0.45 + 0.4 * progress);
        canvas.tinted(
            Icon::Star,
            square(centre, rect.w * 0.24),
            GOLD.with_alpha((2.5 * (1.0 - progress)).min(1.0)),
        );
    }
}
