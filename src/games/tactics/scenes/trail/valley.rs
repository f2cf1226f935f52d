//! The landscape that the trail winds through.

use crate::games::tactics::rules::Square;
use crate::games::tactics::scenes::shared::diorama;
use crate::ui::ladder::Stops;
use crate::ui::{Canvas, Rect};

/// The valley as it stands upright, with the trail starting at the foot.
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
    diorama::squares(&VALLEY).map(move |(at, symbol)| (turned(at.x.into(), at.y.into(), wide), symbol))
}

/// The square of the valley on which the mission with this index stands.
fn stop(index: usize, wide: bool) -> Square {
    let (stretch, along) = (index / STRIDE, index % STRIDE);
    let along = if stretch % 2 == 0 { along } else { STRIDE - 1 - along };
    turned(1 + along * STRIDE, VALLEY.len() - 2 - stretch * STRIDE, wide)
}

pub fn draw(canvas: &mut Canvas, area: Rect, count: usize) -> Stops {
    let wide = area.w > area.h;
    let grid = diorama::draw(canvas, area, valley(wide));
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
