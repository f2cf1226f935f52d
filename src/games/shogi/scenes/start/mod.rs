//! The start screen: the sheet for a new game, over a board that shows what has been chosen.

use super::shared::board::Board;
use super::shared::layout::Spot;
use super::shared::sheets::{SheetControl, Sheets};
use super::shared::sprites::Sprites;
use super::shared::{board_view, words};
use crate::games::shogi::rules::Shogi;
use crate::play::text::texts;
use crate::play::{Record, Saving, Text};
use crate::ui::{Context, Frame, Input, Request, Scene, Ui};

texts! {
    CHOOSE: "Choose an opponent, then press Play.", "相手を選んで「はじめる」を押してください。";
}

/// Room is left for the play screen's tools, so that the board stays where it is when the game begins.
const TOOLS: usize = 6;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    /// The board lies under the sheet, so it is never touched.
    Board(Spot),
    Sheet(SheetControl),
}

pub struct StartScene {
    sheets: Sheets,
    sprites: Sprites,
}

impl StartScene {
    pub fn open(cx: &mut Context) -> Self {
        let mut sheets = Sheets::default();
        sheets.open_new_game(None, false, cx.store);
        Self { sheets, sprites: Sprites::default() }
    }

    fn backdrop(&self) -> Record<Shogi> {
        Record::new(self.sheets.chosen().unwrap_or_default())
    }
}

impl Scene for StartScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.tapped() {
            Some(Control::Sheet(SheetControl::Close)) if self.sheets.count() == 1 => {
                cx.request(Request::Home)
            }
            Some(Control::Sheet(control)) => self.sheets.input(&input.with(control), cx),
            Some(Control::Board(_)) | None => {}
        }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.sheets.refresh(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        self.sheets.update(cx);
        let record = self.backdrop();
        let board = Board::new(&record);
        self.sprites.update(board.pieces(), &board.layout(&Frame::new(cx.safe, TOOLS)), None, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        let (frame, record) = (Frame::new(ui.safe, TOOLS), self.backdrop());
        let board = Board::new(&record);
        frame.draw_header(ui, &words::TITLE);
        ui.part(Control::Board, |ui| {
            board_view::draw(ui, &board, &self.sprites, &board.layout(&frame), None, &[])
        });
        ui.part(Control::Sheet, |ui| self.sheets.draw(ui));
    }

    fn status(&self) -> Text {
        self.sheets.status().unwrap_or(CHOOSE)
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        None
    }
}
