//! Repeats a held key at the pace that a scene has asked for, in place of the system's.

use super::Shell;
use crate::ui::Key;

impl Shell {
    /// Takes a key from the keyboard. Returns whether it is one of the system's repeats that ours replace.
    pub(super) fn follow_held_key(&mut self, key: &Key) -> bool {
        let held = &mut self.services.outbox.held_key;
        let is_same = held.as_ref().is_some_and(|held| held.key.name == key.name && held.key.pad == key.pad);
        held.take_if(|_| is_same && !key.repeat);
        is_same && key.repeat
    }

    /// Gives the scene the repeat that is due, if any. The repeats stop once it no longer claims the key.
    pub(super) fn repeat_held_key(&mut self) {
        let Some(mut held) = self.services.outbox.held_key.take() else { return };
        if self.services.canvas.interaction.is_covered() {
            return;
        }
        if self.services.canvas.has_come(held.due) {
            let key = Key { repeat: true, ..held.key.clone() };
            if !self.screen.scene.key(&key, &mut self.services.context()) {
                return;
            }
            // A slow frame gives one repeat, and not a burst of those that it missed.
            held.due = (held.due + held.interval).max(self.services.canvas.now());
            self.services.canvas.wake_in(held.due - self.services.canvas.now());
        }
        self.services.outbox.held_key = Some(held);
    }
}
