//! The options of a game, and their link keys.

use super::handicaps::list;
use super::{Deck, Face, Handicaps, Player, RulesError, Seat};
use crate::play::{Link, Rng, quote};

const SOLO: &[Player] = &[Player::Human];

/// A deal and its players. It is always one that can be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    seed: u64,
    deck: Deck,
    cards: usize,
    players: Vec<Player>,
    handicaps: Handicaps,
}

impl Setup {
    pub fn new(seed: u64, deck: Deck, cards: usize, players: &[Player]) -> Result<Self, RulesError> {
        if !deck.sizes().contains(&cards) {
            return Err(deck.wrong_size(&cards.to_string()));
        }
        seat_count(&players.len().to_string())?;
        Ok(Self { seed, deck, cards, players: players.to_vec(), handicaps: Handicaps::default() })
    }

    pub fn with_handicaps(&self, handicaps: Handicaps) -> Result<Self, RulesError> {
        Ok(Self { handicaps: handicaps.checked(&self.players)?, ..self.clone() })
    }

    /// The same table with another deal.
    pub fn with_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn deck(&self) -> Deck {
        self.deck
    }

    pub fn cards(&self) -> usize {
        self.cards
    }

    /// Who sits in each seat.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn handicaps(&self) -> &Handicaps {
        &self.handicaps
    }

    /// The faces in deal order.
    pub fn deal(&self) -> Vec<Face> {
        self.deck.deal(self.cards, &mut Rng::new(self.seed))
    }

    pub(super) fn read(link: &Link) -> Result<Self, RulesError> {
        let seed = link.number("seed", 0..=u64::MAX)?.unwrap_or(0);
        let deck = link.get("deck").map_or(Ok(Deck::default()), str::parse)?;
        let cards = link.get("cards").map_or(Ok(deck.default_size()), |size| deck.read_size(size))?;
        let players = link.get("players").map_or(Ok(SOLO.to_vec()), read_players)?;
        Self::new(seed, deck, cards, &players)?.with_handicaps(Handicaps::read(link)?)
    }

    pub(super) fn write(&self, link: &mut Link) {
        link.set("seed", self.seed);
        link.set("cards", self.cards);
        if self.deck != Deck::default() {
            link.set("deck", self.deck);
        }
        if self.players != SOLO {
            link.set("players", self.players.iter().map(Player::to_string).collect::<Vec<_>>().join(","));
        }
        self.handicaps.write(link);
    }
}

/// Reads a list of players, or a bare count of people.
fn read_players(text: &str) -> Result<Vec<Player>, RulesError> {
    let words: Vec<&str> = list(text).collect();
    match words[..] {
        [count] if count.chars().all(char::is_numeric) => Ok(vec![Player::Human; seat_count(count)?]),
        _ => words.into_iter().map(str::parse).collect(),
    }
}

fn seat_count(text: &str) -> Result<usize, RulesError> {
    let count = text.parse().ok().filter(|count| (1..=Seat::MOST).contains(count));
    count.ok_or_else(|| RulesError::SeatCount { most: Seat::MOST, text: quote(text) })
}
