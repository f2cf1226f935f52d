//! Concentration's records and its daily deal.

use super::bests::Best;
use super::{score, start, words};
use crate::games::concentration::rules::{Concentration, Deck, Level, Player, Seat, Setup};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Rng, Text};
use crate::ui::feats::{Challenge, Feats, Figure, Figures, Outcome, Results};
use crate::ui::words::NAMED;
use crate::ui::{Save, Store};

texts! {
    TASK: "Clear the deal in few turns.", "少ないターンでクリアしよう。";
    BESTS: "fewest turns, best time", "ベスト";
    CARDS: "{0} cards", "{0}枚";
    BEST: "{0} turns\n{1} s", "{0}ターン\n{1}秒";
}

pub const FEATS: Feats = Feats { records, challenge: Some(Challenge { task: TASK, link, stars }) };

/// One day after another.
const DEALS: [(Deck, usize); 3] = [(Deck::Standard, 24), (Deck::Pictures, 24), (Deck::Standard, 36)];

fn solo(seed: u64, deck: Deck, cards: usize) -> Setup {
    Setup::new(seed, deck, cards, &[Player::Human]).expect("the deck has this size")
}

fn link(day: u32) -> Link {
    let (deck, cards) = DEALS[day as usize % DEALS.len()];
    start::deal_link(solo(Rng::new(day.into()).next_u32().into(), deck, cards))
}

fn stars(save: &Save) -> u8 {
    let record = Record::<Concentration>::from_link(&save.link).ok();
    record
        .filter(|record| record.state().players() == [Player::Human])
        .map_or(0, |record| score::stars(record.state().turns(), record.state().par()) as u8)
}

/// Counts a finished game of one person's as one against the strongest computer at the table.
pub fn enter(store: &mut Store, game: &Concentration) {
    let (mut people, mut strongest) = (Vec::new(), None);
    for (index, player) in game.players().iter().enumerate() {
        match *player {
            Player::Human => people.push(Seat::new(index)),
            Player::Computer(level) => strongest = strongest.max(Some(level)),
        }
    }
    let (&[person], Some(level)) = (&people[..], strongest) else { return };
    let outcome = match game.winners() {
        winners if !winners.contains(&person) => Outcome::Lost,
        winners if winners.len() == 1 => Outcome::Won,
        _ => Outcome::Drawn,
    };
    Results::enter(store, Concentration::NAME, usize::from(level.number() - 1), outcome);
}

fn records(store: &mut Store) -> Vec<Figures> {
    let mut rows = Vec::new();
    for deck in Deck::ALL {
        let figure = |&cards: &usize| {
            let best = Best::load(store, &solo(0, deck, cards));
            let best: Option<Text> = best.map(|best| BEST.with(&[&best.turns, &best.seconds]));
            Figure::best(CARDS.with(&[&cards]), best)
        };
        rows.push(Figures(
            NAMED.with(&[&words::deck(deck), &BESTS]),
            deck.sizes().iter().map(figure).collect(),
        ));
    }
    rows.push(Results::load(store, Concentration::NAME).figures(Results::numbered(Level::ALL.len())));
    rows
}
