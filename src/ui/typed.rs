//! A canvas that also takes a scene's targets.

use std::hash::Hash;
use std::ops::{Deref, DerefMut};

use super::id::id_of;
use super::paint::Layer;
use super::target::Press;
use super::{Affine2, Canvas, Cut, Handle, IntoPress, Rect, Target};

/// What a scene draws on. Its targets are named by values of `C`, which come back in the scene's
/// `input`. It dereferences to the [`Canvas`], which is all that a picture needs.
pub struct Ui<'a, C> {
    canvas: &'a mut Canvas,
    erase: &'a dyn Fn(C) -> Handle,
}

impl<C> Deref for Ui<'_, C> {
    type Target = Canvas;

    fn deref(&self) -> &Canvas {
        self.canvas
    }
}

impl<C> DerefMut for Ui<'_, C> {
    fn deref_mut(&mut self) -> &mut Canvas {
        self.canvas
    }
}

impl<'a, C> Ui<'a, C> {
    pub(crate) fn new(canvas: &'a mut Canvas, erase: &'a dyn Fn(C) -> Handle) -> Self {
        Self { canvas, erase }
    }

    pub(super) fn handle(&self, press: Press<C>) -> Handle {
        match press {
            Press::Scene(control) => (self.erase)(control),
            Press::Shell(request) => Handle::new(request),
        }
    }

    pub fn target(&mut self, target: Target<Press<C>>) {
        let target = target.map(|press| self.handle(press));
        self.interaction.declare(target);
    }

    /// Whether a pointer is pressing this control.
    pub fn is_pressed<Whose>(&self, control: impl IntoPress<C, Whose>) -> bool {
        self.interaction.is_pressing(&self.handle(control.into_press()))
    }

    /// Draws a part that has controls of its own, such as a board that two screens share:
    /// `ui.part(Control::Board, |ui| board::draw(ui, …))`.
    pub fn part<P, R>(&mut self, wrap: impl Fn(P) -> C, draw: impl FnOnce(&mut Ui<P>) -> R) -> R {
        let erase = self.erase;
        draw(&mut Ui { canvas: self.canvas, erase: &|part| erase(wrap(part)) })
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

    /// Has the scrolling area with this key keep its place while a game is opened from it.
    pub fn keep_scroll(&mut self, key: impl Hash + 'static) {
        self.interaction.scrolls.keep(id_of(&key) as u32);
    }

    /// Draws content of some height in a window. `draw` gets the whole content's rectangle.
    /// `reveal` is a span of it, from its top, to bring into view.
    pub fn scroll(
        &mut self,
        key: impl Hash + 'static,
        window: Rect,
        height: f32,
        reveal: Option<(f32, f32)>,
        draw: impl FnOnce(&mut Self, Rect),
    ) {
        if height <= window.h + 0.5 {
            return draw(self, Rect { h: height, ..window });
        }
        let area = id_of(&key) as u32;
        let offset = self.interaction.scrolls.offset(area, window.h, height, reveal);
        let outer = self.interaction.scrolls.enclosing.replace((area, window));
        self.interaction.declare(Target::with(Handle::new(area), window, None));
        self.clipped(window.pad(-8.0, 0.0), |ui| {
            draw(ui, Rect { y: window.y - offset, h: height, ..window })
        });
        self.interaction.scrolls.enclosing = outer;

        let (length, colour) = ((window.h * window.h / height).max(24.0), self.theme.muted.with_alpha(0.45));
        let top = window.y + (window.h - length) * offset / (height - window.h);
        self.fill(Rect::new(window.right() + 4.0, top, 4.0, length), 2.0, colour);
    }
}
