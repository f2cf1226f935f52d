//! The colours and fittings that all the wind-up toys share.

use super::paint::{BRASS, LINE, ball, part, rod};
use crate::ui::theme::hex;
use crate::ui::{Affine2, Color, Pen, vec2};

pub const TIN: Color = hex(0xB4BCCB);
pub const PAINT: Color = hex(0xE0473C);
pub const IRON: Color = hex(0x5D5A72);
pub const LAMP: Color = hex(0xFFE45C);

/// The winding key, whose stem starts at a point and sticks out `turn` radians clockwise from leftward.
pub fn key(pen: &mut Pen, x: f32, y: f32, turn: f32) {
    pen.moved(Affine2::from_angle_translation(turn, vec2(x, y)), |pen| {
        rod(pen, "M4 0H-12", 3.6, BRASS);
        part(pen, "M-11 0C-6 -16 -26 -16 -19 0C-26 16 -6 16 -11 0Z", BRASS);
        pen.stroke("M-15.5 -6.5v.1M-15.5 6.5v.1", 4.0, LINE);
    });
}

/// Two lamps that frown from a dark visor.
pub fn glare(pen: &mut Pen, x: f32, y: f32) {
    pen.moved(Affine2::from_translation(vec2(x, y)), |pen| {
        pen.stroke("M-12 0H12", 16.0, LINE);
        pen.fill("M-16 -5L-3 0Q-4 5.5 -10 5.5Q-17 5 -16 -5ZM16 -5L3 0Q4 5.5 10 5.5Q17 5 16 -5Z", LAMP);
    });
}

pub fn wheel(pen: &mut Pen, x: f32, y: f32, radius: f32) {
    ball(pen, x, y, radius, IRON);
    pen.disc(x, y, radius * 0.42, BRASS);
}

pub fn boots(pen: &mut Pen) {
    pen.both_sides(|pen| part(pen, "M31 94V88L37 85V78H45V94Z", IRON));
}

/// A flame that stands on a point and is 40 high at a `size` of 1.
pub fn flame(pen: &mut Pen, x: f32, y: f32, size: f32) {
    pen.moved(Affine2::from_scale_angle_translation(vec2(size, size), 0.0, vec2(x, y)), |pen| {
        let outline = "M0 0C-20 0 -19 -18 -11 -27Q-10 -21 -7 -19Q-8 -33 3 -40Q3 -30 11 -23C20 -14 17 0 0 0Z";
        pen.plump(outline, 1.6, hex(0xB8321E));
        pen.fill(outline, hex(0xFF8A2B));
        pen.fill("M0 -2C-11 -2 -9 -13 0 -21C9 -13 11 -2 0 -2Z", LAMP);
    });
}
