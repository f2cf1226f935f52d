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
    /// Back or forward, as -1 or 1.
    Skip(i32),
}
