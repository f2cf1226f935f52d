//! Buttons, which stand a little proud of the page and sink when pressed.

use std::hash::Hash;

use super::Icon;
use crate::play::Text;
use crate::ui::target::Handle;
use crate::ui::theme::{INK, WHITE, deep, mix};
use crate::ui::{Art, Color, Cut, Ink, Rect, Target, Ui, square, vec2};

const RADIUS: f32 = 14.0;
const LIP: f32 = 3.0;
const ICON: f32 = 22.0;

#[derive(Clone, Copy, PartialEq)]
enum Layout {
    /// The icon, then the label.
    Row,
    /// The icon over a small label.
    Stacked,
    IconOnly,
}

#[derive(Clone)]
pub struct Button {
    handle: Handle,
    label: Text,
    name: Option<Text>,
    icon: Option<Icon>,
    layout: Layout,
    primary: bool,
    enabled: bool,
    chosen: Option<bool>,
}

impl Button {
    pub fn new(control: impl Hash + 'static, label: Text) -> Self {
        Self::with_handle(Handle::new(control), label)
    }

    pub(super) fn with_handle(handle: Handle, label: Text) -> Self {
        Self {
            handle,
            label,
            name: None,
            icon: None,
            layout: Layout::Row,
            primary: false,
            enabled: true,
            chosen: None,
        }
    }

    /// A button that shows just its icon; the label is its accessible name.
    pub fn round(control: impl Hash + 'static, icon: Icon, label: Text) -> Self {
        Self { layout: Layout::IconOnly, ..Self::new(control, label).icon(icon) }
    }

    /// A toolbar's button.
    pub fn tool(control: impl Hash + 'static, icon: Icon, label: Text) -> Self {
        Self { layout: Layout::Stacked, ..Self::new(control, label).icon(icon) }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// The main thing to do here: coloured, and where the keyboard focus starts.
    pub fn primary(self) -> Self {
        Self { primary: true, ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// Makes it one of several choices, or a switch.
    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen: Some(chosen), ..self }
    }

    /// An accessible name that says more than the label.
    pub fn named(self, name: Text) -> Self {
        Self { name: Some(name), ..self }
    }

    /// Draws it with a picture of the caller's in place of an icon: over the label, if it is narrow.
    pub fn draw_with(&self, ui: &mut Ui, rect: Rect, picture: impl Art) {
        let (mut face, ink) = self.draw_blank(ui, rect);
        if face.w < 80.0 {
            ui.one_line(&self.label, face.cut_bottom(16.0).pad(4.0, 0.0), Ink::new(11.0, ink));
            return ui.art(picture, square(face.center() + vec2(0.0, 1.5), face.h - 3.0));
        }
        let side = (face.w * 0.34).min(30.0);
        ui.art(picture, square(face.cut_left(side + 6.0).center() + vec2(2.0, 0.0), side));
        ui.one_line(&self.label, face.pad(2.5, 0.0), Ink::new(15.0, ink));
    }

    /// Draws it without its label, and returns its face and the colour to draw on that with.
    pub fn draw_blank(&self, ui: &mut Ui, rect: Rect) -> (Rect, Color) {
        let name = self.name.clone().unwrap_or_else(|| self.label.clone());
        let target = Target::with_handle(self.handle.clone(), rect, Some(name));
        ui.target(Target { enabled: self.enabled, ..target }.chosen(self.chosen).preferred(self.primary));

        let (theme, chosen) = (ui.theme, self.chosen == Some(true));
        let sunk = chosen
            || !self.enabled
            || ui.targets.last().is_some_and(|target| ui.gestures.is_pressing(target.handle.id));
        let (mut face, lip, ink) = if !self.enabled {
            (theme.well, theme.well, theme.muted.with_alpha(0.5))
        } else if self.primary || chosen {
            (deep(ui.accent), mix(deep(ui.accent), INK, 0.4), WHITE)
        } else {
            (mix(theme.card, theme.ink, if theme.dark { 0.05 } else { 0.0 }), theme.line, theme.ink)
        };
        if self.enabled && ui.mouse.is_some_and(|mouse| rect.contains(mouse)) {
            // A lighter face would be too pale for white words.
            face = mix(face, if ink == WHITE { INK } else { ui.accent }, 0.14);
        }
        let radius = if self.layout == Layout::IconOnly { rect.h / 2.0 } else { RADIUS };
        let top = if sunk {
            Rect { y: rect.y + 1.0, h: rect.h - 1.0, ..rect }
        } else {
            Rect { h: rect.h - LIP, ..rect }
        };
        if sunk {
            ui.fill(top, radius, face);
        } else {
            ui.fill(rect, radius, lip);
            ui.fill(top.inset(if self.primary { 0.0 } else { 1.25 }), radius - 1.0, face);
        }
        (top, ink)
    }

    /// The width at which its label fits on one line.
    pub fn width(&self, ui: &Ui) -> f32 {
        ui.text_width(&self.label, 16.0) + if self.icon.is_some() { ICON + 34.0 } else { 20.0 }
    }

    pub fn draw(&self, ui: &mut Ui, rect: Rect) {
        let (face, ink) = self.draw_blank(ui, rect);
        self.draw_content(ui, face, ink);
    }

    fn draw_content(&self, ui: &mut Ui, face: Rect, ink: Color) {
        let Some(icon) = self.icon else {
            return ui.text(&self.label, face.pad(5.0, 2.0), Ink::new(16.0, ink));
        };
        match self.layout {
            Layout::IconOnly => ui.tinted(icon, square(face.center(), ICON), ink),
            Layout::Stacked => {
                ui.tinted(icon, square(face.center() - vec2(0.0, 8.0), ICON), ink);
                let caption = Rect::new(face.x + 2.0, face.center().y + 5.0, face.w - 4.0, 14.0);
                ui.text(&self.label, caption, Ink::new(11.0, ink));
            }
            Layout::Row => {
                // One line if a little shrinking is enough; two otherwise.
                let (room, wanted) = (face.w - ICON - 22.0, ui.text_width(&self.label, 16.0));
                let size = (16.0 * room / wanted).clamp(12.0, 16.0).floor();
                let width = (wanted * size / 16.0).min(room);
                let mut content = face.pad((face.w - width - ICON - 6.0) / 2.0, 2.0);
                ui.tinted(icon, square(content.cut_left(ICON).center(), ICON), ink);
                content.cut_left(6.0);
                ui.text(&self.label, content, Ink::new(size, ink).left());
            }
        }
    }

    /// Draws buttons side by side, sharing the width evenly unless a label needs more.
    pub fn draw_row(ui: &mut Ui, buttons: &[Self], mut rect: Rect, gap: f32) {
        // Among labelled buttons, one with only an icon stays round.
        let mixed = buttons.iter().any(|button| button.layout != Layout::IconOnly);
        let round = |button: &&Self| mixed && button.layout == Layout::IconOnly;
        let rounds = buttons.iter().filter(round).count();
        let room = (rect.w - gap * (buttons.len() as f32 - 1.0) - rounds as f32 * rect.h).max(1.0);
        let even = room / (buttons.len() - rounds) as f32;
        let wanted = |button: &Self| {
            if button.layout == Layout::Row { button.width(ui).min(even * 1.6).max(even) } else { even }
        };
        let total: f32 = buttons.iter().filter(|button| !round(button)).map(wanted).sum();
        let widths: Vec<f32> = buttons
            .iter()
            .map(|button| if round(&button) { rect.h } else { wanted(button) * room / total })
            .collect();
        for (button, width) in buttons.iter().zip(widths) {
            button.draw(ui, rect.cut_left(width));
            rect.cut_left(gap);
        }
    }
}
