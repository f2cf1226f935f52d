//! A match for two people on two devices, against each other or side by side.
//! Nothing but the fixture and their inputs decides it.

use serde::{Deserialize, Serialize};

use super::driver::Driver;
use super::input::{Button, Input};
use crate::games::soccer::rules::{
    CELEBRATION_TICKS, Difficulty, Event, Match, Orders, Phase, Point, TICKS_PER_SECOND, point,
};
use crate::net::Simulation;
use crate::play::Game;
use crate::play::saves::envelope::checksum;

/// The count before the kick-off.
const COUNT_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// The whole number that stands for a length or a power of 1.
const FULL: f32 = 127.0;

/// An [`Input`] in whole numbers, so that every value that can be sent is safe to play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomInput {
    steer: [i8; 2],
    button: Option<RoomButton>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum RoomButton {
    PassOrTackle,
    Loft,
    Shoot { direction: [i8; 2], power: u8 },
}

fn to_whole(way: Point) -> [i8; 2] {
    let way = way.capped(1.0);
    [way.x, way.y].map(|length| (length * FULL).round() as i8)
}

fn from_whole([x, y]: [i8; 2]) -> Point {
    point(f32::from(x) / FULL, f32::from(y) / FULL).capped(1.0)
}

impl From<Input> for RoomInput {
    fn from(Input { steer, button }: Input) -> Self {
        let button = button.map(|button| match button {
            Button::PassOrTackle => RoomButton::PassOrTackle,
            Button::Loft => RoomButton::Loft,
            Button::Shoot { direction, power } => {
                RoomButton::Shoot { direction: to_whole(direction), power: (power * FULL).round() as u8 }
            }
        });
        Self { steer: to_whole(steer), button }
    }
}

impl From<RoomInput> for Input {
    fn from(RoomInput { steer, button }: RoomInput) -> Self {
        let button = button.map(|button| match button {
            RoomButton::PassOrTackle => Button::PassOrTackle,
            RoomButton::Loft => Button::Loft,
            RoomButton::Shoot { direction, power } => {
                Button::Shoot { direction: from_whole(direction), power: (f32::from(power) / FULL).min(1.0) }
            }
        });
        Self { steer: from_whole(steer), button }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveMatch {
    pub game: Match,
    pub driver: Driver,
    is_side_by_side: bool,
    count_ticks: u32,
}

impl LiveMatch {
    pub fn new(game: Match) -> Self {
        Self { game, driver: Driver::default(), is_side_by_side: false, count_ticks: COUNT_TICKS }
    }

    /// Both people play for the home side, against the computer on Normal.
    pub fn side_by_side(game: Match) -> Self {
        Self { driver: Driver::new(Difficulty::Normal), is_side_by_side: true, ..Self::new(game) }
    }

    /// The seconds until the kick-off, while they are being counted.
    pub fn count(&self) -> Option<u32> {
        (self.count_ticks > 0).then(|| self.count_ticks.div_ceil(TICKS_PER_SECOND))
    }
}

impl Simulation for LiveMatch {
    type Input = RoomInput;
    type Event = Event;

    fn tick(&mut self, inputs: [RoomInput; 2]) -> Vec<Event> {
        if self.count_ticks > 0 || self.game.is_over() {
            self.count_ticks = self.count_ticks.saturating_sub(1);
            return Vec::new();
        }
        // A goal is celebrated but never replayed, since neither player could skip a replay alone.
        let skips_replay =
            matches!(self.game.phase(), Phase::Celebration(_)) && self.game.phase_age() >= CELEBRATION_TICKS;
        let orders = match inputs.map(Input::from) {
            inputs if self.is_side_by_side => self.driver.orders_side_by_side(&self.game, inputs),
            inputs => self.driver.orders(&self.game, inputs.map(Some)),
        };
        self.game.tick(&Orders { skips_replay, ..orders })
    }

    fn guess_after(last: RoomInput) -> RoomInput {
        RoomInput { button: None, ..last }
    }

    fn checksum(&self) -> u64 {
        checksum(&self.game.snapshot().unwrap_or_default()).into()
    }

    fn points(&self) -> [u32; 2] {
        self.game.score()
    }

    fn is_over(&self) -> bool {
        self.game.is_over()
    }
}
