//! Level 1, which chooses like a beginner: by the look of a move, with no thought for the reply.

use crate::games::shogi::rules::{Kind, Move, Origin, Position, Shogi, Side, Square, Squares};
use crate::play::Rng;

/// The beginner overlooks an attack on its lion with this chance, but only once the game is `ALERT_PLIES`
/// old.
const OVERSIGHT_CHANCE: f32 = 0.75;
const ALERT_PLIES: u32 = 4;

// These points make up a move's appeal, to which the level's random noise is added.
const CAPTURE: i16 = 300;
const PROMOTION: i16 = 300;
/// The beginner avoids attacking the lion, because a child who is often attacked soon misses an attack.
const ATTACK_ON_LION: i16 = -600;
/// This counts once for each rank between the lion and its home. A lion that wandered forward would win by
/// accidental tries.
const LION_ADVANCE: i16 = -300;
const STUCK_CHICK: i16 = -2_000;
const LOST_LION: i16 = -10_000;

/// The beginner's view of one position.
pub struct Beginner {
    position: Position,
    is_distracted: bool,
}

impl Beginner {
    pub fn new(game: &Shogi, rng: &mut Rng) -> Self {
        let is_distracted = game.plies() >= ALERT_PLIES && rng.chance(OVERSIGHT_CHANCE);
        Self { position: *game.position(), is_distracted }
    }

    /// How good a legal move looks.
    pub fn appeal(&self, legal: Move) -> i16 {
        let (side, after) = (self.position.turn(), self.position.after(legal));
        // Overlooking an attack looks like a child's slip, but walking the lion into one would look like a
        // bug. A lion's move is therefore always checked.
        let is_seen = !self.is_distracted || self.position.mover(legal).kind == Kind::Lion;
        let home = if side == Side::First { 0 } else { Square::RANKS - 1 };
        let is_stuck =
            legal.origin() == Origin::Hand(Kind::Chick) && Squares::far_rank(side).contains(legal.to());
        CAPTURE * i16::from(self.position.occupied().contains(legal.to()))
            + PROMOTION * i16::from(legal.promotes())
            + ATTACK_ON_LION * i16::from(after.is_lion_attacked(side.other()))
            + LION_ADVANCE * after.lion(side).map_or(0, |lion| lion.rank().abs_diff(home).into())
            + STUCK_CHICK * i16::from(is_stuck)
            + LOST_LION * i16::from(is_seen && after.is_lion_attacked(side))
    }
}
