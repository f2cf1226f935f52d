//! The controls of the match screen.

use crate::games::soccer::rules::{Difficulty, Side, Team};
use crate::games::soccer::scenes::shared::session::Seating;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// The whole screen, under the thumb with this id.
    Thumb(u8),
    /// The card at full time, which takes touches and does nothing.
    Report,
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
