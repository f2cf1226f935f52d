//! The little pictures on the home screen, each drawn in a square.

use super::board::small_board;
use super::signs;
use super::tile::{self, Pose};
use crate::games::shogi::rules::Kind::{self, Chick, Elephant, Giraffe, Hen, Lion};
use crate::games::shogi::rules::Piece;
use crate::games::shogi::rules::Side::{self, First, Second};
use crate::ui::theme::{AMBER, INK, PLUM, SKY, WHITE, mix};
use crate::ui::{Canvas, Color, Cut, Icon, Rect, Vec2, square};

fn put(canvas: &mut Canvas, side: Side, kind: Kind, centre: Vec2, size: f32, turn: f32) {
    tile::draw(canvas, Piece { side, kind }, Pose { centre, size, turn, lift: 0.0 });
}

fn put_badge(canvas: &mut Canvas, rect: Rect, icon: Icon, colour: Color) {
    let centre = rect.at(0.84, 0.74);
    canvas.disc(centre, rect.w * 0.28, WHITE);
    canvas.disc(centre, rect.w * 0.24, colour);
    canvas.tinted(icon, square(centre, rect.w * 0.34), WHITE);
}

/// The emblem of a chapter of lessons.
pub fn chapter(canvas: &mut Canvas, rect: Rect, chapter: usize) {
    canvas.art([Chick, Hen, Lion][chapter], rect.inset(-rect.w * 0.08));
}

pub fn two_players(canvas: &mut Canvas, rect: Rect) {
    put(canvas, Second, Lion, rect.at(0.74, 0.36), rect.w * 0.64, 1.05);
    put(canvas, First, Lion, rect.at(0.28, 0.6), rect.w * 0.64, -0.04);
}

pub fn puzzles(canvas: &mut Canvas, rect: Rect) {
    put(canvas, First, Giraffe, rect.at(0.42, 0.48), rect.w * 0.82, -0.03);
    put_badge(canvas, rect, Icon::Puzzle, PLUM);
    signs::star(canvas, square(rect.at(0.86, 0.16), rect.w * 0.28));
}

pub fn editor(canvas: &mut Canvas, rect: Rect) {
    let at = small_board(canvas, rect.inset(rect.w * 0.03), 2, 2);
    put(canvas, First, Elephant, at(0, 0).at(0.7, 0.7), at(0, 0).w * 1.3, -0.04);
    put_badge(canvas, rect, Icon::Pencil, mix(AMBER, INK, 0.15));
}

pub fn offline(canvas: &mut Canvas, rect: Rect) {
    put(canvas, First, Hen, rect.at(0.42, 0.48), rect.w * 0.82, -0.03);
    put_badge(canvas, rect, Icon::Download, SKY);
}
