//! Draws the play screen.

use super::{Control, PlayScene};
use crate::games::shogi::art::tile;
use crate::games::shogi::rules::{Ending, Kind, Opponent, Piece, Side};
use crate::games::shogi::scenes::shared::banner::{self, Tone};
use crate::games::shogi::scenes::shared::layout::Places;
use crate::games::shogi::scenes::shared::sheets::SheetControl;
use crate::games::shogi::scenes::shared::{board_view, move_list, words};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::words::{CLOSE, HINT, MORE, NEW_GAME, REDO, SHARE, UNDO};
use crate::ui::{Button, Canvas, Cut, Frame, Icon, Ink, Rect, Request, Sheet, TOUCH, Ui, square};

texts! {
    RESIGN_QUESTION: "Resign this game?", "投了しますか？";
    WHO_RESIGNS: "Who resigns", "投了する側";
    KEEP_PLAYING: "Keep playing", "続ける";
    RESIGN_MEANS:  "{0} will win.", "{0}の勝ちになります。";
    GUESSED: "{0} of the computer's moves came from a search, and may not have been perfect.",
        "コンピューターの{0}手は読みで指したもので、かんぺきとはかぎりません。";
}

/// A toolbar this wide has room for a seventh button.
const SEVEN_TOOLS_WIDTH: f32 = 344.0;

impl PlayScene {
    /// The state of play in a few words.
    pub(super) fn headline(&self) -> (Text, Tone) {
        let board = self.driver.board();
        let (position, opponent) = (board.position(), board.opponent());
        let text = match (board.game().ending(), board.hint) {
            (Some(ending), _) => words::verdict(ending, opponent),
            (_, Some(best)) => words::HINT_IS.with(&[&words::step(best, position)]),
            _ if self.driver.is_seeking_hint() => words::SEEKING_HINT,
            _ if self.driver.is_looking_back() => {
                words::LOOKING_BACK.with(&[&board.played(), &board.line().len()])
            }
            _ if !board.awaits_person() => return (words::THINKING, Tone::Busy),
            _ => match words::danger(position, opponent) {
                Some(danger) => return (danger, Tone::Warning),
                None if opponent == Opponent::Human => words::TO_MOVE.with(&[&words::side(position.turn())]),
                None => words::YOUR_MOVE,
            },
        };
        (text, Tone::Calm)
    }

    pub(super) fn places(&self, safe: Rect) -> Places {
        let mut frame = Frame::new(safe, 6);
        let has_note = !self.driver.notes().is_empty();
        let note = if has_note { banner::reserve(&mut frame, 32.0, 52.0) } else { Rect::default() };
        let mut layout = self.driver.board().layout(&frame);
        layout.has_badges = self.driver.has_coach();
        Places { frame, note, layout }
    }

    fn tools(&self, frame: &Frame) -> Vec<Button<Control>> {
        let (board, session) = (self.driver.board(), &self.driver.session);
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT).enabled(board.awaits_person());
        let mut tools = vec![
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(session.undo_point().is_some()),
            Button::tool(Control::Redo, Icon::Redo, REDO).enabled(session.redo_point().is_some()),
            match self.driver.is_seeking_hint() || board.hint.is_some() {
                _ if session.is_over() => Button::tool(Control::Rematch, Icon::Again, words::REMATCH),
                true => hint.chosen(true),
                false => hint,
            },
        ];
        if frame.wide || frame.tools.w >= SEVEN_TOOLS_WIDTH {
            tools.push(match session.is_over() {
                true => Button::tool(Control::Review, Icon::Graph, words::REVIEW),
                false => {
                    Button::tool(Control::Coach, Icon::Eye, words::COACH).chosen(self.driver.has_coach())
                }
            });
        }
        if !frame.wide {
            tools.push(
                Button::tool(Control::Moves, Icon::List, words::MOVES).enabled(!board.line().is_empty()),
            );
        }
        tools.push(Button::tool(Request::Share, Icon::Share, SHARE));
        tools.push(Button::tool(Request::More, Icon::More, MORE));
        tools
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (Places { frame, note: strip, layout }, board) = (self.places(ui.safe), self.driver.board());
        frame.draw_header(ui, &words::TITLE);
        let (text, tone) = self.headline();
        banner::draw(ui, &frame, text, tone);
        self.driver.notes().first().inspect(|note| note.draw(ui, strip));
        let (selection, values) = (self.piece_input.selection, self.driver.move_values());
        ui.part(Control::Board, |ui| board_view::draw(ui, &board, &self.sprites, &layout, selection, values));
        if frame.wide {
            ui.part(Control::Step, |ui| self.column.draw(ui, &board, frame.spare));
        }
        if self.panels.has_move_strip && !frame.wide {
            let mut area = frame.tools;
            let close = square(area.cut_left(TOUCH).center(), TOUCH);
            Button::round(Control::CloseMoves, Icon::Close, CLOSE).draw(ui, close);
            ui.part(Control::Step, |ui| move_list::draw_strip(ui, &board, area));
        } else {
            frame.draw_tools(ui, &self.tools(&frame));
        }
        self.sprites.draw_carried(ui, &layout);
        if let Some(ending) = board.game().ending()
            && self.panels.result.is_some_and(|moment| ui.has_come(moment))
        {
            frame.draw_result(ui, self.result_sheet(ending));
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        ui.part(Control::Sheet, |ui| self.sheets.draw(ui));
        if let Some(resigner) = self.panels.resigner {
            let winner = words::subject(board.opponent(), resigner.other());
            let mut sheet = Sheet::new(RESIGN_QUESTION, Control::KeepPlaying);
            if board.opponent() == Opponent::Human {
                sheet = sheet.choice(
                    WHO_RESIGNS,
                    Side::ALL.map(|side| (side, words::side(side))),
                    resigner,
                    Control::Resigner,
                );
            }
            sheet
                .words(RESIGN_MEANS.with(&[&winner]))
                .footer([
                    Button::new(Control::KeepPlaying, KEEP_PLAYING),
                    Button::new(Control::Resign, words::RESIGN).icon(Icon::Flag).primary(),
                ])
                .draw(ui);
        }
    }

    fn result_sheet(&self, ending: Ending) -> Sheet<'static, Control> {
        let (board, guesses) = (self.driver.board(), self.driver.session.notes().guesses);
        let (opponent, new_game) =
            (board.opponent(), SheetControl::NewGame { has_coach: self.driver.has_coach() });
        let mut sheet = Sheet::new(words::verdict(ending, opponent), Control::CloseResult)
            .custom(64.0, move |ui, rect| draw_ending(ui, rect, ending, words::reason(ending, opponent)));
        if guesses > 0 {
            sheet = sheet.words(GUESSED.with(&[&guesses]));
        }
        let review = Button::new(Control::Review, words::REVIEW).icon(Icon::Graph);
        sheet
            .buttons([
                review.enabled(board.played() > 0),
                Button::new(Request::Share, SHARE).icon(Icon::Share),
                Button::round(Control::Export, Icon::Copy, words::EXPORT),
            ])
            .footer([
                Button::new(Control::Sheet(new_game), NEW_GAME),
                Button::new(Control::Rematch, words::REMATCH).primary(),
            ])
    }
}

/// Draws the winner's lion, or both lions for a draw, beside the reason why the game ended.
fn draw_ending(canvas: &mut Canvas, mut rect: Rect, ending: Ending, reason: Text) {
    for side in Side::ALL.into_iter().filter(|&side| ending.winner.is_none_or(|winner| winner == side)) {
        let size = if ending.winner.is_some() { 58.0 } else { 40.0 };
        let pose =
            tile::Pose { turn: -0.03, ..tile::Pose::resting(rect.cut_left(size + 4.0).center(), size, true) };
        tile::draw(canvas, Piece { side, kind: Kind::Lion }, pose);
    }
    rect.cut_left(10.0);
    let colour = canvas.theme.ink;
    canvas.text(&reason, rect, Ink::new(16.0, colour).left());
    canvas.announce(rect, reason);
}
