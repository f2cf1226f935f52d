//! Drawings of the board, which is grass in a wooden frame, and of the marks made on it.

use super::tile;
use crate::games::shogi::rules::Side;
use crate::play::Rng;
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::{Affine2, Art, Canvas, Color, Cut, Ink, Pen, Rect, Vec2, around, square, vec2};

pub const DANGER: Color = hex(0xD9352B);
pub const ADVICE: Color = hex(0x7A44A0);
pub const HIGHLIGHT: Color = hex(0xFFF7C2);

/// A few tufts and daisies, different on each square.
#[derive(Hash)]
struct Grass(u8);

impl Art for Grass {
    fn draw(&self, pen: &mut Pen) {
        let mut rng = Rng::new(self.0.into());
        let mut corners = [vec2(24.0, 26.0), vec2(74.0, 30.0), vec2(28.0, 78.0), vec2(76.0, 76.0)];
        rng.shuffle(&mut corners);
        for (index, corner) in corners.into_iter().take(3).enumerate() {
            let at = corner + vec2(rng.between(-8.0, 8.0), rng.between(-8.0, 8.0));
            pen.moved(Affine2::from_translation(at), |pen| {
                if index > 0 || self.0 % 2 == 1 {
                    return pen.stroke(
                        "M-3 3Q-3.5 0 -6 -2M0 3V-4M3 3Q3.5 0 6 -2",
                        1.7,
                        hex(0x3F7D3A).with_alpha(0.3),
                    );
                }
                for petal in 0..5 {
                    let at = Vec2::from_angle(petal as f32 * 1.257) * 3.0;
                    pen.disc(at.x, at.y, 2.0, WHITE.with_alpha(0.75));
                }
                pen.disc(0.0, 0.0, 1.6, hex(0xF5C542));
            });
        }
    }
}

/// Dims a colour in the dark theme, so that the board does not glare.
fn themed(canvas: &Canvas, colour: u32) -> Color {
    let dusk = if canvas.theme.dark { hex(0xCCD3CE) } else { WHITE };
    Color::from_vec(hex(colour).to_vec() * dusk.to_vec())
}

pub fn frame(canvas: &mut Canvas, rect: Rect, cell: f32) {
    let (radius, edge, light, dark) =
        (cell * 0.2, themed(canvas, 0xB07F48), themed(canvas, 0xEBC78E), themed(canvas, 0xDDAF70));
    canvas.shadow(rect, radius, 5.0);
    canvas.fill(rect.offset(vec2(0.0, cell * 0.035)), radius, edge);
    canvas.shade(rect, radius, light, dark);
    let mut rng = Rng::new(3);
    for streak in 0..16 {
        let (x, top) = (rect.x + cell * [0.045, 0.1][streak / 2 % 2], rng.between(0.05, 0.75));
        let x = if streak % 2 == 0 { x } else { 2.0 * rect.center().x - x };
        let (from, to) = (rect.at(0.0, top).y, rect.at(0.0, top + rng.between(0.06, 0.2)).y);
        canvas.line(vec2(x, from), vec2(x, to), cell * 0.012, edge.with_alpha(0.18));
    }
}

/// Draws the wooden tray for a side's hand. Its rim takes the side's colour as `on_turn` rises from 0 to 1.
pub fn tray(canvas: &mut Canvas, rect: Rect, side: Side, on_turn: f32) {
    let (edge, wood, lining) = (themed(canvas, 0xB07F48), themed(canvas, 0xE4BB7F), themed(canvas, 0xF3DDB2));
    let colour = tile::colour(side);
    canvas.shadow(rect, 16.0, 3.0);
    canvas.fill(rect.offset(vec2(0.0, 2.5)), 16.0, mix(edge, mix(colour, INK, 0.35), on_turn));
    canvas.fill(rect, 16.0, mix(wood, colour, on_turn));
    canvas.shade(rect.inset(4.0), 12.0, mix(lining, edge, 0.16), lining);
}

/// Draws the dark green that shows between the squares.
pub fn grid_lines(canvas: &mut Canvas, rect: Rect, cell: f32) {
    let colour = themed(canvas, 0x6E9F55);
    canvas.fill(rect.inset(-cell * 0.012), cell * 0.1, colour);
}

/// The rounded rectangle inside a square that is filled or outlined, and its corner radius.
fn inner_square(rect: Rect) -> (Rect, f32) {
    (rect.inset(rect.w * 0.014), rect.w * 0.085)
}

/// Draws one square of grass. Each `index` has its own tufts.
pub fn grass_square(canvas: &mut Canvas, rect: Rect, index: u8) {
    let ((inner, radius), grass) =
        (inner_square(rect), themed(canvas, [0xA9D084, 0x9CC777][usize::from(index % 2)]));
    canvas.fill(inner, radius, grass);
    canvas.art(Grass(index), rect);
}

pub fn fill_square(canvas: &mut Canvas, rect: Rect, colour: Color) {
    let (inner, radius) = inner_square(rect);
    canvas.fill(inner, radius, colour);
}

pub fn outline_square(canvas: &mut Canvas, rect: Rect, colour: Color) {
    let (inner, radius) = inner_square(rect);
    canvas.outline(inner, radius, (rect.w * 0.045).max(3.0), colour);
}

/// The mark on an empty square that a piece may go to.
pub fn step_mark(canvas: &mut Canvas, rect: Rect, side: Side, grown: f32) {
    canvas.disc(rect.center(), rect.w * 0.15 * grown, WHITE);
    canvas.disc(rect.center(), rect.w * 0.115 * grown, tile::colour(side));
}

/// The mark over a piece that may be captured.
#[derive(Hash)]
pub struct CaptureMark;

impl Art for CaptureMark {
    fn draw(&self, pen: &mut Pen) {
        for (width, colour) in [(8.0, WHITE), (4.5, INK)] {
            pen.both_sides(|pen| pen.stroke("M5 24V14Q5 5 14 5H24M5 76V86Q5 95 14 95H24", width, colour));
        }
    }
}

/// Paw prints where the last move began.
#[derive(Hash)]
pub struct PawPrints;

impl Art for PawPrints {
    fn draw(&self, pen: &mut Pen) {
        for (x, y) in [(39.0, 62.0), (61.0, 42.0)] {
            pen.oval(x, y + 2.0, 6.2, 5.2, WHITE);
            for (across, up) in [(-7.2, 4.6), (-2.7, 8.2), (2.7, 8.2), (7.2, 4.6)] {
                pen.oval(x + across, y - up, 2.2, 2.7, WHITE);
            }
        }
    }
}

/// An exclamation mark at a square's corner.
pub fn warning_mark(canvas: &mut Canvas, rect: Rect) {
    let (centre, radius) = (rect.at(0.86, 0.13), rect.w * 0.16);
    canvas.disc(centre, radius * 1.16, WHITE);
    canvas.disc(centre, radius, DANGER);
    canvas.text("!", square(centre, radius * 2.0), Ink::new(radius * 1.6, WHITE));
}

pub fn arrow(canvas: &mut Canvas, from: Vec2, to: Vec2, width: f32, colour: Color) {
    let back = (from - to).normalize_or_zero();
    let (from, to) = (from - back * width * 2.2, to + back * width * 0.6);
    for (width_here, colour) in [(width * 1.6, CREAM), (width, colour)] {
        canvas.line(from, to, width_here, colour);
        for turn in [-0.7, 0.7] {
            canvas.line(to, to + Vec2::from_angle(turn).rotate(back) * width * 2.2, width_here, colour);
        }
    }
}

/// Draws a small board for a picture, and returns a function that gives the rectangle at a column and row.
pub fn small_board(
    canvas: &mut Canvas,
    area: Rect,
    columns: usize,
    rows: usize,
) -> impl Fn(usize, usize) -> Rect + use<> {
    let squares = vec2(columns as f32, rows as f32);
    let cell = (area.size() / (squares + 0.3)).min_element();
    let grid = around(area.center(), squares * cell);
    frame(canvas, grid.inset(-0.15 * cell), cell);
    grid_lines(canvas, grid, cell);
    let at = move |column: usize, row: usize| grid.cell(row * columns + column, columns, rows, 0.0);
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        grass_square(canvas, at(column, row), (column + 3 * row) as u8);
    }
    at
}
