//! All that can be touched on a room's screen.

use crate::net::{Emote, PublicKey};
use crate::ui::Handle;

/// A sheet that the player has opened.
#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Panel {
    Invitation,
    Emotes,
    Resign,
    Games,
}

#[derive(Clone, Hash)]
pub enum Control {
    Board(Handle),
    Open(Panel),
    Close,
    Emote(Emote),
    AskUndo,
    AskHints,
    AskGame(&'static str),
    Withdraw,
    /// Each names the asker and the revision of their request, so that no answer goes to a later one.
    Agree(PublicKey, u64),
    Refuse(PublicKey, u64),
    Resign,
    ShowResult,
    CloseResult,
    FetchBoard,
}
