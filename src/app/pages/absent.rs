//! What stands in for a game that the address leads to, until its part of the program has come.

use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::{
    Button, Context, Cut, Entry, Icon, Ink, Input, Request, Scene, TOUCH, Ui, around, square, vec2, words,
};

use super::shared::header;

texts! {
    NOT_DOWNLOADED: "{0} could not be downloaded. Check the connection and try again, or reload the page.",
        "{0}を読み込めませんでした。接続を確かめてもう一度ためすか、ページを読み込み直してください。";
    TRY_AGAIN: "Try again", "もう一度";
}

/// It has no link and nothing to save, so the history entry stays as it is, with any game that it carries.
pub struct AbsentGame {
    pub entry: &'static Entry,
    pub has_failed: bool,
}

pub fn not_downloaded(entry: &Entry) -> Text {
    NOT_DOWNLOADED.with(&[&entry.title])
}

impl Scene for AbsentGame {
    type Control = ();

    fn input(&mut self, _: Input<()>, _: &mut Context) {}

    fn draw(&self, ui: &mut Ui<()>) {
        let (mut header, area, gap) = header::cut(ui.safe);
        let home = square(header.cut_left(TOUCH).center(), TOUCH);
        Button::round(Request::Home, Icon::Home, words::MENU).draw(ui, home);
        if self.has_failed {
            let mut middle = around(area.center(), vec2(area.w.min(360.0), 180.0));
            let button = around(middle.cut_bottom(TOUCH).center(), vec2(180.0, TOUCH));
            middle.cut_bottom(gap);
            let ink = Ink::new(17.0, ui.theme.ink);
            ui.text(self.status(), middle, ink);
            Button::new(Request::Reopen, TRY_AGAIN).primary().draw(ui, button);
        }
    }

    fn status(&self) -> Text {
        if self.has_failed { not_downloaded(self.entry) } else { Text::default() }
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
