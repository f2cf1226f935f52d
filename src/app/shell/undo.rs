//! Whatever throws play away is followed by a notice with an Undo button.

use super::Shell;
use crate::app::notice::Notice;
use crate::play::text::texts;
use crate::ui::{Key, Request};

texts! {
    KEPT: "What you left is in My games.", "さっきの続きは「マイゲーム」にあります。";
    RESTARTED: "Back at the start.", "最初にもどしました。";
}

impl Shell {
    /// Grants a request, and offers to undo it if it has put something else in the place of the player's game.
    pub(super) fn grant_with_undo(&mut self, request: Request) {
        let is_start = matches!(request, Request::Start(_));
        if !is_start && !matches!(request, Request::Replace(_)) {
            return self.grant(request);
        }
        self.save(true);
        let left = self.screen.scene.saving().map(|it| (it.id().to_owned(), it.is_stored(), it.is_over()));
        let undo = match &left {
            // Going on from a finished game to the next level or puzzle gives nothing up.
            Some((_, is_stored, is_over)) => {
                (*is_stored && (is_start || !is_over)).then(|| Request::Restore(self.address.clone()))
            }
            // A screen that only prepares the new game passes the offer on to it.
            None => self.notice.as_ref().and_then(Notice::undo),
        };
        self.grant(request);
        let has_replaced = match self.screen.scene.saving() {
            Some(saving) => left.is_none_or(|(id, ..)| id != saving.id()),
            None => is_start,
        };
        if let Some(undo) = undo.filter(|_| has_replaced && self.notice.is_none()) {
            self.show_undo(undo);
        }
    }

    /// The address still names the game that a scene has left, until the next save.
    pub(super) fn offer_undo(&mut self) {
        let can_take_back = self.screen.scene.saving().is_some_and(|saving| saving.can_take_back());
        self.show_undo(if can_take_back {
            Request::TakeBack
        } else {
            Request::Restore(self.address.clone())
        });
    }

    /// What the scene has to say in this frame takes the place of the usual words.
    fn show_undo(&mut self, undo: Request) {
        let usual = if undo == Request::TakeBack { RESTARTED } else { KEPT };
        let text = self.services.outbox.notice.take().unwrap_or(usual);
        self.notice = Some(Notice::with_undo(text, undo, &self.services.canvas.clock));
    }

    /// The screen is opened afresh, so that no scene needs to follow the change.
    pub(super) fn take_back(&mut self) {
        if let Some(saving) = self.screen.scene.saving().filter(|saving| saving.can_take_back()) {
            saving.take_back();
            self.save(true);
            self.arrive(self.address.clone());
        }
    }

    /// Ctrl+Z presses a notice's Undo. Returns whether it did.
    pub(super) fn undo_by_key(&mut self, key: &Key) -> bool {
        let is_undo = key.down && key.command && !key.shift && key.name == "KeyZ";
        let undo = self.notice.as_ref().and_then(Notice::undo).filter(|_| is_undo);
        undo.map(|undo| self.services.context().request(undo)).is_some()
    }

    /// The player has touched the game or pressed one of its keys, so an offer to undo is only in their way.
    pub(super) fn withdraw_undo(&mut self) {
        let can_take_back = self.screen.scene.saving().is_some_and(|saving| saving.can_take_back());
        let clock = &self.services.canvas.clock;
        self.notice.take_if(|notice| match notice.undo() {
            Some(Request::TakeBack) if !can_take_back => true,
            undo => undo.is_some() && notice.has_been_read(clock),
        });
    }
}
