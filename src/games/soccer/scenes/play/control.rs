//! The controls of the match screen.

use super::people::Seating;
use crate::games::soccer::rules::{Difficulty, Side, Team};

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// The whole screen, under the thumb with this id.
    Thumb(u8),
    Pause,
    Speed,
    Plans,
    Screensaver,
    Skip,
    NextMatch,
    Close,
    Join,
    Seat(Seating),
    Difficulty(Difficulty),
    TakeOver,
    Watch,
    Teams,
    Pick(Side, Team),
    KickOff,
    Cup,
    NewCup,
    PlayCup,
}
