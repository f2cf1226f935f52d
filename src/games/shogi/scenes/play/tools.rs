//! The play screen's buttons. Against a rival only the few that matter are in view, and More has the rest.

use super::{Control, PlayScene};
use crate::games::shogi::rules::{Opponent, Shogi};
use crate::games::shogi::scenes::shared::{links, sheets, words};
use crate::play::text::texts;
use crate::play::{Game, Saving};
use crate::ui::words::{HINT, REDO, UNDO};
use crate::ui::{Button, Cut, Frame, Icon, Request, Ui};

texts! {
    pub SEND: "Send", "送る";
    GUARD: "Guard the lion", "ライオンを守る";
    TAKE_BACK: "Take it back", "やり直す";
    PLAY_ANYWAY: "Play it anyway", "このまま指す";
    CHANGE_SIDES: "Change sides", "相手の側で指す";
}

/// A toolbar this wide has room for a seventh button.
const SEVEN_TOOLS_WIDTH: f32 = 344.0;
const GAP: f32 = 6.0;

impl PlayScene {
    /// Whether the last move of a game by post was made here, and now has to reach the friend.
    pub(super) fn has_move_to_send(&self) -> bool {
        let (board, record) = (self.driver.board(), self.driver.session.record());
        let mover = board.played().checked_sub(1).and_then(|last| record.actor_at(last));
        board.posting_side.is_some_and(|own| mover == Some(own.index()))
    }

    fn has_rival(&self) -> bool {
        self.driver.cast.is_some()
    }

    pub(super) fn draw_tools(&self, ui: &mut Ui<Control>, frame: &Frame) {
        let more = Button::more_tool();
        let (main, others) = if self.driver.held.is_some() {
            let take_back = Button::new(Control::TakeBack, TAKE_BACK).icon(Icon::Undo);
            (take_back, vec![Button::new(Control::PlayAnyway, PLAY_ANYWAY)])
        } else if self.has_move_to_send() {
            (Button::new(Request::Share, SEND).icon(Icon::Share), vec![self.undo_tool(), more])
        } else {
            let tools = if self.has_rival() { self.rival_tools() } else { self.full_tools(frame) };
            return frame.draw_tools(ui, &[tools, vec![more]].concat());
        };
        // The one thing to do next takes the larger part of the toolbar.
        let mut rest = frame.tools;
        let place =
            if frame.wide { rest.cut_top((rest.h - GAP) / 2.0) } else { rest.cut_left(rest.w * 0.58) };
        let _ = if frame.wide { rest.cut_top(GAP) } else { rest.cut_left(GAP) };
        main.primary().draw(ui, place);
        Button::draw_row(ui, &others, rest, GAP);
    }

    fn undo_tool(&self) -> Button<Control> {
        Button::tool(Control::Undo, Icon::Undo, UNDO).enabled(self.undo_point().is_some())
    }

    /// By post, a player may take back only their own move.
    pub(super) fn undo_point(&self) -> Option<usize> {
        let is_by_post = self.driver.session.setup().opponent == Opponent::ByPost;
        self.driver.session.undo_point().filter(|_| !is_by_post || self.has_move_to_send())
    }

    /// Hint, whose place Rematch takes once the game is over.
    fn hint_tool(&self) -> Button<Control> {
        let board = self.driver.board();
        let hint = Button::tool(Control::Hint, Icon::Hint, HINT).enabled(board.awaits_person());
        match self.driver.is_seeking_hint() || board.hint.is_some() {
            _ if self.driver.session.is_over() => Button::tool(Control::Rematch, Icon::Again, words::REMATCH),
            true => hint.chosen(true),
            false => hint,
        }
    }

    /// Coach, whose place Review takes once the game is over.
    fn coach_tool(&self) -> Button<Control> {
        match self.driver.session.is_over() {
            true => Button::tool(Control::Review, Icon::Graph, words::REVIEW),
            false => Button::tool(Control::Coach, Icon::Eye, words::COACH).chosen(self.driver.has_coach()),
        }
    }

    fn rival_tools(&self) -> Vec<Button<Control>> {
        let ladder = Button::ladder_tool(Shogi::NAME);
        let mut tools = vec![ladder, self.undo_tool(), self.hint_tool(), self.coach_tool()];
        if self.driver.has_coach() && !self.driver.session.is_over() {
            let exact = Button::tool(Control::Exact, Icon::Graph, words::EXACT).named(words::EXACT_DISTANCES);
            tools.push(exact.chosen(!self.driver.is_plain()));
        }
        tools
    }

    fn full_tools(&self, frame: &Frame) -> Vec<Button<Control>> {
        let session = &self.driver.session;
        let redo = Button::tool(Control::Redo, Icon::Redo, REDO).enabled(session.redo_point().is_some());
        let mut tools = vec![self.undo_tool(), redo, self.hint_tool()];
        if frame.wide || frame.tools.w >= SEVEN_TOOLS_WIDTH {
            tools.push(self.coach_tool());
        }
        if !frame.wide {
            let has_moves = !session.record().line().is_empty();
            tools.push(Button::tool(Control::Moves, Icon::List, words::MOVES).enabled(has_moves));
        }
        tools.push(Button::share_tool());
        tools
    }

    pub(super) fn more_buttons(&self) -> Vec<Button<Control>> {
        let (board, aids, session) = (self.driver.board(), self.driver.aids(), &self.driver.session);
        let (is_over, has_moves) = (session.is_over(), !board.line().is_empty());
        // Once a lion has been captured, there is no position left to edit.
        let to_edit = board.last_step().filter(|_| is_over).map_or(*board.position(), |(_, before)| before);
        let mut buttons = vec![
            sheets::new_game_button(aids).map(Control::Sheet),
            Button::new(Control::Flip, words::FLIP_BOARD).icon(Icon::Flip),
            Button::new(Control::Coach, words::COACH).icon(Icon::Eye).chosen(aids.coach),
            Button::new(Control::Review, words::REVIEW).icon(Icon::Graph).enabled(has_moves),
            Button::new(Control::Guard, GUARD).icon(Icon::Check).chosen(board.has_guard),
            match is_over {
                true => Button::new(Control::Export, words::EXPORT).icon(Icon::Copy),
                false => Button::new(Control::AskToResign, words::RESIGN).icon(Icon::Flag),
            },
        ];
        if self.has_rival() {
            buttons.push(
                Button::new(Control::Redo, REDO).icon(Icon::Redo).enabled(session.redo_point().is_some()),
            );
            buttons.push(Button::share());
            if !self.panels.is_wide {
                buttons.push(Button::new(Control::Moves, words::MOVES).icon(Icon::List).enabled(has_moves));
            }
        } else {
            buttons.push(Button::ladder(Shogi::NAME));
            if aids.coach {
                let exact = Button::new(Control::Exact, words::EXACT_DISTANCES).icon(Icon::Graph);
                buttons.push(exact.chosen(!self.driver.is_plain()));
            }
        }
        if board.posting_side.is_some() && !is_over {
            buttons.push(Button::new(Control::ChangeSides, CHANGE_SIDES).icon(Icon::Again));
        }
        buttons.extend([
            sheets::puzzles_button().map(Control::Sheet),
            links::editor_button(&to_edit),
            sheets::offline_button().map(Control::Sheet),
        ]);
        buttons
    }
}
