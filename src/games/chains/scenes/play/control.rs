//! All that can be touched on the play screen and its sheets.

use crate::games::chains::scenes::shared::handling_sheet::Adjustment;
use serde::{Deserialize, Serialize};

use crate::games::chains::rules::Button;
use crate::games::chains::scenes::shared::bindings::KeySet;
use crate::games::chains::scenes::shared::timed::touch::Steering;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Steer(Steering),
    Choose(Choice),
    Bind(Binding),
    Adjust(Adjustment),
    Pause,
    Resume,
    Again,
    NewGame,
    Rules,
    Controls,
    Handling,
    Scores,
    /// Opens the replay of the high score at this index of those listed.
    WatchScore(usize),
    /// Closes the sheet at this depth.
    Close(usize),
    ShowResult(bool),
    Watch,
    Review,
    /// Starts a race against the ghost of the game that is shown.
    Race,
    StopWatching,
    /// Pauses the replay, or lets it go on.
    Hold,
    Faster,
    /// Skips the replay back (-1) or forward (1).
    Skip(i32),
}

#[derive(Clone, Copy, PartialEq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Solo,
    Versus,
    Friend,
    Watch,
}

/// A button of the start sheet or the rules sheet.
#[derive(Clone, Copy, Hash)]
pub enum Choice {
    Mode(Mode),
    Level(u8),
    /// The level of the left (0) or right (1) computer in Watch mode.
    Watched(usize, u8),
    Wins(u8),
    Colours(usize),
    Rows(u8),
    Play,
}

/// A button of the sheet of controls.
#[derive(Clone, Copy, Hash)]
pub enum Binding {
    Buttons(bool),
    Set(KeySet),
    /// Waits for a key to give to this move, or stops waiting.
    Listen(Option<Button>),
    Reset,
}
