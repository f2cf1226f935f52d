//! What tells the levels apart.

use super::Level;

/// How far and how carefully a search looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The most plies looked ahead, before captures and threats are played out.
    pub depth: i8,
    /// The most nodes visited.
    pub nodes: u64,
    /// Each move gets a random bonus of up to this many points.
    pub whim: u16,
    /// A search that misses nothing first looks for a win within this many plies.
    pub proof_plies: u8,
}

impl Style {
    pub fn of(level: Level) -> Self {
        const LEVELS: [Style; Level::ALL.len()] = [
            Style { depth: 1, nodes: 1_000, whim: 1_500, proof_plies: 0 },
            Style { depth: 2, nodes: 2_000, whim: 500, proof_plies: 0 },
            Style { depth: 4, nodes: 10_000, whim: 200, proof_plies: 0 },
            Style { depth: 8, nodes: 50_000, whim: 60, proof_plies: 0 },
            Style { depth: 40, nodes: 2_000_000, whim: 20, proof_plies: 13 },
        ];
        LEVELS[usize::from(level.number() - 1)]
    }
}
