//! The options of a game, and their link keys.

use super::field::{Colour, Rows};
use super::{Player, RulesError};
use crate::play::{Link, quote};

/// A player's side of the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    pub const FIRST: Self = Self(0);
    pub const SECOND: Self = Self(1);
    pub const BOTH: [Self; 2] = [Self::FIRST, Self::SECOND];

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn other(self) -> Self {
        Self(1 - self.0)
    }
}

/// How many colours are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colours {
    Three = 3,
    #[default]
    Four,
    Five,
}

impl Colours {
    pub const ALL: [Self; 3] = [Self::Three, Self::Four, Self::Five];

    pub fn count(self) -> usize {
        self as usize
    }

    pub fn list(self) -> &'static [Colour] {
        &Colour::ALL[..self.count()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    pub colours: Colours,
    pub rows: Rows,
    pub first: Player,
    /// The second player. Without one, the game is endless solo play.
    pub second: Option<Player>,
    /// The rounds that win a versus match, from 1 to [`Setup::MOST_WINS`].
    pub wins: u8,
}

impl Setup {
    pub const MOST_WINS: u8 = 3;
    const DEFAULT_WINS: u8 = 2;

    pub fn solo(seed: u64) -> Self {
        let (colours, rows) = Default::default();
        Self { seed, colours, rows, first: Player::Human, second: None, wins: Self::DEFAULT_WINS }
    }

    pub fn versus(seed: u64, [first, second]: [Player; 2], wins: u8) -> Self {
        Self { first, second: Some(second), wins: wins.clamp(1, Self::MOST_WINS), ..Self::solo(seed) }
    }

    pub fn is_versus(&self) -> bool {
        self.second.is_some()
    }

    pub fn seats(&self) -> &'static [Seat] {
        &Seat::BOTH[..1 + usize::from(self.is_versus())]
    }

    pub fn player(&self, seat: Seat) -> Option<Player> {
        [Some(self.first), self.second][seat.index()]
    }

    /// The seats that people play.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        Seat::BOTH.into_iter().filter(|&seat| self.player(seat) == Some(Player::Human))
    }

    pub fn has_people(&self) -> bool {
        self.people().next().is_some()
    }

    /// The person's seat, if exactly one person plays.
    pub fn only_person(&self) -> Option<Seat> {
        self.people().next().filter(|_| self.people().count() == 1)
    }

    pub(super) fn read(link: &Link) -> Result<Self, RulesError> {
        let mut setup = Self::solo(link.number("seed", 0..=u64::MAX)?.unwrap_or(0));
        if let Some(count) = link.number("colours", 3..=5)? {
            setup.colours = Colours::ALL[count as usize - 3];
        }
        if let Some(rows) = link.get("rows") {
            setup.rows = rows.parse()?;
        }
        if let Some(players) = link.get("players") {
            (setup.first, setup.second) = read_players(players)?;
        }
        if let Some(wins) = link.number("wins", 1..=Self::MOST_WINS.into())?.filter(|_| setup.is_versus()) {
            setup.wins = wins as u8;
        }
        Ok(setup)
    }

    pub(super) fn write(&self, link: &mut Link) {
        link.set("seed", self.seed);
        if self.colours != Colours::default() {
            link.set("colours", self.colours.count());
        }
        if self.rows != Rows::default() {
            link.set("rows", self.rows.visible());
        }
        if let Some(second) = self.second {
            link.set("players", format_args!("{},{second}", self.first));
            link.set("wins", self.wins);
        } else if self.first != Player::Human {
            link.set("players", self.first);
        }
    }
}

/// Reads one or two players, such as `human,cpu3`, or the number of people: `1` or `2`.
fn read_players(text: &str) -> Result<(Player, Option<Player>), RulesError> {
    let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
    match words[..] {
        ["1"] => Ok((Player::Human, None)),
        ["2"] => Ok((Player::Human, Some(Player::Human))),
        [first] if !first.chars().all(char::is_numeric) => Ok((first.parse()?, None)),
        [first, second] => Ok((first.parse()?, Some(second.parse()?))),
        _ => Err(RulesError::SeatCount { text: quote(text) }),
    }
}
