//! What is saved beside a game's record.

use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(from = "Saved", into = "Saved")]
pub struct Notes {
    /// The tick that play has reached, which may be a whole chain later than the record's last action.
    pub tick: Option<u32>,
    pub ghost: Option<GhostNote>,
    /// The place in the high scores that the game has just taken. It is not saved.
    pub rank: Option<usize>,
}

/// The ghost that a solo game races.
#[derive(Clone, Serialize, Deserialize)]
pub struct GhostNote {
    pub moves: String,
    /// Its final score, which spares each save from replaying the moves.
    pub score: u64,
}

/// A game with no ghost saves its bare tick, as earlier releases did.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Saved {
    Tick(Option<u32>),
    Race { tick: Option<u32>, ghost: GhostNote },
}

impl From<Saved> for Notes {
    fn from(saved: Saved) -> Self {
        match saved {
            Saved::Tick(tick) => Self { tick, ..Self::default() },
            Saved::Race { tick, ghost } => Self { tick, ghost: Some(ghost), rank: None },
        }
    }
}

impl From<Notes> for Saved {
    fn from(Notes { tick, ghost, .. }: Notes) -> Self {
        ghost.map_or(Self::Tick(tick), |ghost| Self::Race { tick, ghost })
    }
}
