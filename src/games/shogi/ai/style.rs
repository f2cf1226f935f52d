//! The settings of each rival. `scripts/measure shogi-rivals` checks that they make an even ladder.

use super::{Habit, Level, Network, Rival};
use crate::games::shogi::rules::Kind;

/// How far and how carefully a search looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The most plies looked ahead, before captures and threats are played out. At 0 there is no search,
    /// and the move is chosen as a beginner would choose it.
    pub depth: i8,
    /// The most nodes visited.
    pub nodes: u64,
    /// Each move gets a random bonus of up to this many points.
    pub noise: u16,
    /// The most nodes spent afterwards on making sure that no short win was overlooked.
    pub proof_nodes: u64,
    /// A habit, and the points that it adds to a move or takes away.
    pub habit: Option<(Habit, i16)>,
    /// The chance of moving as a beginner would, without searching.
    pub haste: f32,
    pub oversight: Oversight,
    pub network: &'static Network,
}

/// How often a move that is made without searching ignores an attack on the lion.
#[derive(Clone, Copy, Debug)]
pub struct Oversight {
    pub chance: f32,
    /// Nothing is overlooked until the game is this many plies old.
    pub from_ply: u32,
}

impl Style {
    pub fn of(level: Level) -> Self {
        Self::of_rival(level.rival())
    }

    pub fn of_rival(rival: Rival) -> Self {
        let searching = |depth, nodes, noise| Self {
            depth,
            nodes,
            noise,
            proof_nodes: 0,
            habit: None,
            haste: 0.0,
            oversight: Oversight { chance: 0.0, from_ply: 0 },
            network: Network::shipped(),
        };
        let beginner =
            |chance, from_ply| Self { oversight: Oversight { chance, from_ply }, ..searching(0, 0, 1_000) };
        match rival.number() {
            1 => Self { noise: 500, ..beginner(0.1, 0) }.with(Habit::LooksStraightAhead, 15_000),
            2 => Self { noise: 5_000, ..beginner(1.0, 0) }.with(Habit::Grabs, 3_000),
            3 => Self { noise: 950, ..beginner(0.0, 0) }.with(Habit::OverlooksElephants, 0),
            4 => beginner(0.75, 4),
            5 => Self { haste: 0.65, ..searching(1, 2_000, 2_400) }.with(Habit::Shy, 5_000),
            6 => Self { haste: 0.1, ..searching(1, 2_000, 2_800) }.with(Habit::Drops, 3_000),
            7 => searching(1, 2_000, 2_400),
            8 => searching(2, 2_000, 1_620).with(Habit::Moves(Kind::Chick), 600),
            9 => Self { haste: 0.335, ..searching(4, 3_000, 250) }.with(Habit::MarchesLion, 200),
            10 => searching(3, 5_000, 700),
            11 => searching(3, 5_000, 420).with(Habit::Hoards, 250),
            12 => searching(4, 8_000, 320).with(Habit::Moves(Kind::Elephant), 200),
            13 => searching(6, 20_000, 200).with(Habit::Moves(Kind::Giraffe), 150),
            14 => searching(6, 20_000, 120),
            15 => Self { haste: 0.004, ..searching(40, 100_000, 60) }.with(Habit::KeepsLionHome, 160),
            _ => Self { proof_nodes: 400_000, ..searching(40, 300_000, 20) },
        }
    }

    fn with(self, habit: Habit, points: i16) -> Self {
        Self { habit: Some((habit, points)), ..self }
    }
}
