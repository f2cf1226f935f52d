//! Who plays, from which position, and how a link says so.

use super::{Position, Side};
use crate::play::text::texts;
use crate::play::{Link, Text, quote};

texts! {
    BAD_OPPONENT: "In the link, opponent must be human or a level from 1 to 5, not {0}.",
        "リンクの opponent は human か、1から5までのレベルにしてください。{0}は使えません。";
    NO_PERFECT: "This version has no perfect opponent. The strongest is level 5.",
        "この版には完全な相手はいません。いちばん強いのはレベル5です。";
    BAD_SIDE: "In the link, side must be first or second, not {0}.",
        "リンクの side は first か second にしてください。{0}は使えません。";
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

    /// Reads a level as links and the command line write it, or gives `otherwise` as the reason.
    pub fn read(text: &str, otherwise: Text) -> Result<Self, Text> {
        if text.eq_ignore_ascii_case("perfect") {
            return Err(NO_PERFECT);
        }
        text.parse().ok().and_then(Self::new).ok_or(otherwise)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    Human,
    /// The computer plays `side`.
    Computer {
        level: Level,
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
    pub(super) fn read(link: &Link) -> Result<Self, Text> {
        let person = match link.get("side") {
            Some(key) => Side::from_key(key).ok_or_else(|| BAD_SIDE.with(&[&quote(key)]))?,
            None => Side::First,
        };
        let opponent = match link.get("opponent").filter(|name| !name.eq_ignore_ascii_case("human")) {
            Some(name) => {
                let level = Level::read(name, BAD_OPPONENT.with(&[&quote(name)]))?;
                Opponent::Computer { level, side: person.other() }
            }
            None => Opponent::Human,
        };
        Ok(Self { start: link.get("fen").map_or(Ok(Position::start()), str::parse)?, opponent })
    }

    pub(super) fn write(&self, link: &mut Link) {
        match self.opponent {
            Opponent::Human => link.set("opponent", "human"),
            Opponent::Computer { level, side } => {
                link.set("opponent", level.number());
                link.set("side", side.other().key());
            }
        }
        if self.start != Position::start() {
            link.set("fen", self.start);
        }
    }
}
