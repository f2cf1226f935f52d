//! The place in the store of one session or document, which another tab may be writing too.

use crate::play::Store;
use crate::play::saves::games::{self, Line};
use crate::play::saves::{Details, Kind, Progress, SavedGame};

/// How many sittings a save remembers. A copy from longer ago than that merges as a different line.
const SITTINGS_KEPT: usize = 16;

/// What tells one save of a game from every other.
type Stamp = (u64, Option<(u32, u32)>);

fn stamp(details: &Details) -> Stamp {
    (details.touched, details.sittings.last().copied())
}

pub(super) struct SaveFile {
    pub id: String,
    pub details: Details,
    /// The save that this tab last read or wrote.
    known: Option<Stamp>,
    sitting: u32,
    /// Whether the next write must leave the stored line alone and take a new id.
    must_branch: bool,
}

impl SaveFile {
    pub fn new(family: &str, kind: Kind, store: &mut Store) -> Self {
        let id = games::new_id(family, store.new_id());
        let details = Details { kind, origin: id.clone(), ..Details::default() };
        Self { id, details, known: None, sitting: store.new_id(), must_branch: false }
    }

    pub fn reopen(SavedGame { id, details, .. }: SavedGame, is_stored: bool, store: &mut Store) -> Self {
        let known = is_stored.then(|| stamp(&details));
        Self { id, details, known, sitting: store.new_id(), must_branch: false }
    }

    pub fn is_stored(&self) -> bool {
        self.known.is_some()
    }

    pub fn branch(&mut self) {
        self.must_branch = true;
    }

    pub fn copy(&self, line: &Line) -> SavedGame {
        SavedGame { id: self.id.clone(), link: line.link_to(line.length), details: self.details.clone() }
    }

    /// Stamps the details, and writes them with the line unless there is nothing of the player's in it.
    pub fn write(&mut self, mut line: Line, store: &mut Store) {
        self.stamp_anew(store.now(), line.length > 0);
        if self.details.progress == Progress::Fresh && !self.is_stored() {
            return;
        }
        let game = line.start.game().to_owned();
        let stored = games::details(store, &game, &self.id);
        if self.must_branch || stored.as_ref().map(stamp) != self.known {
            // Another tab has saved this game. If its line differs from ours, both are kept.
            if let Some(theirs) = stored.and_then(|_| games::load(store, &game, &self.id)) {
                let ours = self.copy(&line);
                let is_superseded = ours.includes(&theirs);
                if !is_superseded && line.length > 0 && theirs.includes(&ours) {
                    return;
                }
                if !is_superseded {
                    self.id = games::sibling_id(&self.id, store.new_id());
                }
            }
            (line.unchanged, self.must_branch) = (0, false);
        }
        games::write(store, &self.id, &line, &self.details);
        if self.details.kind == Kind::Game && self.details.can_continue() {
            games::set_latest(store, &game, &self.id);
        }
        self.known = Some(stamp(&self.details));
    }

    fn stamp_anew(&mut self, now: u64, lists_actions: bool) {
        let Details { touched, deleted, sittings, .. } = &mut self.details;
        (*touched, *deleted) = (now.max(touched.saturating_add(1)), None);
        match sittings.last_mut() {
            Some((id, saves)) if *id == self.sitting => *saves = saves.saturating_add(1),
            _ => sittings.push((self.sitting, 1)),
        }
        sittings.drain(..sittings.len().saturating_sub(if lists_actions { 1 } else { SITTINGS_KEPT }));
    }
}
