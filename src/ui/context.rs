//! What a scene may read and ask for while it changes its state.

use std::ops::Deref;

use super::interaction::Interaction;
use super::sound::{Sound, Vibration};
use super::{Canvas, Clock, Control, Key, Rect, Request, Vec2};
use crate::platform::{AbsentPart, Host, Network, Part};
use crate::play::{Animal, Day, Found, Language, Link, Rng, Store, Text};

/// What a scene has asked for in this frame. The shell empties it.
#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    /// Each with the semitones by which it is raised.
    pub sounds: Vec<(Sound, f32)>,
    pub vibration: Option<Vibration>,
    pub notice: Option<Text>,
    /// Unlike the rest, this stays until the key is released.
    pub held_key: Option<HeldKey>,
}

/// A key that the shell repeats for a scene.
pub struct HeldKey {
    pub key: Key,
    /// The time of the next repeat, and the seconds between repeats.
    pub due: f64,
    pub interval: f64,
}

/// [`crate::games::read_text`], which a game may not import.
pub type ReadText = fn(&str, Option<&str>) -> Result<Found, Text>;

/// It dereferences to the frame's [`Clock`].
pub struct Context<'a> {
    pub store: &'a mut Store,
    /// For what need not be repeatable: new seeds, confetti.
    pub rng: &'a mut Rng,
    /// The whole screen.
    pub screen: Rect,
    /// The part of the screen that the scene lays itself out in.
    pub safe: Rect,
    pub language: Language,
    /// The animal that the player has picked to be.
    pub animal: Animal,
    clock: &'a Clock,
    interaction: &'a Interaction,
    host: &'a dyn Host,
    outbox: &'a mut Outbox,
    read_text: ReadText,
}

impl Deref for Context<'_> {
    type Target = Clock;

    fn deref(&self) -> &Clock {
        self.clock
    }
}

impl<'a> Context<'a> {
    pub(crate) fn new(
        canvas: &'a Canvas,
        host: &'a dyn Host,
        store: &'a mut Store,
        rng: &'a mut Rng,
        outbox: &'a mut Outbox,
        read_text: ReadText,
    ) -> Self {
        let Canvas { screen, safe, clock, interaction, .. } = canvas;
        Self {
            store,
            rng,
            screen: *screen,
            safe: *safe,
            language: canvas.language,
            animal: canvas.animal,
            clock,
            interaction,
            host,
            outbox,
            read_text,
        }
    }

    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
        self.wake_in(0.0);
    }

    /// Shows a passing message that blocks nothing.
    pub fn notify(&mut self, message: impl Into<Text>) {
        self.outbox.notice = Some(message.into());
        self.wake_in(0.0);
    }

    /// Says why a move was refused, if it was tried by keyboard. A finger or a mouse sees what it may do.
    pub fn explain_to_keys(&mut self, reason: impl Into<Text>) {
        if self.interaction.visible_focus().is_some() {
            self.notify(reason);
        }
    }

    /// Finds what a pasted text holds. `expected` is the game whose sheet it was pasted into.
    pub fn read_text(&self, text: &str, expected: Option<&str>) -> Result<Found, Text> {
        (self.read_text)(text, expected)
    }

    /// Tells the player of anything that was left out of a text or changed in it.
    pub fn remark_on(&mut self, found: &Found) {
        if let Some(remarks) = super::words::join(found.remarks.iter().cloned()) {
            self.notify(remarks);
        }
    }

    /// Opens what a text holds, as a new step in the history.
    pub fn open_found(&mut self, found: Found) {
        self.remark_on(&found);
        self.request(Request::Visit(found.link));
    }

    /// Has a key that has just gone down repeat at this pace, in seconds, and not at the system's.
    pub fn repeat_key(&mut self, key: &Key, delay: f64, interval: f64) {
        self.outbox.held_key = Some(HeldKey { key: key.clone(), due: self.now() + delay, interval });
    }

    pub fn play(&mut self, sound: Sound) {
        self.play_higher(sound, 0.0);
    }

    pub fn play_higher(&mut self, sound: Sound, semitones: f32) {
        self.outbox.sounds.push((sound, semitones));
    }

    /// Only for what happens in a game that somebody here is playing, and not in one that is watched.
    pub fn vibrate(&mut self, vibration: Vibration) {
        self.outbox.vibration = self.outbox.vibration.max(Some(vibration));
    }

    /// It follows the device's clock and time zone, even backwards.
    pub fn today(&self) -> Day {
        Day::at(self.host.local_time())
    }

    /// Asks for a frame when the day changes.
    pub fn wake_at_midnight(&self) {
        self.wake_in(Day::seconds_left(self.host.local_time()));
    }

    /// What to add to a save's time stamp to get the time on the player's own calendar.
    pub fn seconds_ahead_of_utc(&self) -> f64 {
        ((self.host.local_time() - self.host.now()) / 60.0).round() * 60.0
    }

    /// A link as somebody else can open it.
    pub fn full_link(&self, link: &Link) -> String {
        self.host.full_link(&link.to_string())
    }

    /// Whether the device has a share sheet.
    pub fn can_send(&self) -> bool {
        self.host.device().shares
    }

    /// What a part of the program holds. If the part has not come, this has it fetched.
    pub fn part<T>(&self, part: &Part<T>) -> Result<&'static T, AbsentPart> {
        part.get(self.host)
    }

    /// Opens the way to the relays. A room calls this once and keeps the result.
    pub fn network(&self) -> Box<dyn Network> {
        self.host.network()
    }

    /// Whether a sheet lay over the scene in the last frame.
    pub fn is_covered(&self) -> bool {
        self.interaction.is_covered()
    }

    /// Whether there is a keyboard or a gamepad to play with. On a phone or tablet, one must have been used.
    pub fn has_keys(&self) -> bool {
        self.interaction.has_keys
    }

    /// Where the mouse is, unless a finger or the keyboard is in use.
    pub fn mouse(&self) -> Option<Vec2> {
        self.interaction.mouse()
    }

    /// How far the wheel has turned since the last frame, in CSS pixels, down being positive.
    pub fn wheel(&self) -> f32 {
        self.interaction.wheel
    }

    /// How the two players' gamepads are tilted, from -1 to 1 each way.
    pub fn sticks(&self) -> [Vec2; 2] {
        self.interaction.sticks
    }

    /// The control that the keyboard is on. `C` must be the scene's own [`super::Scene::Control`].
    pub fn focused<C: Control>(&self) -> Option<C> {
        self.interaction.visible_focus()?.control.get()
    }

    /// The monotonic clock at this very moment, for keeping work within a frame.
    pub(super) fn system_time(&self) -> f64 {
        self.host.monotonic()
    }
}
