//! The screen for playing a game, between two people or against the computer.

mod computer;
mod view;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::games::shogi::ai::Search;
use crate::games::shogi::rules::{Action, Ending, Opponent, Position, Shogi, Strength};
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::coach::Coach;
use crate::games::shogi::scenes::shared::layout::Layout;
use crate::games::shogi::scenes::shared::move_list::{Column, Step};
use crate::games::shogi::scenes::shared::piece_input::PieceInput;
use crate::games::shogi::scenes::shared::sheets::{SheetControl, Sheets};
use crate::games::shogi::scenes::shared::{links, loader, records, words};
use crate::play::text::texts;
use crate::play::{Game, Link, Record, Text};
use crate::ui::words::NEW_GAME;
use crate::ui::{Button, Confetti, Icon, Input, Key, Progress, Request, Save, Scene, Task, Ui, sound};
use computer::Computer;

texts! {
    CHOOSE: "Choose an opponent, then press Play.", "相手を選んで「はじめる」を押してください。";
}

/// The result waits this many seconds, so that the last move is seen first.
const RESULT_DELAY: f64 = 0.7;

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
struct Notes {
    flipped: bool,
    /// The computer does not move while the player steps through the list of moves.
    looking_back: bool,
    coach: bool,
    /// How many of the perfect player's moves came from a search.
    guesses: u32,
    counted: bool,
}

#[derive(Clone, Copy, Hash)]
enum Control {
    Undo,
    Redo,
    Hint,
    Coach,
    Flip,
    Moves,
    CloseMoves,
    AskToResign,
    Resign,
    KeepPlaying,
    CloseResult,
}

pub struct PlayScene {
    board: Board,
    /// The board's count of changes when the computer, the coach and the hint began to think.
    changes_seen: u32,
    computer: Computer,
    coach: Option<Coach>,
    hint: Option<Task<Search>>,
    looking_back: bool,
    /// Whether the result has been entered in the records. Only the game's first ending counts, whatever is
    /// undone afterwards.
    counted: bool,
    /// This is false on the start screen, where the board is only a backdrop for the new-game sheet.
    begun: bool,
    sheets: Sheets,
    resigning: bool,
    piece_input: PieceInput,
    layout: Layout,
    /// Whether the strip of moves has taken the toolbar's place.
    stepping: bool,
    column: Column,
    /// The time at which the result sheet appears, or `None` once it has been closed.
    result: Option<f64>,
    confetti: Option<Confetti>,
}

impl PlayScene {
    pub fn open(link: &Link, notes: &Value, ui: &mut Ui) -> Result<Self, Text> {
        let sheets = if link.has_keys() { Sheets::default() } else { Sheets::start(ui) };

        let notes = Notes::deserialize(notes).unwrap_or_default();
        let mut board =
            Board::new(Record::from_link(&sheets.chosen().unwrap_or_else(|| link.clone()))?, ui.now());
        board.is_flipped = notes.flipped;
        let mut computer = Computer::default();
        computer.guesses = notes.guesses;
        Ok(Self {
            result: board.game().is_over().then_some(ui.now()),
            counted: notes.counted || ui.is_borrowed || board.game().is_over(),
            changes_seen: board.changes,
            board,
            computer,
            coach: (notes.coach || link.number(links::COACH_KEY, 0..=1)? == Some(1)).then(Coach::default),
            hint: None,
            looking_back: notes.looking_back,
            begun: link.has_keys(),
            sheets,
            resigning: false,
            piece_input: PieceInput::default(),
            layout: Layout::default(),
            stepping: false,
            column: Column::default(),
            confetti: None,
        })
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        let (played, board) = (self.board.played(), &self.board);
        self.piece_input = PieceInput::default();
        match control {
            Control::Undo => self.seek(board.undo_point().unwrap_or(played), false, ui),
            Control::Redo => self.seek(board.redo_point().unwrap_or(played), false, ui),
            Control::Hint => self.ask_for_hint(ui),
            Control::Coach => {
                self.coach = self.coach.is_none().then(Coach::default);
                ui.play(sound::TICK);
                ui.autosave();
            }
            Control::Flip => {
                self.board.is_flipped ^= true;
                ui.autosave();
            }
            Control::Moves => self.stepping = true,
            Control::CloseMoves => {
                self.stepping = false;
                // The computer's move is on record, so it is replayed rather than thought up anew.
                if !board.awaits_person() {
                    self.seek(played + 1, false, ui);
                }
            }
            Control::AskToResign => self.resigning = true,
            Control::Resign => {
                self.resigning = false;
                self.play(Action::Resign(board.person()), ui);
            }
            Control::KeepPlaying => self.resigning = false,
            Control::CloseResult => self.result = None,
        }
    }

    fn ask_for_hint(&mut self, ui: &mut Ui) {
        if let Some(best) = self.coach.as_ref().and_then(|coach| coach.values.first()) {
            self.board.advice = Some(best.played);
            ui.play(sound::CHIME);
        } else if self.board.awaits_person() && self.board.advice.is_none() && self.hint.is_none() {
            self.hint =
                Some(Task::start(Search::new(self.board.game(), computer::STRONGEST, ui.rng.next_u64())));
        }
    }

    fn play(&mut self, action: Action, ui: &mut Ui) {
        self.board.play(action, ui);
        if self.reset_thinking(false, ui)
            && let Some(ending) = self.board.game().ending()
        {
            // A game in which the perfect player fell back on search is not counted as one against the
            // perfect player.
            if !std::mem::replace(&mut self.counted, true) && self.computer.guesses == 0 {
                records::enter(&mut ui.store, self.board.record());
            }
            self.celebrate(ending, ui);
        }
    }

    fn seek(&mut self, count: usize, looking_back: bool, ui: &mut Ui) {
        self.piece_input = PieceInput::default();
        self.board.seek(count, ui);
        self.reset_thinking(looking_back, ui);
    }

    /// If the position has changed, drops all thinking about the previous one. It returns whether the
    /// position had changed.
    fn reset_thinking(&mut self, looking_back: bool, ui: &mut Ui) -> bool {
        let has_changed = std::mem::replace(&mut self.changes_seen, self.board.changes) != self.board.changes;
        if has_changed {
            self.computer.forget();
            self.coach.iter_mut().for_each(|coach| *coach = Coach::default());
            (self.hint, self.looking_back) = (None, looking_back);
            ui.autosave();
        }
        has_changed
    }

    fn celebrate(&mut self, ending: Ending, ui: &mut Ui) {
        self.result = Some(ui.now() + RESULT_DELAY);
        match ending.winner {
            Some(winner) if self.board.is_computer(winner) => ui.play(sound::LOSE),
            Some(_) => {
                ui.play(sound::WIN);
                self.confetti = Some(Confetti::new(ui, 0.2));
            }
            None => ui.play(sound::CHIME),
        }
    }

    fn is_looking_back(&self) -> bool {
        self.looking_back && self.board.played() < self.board.line().len()
    }

    fn is_against_perfect(&self) -> bool {
        self.begun && matches!(self.board.opponent(), Opponent::Computer { strength: Strength::Perfect, .. })
    }

    fn review(&self) -> Request {
        Request::Visit(links::review(self.board.record(), 0))
    }
}

impl Scene for PlayScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let Some(legal) = self.piece_input.choose(input, &mut self.board, &self.layout, ui) {
            self.play(Action::Move(legal), ui);
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else if let Some(step) = input.tapped::<Step>() {
            self.seek(step.from(self.board.played()), true, ui);
        } else if self.sheets.input(input, ui) {
            self.piece_input = PieceInput::default();
            if let Some(link) = self.sheets.chosen().filter(|_| !self.begun) {
                self.board = Board::new(Record::from_link(&link).expect("a new game's link opens"), ui.now());
            }
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        if let Some(step) = Step::of_key(key) {
            self.seek(step.from(self.board.played()), true, ui);
            return true;
        }
        let control = match (key.name.as_str(), key.command) {
            _ if !key.down => return false,
            ("KeyZ", _) if key.shift => Control::Redo,
            ("KeyZ", _) => Control::Undo,
            ("KeyY", _) => Control::Redo,
            ("KeyH", false) => Control::Hint,
            ("KeyC", false) => Control::Coach,
            ("KeyF", false) => Control::Flip,
            ("Escape", _) if self.stepping => Control::CloseMoves,
            ("Escape", _) => Control::CloseResult,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        loader::update(ui);
        if let Some(best) = self.hint.as_mut().and_then(Task::take) {
            (self.hint, self.board.advice) = (None, Some(best));
            ui.play(sound::CHIME);
        }
        if let Opponent::Computer { strength, side } = self.board.opponent()
            && self.board.position().turn() == side
            && self.begun
            && !(self.board.game().is_over() || self.is_looking_back())
            && let Some(best) = self.computer.think(&self.board, strength, ui)
        {
            self.play(Action::Move(best), ui);
        }
        if let Some(coach) = &mut self.coach {
            coach.update(&self.board, ui);
        }
        if self.is_against_perfect() && self.board.awaits_person() && !self.is_looking_back() {
            self.computer.prepare(&self.board, ui);
        }
        self.result = self.result.filter(|_| self.board.game().is_over());
    }

    fn draw(&mut self, ui: &mut Ui) {
        self.draw_all(ui);
    }

    fn status(&self) -> Text {
        if !self.begun {
            return self.sheets.status().unwrap_or(CHOOSE);
        }
        let status = words::status(&self.board, self.piece_input.selection, self.headline().0);
        let status = self.notes().iter().fold(status, |status, note| status.then(&note.text));
        self.sheets.status().unwrap_or(status)
    }

    fn save(&self) -> Option<Save> {
        let (board, coach) = (&self.board, self.coach.is_some());
        let (looking_back, guesses) = (self.is_looking_back(), self.computer.guesses);
        let notes = Notes { flipped: board.is_flipped, looking_back, coach, guesses, counted: self.counted };
        let mut save = Save::of(board.record(), &notes);
        // Looking through a finished game does not reopen it; undoing its end does.
        if board.line_ends && self.looking_back {
            save.progress = Progress::Finished;
        }
        // A game with no moves is not stored, so its link has to remember that the coach is on.
        if coach && save.progress == Progress::Fresh {
            save.link.set(links::COACH_KEY, 1);
        }
        self.begun.then_some(save)
    }

    fn rewind(&mut self, played: usize) {
        self.board.rewind(played);
        self.changes_seen = self.board.changes;
    }

    fn more(&self) -> Vec<Button> {
        let board = &self.board;
        // Once a lion has been captured, there is no position left to edit.
        let shown: &Position = match board.game().ending() {
            Some(_) if board.played() > 0 => board.action(board.played() - 1).1,
            _ => board.position(),
        };
        vec![
            Button::new(SheetControl::NewGame, NEW_GAME).icon(Icon::Plus),
            Button::new(Control::Flip, words::FLIP_BOARD).icon(Icon::Flip),
            Button::new(Control::Coach, words::COACH).icon(Icon::Eye).chosen(self.coach.is_some()),
            Button::new(self.review(), words::REVIEW).icon(Icon::Graph).enabled(!board.line().is_empty()),
            SheetControl::Puzzles.button(),
            links::editor_button(shown),
            SheetControl::Offline.button(),
            Button::new(Control::AskToResign, words::RESIGN)
                .icon(Icon::Flag)
                .enabled(!board.game().is_over()),
        ]
    }
}

pub fn describe(link: &Link) -> Result<Text, Text> {
    let record = Record::<Shogi>::from_link(link)?;
    Ok(words::SUMMARY.with(&[&words::opponent(record.setup().opponent), &record.actions().len()]))
}
