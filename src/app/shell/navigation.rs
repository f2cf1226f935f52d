//! Granting requests, and going from one screen to another.

use super::Shell;
use crate::app::notice::Notice;
use crate::app::pages::Awaited;
use crate::app::screen::Screen;
use crate::app::sheets::{Overlay, SHARE_ADVICE, START_ADVICE};
use crate::platform::Address;
use crate::play::text::texts;
use crate::play::{Intent, Link, Text, saves};
use crate::ui::{Context, OpenError, Request, ladder, theme};

texts! {
    BAD_LINK: "That link could not be opened.", "リンクを開けませんでした。";
    PLAYED_ON: "You have played on from here.", "このゲームには、つづきがあります。";
    LATEST: "Go to latest", "つづきへ";
}

impl Shell {
    /// Returns whether there were any.
    pub(super) fn grant_requests(&mut self) -> bool {
        let requests = std::mem::take(&mut self.services.outbox.requests);
        let were_any = !requests.is_empty();
        requests.into_iter().for_each(|request| self.grant_with_undo(request));
        were_any
    }

    pub(super) fn grant(&mut self, request: Request) {
        // The player has moved on, and a message would lie over what they asked for.
        self.notice = None;
        if let Err(awaited) = self.carry_out(request.clone()) {
            self.put_off(request, awaited);
        }
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Awaited> {
        match request {
            Request::Home => {
                self.waiting.drop_request();
                self.save(true);
                self.services.host.go_home();
            }
            Request::Enter(game) => {
                if let Ok(entry) = crate::games::find(game) {
                    let door = ladder::door(game, entry.rungs, &mut self.services.store);
                    self.grant(Request::Visit(door));
                }
            }
            Request::Challenge(rival, link) => {
                let entry = crate::games::find(link.game()).ok();
                let saved = saves::games::unfinished_against(&mut self.services.store, link.game(), rival);
                let resume = entry.zip(saved).map(|(entry, saved)| Request::Resume(entry.name, saved.id));
                self.grant(resume.unwrap_or(Request::Visit(link)));
            }
            Request::Ladder(game) => {
                self.save(true);
                if !self.services.host.go_back_to(&ladder::link(game).to_string()) {
                    self.open_link(ladder::link(game), Intent::Visit, false)?;
                }
            }
            Request::Return(link, id) => {
                self.save(true);
                let go_back_to = |page| self.services.host.go_back_to(&format!("{}?", Link::new(page)));
                let has_gone_back = [link.game(), saves::rooms::NAME].into_iter().any(go_back_to);
                match (has_gone_back, id) {
                    (true, _) => {}
                    (false, Some(id)) => {
                        self.open(&link, false, |cx| Screen::resume(link.game(), &id, cx))?
                    }
                    (false, None) => self.open_link(link, Intent::Visit, false)?,
                }
            }
            Request::Visit(link) => self.open_link(link, Intent::Visit, true)?,
            Request::Replace(link) => self.open_link(link, Intent::Visit, false)?,
            Request::Start(link) => self.open_link(link, Intent::Start, false)?,
            Request::Practise(link) => self.open_link(link, Intent::Practise, true)?,
            Request::Resume(game, id) => {
                // Catching up with the game on screen is no new step in the history.
                let is_on_screen = self.screen.scene.saving().is_some_and(|saving| saving.id() == id);
                self.open(&Link::new(game), !is_on_screen, |cx| Screen::resume(game, &id, cx))?;
            }
            Request::OfferUndo => self.offer_undo(),
            Request::TakeBack => self.take_back(),
            Request::Restore(address) => {
                self.services.host.replace_address(&address);
                self.arrive(address);
            }
            Request::Reopen => self.arrive(self.address.clone()),
            Request::Help => self.overlay = Some(Overlay::Help { page: 0 }),
            Request::More => self.overlay = Some(Overlay::More),
            Request::Settings => self.overlay = Some(Overlay::Settings),
            Request::ChooseAnimal => self.overlay = Some(Overlay::Animal),
            Request::Backup => self.overlay = Some(Overlay::Backup),
            Request::Refresh => self.refresh(),
            Request::OpenLink => self.overlay = Some(Overlay::OpenLink { text: String::new() }),
            Request::Share => self.share_screen(),
            Request::ShareStart(link) => self.share(&link.to_string(), START_ADVICE),
            Request::ShareText(text) => self.overlay = Some(Overlay::ShareText(text)),
            Request::Copy(text) => self.services.host.copy(&text),
            Request::SaveFile(name, text) => crate::app::backup::save_file(&mut self.services, name, &text),
            Request::Send(text) => self.services.host.share(&text),
            Request::OpenSite(url) => self.services.host.open_site(&url),
            Request::FullScreen(on) => self.services.host.set_full_screen(on),
        }
        Ok(())
    }

    fn share_screen(&mut self) {
        let (link, advice) =
            match self.screen.scene.saving().map(|saving| (saving.shared_link(), saving.link())) {
                Some((shared, present)) if shared != present => (shared.to_string(), START_ADVICE),
                Some((_, present)) => (present.to_string(), SHARE_ADVICE),
                None => (
                    self.screen.scene.link().map_or(self.address.link.clone(), |link| link.to_string()),
                    SHARE_ADVICE,
                ),
            };
        self.share(&link, advice);
    }

    fn share(&mut self, link: &str, advice: Text) {
        self.overlay = Some(Overlay::Share { url: self.services.host.full_link(link), advice });
    }

    /// The browser has gone to another history entry, so the game that is left is saved without its address.
    pub(super) fn arrive(&mut self, address: Address) {
        self.write_save(true);
        let mut cx = self.services.context();
        let opened = Screen::arrive(&address, &mut cx);
        self.address = address;
        match opened {
            Ok(screen) => self.switch(screen),
            Err(OpenError::Absent(part)) => {
                let link = self.address.link.parse::<Link>().unwrap_or_default();
                self.put_off(Request::Reopen, Awaited::new(part, link.game()));
            }
            Err(OpenError::Refused(problem)) => {
                cx.notify(BAD_LINK.then(&problem));
                let menu = Screen::menu(&mut cx);
                self.show_address(Address { link: Link::default().to_string(), ..Address::default() });
                self.switch(menu);
            }
        }
    }

    fn open_link(&mut self, link: Link, intent: Intent, is_new_step: bool) -> Result<(), Awaited> {
        self.open(&link.clone(), is_new_step, |cx| Screen::open(link, intent, cx))
    }

    /// A link that fails leaves everything as it is, so that the player can correct it.
    fn open(
        &mut self,
        link: &Link,
        is_new_step: bool,
        open: impl FnOnce(&mut Context) -> Result<Screen, OpenError>,
    ) -> Result<(), Awaited> {
        self.waiting.drop_request();
        self.save(true);
        match open(&mut self.services.context()) {
            Ok(screen) => {
                let address = Address { link: link.to_string(), ..Address::default() };
                if is_new_step {
                    self.services.host.push_address(&address);
                    self.address = address;
                } else {
                    self.show_address(address);
                }
                self.switch(screen);
            }
            Err(OpenError::Absent(part)) => return Err(Awaited::new(part, link.game())),
            Err(OpenError::Refused(problem)) => self.services.context().notify(BAD_LINK.then(&problem)),
        }
        Ok(())
    }

    /// Gives a page the help, colour and tune of the game that it shows, which may change while it is open.
    pub(super) fn follow_game(&mut self) {
        let game =
            self.screen.scene.game().filter(|&game| self.screen.entry.is_none_or(|it| it.name != game));
        let part = game.and_then(|game| crate::games::part(game).ok());
        if let Some(entry) = part.and_then(|part| part.get(&*self.services.host).ok()) {
            (self.screen.entry, self.services.canvas.accent) = (Some(entry), entry.colour);
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Help { .. }));
        }
    }

    pub(super) fn switch(&mut self, screen: Screen) {
        self.waiting.change_screen(screen.entry);
        self.entrances += u32::from(screen.title != self.screen.title);
        let canvas = &mut self.services.canvas;
        canvas.accent = screen.entry.map_or(theme::LEAF, |entry| entry.colour);
        canvas.interaction.change_scene();
        self.back.change_scene();
        if screen.entry.or(self.screen.entry).is_none() {
            canvas.interaction.forget_scrolls();
        }
        (self.screen, self.overlay, self.notice, self.ribbon) = (screen, None, None, None);
        if let Some((saving, entry)) =
            self.screen.scene.saving().filter(|saving| saving.is_behind()).zip(self.screen.entry)
        {
            let latest = (Request::Resume(entry.name, saving.id().to_owned()), LATEST);
            self.notice = Some(Notice::new(PLAYED_ON, Some(latest), &canvas.clock));
        }
        self.evictor.forget();
        self.fit_ribbon();
        self.saving.is_at_rest = true;
    }
}
