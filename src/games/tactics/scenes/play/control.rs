//! The buttons of the battle screen.

use crate::games::tactics::rules::Square;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Undo,
    Hint,
    Danger,
    Aim,
    Look(Square),
    NextUnit,
    LetGo,
    /// Ends the turn. It also skips the enemies' animation, so that the keyboard's focus can stay on one
    /// button.
    End,
    EndAnyway,
    CloseWarning,
    CloseResult,
    Retry,
    RetryAnyway,
    Another,
    Edit,
}
