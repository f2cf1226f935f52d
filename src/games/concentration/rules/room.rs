//! Concentration in a room.

use super::{Concentration, Deck, Player, Seat, Setup};
use crate::net::RoomGame;

/// Few enough cards to be large on a phone, and enough for four to share.
const CARDS: usize = 24;

impl RoomGame for Concentration {
    const MOST_PLAYERS: usize = Seat::MOST;

    fn room_setup(players: usize, seed: u64) -> Setup {
        Setup::new(seed, Deck::default(), CARDS, &vec![Player::Human; players])
            .expect("a room has two to four players")
    }

    fn seat_to_move(&self) -> usize {
        self.to_move().index()
    }

    fn winning_seats(&self) -> Vec<usize> {
        self.winners().into_iter().map(Seat::index).collect()
    }
}
