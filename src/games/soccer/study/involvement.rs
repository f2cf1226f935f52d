//! How much of a match people played, which decides whether it counts and for whom.

use serde::{Deserialize, Serialize};

use crate::games::soccer::rules::{Difficulty, HALF_TICKS, Match, Side, TICKS_PER_SECOND};

/// A match is a person's once they have steered one side for this much longer than anyone has steered the other.
const LEAST_TICKS: u32 = 60 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Involvement {
    /// By side, the ticks of live play for which a person had it.
    pub steered: [u32; 2],
    /// The easiest setting at which a person has faced the computer. A result is entered at that one.
    pub difficulty: Option<Difficulty>,
}

impl Involvement {
    /// Takes note of a tick of live play that has just been played.
    pub fn note(&mut self, game: &Match) {
        let steering = Side::BOTH.map(|side| game.controlled(side).is_some());
        for (ticks, is_steering) in self.steered.iter_mut().zip(steering) {
            *ticks = ticks.saturating_add(is_steering.into());
        }
        if steering[0] != steering[1] {
            self.difficulty = self.difficulty.into_iter().chain([game.difficulty()]).min();
        }
    }

    fn margin(&self) -> u32 {
        self.steered[0].abs_diff(self.steered[1])
    }

    /// The side of the one person who has played enough of the match for it to be theirs.
    pub fn side(&self) -> Option<Side> {
        let side = if self.steered[0] > self.steered[1] { Side::Home } else { Side::Away };
        (self.margin() >= LEAST_TICKS).then_some(side)
    }

    /// Whether enough of the match is left for it to become a person's, if it is not yet.
    pub fn can_count(&self, game: &Match) -> bool {
        let left = if game.is_over() { 0 } else { (2 * HALF_TICKS).saturating_sub(game.clock()) };
        self.margin().saturating_add(left) >= LEAST_TICKS
    }
}
