//! What there is to see at one tick.

use super::field::Spot;
use super::{Board, Chains, Colours, Pair, Pose, Seat};

/// A pair in the air.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Falling {
    pub pair: Pair,
    pub pose: Pose,
    /// How far it is on its way to the row below, from 0 to 1.
    pub sunk: f32,
    /// The speed of its fall, in rows a tick.
    pub speed: f32,
    /// The ticks since it landed, while it rests.
    pub rested: Option<u32>,
    /// The cells where the pivot and the partner will end up. A blob that ends above the hidden row will
    /// vanish.
    pub landing: [Spot; 2],
    /// The soft-drop points that it has earned, which are not yet in the board's score.
    pub drop_points: u8,
}

impl Falling {
    /// The row to draw the pivot at, `blend` of the way to the next tick.
    pub fn row(&self, blend: f32) -> f32 {
        f32::from(self.pose.pivot.row) - (self.sunk + self.speed * blend).min(1.0)
    }
}

/// All that a scene draws, of a live game or a replay.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    pub game: &'a Chains,
    pub(super) falling: [Option<Falling>; 2],
}

impl<'a> View<'a> {
    /// The pair that a player is steering.
    pub fn falling(&self, seat: Seat) -> Option<Falling> {
        self.falling[seat.index()]
    }

    /// The score to show, with the soft-drop points of the pair in the air.
    pub fn score(&self, seat: Seat) -> u64 {
        self.game.board(seat).score() + self.falling(seat).map_or(0, |falling| falling.drop_points.into())
    }

    pub fn player_view(&self, seat: Seat) -> PlayerView<'a> {
        let setup = self.game.setup();
        PlayerView {
            own: self.game.board(seat),
            rival: setup.is_versus().then(|| self.game.board(seat.other())),
            falling: self.falling(seat),
            colours: setup.colours,
            rate: self.game.rate(),
        }
    }
}

/// What one player sees, which leaves out the seed and the rest of the queue.
#[derive(Clone, Copy, Debug)]
pub struct PlayerView<'a> {
    pub own: &'a Board,
    pub rival: Option<&'a Board>,
    pub falling: Option<Falling>,
    pub colours: Colours,
    pub rate: u32,
}
