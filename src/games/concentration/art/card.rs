//! One card, from either side or turning over.

use std::f32::consts::{PI, TAU};

use super::style::{GOLD, radius};
use super::{pictures, playing_cards};
use crate::games::concentration::rules::Face;
use crate::ui::theme::{CREAM, INK, PLUM, WHITE, hex, mix};
use crate::ui::{Affine2, Art, Canvas, Color, Cut, Pen, Rect, Vec2, about, vec2};

const SHADOW: Color = hex(0x1B0F26);

/// `up` runs from 0, face down, to 1. On the way the card rises, narrows and leans.
pub fn draw(canvas: &mut Canvas, face: Face, rect: Rect, up: f32) {
    let (lift, width) = (up * PI).sin_cos();
    let lift = lift.max(0.0);
    let lean =
        Affine2::from_cols(vec2(width.abs().max(0.02), -0.22 * lift * width.signum()), Vec2::Y, Vec2::ZERO);
    let turning = Affine2::from_translation(rect.center() - vec2(0.0, rect.h * 0.06 * lift))
        * Affine2::from_scale(Vec2::splat(1.0 + 0.12 * lift))
        * lean
        * Affine2::from_translation(-rect.center());
    let under = rect.pad(rect.w * (1.0 - width.abs()) * 0.4, 0.0).offset(vec2(0.0, 1.5 + 4.0 * lift));
    canvas.glow(under, radius(rect), 2.0 + 5.0 * lift, SHADOW.with_alpha(0.35));
    canvas.moved(turning, |canvas| {
        canvas.fill(rect, radius(rect), CREAM);
        match face {
            _ if up < 0.5 => canvas.art(Back((rect.h / rect.w * 100.0) as u16), rect),
            Face::Standard(rank, suit) => playing_cards::draw(canvas, rank, suit, rect),
            Face::Picture(picture) => pictures::draw(canvas, picture, rect),
        }
        canvas.fill(rect, radius(rect), INK.with_alpha(0.22 * lift * lift));
    });
}

/// A plum blossom on a lattice, on a card this high for a width of 100.
#[derive(Hash)]
struct Back(u16);

impl Art for Back {
    fn extent(&self) -> Vec2 {
        vec2(100.0, self.0.into())
    }

    fn draw(&self, pen: &mut Pen) {
        let (height, centre) = (i32::from(self.0), self.extent() / 2.0);
        let frame = format!("M12 12H88V{}H12Z", height - 12);
        let ground = mix(PLUM, hex(0xB574D4), 0.4);
        pen.plump(&frame, 7.0, ground);
        pen.within(&frame, |pen| {
            let cross = |line| format!("M0 {}l100 100m0 -100l-100 100", height / 2 - 50 + 19 * line);
            let lattice: String = (-6..=6).map(cross).collect();
            pen.stroke(&lattice, 1.6, mix(ground, WHITE, 0.28));
        });
        pen.stroke(&frame, 1.8, GOLD);
        pen.disc(centre.x, centre.y, 28.0, GOLD);
        pen.disc(centre.x, centre.y, 26.0, mix(PLUM, INK, 0.35));
        for petal in 0..5 {
            pen.moved(about(centre, Vec2::ONE, TAU * petal as f32 / 5.0), |pen| {
                pen.disc(centre.x, centre.y - 12.0, 8.4, hex(0xFFE3EC));
            });
        }
        pen.disc(centre.x, centre.y, 7.5, hex(0xF08FAE));
        pen.disc(centre.x, centre.y, 3.8, GOLD);
    }
}
