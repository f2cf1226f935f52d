//! What can be touched, focused and read out. Scenes declare targets afresh as they draw each frame.

use std::any::Any;
use std::hash::Hash;
use std::rc::Rc;

use macroquad::math::Rect;

use super::key_of;
use crate::platform::Role;
use crate::play::Text;

/// A scene's own name for something on screen, usually an enum: `Control::Square(b2)`.
#[derive(Clone)]
pub struct Handle {
    pub(super) id: u32,
    value: Rc<dyn Any>,
}

impl Handle {
    pub fn new(control: impl Hash + 'static) -> Self {
        Self { id: key_of(&control) as u32, value: Rc::new(control) }
    }

    pub fn get<C: Clone + 'static>(&self) -> Option<C> {
        self.value.downcast_ref().cloned()
    }
}

#[derive(Clone)]
pub struct Target {
    pub(super) handle: Handle,
    pub(super) rect: Rect,
    /// Without a label, a target takes touches but is left out of the accessible layer.
    pub(super) label: Option<Text>,
    pub(super) role: Role,
    pub(super) draggable: bool,
    /// Whether other fingers still count while one drags it.
    pub(super) shared: bool,
    pub(super) enabled: bool,
    pub(super) chosen: Option<bool>,
    pub(super) preferred: bool,
    pub(super) value: String,
    /// The id and window of the scrolling area that it lies in.
    pub(super) scroller: Option<(u32, Rect)>,
}

impl Target {
    /// A button, square or card with its accessible name.
    pub fn new(control: impl Hash + 'static, rect: Rect, label: Text) -> Self {
        Self::with_handle(Handle::new(control), rect, Some(label))
    }

    /// An area that only takes touches, such as a backdrop.
    pub fn surface(control: impl Hash + 'static, rect: Rect) -> Self {
        Self::with_handle(Handle::new(control), rect, None)
    }

    /// Words for screen readers, which touches pass through.
    pub(super) fn words(key: impl Hash + 'static, rect: Rect, text: Text) -> Self {
        Self { role: Role::Text, ..Self::new(key, rect, text) }
    }

    pub(super) fn with_handle(handle: Handle, rect: Rect, label: Option<Text>) -> Self {
        let (role, value) = (Role::Button, String::new());
        let (draggable, shared, enabled, preferred) = (false, false, true, false);
        Self {
            handle,
            rect,
            label,
            role,
            draggable,
            shared,
            enabled,
            chosen: None,
            preferred,
            value,
            scroller: None,
        }
    }

    pub fn draggable(self, draggable: bool) -> Self {
        Self { draggable, ..self }
    }

    /// Draggable without taking the screen from other fingers, as a joystick is.
    pub fn stick(self) -> Self {
        Self { draggable: true, shared: true, ..self }
    }

    pub(super) fn is_exclusive(&self) -> bool {
        self.draggable && !self.shared
    }

    /// For something that stays selected: whether it is.
    pub fn chosen(self, chosen: Option<bool>) -> Self {
        Self { chosen, ..self }
    }

    /// Where the keyboard focus starts.
    pub fn preferred(self, preferred: bool) -> Self {
        Self { preferred, ..self }
    }

    pub(super) fn is_focusable(&self) -> bool {
        self.label.is_some() && self.role != Role::Text
    }

    pub(super) fn is_under(&self, point: macroquad::math::Vec2) -> bool {
        let in_view = self.scroller.is_none_or(|(_, window)| window.contains(point));
        self.role != Role::Text && in_view && self.rect.contains(point)
    }
}
