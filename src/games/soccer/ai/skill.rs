//! How sharply the computer plays at each difficulty.

use crate::games::soccer::rules::Difficulty;

#[derive(Clone, Copy, Debug)]
pub struct Skill {
    /// The chance, on each tick in range, of going in for a tackle.
    pub tackle_chance: f32,
    /// The same chance against a carrier who keeps running straight at the goal, and so is easy to read.
    pub reading: f32,
    /// Ticks before the keeper or a defender responds to a kick.
    pub reaction: u32,
    /// Ticks between a carrier's looks around.
    pub thinking: u32,
    /// Multiplies the speed of shots.
    pub power: f32,
    /// Added to the gap that a marker leaves.
    pub slackness: f32,
    /// Whether they see through balls, passes off a board, chips and first-time kicks.
    pub has_flair: bool,
    /// Whether they loft passes and cross.
    pub lofts: bool,
}

impl Skill {
    /// Easier than easy: it never tackles, and is slow to shoot and to save.
    pub const GENTLE: Self = Self {
        tackle_chance: 0.0,
        reading: 0.0,
        reaction: 30,
        thinking: 60,
        power: 0.55,
        slackness: 45.0,
        lofts: false,
        has_flair: false,
    };

    /// A side that plays at no difficulty, as against another computer, is as sharp as one on hard.
    pub fn at(difficulty: Option<Difficulty>) -> Self {
        match difficulty.unwrap_or(Difficulty::Hard) {
            Difficulty::Easy => Self {
                tackle_chance: 0.015,
                reading: 0.015,
                reaction: 17,
                thinking: 36,
                power: 0.7,
                slackness: 30.0,
                lofts: false,
                has_flair: false,
            },
            Difficulty::Normal => Self {
                tackle_chance: 0.05,
                reading: 0.3,
                reaction: 8,
                thinking: 18,
                power: 0.75,
                slackness: 12.0,
                lofts: true,
                has_flair: false,
            },
            Difficulty::Hard => Self {
                tackle_chance: 0.12,
                reading: 0.3,
                reaction: 7,
                thinking: 8,
                power: 1.0,
                slackness: 0.0,
                lofts: true,
                has_flair: true,
            },
        }
    }
}
