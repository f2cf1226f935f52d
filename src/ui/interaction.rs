//! The targets on screen, and the fingers, mouse, keyboard focus and gamepads that are on them.

use super::focus::Focus;
use super::gesture::Gestures;
use super::scrolls::Scrolls;
use super::seen::Seen;
use super::{Clock, Handle, Target, Vec2};
use crate::platform::{Key, Outline};

#[derive(Default)]
pub(crate) struct Interaction {
    /// While events are handled, those of the last frame.
    pub(super) targets: Vec<Target<Handle>>,
    /// What Escape presses while a sheet covers the scene.
    pub(super) dismiss: Option<Handle>,
    was_covered: bool,
    /// What Back presses while a card floats over the scene and nothing covers it.
    pub(super) floating: Option<Handle>,
    /// How many sheets and cards lie over the scene.
    pub(crate) sheets: usize,
    pub(super) seen: Seen,
    /// When the events of this frame were read, on the host's input clock.
    pub(crate) input_time: f64,
    pub(super) gestures: Gestures,
    pub(super) focus: Focus,
    pub(super) scrolls: Scrolls,
    pub(super) mouse: Option<Vec2>,
    /// How far the wheel has turned in this frame outside any scrolling area.
    pub(super) wheel: f32,
    pub(super) sticks: [Vec2; 2],
    /// Whether a keyboard or a gamepad is known or likely to be at hand.
    pub(super) has_keys: bool,
    /// CSS pixels in a layout unit.
    pub(super) zoom: f32,
    /// What the accessible layer was last told.
    pub(super) described: Outline,
}

impl Interaction {
    pub(super) fn begin_frame(&mut self, zoom: f32) {
        (self.zoom, self.wheel) = (zoom, 0.0);
    }

    pub(super) fn begin_drawing(&mut self, clock: &Clock) {
        self.targets.clear();
        self.focus.grids.clear();
        (self.sheets, self.floating) = (0, None);
        self.was_covered = self.dismiss.take().is_some();
        self.scrolls.begin_drawing(!self.gestures.is_idle(), clock);
    }

    /// Notes that the targets which have been declared are on screen from now on.
    pub fn show_targets(&mut self, input_time: f64) {
        self.seen.show(&self.targets, input_time);
    }

    pub fn forget_scrolls(&mut self) {
        self.scrolls.forget();
    }

    /// Forgets the touches and targets of a scene that has gone.
    pub fn change_scene(&mut self) {
        self.seen.change_scene();
        self.gestures.cancel_all();
        self.focus.clear();
        self.targets.clear();
        (self.dismiss, self.floating) = (None, None);
    }

    pub(super) fn declare(&mut self, mut target: Target<Handle>) {
        target.scroller = self.scrolls.enclosing;
        // Two buttons may do the same thing, but each needs an id of its own.
        while self.targets.iter().any(|other| other.control.id == target.control.id) {
            target.control.id = target.control.id.wrapping_add(1);
        }
        self.targets.push(target);
    }

    /// A phone's own keyboard sends no key but Enter.
    pub fn note_key(&mut self, key: &Key) {
        self.has_keys |= key.pad.is_some() || key.name != "Enter";
    }

    pub fn is_covered(&self) -> bool {
        self.dismiss.is_some()
    }

    pub(super) fn has_been_uncovered(&self) -> bool {
        self.was_covered && !self.is_covered()
    }

    pub fn is_touched(&self) -> bool {
        !self.gestures.is_idle()
    }

    pub(super) fn is_pressing(&self, handle: &Handle) -> bool {
        self.gestures.is_pressing(handle.id)
    }

    pub(super) fn mouse(&self) -> Option<Vec2> {
        self.mouse.filter(|_| !self.focus.visible)
    }

    /// The target that the keyboard is on, unless a pointer has been used since.
    pub(super) fn visible_focus(&self) -> Option<&Target<Handle>> {
        self.focus.target(&self.targets).filter(|_| self.focus.visible)
    }
}
