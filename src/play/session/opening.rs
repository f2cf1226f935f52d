//! What the shell knows when it opens a game's link.

use crate::play::saves::{Kind, SavedGame, games};
use crate::play::{Day, Link, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intent {
    /// Returns to the saved game that the link belongs to, if there is one.
    Visit,
    /// Begins a new game, whatever is saved.
    Start,
    /// Begins a new game that does not count, such as an analysis or a retry from a review.
    Practise,
}

#[derive(Clone, Debug)]
pub struct Opening {
    /// The link to open. For a saved game it is that game's own.
    pub link: Link,
    pub intent: Intent,
    pub today: Day,
    /// The saved game or document to reopen, if a list or a history entry named one.
    pub saved: Option<SavedGame>,
    /// Whether `saved` came from a history entry because storage does not have it as it stands.
    pub is_unstored: bool,
}

impl Opening {
    pub fn new(link: Link, intent: Intent, today: Day) -> Self {
        Self { link, intent, today, saved: None, is_unstored: false }
    }

    pub fn resuming(saved: SavedGame, today: Day) -> Self {
        Self { saved: Some(saved.clone()), ..Self::new(saved.link, Intent::Visit, today) }
    }

    /// Opens a history entry at whichever is latest of the saved game with its id, the copy that the
    /// entry carries because storage refused it, and the entry's link.
    pub fn returning(
        link: Link,
        id: Option<&str>,
        copy: Option<SavedGame>,
        today: Day,
        store: &mut Store,
    ) -> Self {
        let stored = id.and_then(|id| games::load(store, link.game(), id));
        let copy = copy.filter(|copy| Some(copy.id.as_str()) == id && copy.link.game() == link.game());
        let unstored = |saved| Self { is_unstored: true, ..Self::resuming(saved, today) };
        match (stored, copy) {
            (Some(stored), Some(copy)) if stored == copy => Self::resuming(stored, today),
            (Some(stored), Some(copy)) if stored.details.touched <= copy.details.touched => unstored(copy),
            (None, Some(copy)) => unstored(copy),
            // The first release put every move in the address and no copy in the entry. Any later address
            // that is further on than its save lists moves that the player has since taken back.
            (Some(mut stored), _)
                if stored.details.sittings.is_empty()
                    && stored.details.kind != Kind::Document
                    && link != stored.link
                    && link.extends(&stored.link) =>
            {
                (stored.link, stored.details.played) = (link, None);
                unstored(stored)
            }
            (Some(stored), _) => Self::resuming(stored, today),
            (None, None) => Self::new(link, Intent::Visit, today),
        }
    }
}
