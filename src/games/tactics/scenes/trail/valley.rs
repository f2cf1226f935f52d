//! The landscape that the trail winds through.

use crate::games::tactics::art::piece::{self, Pose};
use crate::games::tactics::art::{Grid, Prop, land};
use crate::games::tactics::rules::{Kind, Map, Square, Terrain};
use crate::ui::ladder::Stops;
use crate::ui::{Canvas, Rect, vec2};

/// The valley as it stands upright, with the trail starting at the foot. Besides terrain it has trees,
/// pines, houses, and digits for the enemies in `Kind::THEIRS`.
const VALLEY: [&str; 15] = [
    "P.P1..4##",
    ".sssssss#",
    "Ps.rr2r.#",
    "rsrrrrr.P",
    ".sssssss.",
    "P.3P.~.s5",
    "~~.~~~~s.",
    "~sssssss.",
    ".s.~~.0T.",
    "Ts.~~~..T",
    ".sssssss.",
    "..T..H.s.",
    "...T...sT",
    ".sssssss.",
    "H..H.T.~~",
];
/// Battles are this many squares apart, and this many to a stretch of the trail.
const STRIDE: usize = 3;

/// A square of the upright valley, which lies left to right on a wide screen.
fn turned(x: usize, y: usize, wide: bool) -> Square {
    if wide { Square::new((VALLEY.len() - 1 - y) as u8, x as u8) } else { Square::new(x as u8, y as u8) }
}

fn valley(wide: bool) -> impl Iterator<Item = (Square, char)> {
    let rows = VALLEY.iter().enumerate();
    rows.flat_map(move |(y, row)| {
        row.chars().enumerate().map(move |(x, symbol)| (turned(x, y, wide), symbol))
    })
}

/// The square of the valley on which the mission with this index stands.
fn stop(index: usize, wide: bool) -> Square {
    let (stretch, along) = (index / STRIDE, index % STRIDE);
    let along = if stretch % 2 == 0 { along } else { STRIDE - 1 - along };
    turned(1 + along * STRIDE, VALLEY.len() - 2 - stretch * STRIDE, wide)
}

pub fn draw(canvas: &mut Canvas, area: Rect, count: usize) -> Stops {
    let wide = area.w > area.h;
    let (across, along) = (VALLEY[0].len() as u8, VALLEY.len() as u8);
    let mut map = if wide { Map::new(along, across) } else { Map::new(across, along) };
    for (at, symbol) in valley(wide) {
        map.set(at, Terrain::ALL.into_iter().find(|terrain| terrain.symbol() == symbol).unwrap_or_default());
    }
    let grid = Grid::fitting(land::room(area), &map);
    land::draw(canvas, &grid, &map);
    for (at, symbol) in valley(wide) {
        let raised = grid.centre(at) - vec2(0.0, grid.cell * 0.15);
        match (symbol, symbol.to_digit(10)) {
            ('T', _) => grid.put(canvas, Prop::Tree, raised, 1.2),
            ('P', _) => grid.put(canvas, Prop::Pine, raised, 1.2),
            ('H', _) => piece::draw(canvas, &grid, Kind::Cottage, Pose::on(at)),
            (_, Some(enemy)) => piece::draw(canvas, &grid, Kind::THEIRS[enemy as usize], Pose::on(at)),
            _ => {}
        }
    }
    let centres = (0..count).map(|index| grid.centre(stop(index, wide))).collect();
    Stops { centres, side: (grid.cell * 1.65).max(38.0).floor() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::tactics::study::campaign::MISSIONS;

    #[test]
    fn every_battle_has_a_stop_of_its_own_on_the_trail() {
        for wide in [false, true] {
            let stops: Vec<Square> = (0..MISSIONS.len()).map(|index| stop(index, wide)).collect();
            assert_eq!(
                valley(wide).filter(|(at, symbol)| *symbol == 's' && stops.contains(at)).count(),
                stops.len()
            );
        }
    }
}
