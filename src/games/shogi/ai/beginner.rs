//! Chooses like a beginner: by the look of a move, with no thought for the reply.

use super::{Habit, Oversight, Style};
use crate::games::shogi::rules::{Kind, Move, Origin, Position, Shogi, Side, Square, Squares};
use crate::play::Rng;

// These points make up a move's appeal, to which the rival's noise and habit are added.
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
    habit: Option<Habit>,
    is_distracted: bool,
}

impl Beginner {
    pub fn new(game: &Shogi, style: &Style, rng: &mut Rng) -> Self {
        let Oversight { chance, from_ply } = style.oversight;
        let is_distracted = game.plies() >= from_ply && rng.chance(chance);
        Self { position: *game.position(), habit: style.habit.map(|(habit, _)| habit), is_distracted }
    }

    /// Whether the beginner sees that a move leaves its lion attacked.
    fn sees_danger(&self, legal: Move, after: &Position) -> bool {
        let side = self.position.turn();
        let Some(lion) = after.lion(side) else { return false };
        let is_noticed = |from| {
            self.habit != Some(Habit::OverlooksElephants)
                || after.piece_at(from).is_some_and(|piece| piece.kind != Kind::Elephant)
        };
        let is_greedy = self.habit == Some(Habit::Grabs);
        let is_grabbing = is_greedy && self.position.occupied().contains(legal.to());
        // A distracted beginner still checks a lion's step, unless its eyes are only on what it can take.
        let is_looking = !self.is_distracted || !is_greedy && self.position.mover(legal).kind == Kind::Lion;
        is_looking && !is_grabbing && after.attackers(lion, side.other()).any(is_noticed)
    }

    /// How good a legal move looks.
    pub fn appeal(&self, legal: Move) -> i16 {
        let (side, after) = (self.position.turn(), self.position.after(legal));
        let home = if side == Side::First { 0 } else { Square::RANKS - 1 };
        let is_stuck =
            legal.origin() == Origin::Hand(Kind::Chick) && Squares::far_rank(side).contains(legal.to());
        CAPTURE * i16::from(self.position.occupied().contains(legal.to()))
            + PROMOTION * i16::from(legal.promotes())
            + ATTACK_ON_LION * i16::from(after.is_lion_attacked(side.other()))
            + LION_ADVANCE * after.lion(side).map_or(0, |lion| lion.rank().abs_diff(home).into())
            + STUCK_CHICK * i16::from(is_stuck)
            + LOST_LION * i16::from(self.sees_danger(legal, &after))
    }
}
