//! How every toy is painted: flat colours inside a dark line, which keeps it legible on any ground.

use crate::ui::theme::{INK, WHITE, hex, mix};
use crate::ui::{Affine2, Color, Pen, vec2};

pub const LINE: Color = hex(0x35283A);
pub const WOOD: Color = hex(0xB97A3E);
pub const STEEL: Color = hex(0xE3EAF0);
pub const BRASS: Color = hex(0xF6C445);
const LINE_WIDTH: f32 = 2.6;

pub fn part(pen: &mut Pen, path: &str, colour: Color) {
    pen.stroke(path, LINE_WIDTH * 2.0, LINE);
    pen.fill(path, colour);
}

/// A part lit from the upper left.
pub fn solid(pen: &mut Pen, path: &str, colour: Color) {
    part(pen, path, mix(colour, LINE, 0.2));
    pen.within(path, |pen| {
        pen.moved(Affine2::from_translation(vec2(-3.0, -4.0)), |pen| pen.fill(path, colour));
    });
}

pub fn rod(pen: &mut Pen, path: &str, width: f32, colour: Color) {
    pen.stroke(path, width + LINE_WIDTH * 1.7, LINE);
    pen.stroke(path, width, colour);
}

pub fn ball(pen: &mut Pen, x: f32, y: f32, radius: f32, colour: Color) {
    pen.disc(x, y, radius + LINE_WIDTH * 0.9, LINE);
    pen.disc(x, y, radius, colour);
}

/// A friendly pair of eyes about `x`, with cheeks.
pub fn eyes(pen: &mut Pen, x: f32, y: f32, apart: f32) {
    for side in [-1.0, 1.0] {
        pen.oval(x + side * (apart + 6.0), y + 7.5, 4.6, 3.0, hex(0xF4766A).with_alpha(0.6));
        pen.oval(x + side * apart, y, 3.7, 4.6, INK);
        pen.disc(x + side * apart + 1.1, y - 1.6, 1.4, WHITE);
    }
}
