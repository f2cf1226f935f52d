//! What everything is drawn on.

use std::hash::Hash;
use std::ops::{Deref, DerefMut};

use super::id::id_of;
use super::interaction::Interaction;
use super::paint::{Layer, Painter, Renderer};
use super::theme::{self, Theme};
use super::tweens::Tweens;
use super::{Affine2, Clock, Color, Rect, Target, Vec2, vec2};
use crate::platform::Device;
use crate::play::{Animal, Text};

/// On a screen larger than this both ways, everything grows. It grows by the square root, because a
/// browser zooms in by making the screen smaller in CSS pixels, and growth in proportion would undo just that.
const ROOMY: Vec2 = vec2(1100.0, 740.0);

/// On a screen narrower or lower than this, everything shrinks in proportion, so no layout runs out of room.
const CRAMPED: f32 = 260.0;

/// Shapes, pictures and words, with the theme and the time to draw them by. It dereferences to the [`Painter`].
pub struct Canvas {
    pub theme: Theme,
    /// The colour of the open game.
    pub accent: Color,
    /// The animal that the player has picked to be.
    pub animal: Animal,
    /// The whole screen.
    pub screen: Rect,
    /// The screen without notches, system bars and the shell's ribbon.
    pub safe: Rect,
    pub(crate) clock: Clock,
    pub(crate) interaction: Interaction,
    painter: Painter,
    tweens: Tweens,
}

impl Deref for Canvas {
    type Target = Painter;

    fn deref(&self) -> &Painter {
        &self.painter
    }
}

impl DerefMut for Canvas {
    fn deref_mut(&mut self) -> &mut Painter {
        &mut self.painter
    }
}

impl Canvas {
    /// Lets screen readers read some words that are drawn in `rect`.
    pub fn announce(&mut self, rect: Rect, text: Text) {
        self.interaction.declare(Target::words(self.interaction.targets.len(), rect, text));
    }

    /// Draws moved, scaled or turned. Targets stay where they are declared.
    pub fn moved(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        self.layered(self.layer.moved(transform), draw);
    }

    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.layered(self.layer.faded(opacity), draw);
    }

    /// Draws only inside `rect`.
    pub fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        self.layered(self.layer.clipped(rect), draw);
    }

    fn layered(&mut self, layer: Layer, draw: impl FnOnce(&mut Self)) {
        let before = std::mem::replace(&mut self.layer, layer);
        draw(self);
        self.layer = before;
    }

    /// The shadow of something that lies `height` above the page.
    pub fn shadow(&mut self, rect: Rect, radius: f32, height: f32) {
        let colour = self.theme.shadow;
        self.glow(rect.offset(vec2(0.0, height * 0.6)), radius + height / 2.0, height * 1.2, colour);
    }

    /// A value that eases toward `to` whenever that changes. It starts at `to`.
    pub fn glide(&mut self, key: impl Hash + 'static, to: f32, seconds: f32) -> f32 {
        self.tweens.ease(id_of(&key), to, to, seconds, &self.clock)
    }

    /// The moment at which `key` started being drawn.
    pub fn first_drawn(&mut self, key: impl Hash + 'static) -> f64 {
        self.tweens.since(id_of(&key), &self.clock)
    }

    /// A value that eases from 0 to 1 once `key` starts being drawn.
    pub fn entrance(&mut self, key: impl Hash + 'static, seconds: f32) -> f32 {
        self.tweens.ease(id_of(&key), 0.0, 1.0, seconds, &self.clock)
    }
}

/// The frame's [`Clock`], which explains each of these.
impl Canvas {
    pub fn now(&self) -> f64 {
        self.clock.now()
    }

    pub fn watched(&self) -> f64 {
        self.clock.watched()
    }

    pub fn reduced_motion(&self) -> bool {
        self.clock.reduced_motion()
    }

    pub fn wake_in(&self, seconds: f64) {
        self.clock.wake_in(seconds);
    }

    pub fn has_come(&self, moment: f64) -> bool {
        self.clock.has_come(moment)
    }

    pub fn progress(&self, start: f64, seconds: f32) -> f32 {
        self.clock.progress(start, seconds)
    }
}

/// For the shell, in the order in which a frame calls them.
impl Canvas {
    pub(crate) fn new(renderer: Box<dyn Renderer>) -> Self {
        Self {
            theme: Theme::LIGHT,
            accent: theme::LEAF,
            animal: Animal::default(),
            screen: Rect::default(),
            safe: Rect::default(),
            clock: Clock::default(),
            interaction: Interaction::default(),
            painter: Painter::new(renderer),
            tweens: Tweens::default(),
        }
    }

    /// Takes the time, and the screen's size in physical pixels. Returns whether that has changed.
    pub(crate) fn begin_frame(&mut self, now: f64, pixels: Vec2, device: &Device) -> bool {
        self.clock.begin_frame(now);
        self.tweens.begin_frame();
        let pixels = pixels.max(Vec2::ONE);
        let css = pixels / device.density;
        let zoom = (css.max_element() / ROOMY.x).min(css.min_element() / ROOMY.y).max(1.0).sqrt();
        let zoom = zoom.min(css.min_element() / CRAMPED);
        self.interaction.begin_frame(zoom);
        self.interaction.has_keys |= !device.touch_first;
        self.painter.resize(pixels, zoom * device.density);
        let screen = Rect::new(0.0, 0.0, css.x / zoom, css.y / zoom);
        let [top, right, bottom, left] = device.insets.map(|inset| inset / zoom);
        self.safe = Rect::new(left, top, screen.w - left - right, screen.h - top - bottom);
        std::mem::replace(&mut self.screen, screen) != screen
    }

    pub(crate) fn begin_drawing(&mut self) {
        self.interaction.begin_drawing(&self.clock);
        self.painter.begin(self.theme.paper);
    }

    pub(crate) fn end_drawing(&mut self) {
        // A scene that stands still under a sheet learns only in the next frame that it has closed.
        if self.interaction.has_been_uncovered() {
            self.wake_in(0.0);
        }
        self.painter.end();
    }
}
