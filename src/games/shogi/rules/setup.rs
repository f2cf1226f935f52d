//! The setup of a game: its opponent and starting position, and the link keys that give them.

use super::{FenError, Position, Side};
use crate::play::{Link, errors, quote};

errors! {
    /// Why a link's keys do not give a setup.
    pub enum SetupError from [Fen(FenError)] {
        UnknownOpponent { name: String }: "In the link, opponent must be human, perfect or a level from 1 to 5, not {0}.",
            "リンクの opponent は human、perfect、1から5までのレベルのどれかにしてください。{0}は使えません。";
        UnknownSide { name: String }: "In the link, side must be first or second, not {0}.",
            "リンクの side は first か second にしてください。{0}は使えません。";
    }
}

/// The computer's strength, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Level(u8);

impl Level {
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.0 == number)
    }

    pub const fn number(self) -> u8 {
        self.0
    }
}

/// How the computer finds its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Strength {
    Level(Level),
    /// The computer takes its moves from the tablebase.
    Perfect,
}

const PERFECT: &str = "perfect";

impl Strength {
    fn read(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case(PERFECT) {
            return Some(Self::Perfect);
        }
        text.parse().ok().and_then(Level::new).map(Self::Level)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Human,
    /// The computer plays `side`.
    Computer {
        strength: Strength,
        side: Side,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub start: Position,
    pub opponent: Opponent,
}

impl Default for Setup {
    fn default() -> Self {
        Self { start: Position::start(), opponent: Opponent::Human }
    }
}

impl Setup {
    pub(super) fn read(link: &Link) -> Result<Self, SetupError> {
        let person = match link.get("side") {
            Some(key) => Side::from_key(key).ok_or_else(|| SetupError::UnknownSide { name: quote(key) })?,
            None => Side::First,
        };
        let opponent = match link.get("opponent").filter(|name| !name.eq_ignore_ascii_case("human")) {
            Some(name) => {
                let strength =
                    Strength::read(name).ok_or_else(|| SetupError::UnknownOpponent { name: quote(name) })?;
                Opponent::Computer { strength, side: person.other() }
            }
            None => Opponent::Human,
        };
        Ok(Self { start: link.get("fen").map_or(Ok(Position::start()), str::parse)?, opponent })
    }

    pub(super) fn write(&self, link: &mut Link) {
        match self.opponent {
            Opponent::Human => link.set("opponent", "human"),
            Opponent::Computer { strength, side } => {
                match strength {
                    Strength::Level(level) => link.set("opponent", level.number()),
                    Strength::Perfect => link.set("opponent", PERFECT),
                }
                link.set("side", side.other().key());
            }
        }
        if self.start != Position::start() {
            link.set("fen", self.start);
        }
    }
}
