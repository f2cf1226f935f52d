//! A map in miniature, for lists of saved games.
//!
//! A picture is rows of terrain symbols with `/` between them. A letter stands for a piece.

use super::{DANGER, GOLD, Grid, OURS, land};
use crate::games::tactics::rules::{Board, Map, Side, Square, Terrain};
use crate::ui::theme::WHITE;
use crate::ui::{Canvas, Color, Rect};

/// A larger map is sampled down to this many squares a side.
const LONGEST_SIDE: u8 = 16;
/// The letter and colour of each [`Side`].
const PIECES: [(char, Color); 3] = [('o', OURS), ('x', DANGER), ('h', GOLD)];

pub fn picture(map: &Map, pieces: impl Iterator<Item = (Square, Side)>) -> String {
    let stride = usize::from(map.width().max(map.height()).div_ceil(LONGEST_SIDE));
    let row = |y| (0..map.width()).step_by(stride).map(|x| map.get(Square::new(x, y)).symbol()).collect();
    let mut rows: Vec<Vec<char>> = (0..map.height()).step_by(stride).map(row).collect();
    for (at, side) in pieces.filter(|&(at, _)| map.contains(at)) {
        rows[usize::from(at.y) / stride][usize::from(at.x) / stride] = PIECES[side as usize].0;
    }
    rows.iter().map(String::from_iter).collect::<Vec<_>>().join("/")
}

pub fn picture_of_board(board: &Board) -> String {
    picture(board.map(), board.units().map(|unit| (unit.square, unit.side())))
}

pub fn draw(canvas: &mut Canvas, rect: Rect, picture: &str) -> bool {
    let colour = |symbol| PIECES.iter().find(|piece| piece.0 == symbol).map(|piece| piece.1);
    let grass = Terrain::Grass.symbol().to_string();
    let ground = picture.replace(|symbol| colour(symbol).is_some(), &grass).replace('/', "\n");
    let Ok(map) = ground.parse::<Map>() else { return false };
    let grid = Grid::fitting(rect, &map);
    canvas.clipped(grid.window, |canvas| land::ground(canvas, &grid, &map, &land::turf(land::GRASS)));
    for (at, symbol) in map.squares().zip(picture.chars().filter(|&symbol| symbol != '/')) {
        if let Some(colour) = colour(symbol) {
            let radius = (grid.cell * 0.42).max(2.0);
            canvas.disc(grid.centre(at), radius + 0.8, WHITE);
            canvas.disc(grid.centre(at), radius, colour);
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_large_map_is_sampled_down_and_keeps_its_pieces() {
        let pieces = || [(Square::new(0, 0), Side::Ours), (Square::new(63, 7), Side::Theirs)].into_iter();
        assert_eq!(picture(&Map::new(64, 8), pieces()), "o.............../...............x");
        assert_eq!(picture(&".~\n#s".parse().unwrap(), pieces()), "o~/#s");
    }
}
