//! The screen for playing a game, between two people or against the computer.

mod computer;
mod driver;
mod guard;
mod result;
mod tools;
mod view;

use super::shared::aids::Aids;
use super::shared::layout::Spot;
use super::shared::move_list::{Column, Step};
use super::shared::piece_input::PieceInput;
use super::shared::sheets::{SheetControl, Sheets};
use super::shared::sprites::Sprites;
use super::shared::{links, rivals, words};
use crate::games::shogi::rules::{Action, Move, Position, Setup, Shogi, Side};
use crate::play::text::texts;
use crate::play::{Game, Opening, Saving, Seat, Session, Text};
use crate::ui::ladder::needs_help;
use crate::ui::{Button, Confetti, Context, Input, Key, Request, Scene, Ui, sound};
use driver::Driver;
use guard::HeldMove;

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
    Exact,
    Guard,
    TakeBack,
    PlayAnyway,
    ChangeSides,
    Flip,
    Moves,
    CloseMoves,
    Review,
    Rematch,
    TryAgain,
    /// Plays a beaten rival again with no handicap or coach, as the next star needs.
    PlayEven,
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
    /// Whether the list of moves is beside the board, so that the strip is not needed.
    is_wide: bool,
    /// The time at which the result sheet appears, or `None` once it has been closed.
    result: Option<f64>,
    /// Whether the player keeps losing to this rival, so that the result offers help.
    needs_help: Option<bool>,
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
        let aids = Aids::read(&opening.link)?;
        let mut driver = Driver::new(Session::open(opening, cx.store)?, cx);
        driver.set_aids(driver.aids().overridden_by(aids));
        let panels = Panels { result: driver.session.is_over().then_some(cx.now()), ..Panels::default() };
        let (sprites, piece_input, column, sheets) = Default::default();
        Ok(Self { driver, sprites, piece_input, column, sheets, panels, confetti: None })
    }

    fn act(&mut self, control: Control, cx: &mut Context) {
        self.piece_input = PieceInput::default();
        let undo_point = self.undo_point();
        let (driver, panels) = (&mut self.driver, &mut self.panels);
        if let (Control::PlayAnyway, Some(held)) = (control, &driver.held) {
            let action = Action::Move(held.played);
            return self.play(action, cx);
        }
        // While the guard holds a move, any other control takes that move back and does no more.
        if driver.take_back_held(cx) {
            return;
        }
        let (played, aids, setup) = (driver.board().played(), driver.aids(), *driver.session.setup());
        match control {
            Control::Board(_) | Control::Sheet(_) | Control::TakeBack | Control::PlayAnyway => {}
            Control::Step(step) => driver.seek(step.from(played), true, cx),
            Control::Undo => driver.seek(undo_point.unwrap_or(played), false, cx),
            Control::Redo => driver.seek(driver.session.redo_point().unwrap_or(played), false, cx),
            Control::Hint => driver.ask_for_hint(cx),
            Control::Coach => self.switch(aids.with_coach(!aids.coach, &setup), cx),
            Control::Exact => self.switch(Aids { plain: Some(!aids.is_plain(&setup)), ..aids }, cx),
            Control::Guard => self.switch(Aids { guard: Some(!aids.has_guard(&setup)), ..aids }, cx),
            Control::ChangeSides => driver.post_as(driver.board().person().other()),
            Control::Flip => driver.session.notes_mut().flipped ^= true,
            Control::Moves => panels.has_move_strip = true,
            Control::CloseMoves => {
                panels.has_move_strip = false;
                // The computer's move is on record, so it is replayed rather than thought up anew.
                if driver.board().is_computer(driver.board().position().turn()) {
                    driver.seek(played + 1, false, cx);
                }
            }
            Control::Review => self.review(cx),
            Control::Rematch => self.rematch(cx),
            Control::TryAgain => cx.request(Request::Replace(links::game(setup, aids))),
            Control::PlayEven => {
                let even = Setup { start: Position::start(), ..setup };
                cx.request(Request::Replace(links::game(even, Aids { coach: false, ..aids })));
            }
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

    fn switch(&mut self, aids: Aids, cx: &mut Context) {
        self.driver.set_aids(aids);
        cx.play(sound::TICK);
    }

    fn review(&mut self, cx: &mut Context) {
        // The review closes to the latest saved game that has these moves, so this one is saved afresh.
        let aids = self.driver.session.notes_mut().aids.with_plain_settled(self.driver.session.setup());
        self.driver.note_advice();
        cx.play(sound::TICK);
        cx.request(Request::Visit(links::review(self.driver.session.record(), 0, aids)));
    }

    fn rematch(&self, cx: &mut Context) {
        let (session, setup) = (&self.driver.session, *self.driver.session.setup());
        let link = links::game(setup, self.driver.aids());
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

    fn play_unless_held(&mut self, legal: Move, cx: &mut Context) {
        self.driver.held = HeldMove::of(&self.driver.board(), legal);
        match self.driver.held {
            Some(_) => cx.play(sound::REFUSE),
            None => self.play(Action::Move(legal), cx),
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
            Some(winner) if board.is_computer(winner) || board.posting_side == Some(winner.other()) => {
                cx.play(sound::LOSE)
            }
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
            Control::Board(_) if self.driver.held.is_some() => {}
            Control::Board(spot) => {
                let (board, layout) = (self.driver.board(), self.places(cx.safe).layout);
                let chosen =
                    self.piece_input.choose(&input.with(spot), &board, &mut self.sprites, &layout, cx);
                chosen.inspect(|&legal| self.play_unless_held(legal, cx));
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
        // The shell enters the result in the tally after the last move, so it is read as the sheet rises.
        match (self.panels.result, self.driver.session.setup().opponent.strength()) {
            (Some(moment), Some(strength)) if cx.has_come(moment) => {
                self.panels
                    .needs_help
                    .get_or_insert_with(|| needs_help(cx.store, Shogi::NAME, rivals::tally_index(strength)));
            }
            _ => self.panels.needs_help = None,
        }
        let (board, places) = (self.driver.board(), self.places(cx.safe));
        self.sprites.update(board.pieces(), &places.layout, self.piece_input.selection, cx);
        self.panels.is_wide = places.frame.wide;
        self.column.update(&board, places.frame.spare, cx);
    }

    fn draw(&self, ui: &mut Ui<Control>) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        if let Some(held) = &self.driver.held {
            return held.status();
        }
        let status = words::status(&self.driver.board(), self.piece_input.selection, self.headline().0);
        let notes = self.driver.notes(self.piece_input.selection).into_iter().map(|note| note.text);
        self.sheets.status().unwrap_or(status.then_all(notes))
    }

    fn has_music_layer(&self) -> bool {
        crate::games::shogi::art::tune::is_tense(self.driver.session.state())
    }

    fn saving(&mut self) -> Option<&mut dyn Saving> {
        Some(&mut self.driver.session)
    }

    fn more(&self) -> Vec<Button<Control>> {
        self.more_buttons()
    }
}
