//! One frame after another: events in, the scene updated and saved, the screen drawn.

mod back;
mod keeping;
mod key_repeat;
mod navigation;
mod saving;
mod sounds;
mod undo;
mod waiting;

use super::backup::{Import, looks_like_one};
use super::notice::Notice;
use super::ribbon;
use super::screen::Screen;
use super::services::{Services, formats};
use super::settings::{Change, Settings};
use super::sheets::{Control, Overlay};
use crate::platform::{Address, Device, Event, Host};
use crate::play::saves::{Evictor, Storage, merge_other_tabs};
use crate::play::text::texts;
use crate::play::{Standing, Text};
use crate::ui::paint::Renderer;
use crate::ui::{Cut, Handle, Input, Key, Message, Rect, Request, Ui, cast, sound};

texts! {
    COPIED: "Copied.", "コピーしました。";
    NOT_COPIED: "It could not be copied here. Select it and copy it yourself.",
        "コピーできませんでした。文字を選んでコピーしてください。";
}

/// The whole program but its window, storage and painting, which it is given.
pub struct Shell {
    services: Services,
    device: Device,
    settings: Settings,
    screen: Screen,
    /// What the history entry holds.
    address: Address,
    overlay: Option<Overlay>,
    notice: Option<Notice>,
    ribbon: Option<Standing>,
    /// The screen without notches and system bars, which the ribbon and the scene share.
    safe: Rect,
    /// Counts changes of scene, each of which fades in.
    entrances: u32,
    back: back::BackState,
    evictor: Evictor,
    saving: saving::SavingState,
    sound: sounds::SoundState,
    moment: keeping::Moment,
    waiting: waiting::Waiting,
}

impl Shell {
    pub fn new(host: Box<dyn Host>, storage: impl Storage + 'static, renderer: Box<dyn Renderer>) -> Self {
        let mut services = Services::new(host, storage, renderer);
        Self {
            device: services.host.device(),
            settings: Settings::load(&mut services.store),
            services,
            screen: Screen::blank(),
            address: Address::default(),
            overlay: None,
            notice: None,
            ribbon: None,
            safe: Rect::default(),
            entrances: 0,
            back: back::BackState::default(),
            evictor: Evictor::default(),
            saving: saving::SavingState::default(),
            sound: sounds::SoundState::default(),
            moment: keeping::Moment::default(),
            waiting: waiting::Waiting::default(),
        }
    }

    pub fn frame(&mut self) {
        for event in self.begin_frame() {
            let canvas = &mut self.services.canvas;
            for message in canvas.interaction.interpret(event, &mut canvas.clock) {
                self.handle(message);
                self.grant_requests();
            }
        }
        self.repeat_held_key();
        self.follow_parts();
        self.screen.scene.update(&mut self.services.context());
        // A scene that is drawn has always been updated, even one that an update has just opened.
        if self.grant_requests() {
            self.screen.scene.update(&mut self.services.context());
        }
        self.follow_game();
        self.save_what_is_due();
        self.look_after_saves();
        self.draw();
        self.end_frame();
    }

    /// Reads the clock and the screen, and returns what has happened since the last frame.
    fn begin_frame(&mut self) -> Vec<Event> {
        let Services { host, canvas, store, .. } = &mut self.services;
        if let Some(device) = host.changed_device() {
            self.device = device;
        }
        let is_resized = canvas.begin_frame(host.monotonic(), host.screen_size().into(), &self.device);
        store.set_now((host.now() * 1000.0) as u64);
        if store.has_refused() {
            merge_other_tabs(store, &formats());
        }
        let mut events = host.events();
        canvas.interaction.input_time = host.input_time();
        // What a finger holds is no longer under it.
        if is_resized {
            events.insert(0, Event::Interrupted);
        }
        self.safe = canvas.safe;
        self.settings.apply(&self.device, canvas);
        self.fit_ribbon();
        events
    }

    fn end_frame(&mut self) {
        self.services.canvas.interaction.show_targets(self.services.host.input_time());
        self.catch_back_over_sheets();
        if self.wanted_ribbon() != self.ribbon {
            self.services.canvas.wake_in(0.0);
        }
        self.make_sounds();
        let Services { host, canvas, .. } = &mut self.services;
        host.rest(canvas.clock.next_frame(), canvas.interaction.is_touched());
    }

    fn wanted_ribbon(&mut self) -> Option<Standing> {
        ribbon::follow(self.ribbon.as_ref(), self.screen.scene.saving()?)
    }

    /// Leaves the scene the part of the screen that the ribbon does not need.
    fn fit_ribbon(&mut self) {
        self.ribbon = self.wanted_ribbon();
        self.services.canvas.safe = self.safe;
        self.services.canvas.safe.cut_top(self.ribbon.as_ref().map_or(0.0, |_| ribbon::HEIGHT));
    }

    fn handle(&mut self, message: Message) {
        match message {
            Message::Input(input) => self.input(&input),
            Message::Key(key) => self.key(&key),
            Message::Interrupted => {
                self.services.outbox.held_key = None;
                self.screen.scene.interrupt(&mut self.services.context());
                self.saving.is_at_rest = true;
            }
            Message::Hidden => (self.saving.is_at_rest, self.services.outbox.held_key) = (true, None),
            Message::StorageChanged => self.refresh(),
            Message::Arrived(address) => self.arrive(address),
            Message::Back => self.close_sheet_for_back(),
            Message::Copied(copied) => {
                self.services.context().notify(if copied { COPIED } else { NOT_COPIED })
            }
            Message::Picked(text) => self.take_text(text.as_deref()),
            Message::Pasted(text) => self.take_paste(&text),
        }
    }

    /// Opens what has been pasted, dropped or picked. The text is missing if its file was over the limit.
    fn take_text(&mut self, text: Option<&str>) {
        let found = text.filter(|text| !looks_like_one(text)).map(|text| crate::games::read_text(text, None));
        let wants_backup = matches!(self.overlay, Some(Overlay::Backup | Overlay::Keeping(_)));
        match found {
            Some(Ok(found)) => self.services.context().open_found(found),
            Some(Err(problem)) if !wants_backup => self.services.context().notify(problem),
            _ => match Import::check(text) {
                Ok(import) => (self.overlay, self.notice) = (Some(Overlay::Import(import)), None),
                Err(problem) => self.services.context().notify(super::backup::refusal(problem)),
            },
        }
    }

    fn key(&mut self, key: &Key) {
        if self.follow_held_key(key) {
            return;
        }
        (self.saving.has_had_input, self.sound.has_had_gesture) = (true, true);
        let is_covered = self.services.canvas.interaction.is_covered();
        self.services.canvas.interaction.note_key(key);
        if self.undo_by_key(key) {
            return;
        }
        if !is_covered && self.screen.scene.key(key, &mut self.services.context()) {
            return self.withdraw_undo();
        }
        if !is_covered && key.down && key.shift && key.name == "Slash" && self.screen.entry.is_some() {
            self.services.context().request(Request::Help);
        } else if let Some(input) = self.services.canvas.interaction.navigate(key) {
            self.input(&input);
        }
    }

    /// Hands an input to whoever declared its target: the shell's sheets, the shell itself, or the scene.
    fn input(&mut self, input: &Input<Handle>) {
        (self.saving.has_had_input, self.sound.has_had_gesture) = (true, true);
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::More) && input.is_tap());
        match (input.control.get::<Control>(), input.control.get::<Request>()) {
            (Some(Control::Scene(control)), _) => {
                self.screen.scene.input(&input.with(control), &mut self.services.context())
            }
            (Some(control), _) => self.sheet_input(&input.with(control)),
            (_, Some(request)) if input.is_tap() => {
                let mut cx = self.services.context();
                cx.play(sound::TICK);
                cx.request(request);
            }
            (_, Some(_)) => {}
            _ => {
                self.screen.scene.input(input, &mut self.services.context());
                self.withdraw_undo();
            }
        }
    }

    fn sheet_input(&mut self, input: &Input<Control>) {
        match (input.tapped(), &self.overlay) {
            (Some(Control::Setting(change)), _) => {
                self.settings = Settings::change(&mut self.services.store, change);
                self.settings.apply(&self.device, &mut self.services.canvas);
                if let Change::Vibration(true) = change {
                    self.services.context().vibrate(sound::Vibration::Thump);
                }
                if let Change::Animal(animal) = change {
                    return self.services.context().play(cast::voice(animal, cast::Moment::Greeting));
                }
            }
            (Some(Control::Export), _) => {
                self.save(true);
                super::backup::export(&mut self.services);
            }
            (Some(Control::Keeping(action)), _) => self.keeping_input(action),
            (Some(Control::Open), Some(Overlay::OpenLink { text })) if looks_like_one(text) => {
                self.take_text(Some(&text.clone()))
            }
            (Some(Control::PickFile), _) => super::backup::pick(&mut self.services),
            (Some(Control::Import), Some(Overlay::Import(_))) => {
                self.save(true);
                if let Some(Overlay::Import(import)) = self.overlay.take() {
                    import.carry_out(&mut self.services);
                }
                self.refresh();
            }
            _ => {
                self.overlay.take_if(|overlay| !overlay.input(input, self.screen.entry, &mut self.services));
                return;
            }
        }
        self.services.context().play(sound::TICK);
    }

    /// Reads afresh whatever another tab or an import may have changed.
    fn refresh(&mut self) {
        self.evictor.forget();
        self.settings = Settings::load(&mut self.services.store);
        self.settings.apply(&self.device, &mut self.services.canvas);
        if let Some(saving) = self.screen.scene.saving() {
            saving.refresh(&mut self.services.store);
        }
        self.screen.scene.refresh(&mut self.services.context());
    }

    fn draw(&mut self) {
        let Services { host, canvas, store, outbox, .. } = &mut self.services;
        let Screen { scene, entry, title } = &self.screen;
        let news = [outbox.notice.take(), store.take_notice().map(Text::from)];
        if let Some(text) = news.into_iter().flatten().reduce(|first, next| first.then(&next)) {
            self.notice = Some(Notice::new(text, None, &canvas.clock));
        }
        self.notice.take_if(|notice| notice.has_passed(&canvas.clock));

        canvas.begin_drawing();
        if let Some(standing) = &self.ribbon {
            ribbon::draw(canvas, standing, Rect { h: ribbon::HEIGHT, ..self.safe });
        }
        scene.draw(canvas);
        let ui = &mut Ui::new(canvas, &Handle::new);
        if let Some(overlay) = &self.overlay {
            overlay.draw(ui, *entry, &**scene, self.settings, &self.device);
        }
        let (screen, paper) = (ui.screen, ui.theme.paper);
        let shown = ui.entrance(("scene", self.entrances), 0.22);
        ui.fill(screen, 0.0, paper.with_alpha(1.0 - shown));
        self.notice.as_ref().inspect(|notice| notice.draw(ui, scene.kept_clear()));
        self.waiting.draw(canvas);
        canvas.show_focus();
        canvas.end_drawing();

        let lesson = self.overlay.as_ref().zip(*entry).and_then(|(overlay, entry)| overlay.lesson(entry));
        let status = self.waiting.status().or(lesson).unwrap_or_else(|| scene.status());
        let status = self.notice.as_ref().map_or(status.clone(), |notice| notice.text.then(&status));
        canvas.describe(title, &status, &mut **host);
    }
}
