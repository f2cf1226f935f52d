//! The sheet on which a level is copied, edited or pasted as text.

use super::state::{Control, Editor};
use crate::games::tactics::rules::LevelError;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{COPY, LOAD, UNDO};
use crate::ui::{Button, Canvas, Cut, Field, Icon, Ink, Rect, Sheet, TOUCH, theme};

texts! {
    LEVEL_TEXT: "The level as text", "マップのテキスト";
    TEXT_ADVICE: "Edit or copy the level, or paste another.", "書きかえたり、コピーしたり、貼り付けたりできます。";
    READY: "This level is ready to load.", "このマップは読み込めます。";
    ELSEWHERE: "This is not a level, but Load will open it.", "マップではありませんが、「読み込む」で開けます。";
    CLEAR: "Clear", "消す";
    DISCARD: "Discard", "やめる";
    FIX: "Fix on the map", "マップで直す";
    OUTDATED: "This text may be older than the map, so it loads as a level of its own.",
        "マップより古いかもしれないので、別のマップとして読み込みます。";
}

const NOTE_HEIGHT: f32 = 68.0;
/// What the text sheet takes besides its field.
const AROUND_FIELD: f32 = 176.0 + NOTE_HEIGHT;
const TALLEST_FIELD: f32 = 440.0;
/// How many characters of a line are shown before an error's column. Twice as many are shown in all.
const CONTEXT: usize = 14;

impl Editor {
    pub fn text_status(&self) -> Text {
        let ready = if self.is_text_outdated() { OUTDATED } else { READY };
        match &self.typed {
            None => self.fault.as_ref().map_or(TEXT_ADVICE, LevelError::text),
            Some(_) if self.opens_elsewhere => ELSEWHERE,
            Some(typed) if typed.saved.text.is_empty() => TEXT_ADVICE,
            Some(typed) => typed.fault.as_ref().map_or(ready, LevelError::text),
        }
    }

    pub fn text_sheet<'a>(
        &'a self,
        sheet: Sheet<'a, Control>,
        news: Text,
        screen_height: f32,
    ) -> Sheet<'a, Control> {
        let (text, typed) = (self.text(), self.typed.as_ref());
        let fault = typed
            .map_or(&self.fault, |typed| &typed.fault)
            .as_ref()
            .filter(|_| !text.is_empty() && !self.opens_elsewhere);
        let field = Field::input(Control::Field, LEVEL_TEXT, text).lines().waiting();
        let readable = self.opens_elsewhere || typed.is_some_and(|typed| typed.level.is_some());
        let mut buttons = vec![
            Button::round(Control::Copy, Icon::Copy, COPY),
            Button::new(Control::Clear, if typed.is_some() { DISCARD } else { CLEAR }),
            Button::new(Control::Load, if readable && fault.is_some() { FIX } else { LOAD })
                .primary()
                .enabled(readable),
        ];
        if self.discarded.is_some() && typed.is_none() {
            buttons.insert(1, Button::round(Control::Retype, Icon::Undo, UNDO));
        }
        sheet
            .custom(NOTE_HEIGHT, move |ui, rect| draw_note(ui, rect, news, fault, text))
            .custom((screen_height - AROUND_FIELD).clamp(TOUCH, TALLEST_FIELD), |ui, rect| {
                field.draw(ui, rect)
            })
            .footer(buttons)
    }
}

/// A message, and under it the faulty line with its column marked, since a field numbers neither.
fn draw_note(canvas: &mut Canvas, rect: Rect, news: Text, fault: Option<&LevelError>, text: &str) {
    let (theme, mut inner) = (canvas.theme, rect.pad(10.0, 3.0));
    let ink = Ink::new(14.0, theme.ink).left();
    canvas.fill(rect, 12.0, theme.wash(if fault.is_some() { theme::CORAL } else { theme::LEAF }));
    if let Some((fault, line)) = fault.and_then(|fault| Some((fault, text.lines().nth(fault.line - 1)?))) {
        let (row, first) = (inner.cut_bottom(20.0), fault.column.saturating_sub(CONTEXT));
        let letters = line.chars().chain([' ']).enumerate().skip(first).take(CONTEXT * 2);
        for (column, letter) in letters.filter(|(_, letter)| !letter.is_control()) {
            let cell = Rect { x: row.x + (column - first) as f32 * 9.0, w: 9.0, ..row };
            if column + 1 == fault.column {
                canvas.outline(cell.pad(-2.5, 0.0), 4.0, 2.0, theme.vivid(theme::CORAL));
            }
            canvas.text(letter, cell.pad(-4.0, 0.0), Ink::new(14.0, theme.ink));
        }
    }
    canvas.text(&news, inner, ink);
    canvas.announce(inner, news);
}
