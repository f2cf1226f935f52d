//! A session or document as the shell sees it.

use crate::play::saves::SavedGame;
use crate::play::{Link, Store, Text};

/// What the screen must say about a game for as long as it lasts.
#[derive(Clone, Debug, PartialEq)]
pub enum Standing {
    Daily,
    /// It will not count, because some of its moves came in a link.
    Borrowed,
    /// It will not count, because it has ended once already.
    Counted,
    Practice,
    /// It will not count, for a reason of the game's own.
    Forfeited(Text),
}

/// The shell calls [`Saving::save`] in every frame, so a scene cannot forget to.
pub trait Saving {
    /// Whether a save is due.
    fn has_changed(&self) -> bool;

    /// Counts an ending, and writes what is due. `at_rest` also writes what changes all the time,
    /// such as a clock. Returns whether anything had changed.
    fn save(&mut self, store: &mut Store, at_rest: bool) -> bool;

    /// The link to the present state.
    fn link(&self) -> Link;

    /// What Share gives.
    fn shared_link(&self) -> Link {
        self.link()
    }

    fn id(&self) -> &str;

    /// Whether it has been given to the store. Until then the history entry carries its [`Saving::copy`].
    fn is_stored(&self) -> bool;

    /// All that is saved of it, as of the last save.
    fn copy(&self) -> SavedGame;

    /// Whether a link has opened it at an earlier point than the saved game has reached.
    fn is_behind(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        false
    }

    fn standing(&self) -> Option<Standing> {
        None
    }

    /// Whether its last change was a restart or the like, which [`Saving::take_back`] can take back.
    fn can_take_back(&self) -> bool {
        false
    }

    fn take_back(&mut self) {}

    /// Takes note of what another tab has saved.
    fn refresh(&mut self, _store: &mut Store) {}
}
