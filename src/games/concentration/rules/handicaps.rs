//! The rules that let people of different ages play each other, and their link keys.

use super::{Player, RulesError, Seat, people};
use crate::play::{Link, quote};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Handicaps {
    /// The people who are shown every card before the first flip.
    pub peek: Vec<Seat>,
    /// The people who, after two cards that differ, flip a third that may match either.
    pub third: Vec<Seat>,
    /// Whether the people's pairs add up.
    pub together: bool,
}

impl Handicaps {
    pub fn any(&self) -> bool {
        *self != Self::default()
    }

    /// Playing together takes two people and a rival.
    pub fn can_be_together(players: &[Player]) -> bool {
        (2..players.len()).contains(&people(players).len())
    }

    /// Checks them against a table, and puts their seats in order so that equal games have equal links.
    pub(super) fn checked(mut self, players: &[Player]) -> Result<Self, RulesError> {
        for seats in [&mut self.peek, &mut self.third] {
            if let Some(seat) = seats.iter().find(|seat| players.get(seat.index()) != Some(&Player::Human)) {
                return Err(RulesError::NoSuchPerson { text: quote(&number(seat)) });
            }
            seats.sort_unstable();
            seats.dedup();
        }
        if self.together && !Self::can_be_together(players) { Err(RulesError::NoTeam) } else { Ok(self) }
    }

    pub(super) fn read(link: &Link) -> Result<Self, RulesError> {
        let seat = |word: &str| {
            let index = word.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            index.map(Seat::new).ok_or_else(|| RulesError::NoSuchPerson { text: quote(word) })
        };
        let seats = |key| list(link.get(key).unwrap_or_default()).map(seat).collect::<Result<_, _>>();
        let together = link.number("together", 0..=1)? == Some(1);
        Ok(Self { peek: seats("peek")?, third: seats("third")?, together })
    }

    pub(super) fn write(&self, link: &mut Link) {
        for (key, seats) in [("peek", &self.peek), ("third", &self.third)] {
            if !seats.is_empty() {
                link.set(key, seats.iter().map(number).collect::<Vec<_>>().join(","));
            }
        }
        if self.together {
            link.set("together", 1);
        }
    }
}

/// Links count players from 1, as the screen does.
fn number(seat: &Seat) -> String {
    (seat.index() + 1).to_string()
}

/// The words of a list in a link.
pub(super) fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|word| !word.is_empty())
}
