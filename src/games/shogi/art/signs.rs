//! The signs that need no reading: a lesson's goal, a fatal square, and the three outlooks. Each has a shape of
//! its own, so that none depends on its colour.

use super::board::{DANGER, fill_square};
use crate::games::shogi::study::Outlook;
use crate::ui::theme::{INK, WHITE, hex};
use crate::ui::{Art, Canvas, Color, Cut, Icon, Pen, Rect, Vec2, about, square};

pub const GOLD: Color = hex(0xFFD24D);
const GOLD_EDGE: Color = hex(0x9A6414);
pub const SAFE: Color = hex(0x1F7A3A);

pub fn star(canvas: &mut Canvas, rect: Rect) {
    canvas.tinted(Icon::Star, rect.inset(-rect.w * 0.14), WHITE);
    canvas.tinted(Icon::Star, rect.inset(-rect.w * 0.04), GOLD_EDGE);
    canvas.tinted(Icon::Star, rect.inset(rect.w * 0.04), GOLD);
}

/// The star on a lesson's goal. It moves to the corner of a square that has a piece on it.
pub fn goal(canvas: &mut Canvas, rect: Rect, is_occupied: bool, grown: f32) {
    let (centre, share) = if is_occupied { (rect.at(0.82, 0.18), 0.42) } else { (rect.center(), 0.62) };
    canvas
        .moved(about(centre, Vec2::splat(grown), 0.0), |canvas| star(canvas, square(centre, rect.w * share)));
}

#[derive(Hash)]
struct Cage;

impl Art for Cage {
    fn draw(&self, pen: &mut Pen) {
        const BARS: &str = "M10 92V30Q10 7 50 7Q90 7 90 30V92ZM30 10V92M70 10V92";
        pen.stroke(BARS, 7.0, hex(0x7A5A30));
        pen.stroke(BARS, 4.0, hex(0xFFD24D));
    }
}

/// Marks the lion that a lesson asks to be trapped. A star would ask for a move to its square.
pub fn cage(canvas: &mut Canvas, rect: Rect, grown: f32) {
    canvas.faded(grown, |canvas| canvas.art(Cage, rect));
}

#[derive(Hash)]
struct Stripes;

impl Art for Stripes {
    fn draw(&self, pen: &mut Pen) {
        pen.stroke("M8 30L30 8M8 54L54 8M8 78L78 8M22 92L92 22M46 92L92 46M70 92L92 70", 7.0, DANGER);
    }
}

/// Stripes a square on which the lion would be lost.
pub fn fatal_square(canvas: &mut Canvas, rect: Rect, grown: f32) {
    fill_square(canvas, rect, hex(0xFFD9CF).with_alpha(0.92 * grown));
    canvas.faded(0.45 * grown, |canvas| canvas.art(Stripes, rect));
}

/// A warning triangle, a tick in a disc, or a star.
impl Art for Outlook {
    fn draw(&self, pen: &mut Pen) {
        match self {
            Self::Danger => {
                const TRIANGLE: &str = "M50 16L86 80H14Z";
                pen.plump(TRIANGLE, 13.0, WHITE);
                pen.plump(TRIANGLE, 7.0, DANGER);
                pen.stroke("M50 35V56", 11.0, WHITE);
                pen.disc(50.0, 72.0, 6.2, WHITE);
            }
            Self::Safe => {
                pen.disc(50.0, 50.0, 46.0, WHITE);
                pen.disc(50.0, 50.0, 40.0, SAFE);
                pen.stroke("M31 51L45 65L69 37", 11.0, WHITE);
            }
            Self::Winning => {
                const STAR: &str = "M50 13L61 39L88 41L67 59L74 86L50 71L26 86L33 59L12 41L39 39Z";
                pen.plump(STAR, 11.0, WHITE);
                pen.plump(STAR, 6.0, INK);
                pen.plump(STAR, 1.5, GOLD);
            }
        }
    }
}
