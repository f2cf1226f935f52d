//! One frame after another: events in, scenes switched, games saved, the screen drawn.

use super::backup::{self, Import};
use super::notice::Notice;
use super::settings::{Change, Settings};
use super::sheets::{Overlay, SHARE_ADVICE, START_ADVICE};
use super::shelf;
use super::stage::Stage;
use crate::platform::Address;
use crate::play::text::texts;
use crate::play::{Link, Text};
use crate::ui::{Happening, Input, Request, Ui, sound, theme};

texts! {
    COPIED: "Copied.", "コピーしました。";
    NOT_COPIED: "It could not be copied here. Select it and copy it yourself.",
        "コピーできませんでした。文字を選んでコピーしてください。";
    BAD_LINK: "That link could not be opened.", "リンクを開けませんでした。";
    GONE: "The game is no longer saved here.", "そのゲームはもう保存されていません。";
}

pub struct Shell {
    ui: Ui,
    settings: Settings,
    stage: Stage,
    /// What the address bar shows.
    address: Address,
    overlay: Option<Overlay>,
    notice: Option<Notice>,
    /// Counts changes of scene, each of which fades in.
    entrances: u32,
    /// Whether the last frame left its saving to this one.
    owes_save: bool,
}

impl Shell {
    pub fn new(mut ui: Ui) -> Self {
        let (settings, stage) = (Settings::load(&mut ui.store), Stage::menu(&mut ui));
        Self {
            ui,
            settings,
            stage,
            address: Address::default(),
            overlay: None,
            notice: None,
            entrances: 0,
            owes_save: false,
        }
    }

    pub fn frame(&mut self) {
        let events = self.ui.begin_frame();
        self.apply_settings();
        let mut is_answer = false;
        for event in events {
            for happening in self.ui.interpret(event) {
                is_answer = matches!(happening, Happening::Input(_));
                self.handle(happening);
                self.grant_requests();
            }
        }
        self.stage.scene.update(&mut self.ui);
        self.grant_requests();
        // The frame that answers a touch has enough to do, so it leaves the saving to the next.
        let (owed, asked) = (self.owes_save, self.ui.take_unsaved());
        self.owes_save = asked && is_answer && !owed;
        if self.owes_save {
            self.ui.wake_in(0.0);
        } else if asked || owed {
            self.save();
        }
        self.draw();
    }

    fn apply_settings(&mut self) {
        self.ui.prefer(self.settings.on(&self.ui.device));
    }

    fn handle(&mut self, happening: Happening) {
        match happening {
            Happening::Input(input) => self.input(&input),
            Happening::Key(key) => {
                let covered = self.ui.is_covered();
                if !covered && self.stage.scene.key(&key, &mut self.ui) {
                    return;
                }
                if !covered && key.down && key.shift && key.name == "Slash" && self.stage.entry.is_some() {
                    self.ui.request(Request::Help);
                } else {
                    self.ui.navigate(&key).inspect(|input| self.input(input));
                }
            }
            Happening::Interrupted => self.stage.scene.interrupt(&mut self.ui),
            Happening::Hidden => self.ui.autosave(),
            Happening::Arrived(address) => {
                // The address bar has moved on already, so only the shelf is brought up to date.
                self.shelve();
                let stage = Stage::arrive(&address, &mut self.ui);
                self.address = address;
                match stage {
                    Ok(stage) => self.switch(stage),
                    Err(problem) => {
                        let menu = Stage::menu(&mut self.ui);
                        self.switch(menu);
                        self.show_address(Address { link: Link::default().to_string(), record: None });
                        self.ui.notify(BAD_LINK.then(&problem));
                    }
                }
            }
            Happening::Copied(copied) => self.ui.notify(if copied { COPIED } else { NOT_COPIED }),
            Happening::Picked(text) => match Import::check(text.as_deref(), &mut self.ui) {
                Ok(import) => (self.overlay, self.notice) = (Some(Overlay::Import(import)), None),
                Err(problem) => self.ui.notify(problem),
            },
        }
    }

    fn input(&mut self, input: &Input) {
        let (ui, entry) = (&mut self.ui, self.stage.entry);
        self.overlay.take_if(|overlay| !overlay.input(input, entry, ui));
        if let Some(change) = input.tapped::<Change>() {
            self.settings = Settings::change(&mut self.ui.store, change);
            self.apply_settings();
            self.ui.play(sound::TICK);
        } else if let Some(control) = input.tapped() {
            self.ui.play(sound::TICK);
            match control {
                backup::Control::Export => {
                    self.save();
                    backup::export(&mut self.ui);
                }
                backup::Control::Pick => backup::pick(&mut self.ui),
                backup::Control::Confirm => self.import(),
            }
        } else if let Some(request) = input.tapped::<Request>() {
            self.ui.play(sound::TICK);
            self.ui.request(request);
        } else {
            self.stage.scene.input(input, &mut self.ui);
        }
    }

    fn import(&mut self) {
        let Some(Overlay::Import(import)) = self.overlay.take() else { return };
        import.carry_out(&mut self.ui);
        self.settings = Settings::load(&mut self.ui.store);
        self.apply_settings();
        // A game plays on, but a page shows what is saved.
        if self.stage.entry.is_none()
            && let Ok(stage) = Stage::arrive(&self.address, &mut self.ui)
        {
            self.switch(stage);
        }
    }

    fn grant_requests(&mut self) {
        for request in self.ui.take_requests() {
            // The player has moved on, and a message would lie over what they asked for.
            self.notice = None;
            match request {
                Request::Home => {
                    self.save();
                    self.ui.host.go_home();
                }
                Request::Visit(link) => self.open(&link, true, |ui| Stage::visit(&link, ui)),
                Request::Start(link) => self.open(&link, false, |ui| Stage::start(&link, ui)),
                Request::Resume(game, id) => {
                    self.open(&Link::new(game), true, |ui| Stage::resume(game, &id, ui).ok_or(GONE))
                }
                Request::Help => self.overlay = Some(Overlay::Help { page: 0 }),
                Request::More => self.overlay = Some(Overlay::More),
                Request::Settings => self.overlay = Some(Overlay::Settings),
                Request::Tell(text) => self.overlay = Some(Overlay::Tell(text)),
                Request::Backup => self.overlay = Some(Overlay::Backup),
                Request::OpenLink => self.overlay = Some(Overlay::OpenLink { text: String::new() }),
                Request::ShareLink(link) => {
                    let url = self.ui.host.full_link(&link.to_string());
                    self.overlay = Some(Overlay::Share { url, advice: START_ADVICE });
                }
                Request::Share => {
                    let link = self
                        .stage
                        .scene
                        .save()
                        .map_or(self.address.link.clone(), |save| save.link.to_string());
                    self.overlay =
                        Some(Overlay::Share { url: self.ui.host.full_link(&link), advice: SHARE_ADVICE });
                }
            }
        }
    }

    /// A link that fails leaves everything as it is, so that the player can correct it.
    fn open(&mut self, link: &Link, new_step: bool, stage: impl FnOnce(&mut Ui) -> Result<Stage, Text>) {
        self.save();
        match stage(&mut self.ui) {
            Ok(stage) => {
                let address = Address { link: link.to_string(), record: None };
                if new_step {
                    self.ui.host.push_address(&address);
                    self.address = address;
                } else {
                    self.show_address(address);
                }
                self.switch(stage);
            }
            Err(problem) => self.ui.notify(BAD_LINK.then(&problem)),
        }
    }

    fn switch(&mut self, stage: Stage) {
        if stage.title != self.stage.title {
            self.entrances += 1;
        }
        self.ui.accent = stage.entry.map_or(theme::LEAF, |entry| entry.colour);
        self.ui.is_borrowed = stage.borrowed;
        (self.stage, self.overlay, self.notice, self.ui.onward) = (stage, None, None, None);
        self.ui.change_scene();
        self.ui.autosave();
    }

    /// Puts the game on the shelf and returns its address.
    fn shelve(&mut self) -> Option<Address> {
        let save = self.stage.scene.save()?;
        // A game taken back to its start is the player's own from then on.
        self.ui.is_borrowed &= save.whole().actions().next().is_some();
        self.ui.onward = self.stage.attempt.as_ref().and_then(|attempt| attempt.follow(&save, &mut self.ui));
        let (link, now, ui) = (save.link.to_string(), self.ui.now(), &mut self.ui);
        self.stage.record =
            shelf::put(&mut ui.store, self.stage.record.take(), save, ui.is_borrowed, now, &mut ui.rng);
        Some(Address { link, record: self.stage.record.as_ref().map(|record| record.id.clone()) })
    }

    fn save(&mut self) {
        if let Some(address) = self.shelve() {
            self.show_address(address);
        }
    }

    fn show_address(&mut self, address: Address) {
        if address != self.address {
            self.ui.host.replace_address(&address);
            self.address = address;
        }
    }

    fn draw(&mut self) {
        let Self { ui, stage, .. } = self;
        ui.begin_drawing();
        stage.scene.draw(ui);
        if let Some(overlay) = &self.overlay {
            overlay.draw(ui, stage.entry, &*stage.scene, self.settings);
        }
        let (screen, paper) = (ui.screen, ui.theme.paper);
        let shown = ui.entrance(("scene", self.entrances), 0.22);
        ui.fill(screen, 0.0, paper.with_alpha(1.0 - shown));

        ui.show_focus();

        if let Some(text) = ui.take_notice() {
            self.notice = Some(Notice::new(text, ui));
        }
        self.notice.take_if(|notice| notice.has_passed(ui));
        let lesson =
            self.overlay.as_ref().zip(stage.entry).and_then(|(overlay, entry)| overlay.lesson(entry));
        let mut status = lesson.unwrap_or_else(|| stage.scene.status());
        if let Some(notice) = &self.notice {
            notice.draw(ui);
            status = notice.text.then(&status);
        }
        ui.end_frame(&stage.title, &status);
    }
}
