//! What practice and the lessons draw in the well: a form's ghost, the trigger, advice and warnings.

use super::{GOLD, Grid, Look, NIGHT, blob, marks, tint};
use crate::games::chains::ai::Trigger;
use crate::games::chains::rules::field::{Cell, Colour, Field, Plane};
use crate::games::chains::rules::{Pair, Placement, Skyline, place};
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Color, Cut, Icon, Ink, Rect, square};

/// A small disc on a cell's top right corner. Returns its square.
fn badge(canvas: &mut Canvas, cell: Rect, ground: Color) -> Rect {
    let (centre, radius) = (cell.at(0.8, 0.2), (cell.w * 0.21).max(6.5));
    canvas.disc(centre, radius + 1.2, NIGHT.with_alpha(0.8));
    canvas.disc(centre, radius, ground);
    square(centre, radius * 2.0)
}

fn numbered_badge(canvas: &mut Canvas, cell: Rect, number: usize, ground: Color) {
    let place = badge(canvas, cell, ground);
    canvas.text(number, place.inset(-place.w), Ink::new((place.w * 0.76).round(), NIGHT));
}

/// A cell that a form wants. Until its colour is chosen, it shows the number of its link instead.
pub fn ghost_cell(canvas: &mut Canvas, cell: Rect, colour: Option<Colour>, link: Option<usize>) {
    let (tile, radius) = (cell.inset(cell.w * 0.06), cell.w * 0.26);
    let edge = colour.map_or(WHITE.with_alpha(0.4), |colour| tint(Cell::Blob(colour)).with_alpha(0.8));
    canvas.fill(tile, radius, edge.with_alpha(0.1));
    canvas.outline(tile, radius, (cell.w * 0.04).max(1.2), edge);
    match (colour, link) {
        (Some(colour), _) => canvas
            .faded(0.4, |canvas| blob(canvas, Cell::Blob(colour), cell.inset(cell.w * 0.2), Look::default())),
        (None, Some(link)) => {
            canvas.text(link, cell, Ink::new((cell.w * 0.44).round(), WHITE.with_alpha(0.75)))
        }
        (None, None) => {}
    }
}

/// The blobs that would set the chain off, with a star on the top one.
pub fn trigger(canvas: &mut Canvas, grid: Grid, field: &Field, trigger: Trigger) {
    let cells = trigger.triggered(field).occupied() - field.occupied();
    let shown = canvas.entrance(("trigger", cells.bits(), trigger.colour), 0.2);
    canvas.faded(shown, |canvas| {
        cells.spots().for_each(|spot| ghost_cell(canvas, grid.cell(spot), Some(trigger.colour), None));
        cells.spots().last().inspect(|&spot| star(canvas, grid.cell(spot)));
    });
}

pub fn star(canvas: &mut Canvas, cell: Rect) {
    let place = badge(canvas, cell, GOLD);
    canvas.tinted(Icon::Star, place.inset(place.w * 0.1), NIGHT);
}

/// Advised placements. The first is bright, and if there are several each has its number.
pub fn advice(canvas: &mut Canvas, grid: Grid, field: &Field, steps: &[(Pair, Placement)]) {
    let mut field = *field;
    for (index, &(pair, placement)) in steps.iter().enumerate() {
        let landing = Skyline::of(&field).landing(placement);
        let blobs =
            [pair.pivot, pair.partner].into_iter().zip(landing).filter(|&(_, spot)| field.contains(spot));
        if index == 0 {
            marks::suggestion(canvas, grid, &field, pair, placement);
        }
        for (colour, cell) in blobs.map(|(colour, spot)| (colour, grid.cell(spot))) {
            if index > 0 {
                ghost_cell(canvas, cell, Some(colour), None);
            }
            if steps.len() > 1 {
                numbered_badge(canvas, cell, index + 1, if index == 0 { GOLD } else { WHITE });
            }
        }
        field = place(&field, pair, placement);
    }
}

/// Marks the cells in which a pair does harm.
pub fn warning(canvas: &mut Canvas, grid: Grid, cells: Plane) {
    let cells = cells & Plane::rows(grid.rows);
    marks::outline(canvas, grid, cells, marks::WARNING);
    if let Some(spot) = cells.spots().last() {
        let place = badge(canvas, grid.cell(spot), marks::WARNING);
        canvas.text("!", place.inset(-place.w), Ink::new((place.w * 0.8).round(), NIGHT));
    }
}

/// A field's blobs with no well, as large as fits and standing in the middle of `area`.
pub fn miniature(canvas: &mut Canvas, area: Rect, field: &Field) {
    let columns = field.occupied().columns();
    let rows = field.cells().map(|(spot, _)| spot.row + 1).max().unwrap_or(1);
    let (first, end) = (columns.trailing_zeros() as f32, (u8::BITS - columns.leading_zeros()) as f32);
    let across = (end - first).max(1.0);
    let used = area.fit(across / f32::from(rows));
    let side = used.w / across;
    super::field(
        canvas,
        Grid { rect: Rect { x: used.x - first * side, w: 6.0 * side, ..used }, rows },
        field,
    );
}
