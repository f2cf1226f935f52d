//! The computer at the controls of a live game.

use super::beam::Beam;
use super::hands::Hands;
use super::style::Temper;
use super::tactics::urgent_move;
use crate::games::chains::field::Field;
use crate::games::chains::rules::{
    Input, Level, Live, Pair, Phase, Player, Seat, Setup, Sight, Skyline, place,
};
use crate::play::Thinker;

/// What one computer thinks in a tick, on every device.
pub const NODES_A_TICK: u32 = 900;

/// One computer player.
pub struct Pilot {
    temper: Temper,
    beam: Option<Beam>,
    /// Present from the choice of a place until the pair locks.
    hands: Option<Hands>,
}

impl Pilot {
    pub fn new(level: Level) -> Self {
        Self { temper: Temper::of(level), beam: None, hands: None }
    }

    /// Thinks for one tick and gives that tick's input.
    pub fn input(&mut self, sight: &Sight) -> Input {
        let (own, [next, after]) = (sight.own, sight.own.next());
        if own.phase() != Phase::Steering {
            self.hands = None;
        }
        match (own.pair(), &self.hands) {
            (Some(pair), None) => self.think(*own.field(), &[pair, next, after], sight),
            (Some(pair), Some(hands)) => {
                let field = hands.target().map_or(*own.field(), |target| place(own.field(), pair, target));
                self.think(field, &[next, after], sight);
            }
            (None, _) if own.phase() == Phase::Ended => {}
            (None, _) => self.think(*own.field(), &[next, after], sight),
        }
        let Some(falling) = sight.falling.filter(|_| own.elapsed() >= self.temper.reaction) else {
            return Input::default();
        };
        let hands = self.hands.get_or_insert_with(|| {
            let urgent = urgent_move(sight, &[falling.pair, next, after], &self.temper);
            Hands::new(urgent.into_iter().chain(self.beam.iter().flat_map(Beam::ranking)).collect())
        });
        hands.input(Skyline::of(own.field()), &falling, own.elapsed(), &self.temper)
    }

    /// Works on the turn that follows a field's chain, starting afresh if that is not the one under way.
    fn think(&mut self, mut field: Field, pairs: &[Pair], sight: &Sight) {
        field.resolve();
        self.beam.take_if(|beam| !beam.is_about(&field, pairs[0]));
        let beam =
            self.beam.get_or_insert_with(|| Beam::new(&field, pairs, sight.colours, self.temper.style));
        beam.step(NODES_A_TICK);
    }
}

/// The computer players of a game.
pub struct Pilots([Option<Pilot>; 2]);

impl Pilots {
    pub fn new(setup: &Setup) -> Self {
        Self(Seat::BOTH.map(|seat| match setup.player(seat) {
            Some(Player::Computer(level)) => Some(Pilot::new(level)),
            _ => None,
        }))
    }

    /// Puts each computer's input for the next tick in its seat's place. Call it once a tick.
    pub fn steer(&mut self, live: &Live, inputs: &mut [Input; 2]) {
        for seat in Seat::BOTH {
            if let Some(pilot) = &mut self.0[seat.index()] {
                inputs[seat.index()] = pilot.input(&live.view().sight(seat));
            }
        }
    }
}
