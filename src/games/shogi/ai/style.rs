//! The search settings of each level.

use super::{Level, Network};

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
    pub network: &'static Network,
}

impl Style {
    pub fn of(level: Level) -> Self {
        let (depth, nodes, noise, proof_nodes) = match level.number() {
            1 => (0, 0, 1_000, 0),
            2 => (1, 2_000, 2_400, 0),
            3 => (3, 5_000, 700, 0),
            4 => (6, 20_000, 120, 0),
            _ => (40, 300_000, 20, 400_000),
        };
        Self { depth, nodes, noise, proof_nodes, network: Network::shipped() }
    }
}
