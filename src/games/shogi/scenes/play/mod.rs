//! The screen for playing a game, between two people or against the computer.

mod computer;
mod driver;
mod view;

use super::shared::layout::Spot;
use super::shared::move_list::{Column, Step};
use super::shared::piece_input::PieceInput;
use super::shared::sheets::{self, SheetControl, Sheets};
use super::shared::sprites::Sprites;
use super::shared::{links, words};
use crate::games::shogi::rules::{Action, Position, Side};
use crate::play::text::texts;
use crate::play::{Opening, Saving, Seat, Session, Text};
use crate::ui::{Button, Confetti, Context, Icon, Input, Key, Request, Scene, Ui, sound};
use driver::Driver;

texts! {
    RESIGNED: "Resigned.", "投了しました。";
}

/// The result waits this many seconds, so that the last move is seen first.
const RESULT_DELAY: f64 = 0.7;

#[derive(Clone, Copy, Hash)]
pub enum Control {
    Board(Spot),
    Step(Step),
    Sheet(SheetControl),
    Undo,
    Redo,
    Hint,
    Coach,
    Flip,
    Moves,
    CloseMoves,
    Review,
    Rematch,
    Export,
    AskToResign,
    Resigner(Side),
    Resign,
    KeepPlaying,
    CloseResult,
}

#[derive(Default)]
struct Panels {
    /// The side that is being asked whether it resigns.
    resigner: Option<Side>,
    /// Whether the strip of moves has taken the toolbar's place.
    has_move_strip: bool,
    /// The time at which the result sheet appears, or `None` once it has been closed.
    result: Option<f64>,
}

pub struct PlayScene {
    driver: Driver,
    sprites: Sprites,
    piece_input: PieceInput,
    column: Column,
    sheets: Sheets,
    panels: Panels,
    confetti: Option<Confetti>,
}

impl PlayScene {
    pub fn open(opening: &Opening, cx: &mut Context) -> Result<Self, Text> {
        let has_coach = links::has_coach(&opening.link)?;
        let mut driver = Driver::new(Session::open(opening, cx.store)?);
        driver.set_coach(has_coach || driver.has_coach());
        let panels = Panels { result: driver.session.is_over().then_some(cx.now()), ..Panels::default() };
        let (sprites, piece_input, column, sheets) = Default::default();
        Ok(Self { driver, sprites, piece_input, column, sheets, panels, confetti: None })
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        self.piece_input = PieceInput::default();
        let (driver, panels) = (&mut self.driver, &mut self.panels);
        let (played, has_coach) = (driver.board().played(), driver.has_coach());
        match control {
            Control::Board(_) | Control::Sheet(_) => {}
            Control::Step(step) => driver.seek(step.from(played), true, cx),
            Control::Undo => driver.seek(driver.session.undo_point().unwrap_or(played), false, cx),
            Control::Redo => driver.seek(driver.session.redo_point().unwrap_or(played), false, cx),
            Control::Hint => driver.ask_for_hint(cx),
            Control::Coach => {
                driver.set_coach(!has_coach);
                cx.play(sound::TICK);
            }
            Control::Flip => driver.session.notes_mut().flipped ^= true,
            Control::Moves => panels.has_move_strip = true,
            Control::CloseMoves => {
                panels.has_move_strip = false;
                // The computer's move is on record, so it is replayed rather than thought up anew.
                if !driver.board().awaits_person() {
                    driver.seek(played + 1, false, cx);
                }
            }
            Control::Review => self.review(cx),
            Control::Rematch => self.rematch(cx),
            Control::Export => self.sheets.open_export(driver.session.record(), cx),
            Control::AskToResign => panels.resigner = Some(driver.likely_resigner()),
            Control::Resigner(side) => panels.resigner = Some(side),
            Control::KeepPlaying => panels.resigner = None,
            Control::Resign => {
                panels.resigner.take().inspect(|&side| self.resign(side, cx));
            }
            Control::CloseResult => panels.result = None,
        }
    }

    fn review(&mut self, cx: &mut Context) {
        // The review closes to the latest saved game that has these moves, so this one is saved afresh.
        let has_coach = self.driver.session.notes_mut().coach;
        cx.play(sound::TICK);
        cx.request(Request::Visit(links::review(self.driver.session.record(), 0, has_coach)));
    }

    fn rematch(&self, cx: &mut Context) {
        let (session, setup) = (&self.driver.session, *self.driver.session.setup());
        let link = links::game(setup, self.driver.has_coach());
        // Another go at an analysed position is still an analysis.
        let is_analysis = session.is_practice() && setup.start != Position::start();
        cx.play(sound::TICK);
        cx.request(if is_analysis { Request::Practise(link) } else { Request::Start(link) });
    }

    /// The player has been asked first, because Undo cannot take the loss out of the records.
    fn resign(&mut self, side: Side, cx: &mut Context) {
        let before = self.driver.session.checkpoint();
        self.play(Action::Resign(side), cx);
        if self.driver.session.is_over() {
            self.driver.session.allow_return_to(before);
            cx.notify(RESIGNED);
            cx.request(Request::OfferUndo);
        }
    }

    fn play(&mut self, action: Action, cx: &mut Context) {
        if self.driver.play(Seat::Here, action, cx) {
            self.celebrate(cx);
        }
    }

    fn celebrate(&mut self, cx: &mut Context) {
        self.panels.result = Some(cx.now() + RESULT_DELAY);
        let board = self.driver.board();
        match board.game().ending().and_then(|ending| ending.winner) {
            Some(winner) if board.is_computer(winner) => cx.play(sound::LOSE),
            Some(_) => {
                cx.play(sound::WIN);
                self.confetti = Some(Confetti::new(cx, 0.2));
            }
            None => cx.play(sound::CHIME),
        }
    }
}

impl Scene for PlayScene {
    type Control = Control;

    fn input(&mut self, input: Input<Control>, cx: &mut Context) {
        match input.control {
            Control::Board(spot) => {
                let (board, layout) = (self.driver.board(), self.places(cx.safe).layout);
                let chosen =
                    self.piece_input.choose(&input.with(spot), &board, &mut self.sprites, &layout, cx);
                chosen.inspect(|&legal| self.play(Action::Move(legal), cx));
            }
            Control::Sheet(control) => {
                self.piece_input = PieceInput::default();
                self.sheets.input(&input.with(control), cx);
            }
            control if input.is_tap() => self.act(control, cx),
            _ => {}
        }
    }

    fn key(&mut self, key: &Key, cx: &mut Context) -> bool {
        let control = match (Step::of_key(key), key.name.as_str(), key.command) {
            (Some(step), ..) => Control::Step(step),
            _ if !key.down => return false,
            (_, "KeyZ", _) if key.shift => Control::Redo,
            (_, "KeyZ", _) => Control::Undo,
            (_, "KeyY", _) => Control::Redo,
            (_, "KeyH", false) => Control::Hint,
            (_, "KeyC", false) => Control::Coach,
            (_, "KeyF", false) => Control::Flip,
            (_, "Escape", _) if self.panels.has_move_strip => Control::CloseMoves,
            (_, "Escape", _) => Control::CloseResult,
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
        if self.driver.update(cx) {
            self.celebrate(cx);
        }
        self.panels.result = self.panels.result.filter(|_| self.driver.session.is_over());
        let (board, places) = (self.driver.board(), self.places(cx.safe));
        self.sprites.update(board.pieces(), &places.layout, self.piece_input.selection, cx);
        self.column.update(&board, places.frame.spare, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        let status = words::status(&self.driver.board(), self.piece_input.selection, self.headline().0);
        let status = self.driver.notes().iter().fold(status, |status, note| status.then(&note.text));
        self.sheets.status().unwrap_or(status)
    }

    fn has_music_layer(&self) -> bool {
        crate::games::shogi::art::tune::is_tense(self.driver.session.state())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.driver.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        let (board, has_coach, is_over) =
            (self.driver.board(), self.driver.has_coach(), self.driver.session.is_over());
        // Once a lion has been captured, there is no position left to edit.
        let to_edit = board.last_step().filter(|_| is_over).map_or(*board.position(), |(_, before)| before);
        vec![
            sheets::new_game_button(has_coach).map(Control::Sheet),
            Button::new(Control::Flip, words::FLIP_BOARD).icon(Icon::Flip),
            Button::new(Control::Coach, words::COACH).icon(Icon::Eye).chosen(has_coach),
            Button::new(Control::Review, words::REVIEW).icon(Icon::Graph).enabled(!board.line().is_empty()),
            sheets::puzzles_button().map(Control::Sheet),
            links::editor_button(&to_edit),
            sheets::offline_button().map(Control::Sheet),
            match is_over {
                true => Button::new(Control::Export, words::EXPORT).icon(Icon::Copy),
                false => Button::new(Control::AskToResign, words::RESIGN).icon(Icon::Flag),
            },
        ]
    }
}
