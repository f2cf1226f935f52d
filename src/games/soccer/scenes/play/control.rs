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
    /// Has the camera follow the play, or show the whole pitch.
    Follow(bool),
    Screensaver,
    Skip,
    NextMatch,
    /// Plays the same rival again.
    Again {
        is_helped: bool,
    },
    /// Shows the statistics of a match on the ladder, or its result.
    Statistics(bool),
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
