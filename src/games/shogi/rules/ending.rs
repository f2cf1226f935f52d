//! How a game ends.

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ending {
    /// There is no winner when the game is drawn by repetition.
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Ending {
    pub(super) const fn won(winner: Side, reason: Reason) -> Self {
        Self { winner: Some(winner), reason }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// A lion was captured.
    Capture,
    /// A lion reached the far rank and was not captured there.
    Try,
    /// A position arose for the third time.
    Repetition,
    /// The loser had no legal move.
    NoMove,
    Resignation,
}

impl Reason {
    /// The reason as `goraku replay` prints it.
    pub(super) const fn key(self) -> &'static str {
        match self {
            Self::Capture => "capture",
            Self::Try => "try",
            Self::Repetition => "repetition",
            Self::NoMove => "no-move",
            Self::Resignation => "resignation",
        }
    }
}
