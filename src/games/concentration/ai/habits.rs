//! What each rival keeps of a card that it has seen.

use super::fading::{self, Forgetting};
use super::{Mind, Purpose, Trace};
use crate::games::concentration::rules::{Place, Rival, Sighting, View};

/// The muddler has a card's place right for this many flips.
const CLEAR_FLIPS: usize = 2;

pub fn trace(view: &View, place: Place, sighting: Sighting, mind: Mind) -> Trace {
    let seat = view.to_move();
    let fade = |forgetting: &Forgetting| fading::trace(view, sighting, forgetting, mind.seed);
    // The card in its own paw does not push an earlier one out.
    let is_among_last = |cards: usize| view.flips() - sighting.flip < cards + view.up().len();
    let is_kept = match mind.rival {
        Rival::ShortMemory => return fade(&fading::SHORT),
        Rival::FairMemory => return fade(&fading::FAIR),
        Rival::LongMemory => return fade(&fading::LONG),
        Rival::Muddler if sighting.times == 1 && !is_among_last(CLEAR_FLIPS) => {
            let leans_on = Purpose::Memory.rng(mind.seed, view, sighting.flip).chance(0.5);
            let column = place.index() % mind.columns;
            let is_onward = column == 0 || (leans_on && column + 1 < mind.columns);
            return Trace::Blurred(if is_onward { 1 } else { -1 });
        }
        Rival::Muddler | Rival::Perfect => true,
        Rival::LastTwo => is_among_last(2),
        Rival::LastForty => is_among_last(40),
        Rival::Excitable => sighting.flip > view.last_pair_of(seat),
        Rival::SecondLook => sighting.times > 1,
        Rival::OwnCards => sighting.turned_by[seat.index()],
        Rival::Edges => is_on_edge(place, view.cards(), mind.columns),
    };
    if is_kept { Trace::Sharp } else { Trace::Forgotten }
}

fn is_on_edge(place: Place, cards: usize, columns: usize) -> bool {
    let (column, row) = (place.index() % columns, place.index() / columns);
    column == 0 || column + 1 == columns || row == 0 || row + 1 == cards.div_ceil(columns)
}
