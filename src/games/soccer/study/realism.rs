//! Whether one side's play looks like football, by the figures that the built-in teams are held to.

use std::ops::Range;

use crate::games::soccer::rules::{Match, Side, statistics};

/// A player slower than this, in units a tick, stands still.
const STILL: f32 = 0.05;
/// Three players within this of the ball are a crowd.
const CROWD_RANGE: f32 = 40.0;

/// One side's sums over some matches.
#[derive(Clone, Copy, Debug, Default)]
pub struct Realism {
    matches: f32,
    ticks: f32,
    still: f32,
    crowded: f32,
    passes: f32,
    completed: f32,
    shots: f32,
    goals: f32,
}

impl Realism {
    /// Takes note of a tick that has just been played.
    pub fn watch(&mut self, game: &Match, side: Side) {
        if game.is_live() {
            let players = side.outfielders().map(|id| game.player(id));
            let near = players.iter().filter(|player| player.at.is_within(CROWD_RANGE, game.ball().at));
            self.ticks += 1.0;
            self.still +=
                players.iter().filter(|player| player.velocity.length() < STILL).count() as f32 / 4.0;
            self.crowded += f32::from(near.count() >= 3);
        }
    }

    pub fn finish(&mut self, game: &Match, side: Side) {
        let stats = game.stats()[side.index()];
        self.matches += 1.0;
        self.passes += stats.passes as f32;
        self.completed += stats.completed as f32;
        self.shots += statistics::shot_counts(game)[side.index()] as f32;
        self.goals += game.goals().len() as f32;
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            matches: self.matches + other.matches,
            ticks: self.ticks + other.ticks,
            still: self.still + other.still,
            crowded: self.crowded + other.crowded,
            passes: self.passes + other.passes,
            completed: self.completed + other.completed,
            shots: self.shots + other.shots,
            goals: self.goals + other.goals,
        }
    }

    /// Each figure's name, its value, and where it lies in football.
    pub fn figures(&self) -> [(&'static str, f32, Range<f32>); 6] {
        [
            ("passes a match", self.passes / self.matches, 40.0..100.0),
            ("% of passes completed", 100.0 * self.completed / self.passes.max(1.0), 65.0..90.0),
            ("shots a match", self.shots / self.matches, 6.0..20.0),
            ("goals a match by both sides", self.goals / self.matches, 3.0..7.0),
            ("% of the time standing still", 100.0 * self.still / self.ticks, 0.0..15.0),
            ("% of the time with a crowd", 100.0 * self.crowded / self.ticks, 0.0..5.0),
        ]
    }

    /// How far the figures lie outside their ranges. A quarter of a range counts as much as a goal a match.
    pub fn shortfall(&self) -> f32 {
        let miss = |(_, value, range): (&str, f32, Range<f32>)| {
            (range.start - value).max(value - range.end).max(0.0) / (range.end - range.start)
        };
        4.0 * self.figures().map(miss).iter().sum::<f32>()
    }
}
