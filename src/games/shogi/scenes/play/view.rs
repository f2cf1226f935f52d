//! Draws the play screen.

use super::{Control, PlayScene};
use crate::games::shogi::art::tile;
use crate::games::shogi::rules::{Ending, Kind, Opponent, Piece, Side};
use crate::games::shogi::scenes::shared::banner::{self, Note, Tone};
use crate::games::shogi::scenes::shared::sheets::SheetControl;
use crate::games::shogi::scenes::shared::{board_view, move_list, words};
use crate::play::text::texts;
use crate::play::{Game, Text};
use crate::ui::words::{HINT, MORE, NEW_GAME, REDO, SHARE, UNDO};
use crate::ui::{Button, Cut, Frame, Icon, Ink, Rect, Request, Sheet, Ui};

texts! {
    RESIGN_QUESTION: "Resign this game?", "投了しますか？";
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
        let board = &self.board;
        let (position, opponent) = (board.position(), board.opponent());
        let text = match (board.game().ending(), board.advice) {
            (Some(ending), _) => words::verdict(ending, opponent),
            (_, Some(best)) => words::HINT_IS.with(&[&words::step(best, position)]),
            _ if self.hint.is_some() => words::SEEKING_HINT,
            _ if self.is_looking_back() => words::LOOKING_BACK.with(&[&board.played(), &board.line().len()]),
            _ if !board.awaits_person() => return (words::THINKING, Tone::Busy),
            _ => match words::danger(position, opponent) {
                Some(danger) => return (danger, Tone::Warning),
                None if opponent == Opponent::Human => words::TO_MOVE.with(&[&words::side(position.turn())]),
                None => words::YOUR_MOVE,
            },
        };
        (text, Tone::Calm)
    }

    /// The notes of the perfect player and the coach. The coach's is first, unless the perfect player has a
    /// problem to report.
    pub(super) fn notes(&self) -> Vec<Note> {
        let computer = self.is_against_perfect().then(|| self.computer.note());
        let coach = self.coach.as_ref().map(|coach| coach.note(self.board.position()));
        let is_pressing = computer.as_ref().is_some_and(|note| note.colour.is_some());
        if is_pressing { [computer, coach] } else { [coach, computer] }.into_iter().flatten().collect()
    }

    fn rematch(&self) -> Request {
        Request::Start(self.board.record().link_to(0))
    }

    fn tools(&self, frame: &Frame) -> Vec<Button> {
        let (board, is_over) = (&self.board, self.board.game().is_over());
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT).enabled(board.awaits_person());
        let mut tools = vec![
            Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(board.undo_point().is_some()),
            Button::tool(Control::Redo, Icon::Redo, REDO).enabled(board.redo_point().is_some()),
            match self.hint.is_some() || board.advice.is_some() {
                _ if is_over => Button::tool(self.rematch(), Icon::Again, words::REMATCH),
                true => hint.chosen(true),
                false => hint,
            },
        ];
        if frame.wide || frame.tools.w >= SEVEN_TOOLS_WIDTH {
            tools.push(match is_over {
                true => Button::tool(self.review(), Icon::Graph, words::REVIEW),
                false => Button::tool(Control::Coach, Icon::Eye, words::COACH).chosen(self.coach.is_some()),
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

    pub(super) fn draw_all(&mut self, ui: &mut Ui) {
        let mut frame = Frame::new(ui, 6);
        frame.draw_header(ui, &words::TITLE);
        if self.begun {
            let (text, tone) = self.headline();
            banner::draw(ui, &frame, text, tone);
        }
        if let Some(note) = self.notes().first() {
            note.draw(ui, banner::reserve(&mut frame, 32.0, 52.0));
        }
        self.layout = self.board.layout(&frame);
        self.layout.has_badges = self.coach.is_some();
        let values = self.coach.as_ref().map_or(&[][..], |coach| &coach.values);
        board_view::draw(ui, &mut self.board, &self.layout, self.piece_input.selection, values);
        if frame.wide {
            self.column.draw(ui, &self.board, frame.spare);
        }
        if self.stepping && !frame.wide {
            move_list::draw_strip(ui, &self.board, frame.tools, Control::CloseMoves);
        } else {
            frame.draw_tools(ui, &self.tools(&frame));
        }
        self.board.sprites.draw_carried(ui, &self.layout);
        if let Some(ending) = self.board.game().ending()
            && self.result.is_some_and(|moment| ui.has_come(moment))
        {
            frame.draw_result(ui, self.result_sheet(ending));
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.sheets.draw(ui);
        if self.resigning {
            let winner = words::subject(self.board.opponent(), self.board.person().other());
            Sheet::new(RESIGN_QUESTION, Control::KeepPlaying)
                .words(RESIGN_MEANS.with(&[&winner]))
                .footer([
                    Button::new(Control::KeepPlaying, KEEP_PLAYING),
                    Button::new(Control::Resign, words::RESIGN).icon(Icon::Flag).primary(),
                ])
                .draw(ui);
        }
    }

    fn result_sheet(&self, ending: Ending) -> Sheet<'static> {
        let opponent = self.board.opponent();
        let mut sheet = Sheet::new(words::verdict(ending, opponent), Control::CloseResult)
            .custom(64.0, move |ui, rect| draw_ending(ui, rect, ending, words::reason(ending, opponent)));
        if self.computer.guesses > 0 {
            sheet = sheet.words(GUESSED.with(&[&self.computer.guesses]));
        }
        let review = Button::new(self.review(), words::REVIEW).icon(Icon::Graph);
        sheet
            .buttons([
                review.enabled(self.board.played() > 0),
                Button::new(Request::Share, SHARE).icon(Icon::Share),
            ])
            .footer([
                Button::new(SheetControl::NewGame, NEW_GAME),
                Button::new(self.rematch(), words::REMATCH).primary(),
            ])
    }
}

/// Draws the winner's lion, or both lions for a draw, beside the reason why the game ended.
fn draw_ending(ui: &mut Ui, mut rect: Rect, ending: Ending, reason: Text) {
    for side in Side::ALL.into_iter().filter(|&side| ending.winner.is_none_or(|winner| winner == side)) {
        let size = if ending.winner.is_some() { 58.0 } else { 40.0 };
        let pose =
            tile::Pose { turn: -0.03, ..tile::Pose::resting(rect.cut_left(size + 4.0).center(), size, true) };
        tile::draw(ui, Piece { side, kind: Kind::Lion }, pose);
    }
    rect.cut_left(10.0);
    let colour = ui.theme.ink;
    ui.text(&reason, rect, Ink::new(16.0, colour).left());
    ui.announce(rect, reason);
}
