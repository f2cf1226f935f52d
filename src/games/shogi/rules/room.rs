//! Animal Shogi in a room.

use super::{Action, Setup, Shogi, Side};
use crate::net::RoomGame;

impl RoomGame for Shogi {
    const MOST_PLAYERS: usize = 2;

    fn room_setup(_players: usize, _seed: u64) -> Setup {
        Setup::default()
    }

    fn seat_to_move(&self) -> usize {
        self.position().turn().index()
    }

    fn resignation(seat: usize) -> Option<Action> {
        Side::ALL.get(seat).copied().map(Action::Resign)
    }

    fn winning_seats(&self) -> Vec<usize> {
        self.ending().and_then(|ending| ending.winner).map_or(vec![0, 1], |side| vec![side.index()])
    }
}
