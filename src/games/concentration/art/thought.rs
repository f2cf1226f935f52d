//! What a rival has in mind.

use std::f32::consts::PI;

use super::card;
use crate::games::concentration::rules::Face;
use crate::ui::theme::{CREAM, INK, PLUM, WHITE, mix};
use crate::ui::{Art, Canvas, Cut, Ink, Pen, Rect, Vec2, about, square, vec2};

/// A thought bubble, whose trail leads to the bottom right.
#[derive(Hash)]
struct Cloud;

impl Art for Cloud {
    fn draw(&self, pen: &mut Pen) {
        let puffs = [(27.0, 30.0, 21.0), (49.0, 24.0, 21.0), (67.0, 34.0, 20.0), (66.0, 57.0, 20.0)];
        let rest = [
            (45.0, 65.0, 21.0),
            (24.0, 55.0, 21.0),
            (46.0, 45.0, 20.0),
            (85.0, 80.0, 6.0),
            (94.0, 93.0, 3.5),
        ];
        for (colour, edge) in [(mix(CREAM, INK, 0.55), 2.2), (WHITE, 0.0)] {
            puffs.into_iter().chain(rest).for_each(|(x, y, radius)| pen.disc(x, y, radius + edge, colour));
        }
    }
}

/// Draws in a square the card that a rival is going for, or a question mark if it is guessing. The
/// rival is above it if `is_below`, and otherwise to its right.
pub fn draw(canvas: &mut Canvas, rect: Rect, face: Option<Face>, is_below: bool) {
    let turn = about(rect.center(), Vec2::ONE, if is_below { PI } else { 0.0 });
    canvas.moved(turn, |canvas| canvas.art(Cloud, rect));
    let inside = square(turn.transform_point2(rect.at(0.455, 0.44)), rect.w * 0.62);
    match face {
        Some(face) => card::draw(canvas, face, inside.fit(0.82), 1.0),
        None => canvas.text("?", inside, Ink::new(inside.h * 0.9, PLUM)),
    }
}

/// Marks the back of a card that a rival believes it knows.
pub fn mark(canvas: &mut Canvas, card: Rect) {
    let side = (card.w * 0.5).min(44.0).floor();
    let cloud = square(card.point() + vec2(0.46, 0.46) * side, side);
    canvas.art(Cloud, cloud);
    for x in [0.27, 0.455, 0.64] {
        canvas.disc(cloud.at(x, 0.45), side * 0.06, PLUM);
    }
}
