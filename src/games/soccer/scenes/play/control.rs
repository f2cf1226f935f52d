//! The controls of the match screen.

use crate::games::soccer::rules::{Difficulty, Side};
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
    /// Ends a replay, or the highlights.
    Skip,
    /// Shows the highlights from this one on.
    Highlight(usize),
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
    /// Picks one of the teams that the sheet offers, by its place there.
    Pick(Side, usize),
    KickOff,
    Cup,
    NewCup,
    PlayCup,
}
