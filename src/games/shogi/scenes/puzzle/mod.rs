//! The puzzle screen, for the endless puzzles mined from the tablebase and for the bundled ones that need
//! no files.

mod attempt;
mod view;

use super::shared::aids::Aids;
use super::shared::board::Board;
use super::shared::layout::Spot;
use super::shared::loader::{self, LoadProblem, QueryTask};
use super::shared::piece_input::PieceInput;
use super::shared::sheets::{self, SheetControl, Sheets};
use super::shared::sprites::Sprites;
use super::shared::{links, words};
use crate::games::shogi::rules::Shogi;
use crate::games::shogi::study::{Puzzle, SolvedPuzzles, mine_puzzle};
use crate::play::{Game, Opening, Record, Saving, Text};
use crate::ui::words::SHARE;
use crate::ui::{Button, Confetti, Context, Icon, Input, Key, Request, Scene, Ui, sound};
use attempt::{Attempt, PuzzleSession};

/// The result waits this many seconds, so that the winning move is seen first.
const RESULT_DELAY: f64 = 0.7;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Board(Spot),
    Sheet(SheetControl),
    Hint,
    Restart,
    Next,
    CloseResult,
}

pub struct PuzzleScene {
    session: PuzzleSession,
    mining: Option<QueryTask<Puzzle>>,
    mining_problem: Option<LoadProblem>,
    /// There is none while an endless puzzle is being mined.
    attempt: Option<Attempt>,
    sprites: Sprites,
    piece_input: PieceInput,
    sheets: Sheets,
    /// The time at which the result sheet appears, or `None` once it has been closed.
    result: Option<f64>,
    confetti: Option<Confetti>,
}

impl PuzzleScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        // A link only names a puzzle. Its moves come from the saved attempt, if there is one.
        let opening = Opening { link: opening.link.start(), ..opening.clone() };
        let mut session = PuzzleSession::open(&opening, cx.store)?;
        let id = *session.setup();
        let (sprites, piece_input, sheets) = Default::default();
        Ok(Self {
            mining: id
                .grade
                .map(|grade| QueryTask::new(mine_puzzle(&loader::tablebase(), grade, id.number.into()))),
            mining_problem: None,
            attempt: id
                .bundled()
                .map(|bundled| Attempt::new(bundled.puzzle, Some(bundled.line), &mut session)),
            session,
            sprites,
            piece_input,
            sheets,
            result: Some(cx.now()),
            confetti: None,
        })
    }

    fn shown(&self) -> Option<Record<Shogi>> {
        self.attempt.as_ref().map(|attempt| attempt.shown(&self.session))
    }

    fn is_solved(&self) -> bool {
        self.attempt.is_some() && self.session.is_over()
    }

    fn share(&self) -> Request {
        Request::ShareStart(self.session.shared_link())
    }

    fn touch(&mut self, input: &Input<Spot>, cx: &mut Context) {
        let layout = self.places(cx.safe).layout;
        let Some(attempt) = &mut self.attempt else { return };
        attempt.take_back(cx);
        let record = attempt.shown(&self.session);
        if let Some(played) =
            self.piece_input.choose(input, &Board::new(&record), &mut self.sprites, &layout, cx)
        {
            attempt.play(played, &mut self.session, cx);
            if self.session.is_over() {
                (self.result, self.confetti) = (Some(cx.now() + RESULT_DELAY), Some(Confetti::new(cx, 0.2)));
                cx.play(sound::WIN);
            }
        }
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        self.piece_input = PieceInput::default();
        let (id, is_solved) = (*self.session.setup(), self.is_solved());
        match (control, &mut self.attempt) {
            (Control::Hint, Some(attempt)) => attempt.ask_for_hint(&mut self.session, cx),
            (Control::Restart, _) if is_solved => cx.request(Request::Start(links::puzzle(id))),
            (Control::Restart, Some(attempt)) => attempt.restart(&mut self.session, cx),
            (Control::Next, _) => {
                let solved = SolvedPuzzles::load(cx.store);
                let next = match self.session.is_daily() {
                    true => solved.after_daily(id, cx.today()),
                    false => solved.next(id.grade, id.number),
                };
                cx.request(Request::Replace(links::puzzle(next)));
            }
            (Control::CloseResult, _) => self.result = None,
            _ => {}
        }
    }

    fn mine(&mut self, cx: &Context) {
        let Some(puzzle) =
            self.mining.as_mut().and_then(|mining| mining.answer(&mut self.mining_problem, cx))
        else {
            return;
        };
        (self.mining, self.attempt) = (None, Some(Attempt::new(puzzle, None, &mut self.session)));
        // Looking at a solved attempt leaves its save as it is.
        if self.session.notes().start.is_none() && !self.session.is_over() {
            self.session.notes_mut().start = Some(puzzle.position.to_string());
        }
    }
}

impl Scene for PuzzleScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Board(spot) => self.touch(&input.with(spot), cx),
            Control::Sheet(control) => self.sheets.input(&input.with(control), cx),
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let control = match key.name.as_str() {
            _ if !key.down || key.command || key.repeat => return false,
            "KeyH" => Control::Hint,
            "KeyN" => Control::Next,
            "Escape" => Control::CloseResult,
            _ => return false,
        };
        self.act(control, cx);
        true
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.sheets.refresh(cx.store);
    }

    fn update(&mut self, cx: &mut Context) {
        self.sheets.update(cx);
        self.mine(cx);
        let Some(attempt) = &mut self.attempt else { return };
        attempt.update(&mut self.session, cx);
        let pieces = Board::new(&attempt.shown(&self.session)).pieces();
        self.sprites.update(pieces, &self.places(cx.safe).layout, self.piece_input.selection, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let status = match self.shown() {
            Some(record) => {
                words::status(&Board::new(&record), self.piece_input.selection, self.headline().0)
            }
            None => self.headline().0,
        };
        self.sheets.status().unwrap_or(status.then(&self.note().text))
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        let mut buttons = vec![
            sheets::new_game_button(Aids::default()).map(Control::Sheet),
            Button::new(self.share(), SHARE).icon(Icon::Share),
            sheets::offline_button().map(Control::Sheet),
        ];
        buttons.extend(self.attempt.as_ref().map(|attempt| links::editor_button(&attempt.puzzle.position)));
        buttons.push(Button::ladder(Shogi::NAME));
        buttons
    }
}
