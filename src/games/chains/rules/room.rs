//! A versus match between two devices.

use serde::{Deserialize, Serialize};

use super::{Chains, Event, Input, LiveGame, Player, Repeat, Seat, Setup};
use crate::net::{RealTimeGame, Simulation};
use crate::play::Game;
use crate::play::saves::envelope::checksum;

const WINS: u8 = 2;

impl RealTimeGame for Chains {
    fn room_setup(seed: u64) -> Setup {
        Setup::versus(seed, [Player::Human; 2], WINS)
    }
}

/// One tick's input with its player's pace of auto-repeat, which the other device could not know otherwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomInput {
    pub input: Input,
    pub delay: u8,
    pub interval: u8,
}

impl Simulation for LiveGame {
    type Input = RoomInput;
    type Event = Event;

    fn tick(&mut self, inputs: [RoomInput; 2]) -> Vec<Event> {
        for (seat, RoomInput { delay, interval, .. }) in Seat::BOTH.into_iter().zip(inputs) {
            self.set_repeat(seat, Repeat::new(delay.into(), interval.into()));
        }
        LiveGame::tick(self, inputs.map(|it| it.input)).events
    }

    fn guess_after(last: RoomInput) -> RoomInput {
        RoomInput { input: last.input.without_presses(), ..last }
    }

    /// Garbage takes over a second to cross, so a guess about one field does not change the other.
    fn is_prompt(event: &Event, seat: usize) -> bool {
        matches!(event, Event::Board(own, _) if own.index() == seat)
    }

    fn checksum(&self) -> u64 {
        let poses = Seat::BOTH.map(|seat| self.view().falling(seat).map(|falling| falling.pose));
        checksum(&format!("{} {poses:?}", self.state().report())).into()
    }

    fn points(&self) -> [u32; 2] {
        Seat::BOTH.map(|seat| self.state().board(seat).wins().into())
    }

    fn is_over(&self) -> bool {
        self.state().is_over()
    }
}
