//! Where a saved game carries on from. Its record stops at the last lock, before that pair's chain.

use super::{Chains, Event, Phase, Player, Seat};

impl Chains {
    /// The game with its clock run on to the tick that play had `reached`. If that is not known, as for a
    /// link, it runs until a person has a pair again.
    ///
    /// It stops early once every board is waiting for a lock, so that reopening a game again and again cannot
    /// put more time between two actions than a record allows. It also stops short of a round's end, which is
    /// an action of its own.
    pub fn resumed(&self, reached: Option<u32>) -> Self {
        let (mut game, reached) = (self.clone(), reached.filter(|&tick| tick >= self.tick()));
        while let Some(change) = game.next_change()
            && !reached.map_or_else(|| game.awaits_person(), |tick| game.tick() == tick)
        {
            let (mut next, mut events) = (game.clone(), Vec::new());
            next.run_to(reached.map_or(change, |tick| tick.min(change)), &mut events);
            if events.iter().any(|event| matches!(event, Event::RoundOver { .. })) {
                break;
            }
            game = next;
        }
        game
    }

    /// The next tick at which a phase ends by itself.
    fn next_change(&self) -> Option<u32> {
        let remaining = self.setup().seats().iter().filter_map(|&seat| self.board(seat).remaining());
        remaining.min().map(|ticks| self.tick() + ticks)
    }

    /// Whether a person's last turn has run its course. Where only computers play, any of them counts.
    fn awaits_person(&self) -> bool {
        let setup = self.setup();
        let counts = |seat: Seat| setup.player(seat) == Some(Player::Human) || !setup.has_people();
        setup.seats().iter().any(|&seat| {
            let board = self.board(seat);
            counts(seat) && (board.pair().is_some() || matches!(board.phase(), Phase::Ready | Phase::Ended))
        })
    }
}
