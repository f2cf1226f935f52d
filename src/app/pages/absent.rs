//! What stands in for a screen that the address leads to, until its part of the program has come.

use crate::games;
use crate::platform::{Absence, AbsentPart};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::{
    Button, Color, Context, Cut, Frame, Ink, Input, Request, Scene, TOUCH, Ui, around, square, theme, vec2,
};

use super::shared::header;
use super::shared::words::GORAKU;

texts! {
    NOT_DOWNLOADED: "{0} could not be downloaded. Check the connection and try again, or reload the page.",
        "{0}を読み込めませんでした。接続を確かめてもう一度ためすか、ページを読み込み直してください。";
    THAT_SCREEN: "That screen", "画面";
    LOADING: "Loading {0}…", "{0}を読み込み中…";
    pub TRY_AGAIN: "Try again", "もう一度";
}

/// A part that a link needs, with the game that the link belongs to.
#[derive(Clone)]
pub struct Awaited {
    pub part: AbsentPart,
    pub colour: Color,
    title: Text,
    /// A game that is on screen already must not be said to be missing.
    is_whole_game: bool,
}

impl Awaited {
    pub fn new(part: AbsentPart, game: &str) -> Self {
        let (title, colour) =
            games::find(game).map_or((GORAKU, theme::LEAF), |it| (it.title.clone(), it.colour));
        Self { part, colour, title, is_whole_game: part.name == game && games::find(game).is_ok() }
    }

    pub fn has_failed(&self) -> bool {
        self.part.absence == Absence::Failed
    }

    /// Says that the part is coming, or that it has failed to.
    pub fn sentence(&self) -> Text {
        match self.part.absence {
            Absence::Coming(_) => LOADING.with(&[&self.title]),
            Absence::Failed if self.is_whole_game => NOT_DOWNLOADED.with(&[&self.title]),
            Absence::Failed => NOT_DOWNLOADED.with(&[&THAT_SCREEN]),
        }
    }
}

/// It has no link and nothing to save, so the history entry stays as it is, with any game that it carries.
pub struct StandIn(pub Awaited);

impl Scene for StandIn {
    type Control = ();

    fn input(&mut self, _: Input<()>, _: &mut Context) {}

    fn draw(&self, ui: &mut Ui<()>) {
        let (mut header, area, gap) = header::cut(ui.safe);
        let home = square(header.cut_left(TOUCH).center(), TOUCH);
        Frame::draw_home(ui, home);
        if self.0.has_failed() {
            let mut middle = around(area.center(), vec2(area.w.min(360.0), 180.0));
            let button = around(middle.cut_bottom(TOUCH).center(), vec2(180.0, TOUCH));
            middle.cut_bottom(gap);
            let ink = Ink::new(17.0, ui.theme.ink);
            ui.text(self.status(), middle, ink);
            Button::new(Request::Reopen, TRY_AGAIN).primary().draw(ui, button);
        }
    }

    fn status(&self) -> Text {
        if self.0.has_failed() { self.0.sentence() } else { Text::default() }
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
