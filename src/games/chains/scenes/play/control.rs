//! The buttons of the play screen and its sheets.

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Pause,
    Resume,
    Again,
    NewGame,
    Rules,
    Controls,
    Scores,
    /// Closes the sheet at this depth.
    Close(usize),
    ShowResult(bool),
    Watch,
    StopWatching,
    Hold,
    Faster,
    /// Skips the replay back (-1) or forward (1).
    Skip(i32),
}
