//! The ghost beside a solo game. It keeps to the game's clock, and makes no sound.

use std::cmp::Ordering;

use crate::games::chains::rules::{Chains, Replay, Seat};
use crate::games::chains::scenes::shared::timed::animation::Animation;
use crate::games::chains::scenes::shared::words;
use crate::games::chains::study::ghost::{self, Ghost};
use crate::play::text::texts;
use crate::play::{Game, Text};

texts! {
    pub GHOST: "Ghost", "ゴースト";
    pub GHOST_RACE: "Ghost race", "ゴーストと競争";
    pub CHALLENGER: "Challenger", "挑戦者";
    pub PASSED: "Ghost beaten!", "ゴーストをこえた！";
    YOU_WIN: "You beat the ghost!", "ゴーストに勝ち！";
    CHALLENGER_WINS: "The challenger wins!", "挑戦者の勝ち！";
    GHOST_WINS: "The ghost wins!", "ゴーストの勝ち！";
    DEAD_HEAT: "A dead heat!", "同点！";
    SCORES: "{0} points to the ghost's {1}.", "{0}点、ゴーストは{1}点。";
}

pub struct Race {
    pub ghost: Ghost,
    pub replay: Replay,
    pub animation: Animation,
}

impl Race {
    pub fn new(ghost: Ghost, game: &Chains) -> Self {
        let mut race = Self { replay: Replay::new(ghost.record()), ghost, animation: Animation::default() };
        race.jump_to(game);
        race
    }

    /// Puts the ghost where it was at a game's tick. Once that game is over, the ghost shows how it ended too.
    pub fn jump_to(&mut self, game: &Chains) {
        self.replay.seek(if game.is_over() { u32::MAX } else { game.tick() });
        self.animation = Animation::default();
    }

    /// Keeps up with a game that has just played a tick.
    pub fn follow(&mut self, game: &Chains) {
        if game.is_over() && !self.replay.is_finished() {
            self.jump_to(game);
        }
        // The replay of an unfinished race stands still at its end, and the ghost must too.
        let events = if self.replay.state().tick() < game.tick() { self.replay.tick() } else { Vec::new() };
        self.animation.follow(self.replay.view(), &events);
    }

    pub fn is_won(&self, game: &Chains) -> bool {
        ghost::compare(game, self.ghost.score()).is_gt()
    }

    /// The headline and the details of a finished race, which `is_own` if it was played here.
    pub fn outcome(&self, game: &Chains, is_own: bool) -> [Text; 2] {
        let headline = match ghost::compare(game, self.ghost.score()) {
            Ordering::Greater if is_own => YOU_WIN,
            Ordering::Greater => CHALLENGER_WINS,
            Ordering::Less => GHOST_WINS,
            Ordering::Equal => DEAD_HEAT,
        };
        let scores = [game.board(Seat::FIRST).score(), self.ghost.score()].map(words::figure);
        [headline, SCORES.with(&[&scores[0], &scores[1]])]
    }
}
