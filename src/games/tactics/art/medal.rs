//! The three medals of a battle.

use super::paint::{BRASS, ball, part};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Art, Canvas, Cut, Pen, Rect};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Medal {
    Won,
    Unbroken,
    Par,
}

impl Medal {
    /// The hollow in which it will lie once it is earned.
    pub fn draw_place(canvas: &mut Canvas, rect: Rect) {
        let theme = canvas.theme;
        canvas.disc(rect.at(0.5, 0.62), rect.w * 0.33, theme.well);
        canvas.ring(rect.at(0.5, 0.62), rect.w * 0.33, rect.w * 0.04, theme.line);
    }
}

impl Art for Medal {
    fn draw(&self, pen: &mut Pen) {
        let (ribbon, emblem) = match self {
            Self::Won => {
                (0x3B8FE0, "M50 43L55.5 55L68 56.5L59 65L61.5 77.5L50 71L38.5 77.5L41 65L32 56.5L44.5 55Z")
            }
            Self::Unbroken => (0xE0473C, "M50 79C18 58 35 36 50 53C65 36 82 58 50 79Z"),
            Self::Par => (0x4FA85A, "M55 43L37 66H48L45 81L63 58H52Z"),
        };
        pen.both_sides(|pen| {
            part(pen, "M20 5H42L58 38H38Z", hex(ribbon));
            pen.stroke("M32 7L44 31", 4.0, WHITE.with_alpha(0.8));
        });
        ball(pen, 50.0, 62.0, 33.0, hex(0xE0A12A));
        pen.disc(49.0, 60.5, 30.0, hex(0xFFE07A));
        pen.disc(50.0, 62.0, 25.5, BRASS);
        pen.plump(emblem, 2.4, hex(0xB5761A));
        pen.fill(emblem, hex(0xFFF8DC));
    }
}
