//! The usual scenery of a ladder: a path that winds up a toy board in the game's colour.

use super::screen::Stops;
use crate::play::Rng;
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::{Art, Canvas, Cut, Pen, Rect, Vec2, square, vec2};

#[derive(Hash)]
struct Sprig(bool);

impl Art for Sprig {
    fn draw(&self, pen: &mut Pen) {
        if self.0 {
            return pen.stroke("M30 75Q28 50 12 38M50 75V22M70 75Q72 50 88 38", 13.0, WHITE);
        }
        for petal in 0..5 {
            let at = Vec2::from_angle(petal as f32 * 1.257) * 28.0 + 50.0;
            pen.disc(at.x, at.y, 17.0, WHITE);
        }
    }
}

pub fn meadow(canvas: &mut Canvas, area: Rect, count: usize) -> Stops {
    let dusk = |colour| mix(colour, INK, if canvas.theme.dark { 0.22 } else { 0.0 });
    let [edge, wood, top, foot, path] = [
        hex(0xB07F48),
        hex(0xE6BE82),
        mix(canvas.accent, WHITE, 0.5),
        mix(canvas.accent, WHITE, 0.28),
        CREAM,
    ]
    .map(dusk);
    let board = Rect { h: area.h - 4.0, ..area };
    canvas.shadow(board, 24.0, 5.0);
    canvas.fill(board.offset(vec2(0.0, 4.0)), 24.0, edge);
    canvas.fill(board, 24.0, wood);
    let ground = board.inset(7.0);
    canvas.shade(ground, 18.0, top, foot);
    let mut rng = Rng::new(5);
    for sprig in 0..(ground.w * ground.h / 4500.0) as usize {
        let at = ground.inset(14.0).at(rng.unit(), rng.unit());
        canvas.tinted(Sprig(sprig % 3 > 0), square(at, 14.0), WHITE.with_alpha(0.4));
    }

    let room = ground.inset(6.0);
    let side_with =
        |columns: usize| (room.w / columns as f32 * 0.72).min(room.h / count.div_ceil(columns) as f32 * 0.68);
    let columns = (1..=count).max_by(|&a, &b| side_with(a).total_cmp(&side_with(b))).unwrap_or(1);
    let (rows, side) = (count.div_ceil(columns), side_with(columns).min(104.0).floor());
    let centre = |index: usize| {
        let (row, along) = (index / columns, index % columns);
        let column = if row % 2 == 0 { along } else { columns - 1 - along };
        room.cell((rows - 1 - row) * columns + column, columns, rows, 0.0).center() - vec2(0.0, side * 0.06)
    };
    let centres: Vec<Vec2> = (0..count).map(centre).collect();
    for (width, colour) in [(side * 0.4 + 5.0, mix(foot, INK, 0.1)), (side * 0.4, path)] {
        centres.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], width, colour));
    }
    Stops { centres, side }
}
