//! How the people at one table are told apart.

use crate::ui::theme::{AMBER, CORAL, INK, LEAF, SKY, WHITE};
use crate::ui::{Canvas, Color, Cut, Ink, Rect, square};

/// In the order of play.
pub const SEAT_COLOURS: [Color; 4] = [CORAL, SKY, AMBER, LEAF];

/// Numbers a portrait whose animal somebody else has too.
pub fn draw_twin_number(canvas: &mut Canvas, portrait: Rect, number: usize) {
    let badge = square(portrait.at(0.16, 0.86), (portrait.w * 0.34).max(12.0));
    canvas.disc(badge.center(), badge.w / 2.0, INK);
    canvas.text(number.to_string(), badge, Ink::new(badge.h * 0.8, WHITE));
}
