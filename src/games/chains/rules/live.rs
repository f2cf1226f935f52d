//! A game being played: inputs go in, and its record grows.

use super::field::Field;
use super::game::on_board;
use super::steering::{AutoRepeat, Steering};
use super::{Chains, Event, Input, Lock, Phase, Seat, Setup, Skyline, View};
use crate::play::Record;

#[derive(Clone)]
pub struct LiveGame {
    /// The record stops at the last action, while `game` runs on to the present tick.
    record: Record<Chains>,
    game: Chains,
    auto_repeats: [AutoRepeat; 2],
    pairs: [Option<Steering>; 2],
}

impl LiveGame {
    /// Starts a new record, or carries on from a record's last action.
    pub fn new(record: Record<Chains>) -> Self {
        Self::resume(record.state().clone(), record)
    }

    /// Starts from given settled fields, such as the one behind the start sheet. No link leads to such a
    /// game, so its record cannot be replayed.
    pub fn with_fields(setup: &Setup, fields: [Field; 2]) -> Self {
        Self::resume(Chains::with_fields(setup, fields), Record::new(*setup))
    }

    fn resume(game: Chains, record: Record<Chains>) -> Self {
        let mut live = Self { record, game, auto_repeats: Default::default(), pairs: [None; 2] };
        live.game.setup().seats().iter().for_each(|&seat| live.follow_phase(seat));
        live
    }

    pub fn record(&self) -> &Record<Chains> {
        &self.record
    }

    /// The match at the present tick.
    pub fn state(&self) -> &Chains {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        View { game: &self.game, falling: self.pairs.map(|pair| pair.map(|pair| pair.falling())) }
    }

    /// Plays a sixtieth of a second. Solo play ignores the second input.
    pub fn tick(&mut self, inputs: [Input; 2]) -> Vec<Event> {
        let mut events = Vec::new();
        self.game.run_to(self.game.tick() + 1, &mut events);
        if events.iter().any(|event| matches!(event, Event::RoundOver { .. })) {
            self.act(None, &mut events);
        }
        for &seat in self.game.setup().seats() {
            let input = inputs[seat.index()];
            let shift = self.auto_repeats[seat.index()].tick(input);
            if self.game.board(seat).phase() == Phase::Steering
                && let Some(pair) = &mut self.pairs[seat.index()]
                && on_board(seat, &mut events, |board_events| pair.tick(input, shift, board_events))
            {
                let falling = pair.falling();
                let lock =
                    Lock { seat, placement: falling.pose.placement(), drop_points: falling.drop_points };
                self.act(Some(lock), &mut events);
            }
            self.follow_phase(seat);
        }
        events
    }

    fn act(&mut self, lock: Option<Lock>, events: &mut Vec<Event>) {
        // The record refuses an action only when it is full, after a day or so of play. The game then goes on
        // unrecorded.
        let _ = self.record.play(self.game.action_now(lock));
        self.game.act(lock, events);
    }

    /// Keeps a pair in the air exactly while its board is being steered.
    fn follow_phase(&mut self, seat: Seat) {
        let board = self.game.board(seat);
        let slot = &mut self.pairs[seat.index()];
        *slot = board.pair().filter(|_| board.phase() == Phase::Steering).map(|pair| {
            slot.unwrap_or_else(|| Steering::new(pair, Skyline::of(board.field()), self.game.ticks_a_row()))
        });
    }
}
