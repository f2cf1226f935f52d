//! The habits by which a player can tell the rivals apart, and beat them.

use crate::games::shogi::rules::{Kind, Move, Origin, Position, Side};

/// The first three are blind spots, which only a rival that does not search can have. The others are likings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    /// It notices a capture, even of the lion, only if the piece is straight ahead.
    LooksStraightAhead,
    /// It takes whatever it can, and does not look at its own lion when it does.
    Grabs,
    /// It does not notice what an elephant attacks.
    OverlooksElephants,
    Drops,
    /// It avoids attacking the other lion.
    Shy,
    MarchesLion,
    Hoards,
    Moves(Kind),
    KeepsLionHome,
}

impl Habit {
    /// Whether the habit draws the rival to a move (1), puts it off (-1) or has no say (0).
    pub fn leaning(self, position: &Position, legal: Move) -> i16 {
        let (side, mover) = (position.turn(), position.mover(legal).kind);
        let (is_capture, is_drop) =
            (position.occupied().contains(legal.to()), matches!(legal.origin(), Origin::Hand(_)));
        let (across, ahead) = step(side, legal);
        match self {
            Self::LooksStraightAhead => -i16::from(is_capture && (across, ahead) != (0, 1)),
            Self::Grabs => is_capture.into(),
            Self::OverlooksElephants => 0,
            Self::Drops => is_drop.into(),
            Self::Shy => -i16::from(position.after(legal).is_lion_attacked(side.other())),
            Self::MarchesLion => ahead * i16::from(mover == Kind::Lion),
            Self::Hoards => -i16::from(is_drop),
            Self::Moves(kind) => (mover == kind).into(),
            Self::KeepsLionHome => -ahead * i16::from(mover == Kind::Lion),
        }
    }
}

/// How many files a move crosses, and how many ranks it gains for its side. A drop goes nowhere.
fn step(side: Side, legal: Move) -> (i16, i16) {
    let Origin::Board(from) = legal.origin() else { return (0, 0) };
    let up = i16::from(legal.to().rank()) - i16::from(from.rank());
    (from.file().abs_diff(legal.to().file()).into(), if side == Side::First { up } else { -up })
}
