//! Waiting for the part of the program that holds a game's screens.
//!
//! A request waits on the screen that made it, which stays usable. A history entry has already taken the place
//! of that screen, so an empty one stands in. Neither reads the game's saves before the part has come.

use super::Shell;
use crate::app::pages::not_downloaded;
use crate::app::screen::Screen;
use crate::games;
use crate::platform::{Absence, Address};
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{Canvas, Cut, Entry, Ink, Rect, Request, around, vec2};

texts! {
    LOADING: "Loading {0}…", "{0}を読み込み中…";
}

/// A part that has been downloaded is unpacked in less time than this, and needs no sign.
const SECONDS_BEFORE_SIGN: f64 = 0.25;

struct Wait {
    entry: &'static Entry,
    /// What to do once the part has come.
    request: Request,
    share_come: f32,
    since: f64,
}

#[derive(Default)]
pub(super) struct Waiting {
    /// The wait of the history entry, for as long as it has a stand-in.
    arrival: Option<Wait>,
    /// The wait of the latest request, which goes first.
    request: Option<Wait>,
    /// The games whose parts have come, with their screens.
    loaded: Vec<&'static Entry>,
}

impl Shell {
    /// Returns whether the request has been put off, or refused because its game could not be downloaded.
    pub(super) fn put_off(&mut self, request: &Request) -> bool {
        let game = match request {
            Request::Visit(link)
            | Request::Replace(link)
            | Request::Start(link)
            | Request::Practise(link) => link.game(),
            Request::Resume(game, _) => game,
            Request::Home => "",
            _ => return false,
        };
        self.waiting.request = None;
        let Some((entry, absence)) = self.absence_of(game) else { return false };
        match absence {
            Absence::Coming(share) => self.wait(entry, request.clone(), share),
            Absence::Failed => self.services.context().notify(not_downloaded(entry)),
        }
        true
    }

    /// Returns whether the history entry's game is absent, in which case a stand-in is now on screen.
    pub(super) fn stand_in_at(&mut self, address: &Address) -> bool {
        let link = address.link.parse::<Link>().unwrap_or_default();
        let Some((entry, absence)) = self.absence_of(link.game()) else { return false };
        self.address = address.clone();
        self.switch(Screen::stand_in(entry, absence == Absence::Failed));
        if let Absence::Coming(share) = absence {
            self.wait(entry, Request::Reopen, share);
        }
        true
    }

    /// Opens what has been waiting if its part has come, and gives the games that are here their turn.
    pub(super) fn follow_parts(&mut self) {
        // A request that comes to nothing leaves the history entry to be looked at in the same frame.
        while let Some(wait) = self.waiting.request.take().or_else(|| self.waiting.arrival.take()) {
            match self.absence_of(wait.entry.name) {
                Some((_, Absence::Coming(share_come))) => {
                    self.waiting.keep(Wait { share_come, ..wait });
                    break;
                }
                Some((entry, Absence::Failed)) if wait.request == Request::Reopen => {
                    self.switch(Screen::stand_in(entry, true))
                }
                Some((entry, Absence::Failed)) => self.services.context().notify(not_downloaded(entry)),
                None => {
                    // A remark on a pasted text is about the game that opens now.
                    let notice = self.notice.take();
                    self.services.canvas.interaction.note_arrival(wait.request == Request::Reopen);
                    self.grant(wait.request);
                    self.notice = self.notice.take().or(notice);
                }
            }
        }
        for work in self.waiting.loaded.iter().filter_map(|entry| entry.background) {
            work(&self.services.canvas.clock);
        }
    }

    /// Has the game's part fetched unless it is here. A page or an unknown game needs none.
    fn absence_of(&mut self, game: &str) -> Option<(&'static Entry, Absence)> {
        let entry = games::find(game).ok()?;
        let loaded = &mut self.waiting.loaded;
        if loaded.iter().all(|loaded| loaded.name != game) {
            match games::part(game).ok()?.get(&*self.services.host) {
                Ok(whole) => loaded.push(whole),
                Err(absence) => return Some((entry, absence)),
            }
        }
        None
    }

    fn wait(&mut self, entry: &'static Entry, request: Request, share_come: f32) {
        self.waiting.keep(Wait { entry, request, share_come, since: self.services.canvas.now() });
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

    /// The player has gone to another screen, from which no late arrival may take them.
    pub fn give_up(&mut self) {
        (self.arrival, self.request) = (None, None);
    }

    /// What stands in for the screen's status meanwhile.
    pub fn status(&self) -> Option<Text> {
        self.current().map(|wait| LOADING.with(&[&wait.entry.title]))
    }

    /// Draws the sign, which touches go through.
    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(wait) = self.current().filter(|wait| canvas.has_come(wait.since + SECONDS_BEFORE_SIGN))
        else {
            return;
        };
        let (text, theme) = (LOADING.with(&[&wait.entry.title]), canvas.theme);
        let card = around(canvas.safe.center(), vec2(canvas.text_width(&text, 15.0) + 48.0, 64.0));
        canvas.shadow(card, 16.0, 8.0);
        canvas.fill(card, 16.0, theme.ink);
        let mut inside = card.pad(16.0, 12.0);
        let bar = inside.cut_bottom(8.0);
        inside.cut_bottom(6.0);
        canvas.one_line(&text, inside, Ink::new(15.0, theme.paper));
        canvas.fill(bar, 4.0, theme.paper.with_alpha(0.25));
        canvas.fill(Rect { w: (bar.w * wait.share_come).max(bar.h), ..bar }, 4.0, wait.entry.colour);
    }
}
