//! The setup of a game: its opponent and starting position, and the link keys that give them.

use super::{FenError, Handicap, Level, Position, Rival, Side, Strength};
use crate::play::{Link, errors, quote};

errors! {
    /// Why a link's keys do not give a setup.
    pub enum SetupError from [Fen(FenError)] {
        UnknownOpponent { name: String }: "In the link, opponent must be human, post, perfect or a level from 1 to 5, not {0}.",
            "リンクの opponent は human、post、perfect、1から5までのレベルのどれかにしてください。{0}は使えません。";
        UnknownRival { last: u8, name: String }: "In the link, rival must be from 1 to {0}, not {1}.",
            "リンクの rival は1から{0}までにしてください。{1}は使えません。";
        TwoOpponents: "A link may have opponent or rival, but not both.", "リンクの opponent と rival は、どちらか一つにしてください。";
        UnknownSide { name: String }: "In the link, side must be first or second, not {0}.",
            "リンクの side は first か second にしてください。{0}は使えません。";
    }
}

const PERFECT: &str = "perfect";
const POST: &str = "post";

/// The opponent that a link asks for. If that is the computer, it plays `side`.
fn read_opponent(link: &Link, side: Side) -> Result<Opponent, SetupError> {
    let computer = |strength| Ok(Opponent::Computer { strength, side });
    let rival = match (link.get("opponent"), link.get("rival")) {
        (Some(_), Some(_)) => return Err(SetupError::TwoOpponents),
        (None, None) => return Ok(Opponent::Human),
        (Some(name), _) if name.eq_ignore_ascii_case("human") => return Ok(Opponent::Human),
        (Some(name), _) if name.eq_ignore_ascii_case(POST) => return Ok(Opponent::ByPost),
        (Some(name), _) if name.eq_ignore_ascii_case(PERFECT) => return computer(Strength::Perfect),
        (Some(name), _) => {
            let level = name.parse().ok().and_then(Level::new);
            level.ok_or_else(|| SetupError::UnknownOpponent { name: quote(name) })?.rival()
        }
        (_, Some(name)) => {
            let unknown = || SetupError::UnknownRival { last: Rival::COUNT, name: quote(name) };
            name.parse().ok().and_then(Rival::new).ok_or_else(unknown)?
        }
    };
    computer(Strength::Rival(rival))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Opponent {
    /// Two people at one device.
    Human,
    /// Two people who send each other the link after each move.
    ByPost,
    /// The computer plays `side`.
    Computer { strength: Strength, side: Side },
}

impl Opponent {
    /// The computer's strength, unless two people play.
    pub fn strength(self) -> Option<Strength> {
        if let Self::Computer { strength, .. } = self { Some(strength) } else { None }
    }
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
    /// The handicap that the computer gives. It is `None` between people, and from an unusual position.
    pub fn handicap(&self) -> Option<Handicap> {
        let Opponent::Computer { strength, side } = self.opponent else { return None };
        let handicap = Handicap::ALL.into_iter().find(|handicap| handicap.start(side) == self.start)?;
        // Perfect play is known only with all eight pieces.
        (handicap == Handicap::NONE || strength != Strength::Perfect).then_some(handicap)
    }

    pub(super) fn read(link: &Link) -> Result<Self, SetupError> {
        let person = match link.get("side") {
            Some(key) => Side::from_key(key).ok_or_else(|| SetupError::UnknownSide { name: quote(key) })?,
            None => Side::First,
        };
        let opponent = read_opponent(link, person.other())?;
        Ok(Self { start: link.get("fen").map_or(Ok(Position::start()), str::parse)?, opponent })
    }

    pub(super) fn write(&self, link: &mut Link) {
        match self.opponent {
            Opponent::Human => link.set("opponent", "human"),
            Opponent::ByPost => link.set("opponent", POST),
            Opponent::Computer { strength, side } => {
                match strength {
                    Strength::Rival(rival) => match rival.level() {
                        Some(level) => link.set("opponent", level.number()),
                        None => link.set("rival", rival.number()),
                    },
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
