//! What can be touched, focused and read out. Scenes declare targets afresh as they draw each frame.

use std::any::Any;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

use macroquad::math::Rect;

use super::Request;
use super::id::id_of;
use crate::platform::Role;
use crate::play::Text;

/// A scene's own name for something on screen, usually an enum: `Control::Square(b2)`.
pub trait Control: Clone + Hash + 'static {}

impl<C: Clone + Hash + 'static> Control for C {}

/// What a target stands for: one of the scene's controls, or a request that goes straight to the shell.
#[derive(Clone)]
pub enum Press<C> {
    Scene(C),
    Shell(Request),
}

/// Lets a target or button be made from either a control or a [`Request`]. `Whose` only keeps the two apart for the compiler.
pub trait IntoPress<C, Whose> {
    fn into_press(self) -> Press<C>;
}

impl<C> IntoPress<C, ()> for C {
    fn into_press(self) -> Press<C> {
        Press::Scene(self)
    }
}

impl<C> IntoPress<C, Request> for Request {
    fn into_press(self) -> Press<C> {
        Press::Shell(self)
    }
}

impl Hash for Handle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.id.hash(state);
    }
}

/// A control with its type erased, as the shell holds it between frames.
#[derive(Clone)]
pub struct Handle {
    pub(super) id: u32,
    value: Rc<dyn Any>,
}

impl Handle {
    #[inline(never)]
    pub(crate) fn new(control: impl Hash + 'static) -> Self {
        Self { id: id_of(&control) as u32, value: Rc::new(control) }
    }

    pub(crate) fn get<C: Clone + 'static>(&self) -> Option<C> {
        self.value.downcast_ref().cloned()
    }
}

#[derive(Clone)]
pub struct Target<C> {
    pub(super) control: C,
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

impl<C> Target<Press<C>> {
    /// A button, square or card with its accessible name.
    pub fn new<Whose>(control: impl IntoPress<C, Whose>, rect: Rect, label: Text) -> Self {
        Self::with(control.into_press(), rect, Some(label))
    }

    /// An area that only takes touches, such as a backdrop.
    pub fn surface<Whose>(control: impl IntoPress<C, Whose>, rect: Rect) -> Self {
        Self::with(control.into_press(), rect, None)
    }
}

impl Target<Handle> {
    /// Words for screen readers, which touches pass through.
    pub(super) fn words(index: usize, rect: Rect, text: Text) -> Self {
        Self { role: Role::Text, ..Self::with(Handle::new(("words", index)), rect, Some(text)) }
    }
}

impl<C> Target<C> {
    pub(super) fn with(control: C, rect: Rect, label: Option<Text>) -> Self {
        let (role, value, chosen, scroller) = (Role::Button, String::new(), None, None);
        let (draggable, shared, enabled, preferred) = (false, false, true, false);
        Self { control, rect, label, role, draggable, shared, enabled, chosen, preferred, value, scroller }
    }

    pub(super) fn map<D>(self, convert: impl FnOnce(C) -> D) -> Target<D> {
        let Self {
            control,
            rect,
            label,
            role,
            draggable,
            shared,
            enabled,
            chosen,
            preferred,
            value,
            scroller,
        } = self;
        let control = convert(control);
        Target { control, rect, label, role, draggable, shared, enabled, chosen, preferred, value, scroller }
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

    /// Where it can be touched.
    pub(super) fn area(&self) -> Option<Rect> {
        let in_view = self.scroller.map_or(Some(self.rect), |(_, window)| window.intersect(self.rect));
        in_view.filter(|_| self.role != Role::Text)
    }

    pub(super) fn is_under(&self, point: macroquad::math::Vec2) -> bool {
        self.area().is_some_and(|area| area.contains(point))
    }
}
