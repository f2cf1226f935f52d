//! Taking back a change that throws play away, such as a restart.

use serde::Deserialize;

use super::{Due, Session};
use crate::play::Playable;
use crate::play::saves::to_value;

/// Where a game stood on its line, and its notes at that time.
pub struct Checkpoint {
    played: usize,
    notes: serde_json::Value,
}

impl<G: Playable> Session<G> {
    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { played: self.record.actions().len(), notes: to_value(&self.notes) }
    }

    /// Lets the game be taken back to a checkpoint until it next changes. Any later change forbids that, since
    /// the old notes would otherwise erase a hint that has been taken since.
    pub fn allow_return_to(&mut self, checkpoint: Checkpoint) {
        self.way_back = Some(checkpoint);
    }

    /// Goes back to the start in a way that can be taken back. Returns whether there was any play to give up.
    pub fn restart(&mut self, reset_notes: impl FnOnce(&mut G::Notes)) -> bool {
        let (before, had_play) = (self.checkpoint(), !self.record.actions().is_empty());
        if had_play {
            self.seek(0);
            reset_notes(self.notes_mut());
            self.allow_return_to(before);
        }
        had_play
    }

    pub(super) fn return_to_checkpoint(&mut self) {
        if let Some(Checkpoint { played, notes }) = self.way_back.take() {
            self.seek(played);
            (self.notes, self.due) = (G::Notes::deserialize(&notes).unwrap_or_default(), Due::Now);
        }
    }
}
