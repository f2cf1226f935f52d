//! A landscape with toys on it, written as rows of text.
//!
//! Besides terrain, `T` is a tree, `P` a pine, `H` a house and `F` a flag. `S`, `A`, `R` and `E` are the soldier,
//! archer, rider and engineer, and a digit is an enemy in `Kind::BASIC_TOYS`.

use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{Grid, Prop, land};
use crate::games::tactics::rules::{Kind, Map, Square, Terrain};
use crate::ui::{Canvas, Rect, vec2};

/// The symbol of each square, row by row.
pub fn squares(rows: &[&str]) -> impl Iterator<Item = (Square, char)> {
    (0..)
        .zip(rows)
        .flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, symbol)| (Square::new(x, y), symbol)))
}

/// Draws it in a tray, as large as fits in `area`.
pub fn draw(canvas: &mut Canvas, area: Rect, squares: impl Iterator<Item = (Square, char)>) -> Grid {
    draw_over(canvas, area, squares, &land::turf(land::GRASS))
}

pub fn draw_over(
    canvas: &mut Canvas,
    area: Rect,
    squares: impl Iterator<Item = (Square, char)>,
    turf: land::Turf,
) -> Grid {
    let mut squares: Vec<(Square, char)> = squares.collect();
    squares.sort_by_key(|(at, _)| (at.y, at.x));
    let last = squares.last().map(|(at, _)| *at).unwrap_or_default();
    let mut map = Map::new(last.x + 1, last.y + 1);
    for &(at, symbol) in &squares {
        map.set(at, Terrain::ALL.into_iter().find(|terrain| terrain.symbol() == symbol).unwrap_or_default());
    }
    let grid = Grid::fitting(land::room(area), &map);
    land::draw_over(canvas, &grid, &map, turf);
    for (at, symbol) in squares {
        let raised = grid.centre(at) - vec2(0.0, grid.cell * 0.15);
        let enemy = symbol.to_digit(10).map(|index| Kind::BASIC_TOYS[index as usize]);
        match (symbol, "SARE".find(symbol).map(|index| Kind::BASIC_ANIMALS[index]).or(enemy)) {
            ('T', _) => grid.put(canvas, Prop::Tree, raised, 1.2),
            ('P', _) => grid.put(canvas, Prop::Pine, raised, 1.2),
            ('F', _) => land::flags(canvas, &grid, &[at]),
            ('H', _) => piece::draw(canvas, &grid, Kind::Cottage, Pose::on(at)),
            (_, Some(kind)) => piece::draw(canvas, &grid, kind, Pose::on(at)),
            _ => {}
        }
    }
    grid
}
