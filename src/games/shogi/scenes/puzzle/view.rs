//! Draws the puzzle screen.

use super::attempt::Attempt;
use super::{Control, PuzzleScene};
use crate::games::shogi::art::board::DANGER;
use crate::games::shogi::rules::{Side, Strength};
use crate::games::shogi::scenes::shared::banner::{self, Note, Tone};
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::layout::{Layout, Places};
use crate::games::shogi::scenes::shared::puzzle_session::PuzzleNotes;
use crate::games::shogi::scenes::shared::sheets::SheetControl;
use crate::games::shogi::scenes::shared::{board_view, rivals, words};
use crate::play::text::texts;
use crate::play::{Saving, Text};
use crate::ui::theme::LEAF;
use crate::ui::words::{HINT, NEXT, SHARE, YOU};
use crate::ui::{Button, Frame, Icon, Rect, Sheet, Ui};

texts! {
    SEEKING: "Finding a puzzle…", "パズルをさがしています…";
    TASK: "Your move: win in {0}.", "あなたの番：{0}手で勝ちましょう。";
    SOLVED: "Solved!", "クリア！";
    RIGHT: "That's right. Keep going!", "正解です。その調子！";
    NO_PUZZLE: "No puzzle just now: {0}. The mixed ones need no files.",
        "いまは出題できません：{0}。「おまかせ」ならデータなしで遊べます。";
    NO_REPLY: "No reply just now: {0}.", "いまは答えられません：{0}。";
    FLAWLESS: "Right first time, with no hint.", "ヒントなしで、一度もまちがえませんでした。";
    TRIES: "{0} wrong {0?try|tries} and {1} {1?hint|hints}.", "まちがい{0}回、ヒント{1}回でした。";
    RESTART: "Restart", "はじめから";
    NEXT_PUZZLE: "Next puzzle", "次のパズル";
}

impl PuzzleScene {
    pub(super) fn headline(&self) -> (Text, Tone) {
        let (session, Some(attempt)) = (&self.session, &self.attempt) else {
            return (SEEKING, if self.mining_problem.is_some() { Tone::Calm } else { Tone::Busy });
        };
        let text = match attempt.hint(session) {
            _ if session.is_over() => SOLVED,
            _ if attempt.is_busy() && attempt.problem.is_none() => return (words::THINKING, Tone::Busy),
            _ if !attempt.awaits_person(session) => session.setup().name(),
            Some(best) => {
                words::HINT_IS.with(&[&words::step(best, attempt.shown(session).state().position())])
            }
            None => TASK.with(&[&session.state().plies_left()]),
        };
        (text, Tone::Calm)
    }

    pub(super) fn note(&self) -> Note {
        let has_moved = !self.session.record().actions().is_empty();
        match (&self.attempt, &self.mining_problem) {
            (None, Some(problem)) => Note::problem(NO_PUZZLE, problem),
            (Some(Attempt { problem: Some(problem), .. }), _) => Note::problem(NO_REPLY, problem),
            (Some(Attempt { fault: Some(fault), .. }), _) => Note::coloured(fault.clone(), DANGER),
            (Some(attempt), _) if has_moved && attempt.awaits_person(&self.session) => {
                Note::coloured(RIGHT, LEAF)
            }
            _ => Note::plain(self.session.setup().name()),
        }
    }

    pub(super) fn places(&self, safe: Rect) -> Places {
        let mut frame = Frame::new(safe, 5);
        let note = banner::reserve(&mut frame, 36.0, 84.0);
        let pieces = self.shown().map(|record| Board::new(&record).pieces()).unwrap_or_default();
        Places { frame, note, layout: Layout::new(frame.stage, frame.wide, Side::First, &pieces) }
    }

    fn tools(&self) -> [Button<Control>; 5] {
        let has_moved = self.shown().is_some_and(|record| !record.actions().is_empty());
        [
            Button::tool(Control::Restart, Icon::Again, RESTART).enabled(has_moved),
            Button::tool(Control::Hint, Icon::Hint, HINT)
                .enabled(self.attempt.is_some() && !self.session.is_over()),
            Button::tool(Control::Next, Icon::Next, NEXT),
            Button::tool(Control::Sheet(SheetControl::Puzzles), Icon::Puzzle, words::PUZZLES),
            Button::more_tool(),
        ]
    }

    pub(super) fn draw_all(&self, ui: &mut Ui<Control>) {
        let (Places { frame, note, layout }, (text, tone)) = (self.places(ui.safe), self.headline());
        frame.draw_header(ui, &words::PUZZLES);
        banner::draw(ui, &frame, text, tone);
        self.note().draw(ui, note);
        if let Some(attempt) = &self.attempt {
            let (record, selection) = (attempt.shown(&self.session), self.piece_input.selection);
            let board = Board { hint: attempt.hint(&self.session), ..Board::new(&record) };
            ui.part(Control::Board, |ui| {
                board_view::draw(ui, &board, &self.sprites, &layout, selection, &[])
            });
        } else {
            board_view::draw_tray(ui, &layout, Side::First, false, YOU, false);
            board_view::draw_tray(
                ui,
                &layout,
                Side::Second,
                false,
                rivals::animal(Strength::Perfect).name(),
                false,
            );
            board_view::draw_squares(ui, &layout);
        }
        frame.draw_tools(ui, &self.tools());
        self.sprites.draw_carried(ui, &layout);
        if self.is_solved() && self.result.is_some_and(|moment| ui.has_come(moment)) {
            frame.draw_result(ui, self.result_sheet());
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        ui.part(Control::Sheet, |ui| self.sheets.draw(ui));
    }

    fn result_sheet(&self) -> Sheet<'static, Control> {
        let &PuzzleNotes { wrong, hints, .. } = self.session.notes();
        Sheet::new(SOLVED, Control::CloseResult)
            .words(if wrong == 0 && hints == 0 { FLAWLESS } else { TRIES.with(&[&wrong, &hints]) })
            .footer([
                Button::round(self.share(), Icon::Share, SHARE),
                Button::new(Control::Next, NEXT_PUZZLE).primary(),
            ])
            .leading_to_daily(self.session.has_won_daily())
    }
}
