//! Draws the play screen.

use super::{Control, PlayScene};
use crate::games::shogi::rules::{Opponent, Side};
use crate::games::shogi::scenes::shared::banner::{self, Tone};
use crate::games::shogi::scenes::shared::layout::Places;
use crate::games::shogi::scenes::shared::{board_view, move_list, words};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{CLOSE, KEEP_PLAYING};
use crate::ui::{Button, Cut, Frame, Icon, Rect, Sheet, TOUCH, Ui, square};

texts! {
    RESIGN_QUESTION: "Resign this game?", "投了しますか？";
    WHO_RESIGNS: "Who resigns", "投了する側";
    RESIGN_MEANS:  "{0} will win.", "{0}の勝ちになります。";
    YOUR_TURN: "Your turn.", "あなたの番です。";
    FRIENDS_TURN: "It is your friend's turn.", "相手の番です。";
    SEND_IT: "Send your move to your friend.", "この手を相手に送りましょう。";
}

impl PlayScene {
    /// The state of play in a few words.
    pub(super) fn headline(&self) -> (Text, Tone) {
        if let Some(held) = &self.driver.held {
            return (held.warning(), Tone::Warning);
        }
        let board = self.driver.board();
        let (position, opponent) = (board.position(), board.opponent());
        let text = match (board.game().ending(), board.hint) {
            (Some(ending), _) => words::verdict(ending, opponent),
            (_, Some(best)) => words::HINT_IS.with(&[&words::step(best, position)]),
            _ if self.driver.is_seeking_hint() => words::SEEKING_HINT,
            _ if self.driver.is_looking_back() => {
                words::LOOKING_BACK.with(&[&board.played(), &board.line().len()])
            }
            _ if opponent == Opponent::ByPost && !board.awaits_person() => {
                if self.has_move_to_send() {
                    SEND_IT
                } else {
                    FRIENDS_TURN
                }
            }
            _ if !board.awaits_person() => return (words::THINKING, Tone::Busy),
            _ => match words::danger(position, opponent) {
                Some(danger) if opponent == Opponent::ByPost => {
                    return (YOUR_TURN.then(&danger), Tone::Warning);
                }
                None if opponent == Opponent::ByPost => YOUR_TURN,
                Some(danger) => return (danger, Tone::Warning),
                None if opponent == Opponent::Human => words::TO_MOVE.with(&[&words::side(position.turn())]),
                None => words::YOUR_MOVE,
            },
        };
        (text, Tone::Calm)
    }

    pub(super) fn places(&self, safe: Rect) -> Places {
        let mut frame = Frame::new(safe, 6);
        let has_note = !self.driver.notes(None).is_empty();
        let note = if has_note { banner::reserve(&mut frame, 32.0, 52.0) } else { Rect::default() };
        let mut layout = self.driver.board().layout(&frame);
        layout.has_badges = self.driver.has_coach();
        layout.has_portraits = self.driver.cast.is_some();
        Places { frame, note, layout }
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (Places { frame, note: strip, layout }, board) = (self.places(ui.safe), self.driver.board());
        frame.draw_header(ui, &words::TITLE);
        let (text, tone) = self.headline();
        banner::draw(ui, &frame, text, tone);
        self.driver.notes(self.piece_input.selection).first().inspect(|note| note.draw(ui, strip));
        let (selection, values) = (self.piece_input.selection, self.driver.move_values());
        ui.part(Control::Board, |ui| board_view::draw(ui, &board, &self.sprites, &layout, selection, values));
        self.driver.cast.iter().for_each(|cast| cast.draw(ui, &layout));
        self.driver.held.iter().for_each(|held| held.draw(ui, &layout));
        if frame.wide {
            ui.part(Control::Step, |ui| self.column.draw(ui, &board, frame.spare));
        }
        let ending =
            board.game().ending().filter(|_| self.panels.result.is_some_and(|moment| ui.has_come(moment)));
        if self.panels.has_move_strip && !frame.wide && self.driver.held.is_none() {
            let mut area = frame.tools;
            let close = square(area.cut_left(TOUCH).center(), TOUCH);
            Button::round(Control::CloseMoves, Icon::Close, CLOSE).draw(ui, close);
            ui.part(Control::Step, |ui| move_list::draw_strip(ui, &board, area));
        } else if ending.is_none() || board.opponent() == Opponent::Human {
            // Any other result covers the tools, and has buttons of its own for Ladder and Send.
            self.draw_tools(ui, &frame);
        }
        self.sprites.draw_carried(ui, &layout);
        if let Some(ending) = ending {
            frame.draw_result(ui, self.result_sheet(ending, ui.safe));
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
}
