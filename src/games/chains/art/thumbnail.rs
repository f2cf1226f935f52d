//! One or two fields in miniature, for lists of saved games.

use super::{Grid, field, well};
use crate::games::chains::rules::field::{COLUMNS, Field, Rows};
use crate::ui::{Canvas, Cut, Rect};

/// The fields in their usual notation, with a space between them.
pub fn picture<'a>(fields: impl IntoIterator<Item = &'a Field>) -> String {
    fields.into_iter().map(Field::to_string).collect::<Vec<_>>().join(" ")
}

/// Empty rows at the top are left out, so that the blobs are as large as they can be.
pub fn draw(canvas: &mut Canvas, rect: Rect, picture: &str) -> bool {
    let read = |text| Field::read_unsettled(text, Rows::Twelve).ok();
    let Some(fields) = picture.splitn(2, ' ').map(read).collect::<Option<Vec<Field>>>() else { return false };
    let filled = fields.iter().flat_map(Field::cells).map(|(spot, _)| spot.row + 1).max().unwrap_or(0);
    let rows = filled.max(COLUMNS * fields.len() as u8);
    for (index, shown) in fields.iter().enumerate() {
        let grid = Grid::fit(rect.cell(index, fields.len(), 1, 2.0), rows);
        well(canvas, grid, 0.0);
        field(canvas, grid, shown);
    }
    true
}
