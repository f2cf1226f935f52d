//! A line of text to type, paste or copy. On the web a real input lies over it and shows the text.

use std::hash::Hash;

use crate::platform::{NAVIGATES_FOCUS, Role};
use crate::play::Text;
use crate::ui::{Cut, Ink, Rect, Target, Ui};

/// Natively, only the end of a long text is drawn.
const MOST_SHOWN: usize = 120;

pub struct Field(Target);

impl Field {
    /// Changes arrive as [`crate::ui::Gesture::Edit`]; the scene keeps the text.
    pub fn input(control: impl Hash + 'static, label: Text, text: &str) -> Self {
        Self(Target {
            role: Role::Field,
            value: text.to_owned(),
            ..Target::new(control, Rect::default(), label)
        })
    }

    /// Text to select and copy.
    pub fn output(control: impl Hash + 'static, label: Text, text: &str) -> Self {
        Self(Target { role: Role::Output, ..Self::input(control, label, text).0 })
    }

    pub fn is_editable(&self) -> bool {
        self.0.role == Role::Field
    }

    pub fn draw(self, ui: &mut Ui, rect: Rect) {
        let (Self(target), theme) = (self, ui.theme);
        let is_new = ui.described.nodes.iter().all(|node| node.id != target.handle.id);
        if is_new && target.role == Role::Field {
            ui.focus.id = Some(target.handle.id);
        }
        let typing = target.role == Role::Field && ui.focus.id == Some(target.handle.id);
        let edge = if typing { theme.vivid(ui.accent) } else { theme.line };
        ui.fill(rect, 12.0, theme.well);
        ui.outline(rect, 12.0, 2.0, edge);
        if !NAVIGATES_FOCUS {
            let start = target.value.char_indices().nth_back(MOST_SHOWN).map_or(0, |(at, _)| at);
            let shown = target.value[start..].replace(char::is_control, " ") + if typing { "|" } else { "" };
            let (window, width) = (rect.pad(12.0, 2.0), ui.text_width(&shown, 16.0));
            let line = Rect { x: window.x.min(window.right() - width), w: width, ..window };
            ui.clipped(window, |ui| ui.text(&shown, line, Ink::new(16.0, theme.ink).left()));
        }
        ui.target(Target { rect, ..target });
    }
}
