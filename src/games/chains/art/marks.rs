//! What is drawn over the blobs: sizes, outlines and suggestions.

use crate::games::chains::art::{self, GOLD, Grid, Look, NIGHT};
use crate::games::chains::rules::field::{Cell, Field, Plane};
use crate::games::chains::rules::{Pair, Placement, Skyline};
use crate::ui::theme::{WHITE, hex};
use crate::ui::{Canvas, Color, Cut, Ink, square};

pub const WARNING: Color = hex(0xFF9A8A);

/// A line around the edge of some cells.
pub fn outline(canvas: &mut Canvas, grid: Grid, cells: Plane, colour: Color) {
    let edges = [
        (cells - cells.down(), [(0.0, 0.0), (1.0, 0.0)]),
        (cells - cells.up(), [(0.0, 1.0), (1.0, 1.0)]),
        (cells - cells.right(), [(0.0, 0.0), (0.0, 1.0)]),
        (cells - cells.left(), [(1.0, 0.0), (1.0, 1.0)]),
    ];
    for (width, colour) in [(0.16, NIGHT), (0.08, colour)] {
        for (cells, ends) in edges {
            for cell in cells.spots().map(|spot| grid.cell(spot)) {
                let [from, to] = ends.map(|(x, y)| cell.at(x, y));
                canvas.line(from, to, cell.w * width, colour);
            }
        }
    }
}

/// Each group's size on its top blob, in gold and outlined if the group is about to pop.
pub fn groups(canvas: &mut Canvas, grid: Grid, field: &Field) {
    let (groups, side) = (field.groups(), grid.side());
    let pop = field.floating().is_empty().then(|| field.pop(1)).flatten();
    if let Some(pop) = &pop {
        outline(canvas, grid, pop.garbage, WHITE);
        pop.groups.iter().for_each(|group| outline(canvas, grid, group.blobs, GOLD));
    }
    for group in groups {
        let Some(top) = group.blobs.spots().max_by_key(|spot| spot.row) else { continue };
        let (radius, ground, ink) = match group.size() {
            _ if group.pops() && pop.is_some() => (0.29, GOLD, NIGHT),
            1 => (0.17, NIGHT.with_alpha(0.8), WHITE.with_alpha(0.85)),
            _ => (0.22, WHITE, NIGHT),
        };
        let (centre, radius) = (grid.cell(top).at(0.82, 0.16), (radius * side).max(5.5));
        canvas.disc(centre, radius + 1.2, NIGHT.with_alpha(0.7));
        canvas.disc(centre, radius, ground);
        canvas.text(group.size(), square(centre, side * 2.0), Ink::new((radius * 1.55).round(), ink));
    }
}

/// Where a pair is advised to go.
pub fn suggestion(canvas: &mut Canvas, grid: Grid, field: &Field, pair: Pair, placement: Placement) {
    let shown = canvas.entrance(("suggestion", placement), 0.25);
    let blobs = [pair.pivot, pair.partner].into_iter().zip(Skyline::of(field).landing(placement));
    for (colour, spot) in blobs.filter(|&(_, spot)| field.contains(spot)) {
        let cell = grid.cell(spot);
        canvas.faded(0.75 * shown, |canvas| {
            art::blob(canvas, Cell::Blob(colour), cell.inset(cell.w * 0.1), Look::default())
        });
        canvas.outline(
            cell.inset(-cell.w * 0.4 * (1.0 - shown)),
            cell.w * 0.3,
            cell.w * 0.08,
            GOLD.with_alpha(shown),
        );
    }
}

/// Draws faintly the blobs that a plan would add. It draws nothing if the plan pops something on the way,
/// since the two fields then do not line up.
pub fn plan(canvas: &mut Canvas, grid: Grid, field: &Field, plan: &Field) {
    if field.cells().all(|(spot, cell)| plan.get(spot) == cell) {
        for (spot, cell) in plan.cells().filter(|&(spot, _)| field.get(spot) == Cell::Empty) {
            canvas.faded(0.3, |canvas| {
                art::blob(canvas, cell, grid.cell(spot).inset(grid.side() * 0.1), Look::default())
            });
        }
    }
}
