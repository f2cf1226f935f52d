//! The puzzle screen, for the endless puzzles mined from the tablebase and for the bundled ones that need
//! no files.

mod attempt;

use serde::Deserialize;
use serde_json::Value;

use crate::games::shogi::art::board::DANGER;
use crate::games::shogi::rules::Side;
use crate::games::shogi::scenes::shared::banner::{self, Note, Tone};
use crate::games::shogi::scenes::shared::layout::{Layout, Spot};
use crate::games::shogi::scenes::shared::loader::{self, LoadProblem, QueryTask};
use crate::games::shogi::scenes::shared::piece_input::PieceInput;
use crate::games::shogi::scenes::shared::puzzle_notes::PuzzleNotes;
use crate::games::shogi::scenes::shared::puzzle_series::{PuzzleId, SolvedPuzzles};
use crate::games::shogi::scenes::shared::sheets::{SheetControl, Sheets};
use crate::games::shogi::scenes::shared::{board_view, links, words};
use crate::games::shogi::study::{BundledPuzzle, Puzzle, mine_puzzle};
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::theme::LEAF;
use crate::ui::words::{HINT, MORE, NEXT, SHARE, YOU};
use crate::ui::{
    Button, Confetti, Frame, Icon, Input, Key, Progress, Request, Save, Scene, Sheet, Ui, sound,
};
use attempt::{Attempt, AttemptEvent};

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

/// The result waits this many seconds, so that the winning move is seen first.
const RESULT_DELAY: f64 = 0.7;

#[derive(Clone, Copy, Hash)]
enum Control {
    Hint,
    Restart,
    Next,
    CloseResult,
}

pub struct PuzzleScene {
    id: PuzzleId,
    notes: PuzzleNotes,
    mining: Option<QueryTask<Puzzle>>,
    mining_problem: Option<LoadProblem>,
    attempt: Option<Attempt>,
    piece_input: PieceInput,
    layout: Layout,
    sheets: Sheets,
    /// The time at which the result sheet appears, or `None` once it has been closed.
    result: Option<f64>,
    confetti: Option<Confetti>,
}

impl PuzzleScene {
    pub fn open(id: PuzzleId, notes: &Value, ui: &mut Ui) -> Self {
        let notes = PuzzleNotes::deserialize(notes).unwrap_or_default();
        let mining =
            id.grade.map(|grade| QueryTask::new(mine_puzzle(&loader::tablebase(), grade, id.number.into())));
        let bundled = id.grade.is_none().then(|| BundledPuzzle::numbered(id.number as usize)).flatten();
        let attempt =
            bundled.map(|bundled| Attempt::new(bundled.puzzle, Some(bundled.line), &notes.moves, ui.now()));
        let (piece_input, layout, sheets) = Default::default();
        let result = Some(ui.now());
        Self {
            id,
            notes,
            mining,
            mining_problem: None,
            attempt,
            piece_input,
            layout,
            sheets,
            result,
            confetti: None,
        }
    }

    fn is_solved(&self) -> bool {
        self.attempt.as_ref().is_some_and(Attempt::is_solved)
    }

    fn act(&mut self, control: Control, ui: &mut Ui) {
        self.piece_input = PieceInput::default();
        let is_solved = self.is_solved();
        match (control, &mut self.attempt) {
            (Control::Hint, Some(attempt)) => {
                let event = attempt.ask_for_hint(ui);
                self.handle(event, ui);
            }
            (Control::Restart, _) if is_solved => ui.request(Request::Start(links::puzzle(self.id))),
            // Restarting an unsolved puzzle keeps its count of wrong tries and hints.
            (Control::Restart, Some(attempt)) => {
                attempt.restart(ui);
                self.handle(Some(AttemptEvent::Progressed), ui);
            }
            (Control::Next, _) => {
                let next = SolvedPuzzles::load(&mut ui.store).next(self.id.grade, self.id.number);
                ui.request(Request::Start(links::puzzle(next)));
            }
            (Control::CloseResult, _) => self.result = None,
            (_, None) => {}
        }
    }

    fn handle(&mut self, event: Option<AttemptEvent>, ui: &mut Ui) {
        let (Some(event), Some(attempt)) = (event, &self.attempt) else { return };
        match event {
            AttemptEvent::Wrong => self.notes.wrong = self.notes.wrong.saturating_add(1),
            AttemptEvent::Hint => self.notes.hints = self.notes.hints.saturating_add(1),
            AttemptEvent::Progressed => {}
            AttemptEvent::Solved => {
                SolvedPuzzles::add(&mut ui.store, self.id);
                (self.result, self.confetti) = (Some(ui.now() + RESULT_DELAY), Some(Confetti::new(ui, 0.2)));
                ui.play(sound::WIN);
            }
        }
        self.notes.moves = attempt.moves();
        ui.autosave();
    }

    fn headline(&self) -> (Text, Tone) {
        let Some(attempt) = &self.attempt else {
            return (SEEKING, if self.mining_problem.is_some() { Tone::Calm } else { Tone::Busy });
        };
        let text = match attempt.board.advice {
            _ if attempt.is_solved() => SOLVED,
            _ if attempt.is_busy() && attempt.problem.is_none() => return (words::THINKING, Tone::Busy),
            _ if !attempt.awaits_person() => self.id.name(),
            Some(best) => words::HINT_IS.with(&[&words::step(best, attempt.board.position())]),
            None => TASK.with(&[&attempt.plies_left()]),
        };
        (text, Tone::Calm)
    }

    fn note(&self) -> Note {
        match (&self.attempt, &self.mining_problem) {
            (None, Some(problem)) => Note::problem(NO_PUZZLE, problem),
            (Some(Attempt { problem: Some(problem), .. }), _) => Note::problem(NO_REPLY, problem),
            (Some(Attempt { fault: Some(fault), .. }), _) => Note::coloured(fault.clone(), DANGER),
            (Some(attempt), _) if attempt.accepted > 0 && attempt.awaits_person() => {
                Note::coloured(RIGHT, LEAF)
            }
            _ => Note::plain(self.id.name()),
        }
    }

    fn tools(&self) -> [Button; 5] {
        let (attempt, is_solved) = (self.attempt.as_ref(), self.is_solved());
        [
            Button::tool(Control::Restart, Icon::Again, RESTART)
                .enabled(attempt.is_some_and(|attempt| attempt.board.played() > 0)),
            Button::tool(Control::Hint, Icon::Hint, HINT).enabled(attempt.is_some() && !is_solved),
            Button::tool(Control::Next, Icon::Next, NEXT),
            Button::tool(SheetControl::Puzzles, Icon::Puzzle, words::PUZZLES),
            Button::tool(Request::More, Icon::More, MORE),
        ]
    }
}

impl Scene for PuzzleScene {
    fn input(&mut self, input: &Input, ui: &mut Ui) {
        if let (Some(_), Some(attempt)) = (input.on::<Spot>(), &mut self.attempt) {
            attempt.take_back(ui);
            let played = self.piece_input.choose(input, &mut attempt.board, &self.layout, ui);
            let event = played.and_then(|played| attempt.play(played, ui));
            self.handle(event, ui);
        } else if let Some(control) = input.tapped() {
            self.act(control, ui);
        } else {
            self.sheets.input(input, ui);
        }
    }

    fn key(&mut self, key: &Key, ui: &mut Ui) -> bool {
        let control = match key.name.as_str() {
            _ if !key.down || key.command || key.repeat => return false,
            "KeyH" => Control::Hint,
            "KeyN" => Control::Next,
            "Escape" => Control::CloseResult,
            _ => return false,
        };
        self.act(control, ui);
        true
    }

    fn update(&mut self, ui: &mut Ui) {
        loader::update(ui);
        if let Some(puzzle) =
            self.mining.as_mut().and_then(|mining| mining.answer(&mut self.mining_problem, ui))
        {
            (self.mining, self.attempt) =
                (None, Some(Attempt::new(puzzle, None, &self.notes.moves, ui.now())));
            ui.autosave();
        }
        let event = self.attempt.as_mut().and_then(|attempt| attempt.update(ui));
        self.handle(event, ui);
    }

    fn draw(&mut self, ui: &mut Ui) {
        let mut frame = Frame::new(ui, 5);
        frame.draw_header(ui, &words::PUZZLES);
        let (text, tone) = self.headline();
        banner::draw(ui, &frame, text, tone);
        self.note().draw(ui, banner::reserve(&mut frame, 36.0, 84.0));
        if let Some(Attempt { board, .. }) = &mut self.attempt {
            self.layout = board.layout(&frame);
            board_view::draw(ui, board, &self.layout, self.piece_input.selection, &[]);
        } else {
            let layout = Layout::new(frame.stage, frame.wide, Side::First, &[]);
            board_view::draw_tray(ui, &layout, Side::First, false, YOU, false);
            board_view::draw_tray(ui, &layout, Side::Second, false, words::PERFECT_COMPUTER, false);
            board_view::draw_squares(ui, &layout);
        }
        frame.draw_tools(ui, &self.tools());
        self.attempt.iter().for_each(|attempt| attempt.board.sprites.draw_carried(ui, &self.layout));
        if self.is_solved() && self.result.is_some_and(|moment| ui.has_come(moment)) {
            let PuzzleNotes { wrong, hints, .. } = self.notes;
            let sheet = Sheet::new(SOLVED, Control::CloseResult)
                .words(if wrong == 0 && hints == 0 { FLAWLESS } else { TRIES.with(&[&wrong, &hints]) })
                .footer([
                    Button::round(Request::Share, Icon::Share, SHARE),
                    Button::new(Control::Next, NEXT_PUZZLE).primary(),
                ]);
            frame.draw_result(ui, sheet);
        }
        self.confetti.inspect(|confetti| confetti.draw(ui));
        self.sheets.draw(ui);
    }

    fn status(&self) -> Text {
        let headline = self.headline().0;
        let status = match &self.attempt {
            Some(attempt) => words::status(&attempt.board, self.piece_input.selection, headline),
            None => headline,
        };
        self.sheets.status().unwrap_or(status.then(&self.note().text))
    }

    fn save(&self) -> Option<Save> {
        let PuzzleNotes { moves, wrong, hints } = &self.notes;
        let progress = match self.id.grade {
            _ if self.is_solved() => Progress::Finished,
            _ if moves.is_empty() && *wrong == 0 && *hints == 0 => Progress::Fresh,
            // A skipped endless puzzle must not push an unfinished game out of the saves.
            Some(_) => Progress::Watched,
            None => Progress::Unfinished,
        };
        Some(Save::new(links::puzzle(self.id), &self.notes, progress))
    }

    fn more(&self) -> Vec<Button> {
        let mut buttons = vec![
            SheetControl::NewGame.button(),
            Button::new(Request::Share, SHARE).icon(Icon::Share),
            SheetControl::Offline.button(),
        ];
        buttons.extend(self.attempt.as_ref().map(|attempt| links::editor_button(&attempt.puzzle.position)));
        buttons
    }
}
