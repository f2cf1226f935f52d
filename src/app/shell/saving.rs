//! When the game on screen is saved, and when the address follows it.
//!
//! Each new address is a row in the browser's history list, so the link changes only when a game
//! opens, pauses, ends or loses the focus. The history entry carries the game's id, by which a
//! reload finds the later state in storage. If storage refuses, the entry carries the game itself.

use super::Shell;
use crate::app::screen::Unsaved;
use crate::platform::Address;
use crate::play::text::texts;

texts! {
    MADE_ROOM: "Storage was full, so your oldest finished {0?game was|games were} removed to make room.",
        "保存の空きがないので、終わったゲームを古いものから{0}つ消しました。";
}

#[derive(Default)]
pub(super) struct SavingState {
    /// Whether the screen has been opened, hidden or interrupted in this frame.
    pub is_at_rest: bool,
    pub has_had_input: bool,
    /// Whether the last frame left its saving to this one.
    is_owed: bool,
    was_paused: bool,
    was_over: bool,
}

impl Shell {
    pub(super) fn save_what_is_due(&mut self) {
        let is_paused = self.screen.scene.is_paused();
        let (has_changed, is_over) =
            self.screen.scene.saving().map(|it| (it.has_changed(), it.is_over())).unwrap_or_default();
        let is_another_game = self.screen.scene.saving().is_some_and(|saving| {
            !saving.is_behind() && self.address.record.as_deref().is_some_and(|id| id != saving.id())
        });
        let before = std::mem::replace(
            &mut self.saving,
            SavingState { was_paused: is_paused, was_over: is_over, ..SavingState::default() },
        );
        // A touch on a page such as My games may have deleted a game, which must then be the first to go.
        let was_page_touched = before.has_had_input && self.screen.scene.saving().is_none();
        if was_page_touched {
            self.evictor.forget();
        }
        let is_at_rest = before.is_at_rest
            || is_another_game
            || (is_paused && !before.was_paused)
            || (is_over && !before.was_over && has_changed);
        // The frame that answers a touch has enough to do, so it leaves the saving to the next. So does the frame
        // that first changes a game, in which a browser would also have to compile the code that saves.
        let is_busy = before.has_had_input || self.screen.scene.saving().is_some_and(|it| !it.is_stored());
        if has_changed && is_busy && !before.is_owed && !is_at_rest {
            self.saving.is_owed = true;
            self.services.canvas.wake_in(0.0);
        } else if self.write_save(is_at_rest) || is_at_rest || was_page_touched {
            self.update_address(is_at_rest);
        }
    }

    pub(super) fn save(&mut self, is_at_rest: bool) {
        self.write_save(is_at_rest);
        self.update_address(is_at_rest);
    }

    /// Returns whether the game had changed.
    pub(super) fn write_save(&mut self, is_at_rest: bool) -> bool {
        let (store, mut saving) = (&mut self.services.store, self.screen.scene.saving());
        let had_changed = saving.as_mut().is_some_and(|saving| saving.save(store, is_at_rest));
        let removed = self.evictor.make_room(store, saving.map(|saving| saving.id().to_owned()).as_deref());
        if removed > 0 {
            self.services.context().notify(MADE_ROOM.with(&[&removed]));
        }
        had_changed
    }

    fn update_address(&mut self, is_at_rest: bool) {
        let has_refused = self.services.store.has_refused();
        let shown = |link: &dyn Fn() -> String| {
            if is_at_rest || has_refused { link() } else { self.address.link.clone() }
        };
        let (link, record, unsaved) = match self.screen.scene.saving() {
            Some(saving) if !saving.is_behind() => {
                let copy =
                    (has_refused || !saving.is_stored()).then(|| Unsaved::Game(Box::new(saving.copy())));
                (shown(&|| saving.link().to_string()), Some(saving.id().to_owned()), copy)
            }
            saving => {
                let Some(present) = saving.map(|saving| saving.link()).or_else(|| self.screen.scene.link())
                else {
                    return;
                };
                let link = shown(&|| present.to_string());
                (link.clone(), None, (link != present.to_string()).then_some(Unsaved::Link(present)))
            }
        };
        let unsaved = unsaved.map(|unsaved| serde_json::to_string(&unsaved).expect("a save is plain data"));
        self.show_address(Address { link, record, unsaved });
    }

    pub(super) fn show_address(&mut self, address: Address) {
        if address != self.address {
            self.services.host.replace_address(&address);
            self.address = address;
        }
    }
}
