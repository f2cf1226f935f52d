//! Buttons, which stand a little proud of the page and sink when pressed.

use super::Icon;
use crate::play::Text;
use crate::ui::target::Press;
use crate::ui::theme::{INK, WHITE, deep, mix};
use crate::ui::{Art, Canvas, Color, Cut, Handle, Ink, IntoPress, Rect, Target, Ui, square, vec2};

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
pub struct Button<C> {
    press: Press<C>,
    look: Look,
}

/// All of a button but its control.
#[derive(Clone)]
struct Look {
    label: Text,
    name: Option<Text>,
    icon: Option<Icon>,
    layout: Layout,
    primary: bool,
    enabled: bool,
    chosen: Option<bool>,
}

impl Look {
    fn new(label: Text, icon: Option<Icon>, layout: Layout) -> Self {
        Self { label, name: None, icon, layout, primary: false, enabled: true, chosen: None }
    }
}

impl<C> Button<C> {
    pub fn new<Whose>(control: impl IntoPress<C, Whose>, label: Text) -> Self {
        Self { press: control.into_press(), look: Look::new(label, None, Layout::Row) }
    }

    /// A button that shows just its icon; the label is its accessible name.
    pub fn round<Whose>(control: impl IntoPress<C, Whose>, icon: Icon, label: Text) -> Self {
        Self { press: control.into_press(), look: Look::new(label, Some(icon), Layout::IconOnly) }
    }

    /// A toolbar's button.
    pub fn tool<Whose>(control: impl IntoPress<C, Whose>, icon: Icon, label: Text) -> Self {
        Self { press: control.into_press(), look: Look::new(label, Some(icon), Layout::Stacked) }
    }

    /// The same button for a scene that wraps its control: `button.map(Control::Sheet)`.
    pub fn map<D>(self, wrap: impl FnOnce(C) -> D) -> Button<D> {
        let press = match self.press {
            Press::Scene(control) => Press::Scene(wrap(control)),
            Press::Shell(request) => Press::Shell(request),
        };
        Button { press, look: self.look }
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.look.icon = Some(icon);
        self
    }

    /// The main thing to do here: coloured, and where the keyboard focus starts.
    pub fn primary(mut self) -> Self {
        self.look.primary = true;
        self
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.look.enabled = enabled;
        self
    }

    /// Makes it one of several choices, or a switch.
    pub fn chosen(mut self, chosen: bool) -> Self {
        self.look.chosen = Some(chosen);
        self
    }

    /// An accessible name that says more than the label.
    pub fn named(mut self, name: Text) -> Self {
        self.look.name = Some(name);
        self
    }

    /// The width at which its label fits on one line.
    pub fn width(&self, canvas: &Canvas) -> f32 {
        self.look.width(canvas)
    }
}

impl<C: Clone> Button<C> {
    fn handle(&self, ui: &Ui<C>) -> Handle {
        ui.handle(self.press.clone())
    }

    pub fn draw(&self, ui: &mut Ui<C>, rect: Rect) {
        self.look.draw(self.handle(ui), ui, rect);
    }

    /// Draws it with a picture of the caller's in place of an icon: over the label, if it is narrow.
    pub fn draw_with(&self, ui: &mut Ui<C>, rect: Rect, picture: impl Art) {
        self.look.draw_with(self.handle(ui), ui, rect, picture);
    }

    /// Draws it without its label, and returns its face and the colour to draw on that with.
    pub fn draw_blank(&self, ui: &mut Ui<C>, rect: Rect) -> (Rect, Color) {
        self.look.draw_blank(self.handle(ui), ui, rect)
    }

    /// Draws buttons side by side, sharing the width evenly unless a label needs more.
    pub fn draw_row(ui: &mut Ui<C>, buttons: &[Self], mut rect: Rect, gap: f32) {
        let looks: Vec<&Look> = buttons.iter().map(|button| &button.look).collect();
        for (button, width) in buttons.iter().zip(Look::share_row(ui, &looks, rect, gap)) {
            button.draw(ui, rect.cut_left(width));
            rect.cut_left(gap);
        }
    }
}

impl Look {
    fn draw_with(&self, handle: Handle, canvas: &mut Canvas, rect: Rect, picture: impl Art) {
        let (mut face, ink) = self.draw_blank(handle, canvas, rect);
        if face.w < 80.0 {
            canvas.one_line(&self.label, face.cut_bottom(16.0).pad(4.0, 0.0), Ink::new(11.0, ink));
            return canvas.art(picture, square(face.center() + vec2(0.0, 1.5), face.h - 3.0));
        }
        let side = (face.w * 0.34).min(30.0);
        canvas.art(picture, square(face.cut_left(side + 6.0).center() + vec2(2.0, 0.0), side));
        canvas.one_line(&self.label, face.pad(2.5, 0.0), Ink::new(15.0, ink));
    }

    fn draw_blank(&self, handle: Handle, canvas: &mut Canvas, rect: Rect) -> (Rect, Color) {
        let name = self.name.clone().unwrap_or_else(|| self.label.clone());
        let target = Target::with(handle, rect, Some(name));
        canvas
            .interaction
            .declare(Target { enabled: self.enabled, ..target }.chosen(self.chosen).preferred(self.primary));

        let (theme, chosen) = (canvas.theme, self.chosen == Some(true));
        let sunk = chosen
            || !self.enabled
            || canvas
                .interaction
                .targets
                .last()
                .is_some_and(|target| canvas.interaction.is_pressing(&target.control));
        let (mut face, lip, ink) = if !self.enabled {
            (theme.well, theme.well, theme.muted.with_alpha(0.5))
        } else if chosen && !self.primary {
            // Only the main button is solid, so that a screen has one.
            (theme.wash(canvas.accent), theme.line, theme.ink)
        } else if self.primary {
            (deep(canvas.accent), mix(deep(canvas.accent), INK, 0.4), WHITE)
        } else {
            (mix(theme.card, theme.ink, if theme.dark { 0.05 } else { 0.0 }), theme.line, theme.ink)
        };
        if self.enabled && canvas.interaction.mouse.is_some_and(|mouse| rect.contains(mouse)) {
            // A lighter face would be too pale for white words.
            face = mix(face, if ink == WHITE { INK } else { canvas.accent }, 0.14);
        }
        let radius = if self.layout == Layout::IconOnly { rect.h / 2.0 } else { RADIUS };
        let top = if sunk {
            Rect { y: rect.y + 1.0, h: rect.h - 1.0, ..rect }
        } else {
            Rect { h: rect.h - LIP, ..rect }
        };
        if sunk {
            canvas.fill(top, radius, face);
            if chosen && self.enabled {
                let edge = theme.vivid(canvas.accent);
                canvas.outline(top, radius, 2.5, edge);
            }
        } else {
            canvas.fill(rect, radius, lip);
            canvas.fill(top.inset(if self.primary { 0.0 } else { 1.25 }), radius - 1.0, face);
        }
        (top, ink)
    }

    fn width(&self, canvas: &Canvas) -> f32 {
        canvas.text_width(&self.label, 16.0) + if self.icon.is_some() { ICON + 34.0 } else { 20.0 }
    }

    fn draw(&self, handle: Handle, canvas: &mut Canvas, rect: Rect) {
        let (face, ink) = self.draw_blank(handle, canvas, rect);
        self.draw_content(canvas, face, ink);
    }

    fn draw_content(&self, canvas: &mut Canvas, face: Rect, ink: Color) {
        let Some(icon) = self.icon else {
            return canvas.text(&self.label, face.pad(5.0, 2.0), Ink::new(16.0, ink));
        };
        match self.layout {
            Layout::IconOnly => canvas.tinted(icon, square(face.center(), ICON), ink),
            Layout::Stacked => {
                canvas.tinted(icon, square(face.center() - vec2(0.0, 8.0), ICON), ink);
                let caption = Rect::new(face.x + 2.0, face.center().y + 5.0, face.w - 4.0, 14.0);
                canvas.text(&self.label, caption, Ink::new(11.0, ink));
            }
            Layout::Row => {
                // One line if a little shrinking is enough; two otherwise.
                let (room, wanted) = (face.w - ICON - 22.0, canvas.text_width(&self.label, 16.0));
                let size = (16.0 * room / wanted).clamp(12.0, 16.0).floor();
                let width = (wanted * size / 16.0).min(room);
                let mut content = face.pad((face.w - width - ICON - 6.0) / 2.0, 2.0);
                canvas.tinted(icon, square(content.cut_left(ICON).center(), ICON), ink);
                content.cut_left(6.0);
                canvas.text(&self.label, content, Ink::new(size, ink).left());
            }
        }
    }

    fn share_row(canvas: &Canvas, buttons: &[&Self], rect: Rect, gap: f32) -> Vec<f32> {
        // Among labelled buttons, one with only an icon stays round.
        let mixed = buttons.iter().any(|button| button.layout != Layout::IconOnly);
        let round = |button: &Self| mixed && button.layout == Layout::IconOnly;
        let rounds = buttons.iter().filter(|button| round(button)).count();
        let room = (rect.w - gap * (buttons.len() as f32 - 1.0) - rounds as f32 * rect.h).max(1.0);
        let even = room / (buttons.len() - rounds) as f32;
        let wanted = |button: &Self| {
            if button.layout == Layout::Row { button.width(canvas).min(even * 1.6).max(even) } else { even }
        };
        let total: f32 = buttons.iter().filter(|button| !round(button)).map(|button| wanted(button)).sum();
        buttons
            .iter()
            .map(|button| if round(button) { rect.h } else { wanted(button) * room / total })
            .collect()
    }
}
