//! Text to type, paste or copy. On the web a real input lies over it and shows the text.

use crate::platform::{NAVIGATES_FOCUS, Role};
use crate::play::Text;
use crate::ui::target::Press;
use crate::ui::{Canvas, Cut, Handle, Ink, Rect, Target, Ui};

/// Natively, only the end of a long text is drawn.
const MOST_SHOWN: usize = 120;
const LINE_HEIGHT: f32 = 19.0;

pub struct Field<C>(Target<Press<C>>);

impl<C> Field<C> {
    /// Changes arrive as [`crate::ui::Gesture::Edit`]; the scene keeps the text.
    pub fn input(control: C, label: Text, text: &str) -> Self {
        let target = Target::new(control, Rect::default(), label).preferred(true);
        Self(Target { role: Role::Field, value: text.to_owned(), ..target })
    }

    /// Text to select and copy.
    pub fn output(control: C, label: Text, text: &str) -> Self {
        Self(Target { role: Role::Output, ..Self::input(control, label, text).waiting().0 })
    }

    pub fn number(self) -> Self {
        Self(Target { role: Role::Number, ..self.0 })
    }

    pub fn lines(self) -> Self {
        Self(Target { role: Role::Lines, ..self.0 })
    }

    pub fn for_pasting(self) -> Self {
        Self(Target { role: Role::Paste, ..self.0 })
    }

    /// It does not take the focus on appearing, which would bring up a phone's keyboard.
    pub fn waiting(self) -> Self {
        Self(self.0.preferred(false))
    }

    pub fn is_editable(&self) -> bool {
        self.0.role.is_editable()
    }

    pub fn draw(self, ui: &mut Ui<C>, rect: Rect) {
        draw(self.0.map(|press| ui.handle(press)), ui, rect);
    }
}

fn draw(target: Target<Handle>, canvas: &mut Canvas, rect: Rect) {
    let theme = canvas.theme;
    if target.preferred && canvas.interaction.described.nodes.iter().all(|node| node.id != target.control.id)
    {
        canvas.interaction.focus.id = Some(target.control.id);
    }
    let typing = target.role.is_editable() && canvas.interaction.focus.id == Some(target.control.id);
    let edge = if typing { theme.vivid(canvas.accent) } else { theme.line };
    canvas.fill(rect, 12.0, theme.well);
    canvas.outline(rect, 12.0, 2.0, edge);
    let (mut window, ink) = (rect.pad(12.0, 2.0), Ink::new(16.0, theme.ink).left());
    if let Some(label) = target.label.as_ref().filter(|_| target.value.is_empty() && !typing) {
        canvas.text(label, window, Ink::new(16.0, theme.muted).left());
    }
    if !NAVIGATES_FOCUS {
        let shown = target.value.clone() + if typing { "|" } else { "" };
        let mut lines = vec![shown.as_str()];
        if target.role == Role::Lines {
            lines = shown.rsplit('\n').take((window.h / LINE_HEIGHT) as usize).collect();
            window.h = lines.len() as f32 * LINE_HEIGHT;
        }
        for (row, line) in lines.iter().rev().enumerate() {
            let start = line.char_indices().nth_back(MOST_SHOWN).map_or(0, |(at, _)| at);
            let line = line[start..].replace(char::is_control, " ");
            let (row, width) = (window.cell(row, 1, lines.len(), 0.0), canvas.text_width(&line, 16.0));
            let place = Rect { x: row.x.min(row.right() - width), w: width, ..row };
            canvas.clipped(window, |canvas| canvas.text(&line, place, ink));
        }
    }
    canvas.interaction.declare(Target { rect, preferred: false, ..target });
}
