//! What a record holds: placements and their times, not key presses.

use std::fmt;
use std::str::FromStr;

use super::{Placement, RulesError, Seat};

/// A pair locking in its final place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    pub seat: Seat,
    pub placement: Placement,
    pub drop_points: u8,
}

/// Time passes, and then a pair may lock. An action with no lock marks the end of a round.
///
/// It is written as the delay, then the placement's index as a letter (a capital for the second
/// seat), then the soft-drop points if there are any: `45k9`, `12C`, `180`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The ticks since the action before.
    pub delay: u16,
    pub lock: Option<Lock>,
}

const FIRST_LETTERS: [u8; 2] = *b"aA";

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.delay)?;
        let Some(lock) = self.lock else { return Ok(()) };
        write!(f, "{}", char::from(FIRST_LETTERS[lock.seat.index()] + lock.placement.index() as u8))?;
        if lock.drop_points > 0 { write!(f, "{}", lock.drop_points) } else { Ok(()) }
    }
}

impl FromStr for Action {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (delay, lock) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic()).unwrap_or(text.len()));
        let delay = delay.parse().or(Err(RulesError::NotAnAction))?;
        let Some(letter) = lock.bytes().next() else { return Ok(Self { delay, lock: None }) };
        let seat = Seat::BOTH[usize::from(letter.is_ascii_uppercase())];
        let index = usize::from(letter - FIRST_LETTERS[seat.index()]);
        if index >= Placement::COUNT {
            return Err(RulesError::NotAnAction);
        }
        let drop_points =
            if lock.len() == 1 { 0 } else { lock[1..].parse().or(Err(RulesError::NotAnAction))? };
        Ok(Self { delay, lock: Some(Lock { seat, placement: Placement::from_index(index), drop_points }) })
    }
}
