//! Waiting for the part of the program that holds a screen.
//!
//! A request waits on the screen that made it, which stays usable. A history entry has already taken the place
//! of that screen, so an empty one stands in.

use super::Shell;
use crate::app::pages::Awaited;
use crate::app::screen::Screen;
use crate::platform::Absence;
use crate::play::Text;
use crate::ui::{Canvas, Cut, Entry, Ink, Rect, Request, around, vec2};

/// A part that has been downloaded is unpacked in less time than this, and needs no sign.
const SECONDS_BEFORE_SIGN: f64 = 0.25;

struct Wait {
    awaited: Awaited,
    /// What to do once the part has come.
    request: Request,
    since: f64,
}

#[derive(Default)]
pub(super) struct Waiting {
    /// The wait of the history entry, for as long as it has a stand-in.
    arrival: Option<Wait>,
    /// The wait of the latest request, which goes first.
    request: Option<Wait>,
    /// The games that have been opened, with their screens.
    opened: Vec<&'static Entry>,
}

impl Shell {
    /// Keeps a request until its part has come, or reports that the part could not be downloaded.
    /// [`Request::Reopen`] stands for the history entry.
    pub(super) fn put_off(&mut self, request: Request, awaited: Awaited) {
        if request == Request::Reopen {
            self.switch(Screen::stand_in(awaited.clone()));
        } else if awaited.has_failed() {
            self.services.context().notify(awaited.sentence());
        }
        if !awaited.has_failed() {
            self.waiting.keep(Wait { awaited, request, since: self.services.canvas.now() });
        }
    }

    /// Opens what has been waiting if its part has come, and gives the games that are here their turn.
    pub(super) fn follow_parts(&mut self) {
        // A request that comes to nothing leaves the history entry to be looked at in the same frame.
        while let Some(mut wait) = self.waiting.request.take().or_else(|| self.waiting.arrival.take()) {
            let Some(absence) = self.services.host.load_part(wait.awaited.part.name) else {
                // A remark on a pasted text is about the game that opens now.
                let notice = self.notice.take();
                self.services.canvas.interaction.note_arrival(wait.request == Request::Reopen);
                self.grant_with_undo(wait.request);
                self.notice = self.notice.take().or(notice);
                continue;
            };
            wait.awaited.part.absence = absence;
            if !wait.awaited.has_failed() {
                self.waiting.keep(wait);
                break;
            }
            self.put_off(wait.request, wait.awaited);
        }
        for work in self.waiting.opened.iter().filter_map(|entry| entry.background) {
            work(&self.services.canvas.clock);
        }
    }
}

impl Waiting {
    fn keep(&mut self, wait: Wait) {
        let place = if wait.request == Request::Reopen { &mut self.arrival } else { &mut self.request };
        *place = Some(wait);
    }

    fn current(&self) -> Option<&Wait> {
        self.request.as_ref().or(self.arrival.as_ref())
    }

    /// The player has asked to go somewhere else.
    pub fn drop_request(&mut self) {
        self.request = None;
    }

    /// The player has gone to another screen, from which no late arrival may take them.
    pub fn change_screen(&mut self, entry: Option<&'static Entry>) {
        (self.arrival, self.request) = (None, None);
        let is_new = |entry: &&Entry| self.opened.iter().all(|opened| opened.name != entry.name);
        self.opened.extend(entry.filter(is_new));
    }

    /// What stands in for the screen's status meanwhile.
    pub fn status(&self) -> Option<Text> {
        self.current().map(|wait| wait.awaited.sentence())
    }

    /// Draws the sign, which touches go through.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(wait) = self.current().filter(|wait| canvas.has_come(wait.since + SECONDS_BEFORE_SIGN))
        else {
            return;
        };
        let (text, theme) = (wait.awaited.sentence(), canvas.theme);
        let card = around(canvas.safe.center(), vec2(canvas.text_width(&text, 15.0) + 48.0, 64.0));
        canvas.shadow(card, 16.0, 8.0);
        canvas.fill(card, 16.0, theme.ink);
        let mut inside = card.pad(16.0, 12.0);
        let bar = inside.cut_bottom(8.0);
        inside.cut_bottom(6.0);
        canvas.one_line(&text, inside, Ink::new(15.0, theme.paper));
        canvas.fill(bar, 4.0, theme.paper.with_alpha(0.25));
        if let Absence::Coming(share) = wait.awaited.part.absence {
            canvas.fill(Rect { w: (bar.w * share).max(bar.h), ..bar }, 4.0, wait.awaited.colour);
        }
    }
}
