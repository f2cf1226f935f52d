//! The well that blobs fall into. It is dark in both themes, which sets their colours off.

use crate::games::chains::rules::SPAWN_COLUMN;
use crate::games::chains::rules::field::{COLUMNS, Spot};
use crate::ui::theme::{CORAL, WHITE, hex, mix};
use crate::ui::{Canvas, Color, Cut, Rect, Vec2, around, vec2};

pub const NIGHT: Color = hex(0x2B2550);
const DUSK: Color = hex(0x4A3470);
const ALARM: Color = hex(0xE0243F);

/// Where the cells of a field lie on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grid {
    /// The cells, without the rim that [`well`] draws around them.
    pub rect: Rect,
    pub rows: u8,
}

impl Grid {
    /// The width of the well's rim, in cells.
    pub const RIM: f32 = 0.14;

    /// The largest grid of so many rows that fits in the middle of `area`, with its rim.
    pub fn fit(area: Rect, rows: u8) -> Self {
        let cells = vec2(COLUMNS.into(), rows.into());
        let side = (area.size() / (cells + 2.0 * Self::RIM)).min_element();
        Self { rect: around(area.center(), cells * side), rows }
    }

    /// The side of one cell.
    pub fn side(self) -> f32 {
        self.rect.w / f32::from(COLUMNS)
    }

    /// The cells and the rim.
    pub fn outer(self) -> Rect {
        self.rect.inset(-self.side() * Self::RIM)
    }

    /// A cell that may lie between columns and rows, counted from the left and the floor.
    pub fn at(self, column: f32, row: f32) -> Rect {
        let side = self.side();
        Rect::new(self.rect.x + column * side, self.rect.bottom() - (row + 1.0) * side, side, side)
    }

    pub fn cell(self, spot: Spot) -> Rect {
        self.at(spot.column.into(), spot.row.into())
    }

    pub fn spot_at(self, point: Vec2) -> Option<Spot> {
        let cells = vec2(point.x - self.rect.x, self.rect.bottom() - point.y) / self.side();
        let spot = Spot { column: cells.x as u8, row: cells.y as u8 };
        (cells.min_element() >= 0.0 && spot.column < COLUMNS && spot.row < self.rows).then_some(spot)
    }
}

/// An empty well. `danger`, from 0 to 1, turns it red.
pub fn well(canvas: &mut Canvas, grid: Grid, danger: f32) {
    let (side, outer) = (grid.side(), grid.outer());
    let rim = mix(CORAL, ALARM, danger);
    canvas.shadow(outer, side * 0.42, side * 0.12);
    canvas.shade(outer, side * 0.42, mix(rim, WHITE, 0.28), rim);
    canvas.shade(grid.rect, side * 0.3, mix(NIGHT, ALARM, danger * 0.5), DUSK);
    for column in (1..COLUMNS).map(f32::from) {
        let rule = Rect::new(grid.at(column, 0.0).x - 0.5, grid.rect.y, 1.0, grid.rect.h);
        canvas.shade(rule, 0.0, WHITE.with_alpha(0.02), WHITE.with_alpha(0.08));
        for row in (1..grid.rows).map(f32::from) {
            canvas.disc(grid.at(column, row).at(0.0, 1.0), (side * 0.035).max(0.8), WHITE.with_alpha(0.12));
        }
    }
}

/// The cross on the cell that loses, in a field with so many visible rows.
pub fn losing_mark(canvas: &mut Canvas, grid: Grid, visible_rows: u8, danger: f32) {
    let cell = grid.cell(Spot { column: SPAWN_COLUMN, row: visible_rows - 1 });
    let (mark, colour) = (cell.inset(cell.w * (0.33 - 0.06 * danger)), mix(hex(0xA8536B), WHITE, danger));
    canvas.line(mark.at(0.0, 0.0), mark.at(1.0, 1.0), cell.w * 0.12, colour);
    canvas.line(mark.at(1.0, 0.0), mark.at(0.0, 1.0), cell.w * 0.12, colour);
}

/// A small panel in the well's dark colours, on which pairs and figures are shown.
pub fn panel(canvas: &mut Canvas, rect: Rect, radius: f32) {
    canvas.shade(rect, radius, NIGHT, DUSK);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_point_in_a_cell_finds_that_cell_and_one_outside_finds_none() {
        let grid = Grid::fit(Rect::new(10.0, 20.0, 300.0, 500.0), 12);
        for spot in [Spot { column: 0, row: 0 }, Spot { column: 5, row: 11 }] {
            assert_eq!(grid.spot_at(grid.cell(spot).center()), Some(spot));
        }
        for (column, row) in [(-1.0, 0.0), (6.0, 0.0), (0.0, -1.0), (0.0, 12.0)] {
            assert_eq!(grid.spot_at(grid.at(column, row).center()), None);
        }
    }
}
