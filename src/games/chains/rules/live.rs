//! A game being played: inputs go in, and the actions for its record come out.

use super::field::Field;
use super::game::on_board;
use super::repeat::AutoRepeat;
use super::steering::Steering;
use super::{Action, Chains, Event, Input, Lock, Phase, Player, Repeat, Rival, Seat, Setup, Skyline, View};

/// What one tick caused.
#[derive(Default)]
pub struct Tick {
    pub events: Vec<Event>,
    /// The locks and ends of rounds, which whoever owns the record must add to it in this order.
    pub actions: Vec<Action>,
}

#[derive(Clone)]
pub struct LiveGame {
    /// A record stops at the last action, while this runs on to the present tick.
    game: Chains,
    auto_repeats: [AutoRepeat; 2],
    pairs: [Option<Steering>; 2],
}

impl LiveGame {
    /// Plays on from a state, with any pair that is being steered at the top of its field.
    pub fn new(game: Chains) -> Self {
        let mut live = Self { game, auto_repeats: Default::default(), pairs: [None; 2] };
        live.game.setup().seats().iter().for_each(|&seat| live.follow_phase(seat));
        live
    }

    /// Starts from given settled fields, such as the one behind the start sheet. No link leads to such a
    /// game, so its actions cannot be replayed.
    pub fn with_fields(setup: &Setup, fields: [Field; 2]) -> Self {
        Self::new(Chains::with_fields(setup, fields))
    }

    pub fn set_repeat(&mut self, seat: Seat, pace: Repeat) {
        self.auto_repeats[seat.index()].pace = pace;
    }

    /// The match at the present tick.
    pub fn state(&self) -> &Chains {
        &self.game
    }

    pub fn view(&self) -> View<'_> {
        View { game: &self.game, falling: self.pairs.map(|pair| pair.map(|pair| pair.falling())) }
    }

    /// Plays a sixtieth of a second. Solo play ignores the second input.
    pub fn tick(&mut self, inputs: [Input; 2]) -> Tick {
        let mut tick = Tick::default();
        self.game.run_to(self.game.tick() + 1, &mut tick.events);
        if tick.events.iter().any(|event| matches!(event, Event::RoundOver { .. })) || self.is_out_of_room() {
            self.act(None, &mut tick);
        }
        for &seat in self.game.setup().seats() {
            let mut input = inputs[seat.index()];
            input.hard_drop &= !self.game.setup().is_versus();
            let shift = self.auto_repeats[seat.index()].tick(input);
            if self.game.board(seat).phase() == Phase::Steering
                && let Some(pair) = &mut self.pairs[seat.index()]
                && on_board(seat, &mut tick.events, |board_events| pair.tick(input, shift, board_events))
            {
                let falling = pair.falling();
                let lock =
                    Lock { seat, placement: falling.pose.placement(), drop_points: falling.drop_points };
                self.act(Some(lock), &mut tick);
            }
        }
        self.game.setup().seats().iter().for_each(|&seat| self.follow_phase(seat));
        tick
    }

    /// Whether a pair has come that the record has no room for. Ending the game here, and not at that pair's
    /// lock, leaves no chain unplayed.
    fn is_out_of_room(&self) -> bool {
        let has_pair = |&seat: &Seat| self.game.board(seat).pair().is_some();
        self.game.is_at_last_action() && self.game.setup().seats().iter().any(has_pair)
    }

    fn act(&mut self, lock: Option<Lock>, tick: &mut Tick) {
        tick.actions.push(self.game.action_now(lock));
        self.game.act(lock, &mut tick.events);
    }

    /// A person's pairs fall so many times as slowly against the first two rivals, which leaves a beginner time to think.
    fn slowdown(&self, seat: Seat) -> u32 {
        let setup = self.game.setup();
        match setup.player(seat.other()).filter(|_| setup.only_person() == Some(seat)) {
            Some(Player::Computer(Rival::Lamb)) => 3,
            Some(Player::Computer(Rival::Mouse)) => 2,
            _ => 1,
        }
    }

    /// Keeps a pair in the air exactly while its board is being steered.
    fn follow_phase(&mut self, seat: Seat) {
        let (board, ticks_a_row) = (self.game.board(seat), self.game.ticks_a_row() * self.slowdown(seat));
        let slot = &mut self.pairs[seat.index()];
        *slot = board
            .pair()
            .filter(|_| board.phase() == Phase::Steering)
            .map(|pair| slot.unwrap_or_else(|| Steering::new(pair, Skyline::of(board.field()), ticks_a_row)));
    }
}
