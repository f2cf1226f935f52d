//! The day's deal, the stars for clearing one, and the deals that the player has seen.

use std::collections::BTreeSet;

use crate::games::concentration::rules::{Concentration, Deck, Player, Setup};
use crate::play::saves::{Progress, games};
use crate::play::{Day, Record, Rng, Store};

/// The set of deals that have been cleared here, each as `DECK:CARDS:SEED`. A deal that a peek has shown
/// is there with `:peek` after it.
pub const CLEARED_KEY: &str = "concentration.cleared";

/// One day after another.
const DAILY_DEALS: [(Deck, usize); 3] = [(Deck::Standard, 24), (Deck::Pictures, 24), (Deck::Standard, 36)];

/// `cards` must be one of the deck's sizes.
pub fn solo(seed: u64, deck: Deck, cards: usize) -> Setup {
    Setup::new(seed, deck, cards, &[Player::Human]).expect("the deck has this size")
}

pub fn daily_deal(Day(day): Day) -> Setup {
    let (deck, cards) = DAILY_DEALS[day as usize % DAILY_DEALS.len()];
    solo(Rng::new(day.into()).next_u32().into(), deck, cards)
}

/// Three for par or better, two for up to half as many turns again, and one for finishing.
pub fn stars(turns: usize, par: usize) -> usize {
    1 + usize::from(turns * 2 <= par * 3) + usize::from(turns <= par)
}

fn name(setup: &Setup) -> String {
    format!("{}:{}:{}", setup.deck(), setup.cards(), setup.seed())
}

fn cleared(store: &mut Store) -> BTreeSet<String> {
    store.load(CLEARED_KEY).unwrap_or_default()
}

fn note(store: &mut Store, entry: String) {
    let mut all = cleared(store);
    if all.insert(entry) {
        store.save(CLEARED_KEY, &all);
    }
}

pub fn note_cleared(store: &mut Store, setup: &Setup) {
    note(store, name(setup));
}

pub fn note_peek(store: &mut Store, setup: &Setup) {
    note(store, name(setup) + ":peek");
}

pub fn has_been_peeked_at(store: &mut Store, setup: &Setup) -> bool {
    cleared(store).contains(&(name(setup) + ":peek"))
}

/// Whether the player has had every card of this deal in view, in a game of their own or in somebody's link.
pub fn has_been_cleared(store: &mut Store, setup: &Setup) -> bool {
    let start = Record::<Concentration>::new(setup.clone()).link();
    cleared(store).contains(&name(setup))
        || games::starting_at(store, &start).iter().any(|saved| saved.details.progress == Progress::Finished)
}

#[cfg(test)]
mod tests {
    #[test]
    fn stars_fall_at_par_and_at_half_as_much_again() {
        assert_eq!([39, 40, 41, 60, 61].map(|turns| super::stars(turns, 40)), [3, 3, 2, 2, 1]);
    }
}
