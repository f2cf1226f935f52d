//! What scenes are made of: drawing, gestures, widgets, motion, sound and saves.

mod events;
pub mod feats;
mod focus;
mod geometry;
mod gesture;
mod key;
mod motion;
mod outline;
mod paint;
mod scene;
pub mod sound;
mod stopwatch;
mod store;
mod target;
mod task;
pub mod theme;
mod widgets;
pub mod words;

use std::hash::Hash;
use std::ops::{Deref, DerefMut};

pub use macroquad::color::Color;
pub use macroquad::math::{Affine2, Quat, Rect, Vec2, Vec3, vec2, vec3};

pub use crate::platform::Key;
use crate::platform::{self, Device, Disk, Host, Outline};
use crate::play::{Rng, Text};
pub use events::Happening;
pub use geometry::{Cut, about, around, square};
pub use gesture::{Gesture, Input};
use key::key_of;
pub use paint::{Art, Ink, Painter, Pen};
pub use scene::{Entry, Lesson, Progress, Request, Save, Scene};
pub use stopwatch::Stopwatch;
#[cfg(test)]
pub use store::Memory;
pub use store::Store;
pub use target::Target;
pub use task::Task;
use theme::Theme;
pub use widgets::*;

/// The least width and height of a button.
pub const TOUCH: f32 = 44.0;

/// On a screen larger than this both ways, everything grows in proportion.
const ROOMY: Vec2 = vec2(1100.0, 740.0);

/// On a screen narrower or lower than this, everything shrinks in proportion, so no layout runs out of room.
const CRAMPED: f32 = 260.0;

/// The player's settings, with the device's preferences filled in.
#[derive(Clone, Copy)]
pub struct Preferences {
    pub language: crate::play::Language,
    pub theme: Theme,
    pub sound: bool,
    pub reduced_motion: bool,
}

/// A scene's whole view of the world. It dereferences to the [`Painter`].
pub struct Ui {
    pub theme: Theme,
    /// The colour of the open game.
    pub accent: Color,
    pub store: Store,
    /// For what need not be repeatable: new seeds, ids, confetti.
    pub rng: Rng,
    pub host: Host,
    pub device: Device,
    /// The whole screen.
    pub screen: Rect,
    /// The screen without notches and system bars.
    pub safe: Rect,
    /// How the two players' gamepads are tilted, from -1 to 1 each way.
    pub sticks: [Vec2; 2],
    /// Takes the place of the main button on a result, when the shell has somewhere to lead on to.
    pub onward: Option<Button>,
    /// Whether some of the open game's actions came in a link. Such a game earns no record, medal or star.
    pub is_borrowed: bool,
    painter: Painter,
    /// CSS pixels in a layout unit.
    zoom: f32,
    sound: bool,
    motion: motion::Motion,
    gestures: gesture::Gestures,
    focus: focus::Focus,
    scrolls: widgets::Scrolls,
    /// While events are handled, those of the last frame.
    targets: Vec<Target>,
    /// What Escape presses while a sheet covers the scene.
    dismiss: Option<target::Handle>,
    was_covered: bool,
    mouse: Option<Vec2>,
    /// How far the wheel has turned in this frame outside any scrolling area.
    wheel: f32,
    described: Outline,
    requests: Vec<Request>,
    notice: Option<Text>,
    unsaved: bool,
}

impl Deref for Ui {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl DerefMut for Ui {
    fn deref_mut(&mut self) -> &mut Painter {
        &mut self.painter
    }
}

/// For scenes.
impl Ui {
    pub fn target(&mut self, mut target: Target) {
        target.scroller = self.scrolls.enclosing();
        // Two buttons may do the same thing, but each needs an id of its own.
        while self.targets.iter().any(|other| other.handle.id == target.handle.id) {
            target.handle.id = target.handle.id.wrapping_add(1);
        }
        self.targets.push(target);
    }

    /// Lets screen readers read some words that are drawn in `rect`.
    pub fn announce(&mut self, rect: Rect, text: Text) {
        self.target(Target::words(("words", self.targets.len()), rect, text));
    }

    /// Whether a pointer is pressing this control.
    pub fn is_pressed(&self, control: impl Hash + 'static) -> bool {
        self.gestures.is_pressing(key_of(&control) as u32)
    }

    /// Where the mouse is, unless a finger or the keyboard is in use.
    pub fn mouse(&self) -> Option<Vec2> {
        self.mouse.filter(|_| !self.focus.visible)
    }

    /// How far the wheel has turned since the last frame, in CSS pixels, down being positive.
    pub fn wheel(&self) -> f32 {
        self.wheel
    }

    /// The control that the keyboard is on, if it is of this type. Ask before drawing begins.
    pub fn focused<C: Clone + 'static>(&self) -> Option<C> {
        self.focus.target(&self.targets).filter(|_| self.focus.visible)?.handle.get()
    }

    /// Whether a sheet lay over the scene in the last frame.
    pub fn is_covered(&self) -> bool {
        self.dismiss.is_some()
    }

    /// Draws moved, scaled or turned. Targets stay where they are declared.
    pub fn moved(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.layered(paint::Layer { transform: self.layer.transform * transform, ..self.layer }, draw);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.layered(paint::Layer { opacity: self.layer.opacity * opacity, ..self.layer }, draw);
    }

    /// Draws only inside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let [a, b] = [rect.at(0.0, 0.0), rect.at(1.0, 1.0)]
            .map(|corner| self.layer.transform.transform_point2(corner));
        let rect = around(a.midpoint(b), (b - a).abs());
        let clip = self.layer.clip.map_or(rect, |outer| outer.intersect(rect).unwrap_or_default());
        self.layered(paint::Layer { clip: Some(clip), ..self.layer }, draw);
    }

    fn layered(&mut self, layer: paint::Layer, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.layer, layer);
        draw(self);
        self.layer = before;
    }

    /// The shadow of something that lies `height` above the page.
    pub fn shadow(&mut self, rect: Rect, radius: f32, height: f32) {
        let colour = self.theme.shadow;
        self.glow(rect.offset(vec2(0.0, height * 0.6)), radius + height / 2.0, height * 1.2, colour);
    }

    pub fn play(&mut self, sound: sound::Sound) {
        self.play_higher(sound, 0.0);
    }

    pub fn play_higher(&mut self, sound: sound::Sound, semitones: f32) {
        if self.sound {
            self.host.play(sound.id(), (semitones / 12.0).exp2(), move || sound.samples());
        }
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
        self.wake_in(0.0);
    }

    /// Shows a passing message that blocks nothing.
    pub fn notify(&mut self, message: impl Into<Text>) {
        self.notice = Some(message.into());
        self.wake_in(0.0);
    }

    /// Has the scene saved, and the address bar updated, in this frame or the next.
    pub fn autosave(&mut self) {
        self.unsaved = true;
    }
}

/// For the shell, in the order in which a frame calls them.
impl Ui {
    pub fn new(host: Host) -> Self {
        Self {
            theme: Theme::LIGHT,
            accent: theme::LEAF,
            store: Store::new(Disk::open()),
            rng: Rng::new(platform::now().to_bits()),
            device: host.device(),
            host,
            screen: Rect::default(),
            safe: Rect::default(),
            sticks: [Vec2::ZERO; 2],
            onward: None,
            is_borrowed: false,
            painter: Painter::new(),
            zoom: 1.0,
            sound: true,
            motion: motion::Motion::default(),
            gestures: gesture::Gestures::default(),
            focus: focus::Focus::default(),
            scrolls: widgets::Scrolls::default(),
            targets: Vec::new(),
            dismiss: None,
            was_covered: false,
            mouse: None,
            wheel: 0.0,
            described: Outline::default(),
            requests: Vec::new(),
            notice: None,
            unsaved: false,
        }
    }

    /// Reads the clock and the screen, and returns what has happened since the last frame.
    pub fn begin_frame(&mut self) -> Vec<platform::Event> {
        self.motion.begin(platform::now());
        if let Some(device) = self.host.changed_device() {
            self.device = device;
        }
        self.wheel = 0.0;
        let css = pixels() / self.device.density;
        self.zoom = (css.max_element() / ROOMY.x).min(css.min_element() / ROOMY.y).max(1.0);
        self.zoom = self.zoom.min(css.min_element() / CRAMPED);
        let screen = Rect::new(0.0, 0.0, css.x / self.zoom, css.y / self.zoom);
        let [top, right, bottom, left] = self.device.insets.map(|inset| inset / self.zoom);
        self.safe = Rect::new(left, top, screen.w - left - right, screen.h - top - bottom);
        let mut events = self.host.events();
        // What a finger holds is no longer under it.
        if std::mem::replace(&mut self.screen, screen) != screen {
            events.insert(0, platform::Event::Interrupted);
        }
        events
    }

    pub fn prefer(&mut self, preferences: Preferences) {
        Preferences {
            language: self.painter.language,
            theme: self.theme,
            sound: self.sound,
            reduced_motion: self.motion.reduced,
        } = preferences;
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    pub fn take_notice(&mut self) -> Option<Text> {
        [self.notice.take(), self.store.take_notice()]
            .into_iter()
            .flatten()
            .reduce(|first, next| first.then(&next))
    }

    /// Forgets the touches and targets of a scene that has gone.
    pub fn change_scene(&mut self) {
        self.gestures.cancel_all();
        self.focus.clear();
        self.targets.clear();
        self.dismiss = None;
    }

    pub fn begin_drawing(&mut self) {
        self.targets.clear();
        self.was_covered = self.dismiss.take().is_some();
        self.scrolls.begin();
        self.painter.begin(pixels(), self.zoom * self.device.density, self.theme.paper);
    }

    pub fn end_frame(&mut self, title: &Text, status: &Text) {
        // A scene that stands still under a sheet learns only in the next frame that it has closed.
        if self.was_covered && !self.is_covered() {
            self.wake_in(0.0);
        }

        self.painter.end();
        self.describe(title, status);
        self.host.rest(self.motion.wake, !self.gestures.is_idle());
    }
}

fn pixels() -> Vec2 {
    Vec2::from(macroquad::miniquad::window::screen_size()).max(Vec2::ONE)
}
