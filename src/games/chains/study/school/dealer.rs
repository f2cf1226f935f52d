//! Deals the pairs of a lesson's first stage, so that each one fits the ghost in the colours chosen so far.

use super::Shape;
use crate::games::chains::rules::field::{COLUMNS, Colour, Field, Spot};
use crate::games::chains::rules::{Colours, Pair, Placement, Skyline, place, placements};
use crate::play::Rng;

/// A pair, and one place where it fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub pair: Pair,
    pub placement: Placement,
    /// Whether one of its blobs has no part in the chain.
    pub has_spare: bool,
}

/// The fewest spare blobs with which pairs could fill these cells. A pair fills one column or two that touch.
fn spares_needed(cells: impl Iterator<Item = Spot>) -> u32 {
    let mut counts = [0; COLUMNS as usize + 1];
    cells.for_each(|spot| counts[usize::from(spot.column)] += 1);
    let mut spares = 0;
    for column in 0..usize::from(COLUMNS) {
        match (counts[column] % 2, counts[column + 1]) {
            (0, _) => {}
            (_, 0) => spares += 1,
            _ => counts[column + 1] -= 1,
        }
    }
    spares
}

/// A pair that fills two of the ghost's cells, as low as can be, or else one. Once the chain stands, it is a pair
/// that fires it. There is none if the field is spoilt.
pub fn deal(shape: &Shape, field: &Field, rng: &mut Rng) -> Option<Deal> {
    let (ghost, skyline) = (shape.ghost(field)?, Skyline::of(field));
    let wanted = |spot: Spot| ghost.cells.iter().find(|cell| cell.spot == spot);
    let colours = |spot: Spot| -> Vec<Colour> {
        wanted(spot).and_then(|cell| cell.colour).map_or(Colours::Four.list().to_vec(), |colour| vec![colour])
    };
    let mut deals = Vec::new();
    for placement in placements(field) {
        let spots = skyline.landing(placement);
        let filled = spots.iter().filter(|&&spot| wanted(spot).is_some()).count();
        let spares =
            spares_needed(ghost.cells.iter().map(|cell| cell.spot).filter(|spot| !spots.contains(spot)));
        // Two rows count as one height, so that upright pairs come as often as flat ones.
        let height =
            if filled == 2 { spots[0].row.min(spots[1].row) / 2 } else { spots[0].row + spots[1].row };
        for pivot in colours(spots[0]).into_iter().filter(|_| filled > 0) {
            for partner in colours(spots[1]) {
                let deal = Deal { pair: Pair { pivot, partner }, placement, has_spare: filled < 2 };
                deals.push((deal, (deal.has_spare, spares, height)));
            }
        }
    }
    rng.shuffle(&mut deals);
    deals.sort_by_key(|&(_, rank)| rank);
    deals.into_iter().map(|(deal, _)| deal).find(|deal| {
        let mut placed = place(field, deal.pair, deal.placement);
        match placed.count_links() {
            0 => !ghost.is_ready && shape.ghost(&placed).is_some(),
            links => links >= shape.length(),
        }
    })
}
