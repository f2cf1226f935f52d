//! Setting a situation up on the pitch, as a coach does for a drill.

use super::tick::DRIBBLE_LEAD;
use super::{Fixture, Match, Phase, Player, PlayerId, Point, point};

impl Match {
    /// A match in live play, with each player at a place by [`PlayerId::index`] and facing the far end.
    pub fn staged(fixture: Fixture, places: [Point; 10], carrier: PlayerId) -> Self {
        let mut game = Self::new(fixture);
        for id in PlayerId::all() {
            game.players[id.index()] =
                Player::standing(places[id.index()], id.side().direction(point(1.0, 0.0)));
        }
        game.ball.at = game.player(carrier).at + game.player(carrier).facing * DRIBBLE_LEAD;
        (game.phase, game.carrier, game.owner) = (Phase::Live, Some(carrier), carrier);
        game
    }
}
