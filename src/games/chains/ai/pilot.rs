//! The computer at the controls of a live game.

use super::beam::Beam;
use super::hands::Hands;
use super::style::Temper;
use super::tactics::Tactics;
use crate::games::chains::rules::{
    Input, Level, Live, Pair, Phase, Placement, Player, Seat, Setup, Sight, Skyline, place, timing,
};
use crate::play::Thinker;
use crate::play::sort_by_key;

/// What one computer thinks in a tick, on every device.
pub const NODES_A_TICK: u32 = 900;

/// A resumed game may begin with a pair long in the air, which the pilot has yet to think about.
const WAKING_TICKS: u32 = 20;

/// One computer player.
pub struct Pilot {
    temper: Temper,
    /// The search for the next choice, and whether it was begun under pressure.
    beam: Option<(Beam, bool)>,
    /// Present from the choice of a place until the pair locks.
    hands: Option<Hands>,
    /// The ticks that it must still think before its first choice.
    waking: u32,
}

impl Pilot {
    pub fn new(level: Level) -> Self {
        Self { temper: Temper::of(level), beam: None, hands: None, waking: WAKING_TICKS }
    }

    /// Thinks for one tick and gives that tick's input.
    pub fn input(&mut self, sight: &Sight) -> Input {
        let own = sight.own;
        self.waking = self.waking.saturating_sub(1);
        let Some(falling) =
            sight.falling.filter(|_| self.waking == 0 && own.elapsed() >= self.temper.reaction)
        else {
            self.hands = None;
            self.think(sight);
            return Input::default();
        };
        // Weighing the strikes costs about a tick's nodes, so the builder rests on that tick.
        match self.hands {
            Some(_) => self.think(sight),
            None => self.hands = Some(Hands::new(self.choose(sight, falling.pair))),
        }
        let steer =
            |hands: &mut Hands| hands.input(Skyline::of(own.field()), &falling, own.elapsed(), &self.temper);
        self.hands.as_mut().map(steer).unwrap_or_default()
    }

    /// The places for the pair in hand, best first.
    fn choose(&self, sight: &Sight, pair: Pair) -> Vec<Placement> {
        let mut ranking = self.beam.as_ref().map(|(beam, _)| beam.ranking()).unwrap_or_default();
        if let Some(tactics) = Tactics::new(sight, &self.temper) {
            let [next, after] = sight.own.next();
            ranking.splice(..0, tactics.strike(&[pair, next, after]));
            sort_by_key(&mut ranking, |&placement| tactics.is_fatal(pair, placement));
        }
        ranking
    }

    /// Works on the first pair that has no place yet, starting afresh if things have changed.
    fn think(&mut self, sight: &Sight) {
        let (own, [next, after]) = (sight.own, sight.own.next());
        let target = self.hands.as_ref().and_then(Hands::target);
        let (mut field, pairs, wait) = match (own.pair(), target) {
            (Some(pair), None) => (*own.field(), &[pair, next, after][..], 0),
            (Some(pair), Some(target)) => {
                (place(own.field(), pair, target), &[next, after][..], self.temper.turn_ticks(own.field()))
            }
            (None, _) if own.phase() == Phase::Ended => return,
            (None, _) => (*own.field(), &[next, after][..], timing::BOUNCE + timing::APPEAR),
        };
        field.resolve();
        let tactics = Tactics::new(sight, &self.temper);
        let pressed = tactics.as_ref().is_some_and(Tactics::is_pressed);
        self.beam.take_if(|(beam, was_pressed)| !beam.is_about(&field, pairs[0]) || *was_pressed != pressed);
        let (beam, _) = self.beam.get_or_insert_with(|| {
            let style = tactics.map_or(self.temper.style, |tactics| tactics.style(wait));
            (Beam::new(&field, pairs, sight.colours, style), pressed)
        });
        beam.step(NODES_A_TICK);
    }
}

/// The computer players of a game.
pub struct Pilots([Option<Pilot>; 2]);

impl Pilots {
    pub fn new(setup: &Setup) -> Self {
        let mut pilots = Seat::BOTH.map(|seat| match setup.player(seat) {
            Some(Player::Computer(level)) => Some(Pilot::new(level)),
            _ => None,
        });
        // Twins with one queue would make the same moves and draw for ever, so one builds on the other side.
        if let [_, Some(twin)] = &mut pilots
            && setup.second == Some(setup.first)
        {
            twin.temper.style.weights.lean *= -1;
        }
        Self(pilots)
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
