//! The starting positions in which one side has fewer pieces.

use super::{Draft, Kind, Position, Side};

/// How many pieces a side gives up: its elephant, then its giraffe, and then its chick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Handicap(u8);

impl Handicap {
    pub const NONE: Self = Self(0);
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// The pieces that are taken off the board.
    pub fn removed(self) -> &'static [Kind] {
        &[Kind::Elephant, Kind::Giraffe, Kind::Chick][..self.0.into()]
    }

    /// The handicap with one more piece removed, unless only the lion is left.
    pub fn larger(self) -> Option<Self> {
        Self::ALL.get(usize::from(self.0) + 1).copied()
    }

    /// The start of a game in which `giver` lacks the pieces.
    pub fn start(self, giver: Side) -> Position {
        let mut draft = Draft::from(&Position::start());
        for square in &mut draft.board {
            square.take_if(|piece| piece.side == giver && self.removed().contains(&piece.kind));
        }
        draft.position().expect("both lions stay on the board")
    }
}
