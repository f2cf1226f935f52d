//! When the browser is asked to keep the saves, and when the player is offered a way to keep them.

use super::Shell;
use crate::app::backup;
use crate::app::keeping::{Action, NOT_PROGRESS, Offer};
use crate::app::pages::GORAKU;
use crate::app::sheets::Overlay;
use crate::platform::Retention;
use crate::play::Store;
use crate::play::saves::{Progress, games};

/// These belong to one browser, and backups leave out keys that start so.
const OFFERED: &str = "cache.keeping.offered";
const ASKED: &str = "cache.keeping.asked";
/// Chromium may grant later what it has refused, but Firefox asks the player each time.
const ASK_AGAIN_MS: u64 = 30 * 86_400_000;

/// What the screen was in the last frame.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Moment {
    #[default]
    Busy,
    GameOver,
    /// The menu, with no sheet over it.
    Menu,
    BringingOver,
}

fn has_progress(store: &mut Store) -> bool {
    store.keys("").iter().any(|key| {
        games::listed(store, key)
            .is_some_and(|game| game.details.progress != Progress::Fresh && game.details.deleted.is_none())
    })
}

impl Shell {
    fn present_moment(&mut self) -> Moment {
        match &self.overlay {
            Some(Overlay::Keeping(Offer::BringOver)) => Moment::BringingOver,
            Some(_) => Moment::Busy,
            None if self.screen.title == GORAKU => Moment::Menu,
            None if self.screen.scene.saving().is_some_and(|saving| saving.is_over()) => Moment::GameOver,
            None => Moment::Busy,
        }
    }

    /// Acts only as a quiet moment begins, so that no prompt or sheet comes in the middle of a move.
    pub(super) fn look_after_saves(&mut self) {
        let moment = self.present_moment();
        let before = std::mem::replace(&mut self.moment, moment);
        if before == moment {
            return;
        }
        if before == Moment::BringingOver {
            self.services.store.save(OFFERED, &true);
        }
        if matches!(moment, Moment::Menu | Moment::GameOver) && self.device.can_persist {
            self.ask_to_persist();
        }
        if moment == Moment::Menu && self.device.retention != Retention::Lasting {
            self.offer_once();
        }
    }

    fn ask_to_persist(&mut self) {
        let (now, store) = (self.services.store.now(), &mut self.services.store);
        if store.load::<u64>(ASKED).is_none_or(|asked| now.abs_diff(asked) >= ASK_AGAIN_MS)
            && has_progress(store)
        {
            store.save(ASKED, &now);
            self.services.host.persist();
        }
    }

    fn offer_once(&mut self) {
        if self.services.store.read(OFFERED).is_some() {
            return;
        }
        let has_progress = has_progress(&mut self.services.store);
        self.overlay =
            Offer::suiting(self.device.retention, has_progress, &self.services).map(Overlay::Keeping);
        self.moment = self.present_moment();
        // The offer to a new app stands until it is answered, as the player may go to the browser to copy first.
        if has_progress {
            self.services.store.save(OFFERED, &true);
        }
    }

    pub(super) fn keeping_input(&mut self, action: Action) {
        self.save(true);
        match action {
            Action::Copy => backup::copy(&mut self.services),
            Action::Export => backup::export(&mut self.services),
            Action::PickFile => backup::pick(&mut self.services),
            Action::Paste => self.services.host.paste(),
            Action::Decline => self.overlay = None,
        }
    }

    /// Takes what has been pasted. If the browser would not give its clipboard, a field to paste into opens.
    pub(super) fn take_paste(&mut self, text: &str) {
        let wants_progress = self.device.retention == Retention::SeparateApp
            && matches!(self.overlay, Some(Overlay::Keeping(_) | Overlay::Backup));
        match wants_progress {
            true if text.is_empty() => self.overlay = Some(Overlay::OpenLink { text: String::new() }),
            true if !backup::looks_like_one(text) => self.services.context().notify(NOT_PROGRESS),
            _ => self.take_text(Some(text)),
        }
    }
}
