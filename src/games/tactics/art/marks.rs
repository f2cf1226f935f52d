//! What lies flat on a map: ranges, paths, danger and arrows.

use super::paint::LINE;
use super::{DANGER, Grid, OURS, Prop, middle};
use crate::games::tactics::rules::{Direction, Map, Range, Square, Squares};
use crate::ui::theme::{CREAM, INK, WHITE, hex, mix};
use crate::ui::{Canvas, Color, Cut, Ink, Rect, Vec2, about, around, square, vec2};

/// Squares smaller than this have no room for a number.
const LEAST_NUMBERED: f32 = 14.0;

fn tile(grid: &Grid, at: Square) -> (Rect, f32) {
    (grid.rect(at).inset(grid.cell * 0.04), grid.cell * 0.14)
}

pub fn wash(canvas: &mut Canvas, grid: &Grid, at: Square, colour: Color) {
    let (rect, radius) = tile(grid, at);
    canvas.fill(rect, radius, colour);
}

pub fn border(canvas: &mut Canvas, grid: &Grid, at: Square, colour: Color) {
    let (rect, radius) = tile(grid, at);
    canvas.outline(rect, radius, (grid.cell * 0.055).max(1.0), colour);
}

/// A square that will be struck.
pub fn danger(canvas: &mut Canvas, grid: &Grid, at: Square) {
    wash(canvas, grid, at, hex(0xFF8A7A).with_alpha(0.55));
    grid.tint(canvas, Prop::Stripes, grid.centre(at), 1.0, DANGER.with_alpha(0.55));
    border(canvas, grid, at, DANGER);
}

/// The ground that enemies could aim at lies in shadow, with a line where it meets safe ground.
pub fn reach(canvas: &mut Canvas, grid: &Grid, map: &Map, reach: &Squares) {
    for at in grid.visible().filter(|&at| reach.contains(at) && map.get(at).is_ground()) {
        // A cool shade, since a warm one would turn grass into sand.
        canvas.fill(grid.rect(at), 0.0, hex(0x24308C).with_alpha(0.27));
        for side in Direction::ALL {
            if map.get(at.step(side)).is_ground() && !reach.contains(at.step(side)) {
                let (x, y) = side.offset();
                let (out, width) = (vec2(x.into(), y.into()), (grid.cell * 0.06).max(2.0));
                let size = out.perp().abs() * grid.cell + width;
                canvas.fill(around(grid.centre(at) + out * grid.cell / 2.0, size), width, hex(0x24306C));
            }
        }
    }
}

fn each_shown(
    canvas: &mut Canvas,
    grid: &Grid,
    range: &Range,
    spread: f32,
    draw: impl Fn(&mut Canvas, Square, u64),
) {
    let count = range.iter().count() as f32;
    for (index, (at, left)) in range.iter().enumerate().filter(|(_, (at, _))| grid.shows(*at)) {
        canvas.faded((spread * 2.0 - index as f32 / count).clamp(0.0, 1.0), |canvas| draw(canvas, at, left));
    }
}

/// `spread` runs from 0 to 1 as a range opens outward.
pub fn range_tiles(canvas: &mut Canvas, grid: &Grid, range: &Range, spread: f32) {
    each_shown(canvas, grid, range, spread, |canvas, at, _| {
        wash(canvas, grid, at, hex(0xE4F2FF).with_alpha(0.3));
        border(canvas, grid, at, WHITE.with_alpha(0.9));
    });
}

/// `end` is a square on which a path ends, or a unit is previewed.
pub fn range_numbers(canvas: &mut Canvas, grid: &Grid, range: &Range, spread: f32, end: Option<Square>) {
    let start = range.iter().next().map(|(at, _)| at);
    each_shown(
        canvas,
        grid,
        range,
        if grid.cell < LEAST_NUMBERED { 0.0 } else { spread },
        |canvas, at, left| {
            // A unit covers the middle of these two squares, so their numbers go in a corner. Other numbers fill
            // more of a small square, to stay legible.
            let (centre, size) = if [start, end].contains(&Some(at)) {
                (grid.rect(at).at(0.14, 0.16), 0.36)
            } else {
                (grid.centre(at), (16.0 / grid.cell).clamp(0.47, 0.72))
            };
            let digits = left.to_string();
            let pill =
                around(centre, vec2((size + 0.16 * (digits.len() - 1) as f32).min(0.92), size) * grid.cell);
            canvas.fill(pill, grid.cell, WHITE);
            canvas.one_line(&digits, pill, Ink::new(grid.cell * size * 0.78, mix(OURS, INK, 0.25)));
        },
    );
}

/// A way through some squares, with both ends.
pub fn path(canvas: &mut Canvas, grid: &Grid, squares: &[Square]) {
    let places: Vec<Vec2> = squares.iter().copied().map(middle).collect();
    arrow(canvas, grid, &places, 0.15, OURS);
}

/// A white-edged line through some places with a head at the last. `width` is in squares.
pub fn arrow(canvas: &mut Canvas, grid: &Grid, places: &[Vec2], width: f32, colour: Color) {
    let [.., before, last] = *places else { return };
    let (way, tip) = ((last - before).normalize_or_zero(), grid.point(last));
    let head = tip - way * grid.cell * width * 0.9;
    for (grown, colour) in [(0.075, WHITE), (0.0, colour)] {
        for (index, pair) in places.windows(2).enumerate() {
            let end = if index + 2 == places.len() { head } else { grid.point(pair[1]) };
            canvas.line(grid.point(pair[0]), end, grid.cell * (width + grown), colour);
        }
        canvas.moved(about(head, Vec2::ONE, way.to_angle()), |canvas| {
            grid.tint(canvas, Prop::Head, head, width * 2.6 + 0.06 + grown * 1.6, colour);
        });
    }
}

/// Brackets round a square.
pub fn sights(canvas: &mut Canvas, grid: &Grid, at: Square, colour: Color) {
    grid.tint(canvas, Prop::Sights, grid.centre(at) + vec2(0.0, grid.cell * 0.03), 1.04, INK.with_alpha(0.7));
    grid.tint(canvas, Prop::Sights, grid.centre(at), 1.04, colour);
}

/// Draws an enemy's place in the order of striking, as `#2` so that it is not read as steps or damage. `cell`
/// is the side of its square.
pub fn order(canvas: &mut Canvas, centre: Vec2, cell: f32, number: usize) {
    let (side, text) = ((cell * 0.26).max(10.0), format!("#{number}"));
    let tag = around(centre, vec2(side * (0.25 + 0.55 * text.len() as f32), side));
    canvas.fill(tag.inset(-side * 0.06), side * 0.26, LINE);
    canvas.fill(tag, side * 0.2, CREAM);
    canvas.one_line(&text, tag, Ink::new(side * 0.9, LINE));
}

/// A few characters in white on a disc of `size` squares.
pub fn badge(canvas: &mut Canvas, grid: &Grid, centre: Vec2, size: f32, text: &str, colour: Color) {
    let side = (grid.cell * size).max(11.0);
    let rect = square(centre, side).pad(side * -0.1 * (text.len() as f32 - 1.0), 0.0);
    canvas.fill(rect.inset(-side * 0.09), side, WHITE);
    canvas.fill(rect, side, colour);
    canvas.one_line(text, rect, Ink::new(side * 0.82, WHITE));
}
