//! A memory that fades.
//!
//! Each sighting draws its fate once, from the seed: it stays sharp for a while, may then blur to
//! the place next door, and is at last forgotten. Only seeing the card again brings it back.

use super::{Purpose, Trace};
use crate::games::concentration::rules::{Sighting, View};

pub struct Forgetting {
    /// Half of all single sightings last this many flips, with nothing else to keep in mind.
    span_flips: f32,
    /// With this many other seen cards in play, a sighting lasts half as long.
    load_cards: f32,
    /// The share of sightings that blur before they are forgotten.
    blur_chance: f32,
}

pub const SHORT: Forgetting = Forgetting { span_flips: 4.0, load_cards: 12.0, blur_chance: 0.5 };
pub const FAIR: Forgetting = Forgetting { span_flips: 12.0, load_cards: 16.0, blur_chance: 0.4 };
pub const LONG: Forgetting = Forgetting { span_flips: 36.0, load_cards: 20.0, blur_chance: 0.3 };
/// Each further look at a card adds this share to the time that it is remembered.
const REHEARSAL_SHARE: f32 = 0.5;
/// Looks past this many add nothing.
const MOST_LOOKS: usize = 5;
/// A sighting that blurs stays sharp for this share of its life.
const SHARP_SHARE: f32 = 0.5;

pub fn trace(view: &View, sighting: Sighting, forgetting: &Forgetting, seed: u64) -> Trace {
    let mut rng = Purpose::Memory.rng(seed, view, sighting.flip);
    // Log-logistic: most sightings last about the span, and a few stick for the whole game.
    let draw = rng.unit();
    let luck = (draw / (1.0 - draw)).sqrt();
    let rehearsal = 1.0 + REHEARSAL_SHARE * (sighting.times.min(MOST_LOOKS) - 1) as f32;
    let crowding = 1.0 + sighting.load as f32 / forgetting.load_cards;
    let life = forgetting.span_flips * luck * rehearsal / crowding;
    // Nobody forgets the two cards of a turn while they are still face up.
    let age = (view.flips() - sighting.flip).saturating_sub(usize::from(view.first_up().is_none())) as f32;
    if age > life {
        Trace::Forgotten
    } else if age > life * SHARP_SHARE && rng.chance(forgetting.blur_chance) {
        Trace::Blurred(if rng.chance(0.5) { 1 } else { -1 })
    } else {
        Trace::Sharp
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::concentration::rules::{Concentration, Deck, Place, Player, Setup};
    use crate::play::Game;

    /// The first card's trace after each flip, as the cards are shown one by one.
    fn fate_of_the_first_card(forgetting: &Forgetting, seed: u64) -> Vec<Trace> {
        let mut game = Concentration::start(&Setup::new(7, Deck::Standard, 52, &[Player::Human]).unwrap());
        let fate = |place| {
            game.apply(&place).unwrap();
            trace(game.view(), game.view().sighting(Place::new(0)).unwrap(), forgetting, seed)
        };
        (0..40).map(Place::new).map(fate).collect()
    }

    #[test]
    fn a_memory_only_ever_fades() {
        let mut blurs = 0;
        for seed in 0..200 {
            let mut fate = fate_of_the_first_card(&FAIR, seed);
            assert_eq!(fate[..2], [Trace::Sharp; 2]);
            fate.dedup();
            match fate[1..] {
                [] | [Trace::Forgotten] => {}
                [Trace::Blurred(_)] | [Trace::Blurred(_), Trace::Forgotten] => blurs += 1,
                _ => panic!("{fate:?}"),
            }
        }
        assert!((50..110).contains(&blurs), "{blurs}");
    }

    #[test]
    fn longer_spans_keep_more() {
        let kept = [SHORT, FAIR, LONG].map(|forgetting| {
            (0..200).filter(|&seed| fate_of_the_first_card(&forgetting, seed)[20] == Trace::Sharp).count()
        });
        assert!(kept.is_sorted_by(|lower, higher| lower < higher), "{kept:?}");
    }
}
