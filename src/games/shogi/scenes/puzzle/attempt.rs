//! One attempt at a puzzle. Each of the player's moves is judged, and then answered or taken back.

use crate::games::shogi::ai::Search;
use crate::games::shogi::rules::{Action, Move, Opponent, Setup, Shogi, Side, Strength};
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::loader::{self, LoadProblem, QueryTask};
use crate::games::shogi::scenes::shared::words;
use crate::games::shogi::study::{BundledPuzzle, Judgement, MoveValue, Puzzle, judge, perfect_move};
use crate::play::text::texts;
use crate::play::{Game, Record, Text};
use crate::ui::{Task, Ui, sound};

texts! {
    WRONG: "That does not win in {0}.", "その手では{0}手で勝てません。";
    WORTH_LESS: "That move {0}.", "その手は{0}です。";
    REPLY: "The reply: {0}.", "相手の手：{0}。";
}

/// The pause between the player's move and the reply, and the pause before a wrong move and its refutation
/// are taken back.
const REPLY_SECONDS: f64 = 0.55;
const TAKE_BACK_SECONDS: f64 = 1.4;
const MOVES_KEY: &str = "moves";

enum Phase {
    Choosing,
    Hinting(QueryTask<MoveValue>),
    Judging(QueryTask<Judgement>),
    Answering(Move),
    /// A search is looking for the refutation of a wrong move in a bundled puzzle, which uses no files.
    Searching(Task<Search>),
    /// A wrong move is on show. This holds its refutation until that has been played.
    Refuting(Option<Move>),
}

/// Something that happened in an attempt, which the scene counts and saves.
#[derive(Clone, Copy, PartialEq)]
pub enum AttemptEvent {
    Wrong,
    Hint,
    Progressed,
    Solved,
}

pub struct Attempt {
    pub board: Board,
    pub puzzle: Puzzle,
    /// The whole solution of a bundled puzzle. An endless puzzle has none, and the tablebase judges its
    /// moves.
    line: Option<Vec<Move>>,
    phase: Phase,
    /// How many moves have been accepted, counting the player's right moves and the replies to them.
    pub accepted: usize,
    /// What was wrong with the last move.
    pub fault: Option<Text>,
    pub problem: Option<LoadProblem>,
}

impl Attempt {
    /// Starts an attempt, or resumes one whose accepted moves are given as a link lists them.
    pub fn new(puzzle: Puzzle, line: Option<Vec<Move>>, moves: &str, now: f64) -> Self {
        let opponent = Opponent::Computer { strength: Strength::Perfect, side: Side::Second };
        let fresh = Record::<Shogi>::new(Setup { start: puzzle.position, opponent });
        let mut link = fresh.link();
        link.set(MOVES_KEY, moves);
        let follows = |record: &Record<Shogi>| {
            let (actions, state) = (record.actions(), record.state());
            let is_solution = |line: &Vec<Move>| {
                line.iter().map(|&each| Action::Move(each)).take(actions.len()).eq(actions.iter().copied())
            };
            state.is_over() || (actions.len().is_multiple_of(2) && line.as_ref().is_none_or(is_solution))
        };
        let board = Board::new(Record::from_link(&link).ok().filter(follows).unwrap_or(fresh), now);
        Self {
            accepted: board.played(),
            board,
            puzzle,
            line,
            phase: Phase::Choosing,
            fault: None,
            problem: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.board.game().ending().is_some_and(|ending| ending.winner == Some(Side::First))
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.phase, Phase::Hinting(_) | Phase::Judging(_))
    }

    pub fn awaits_person(&self) -> bool {
        self.board.awaits_person() && self.board.played() == self.accepted
    }

    /// The accepted moves, as a link lists them.
    pub fn moves(&self) -> String {
        self.board.record().link_to(self.accepted).get(MOVES_KEY).unwrap_or_default().to_owned()
    }

    pub fn restart(&mut self, ui: &mut Ui) {
        self.board.seek(0, ui);
        (self.accepted, self.phase, self.fault, self.problem) = (0, Phase::Choosing, None, None);
    }

    /// The plies that the win may still take.
    pub fn plies_left(&self) -> usize {
        usize::from(self.puzzle.grade.plies()).saturating_sub(self.accepted)
    }

    pub fn play(&mut self, played: Move, ui: &mut Ui) -> Option<AttemptEvent> {
        let before = self.board.game().clone();
        self.board.play(Action::Move(played), ui);
        (self.fault, self.problem) = (None, None);
        match &self.line {
            _ if self.is_solved() => return Some(self.accept()),
            Some(line) => match line.get(self.accepted..self.accepted + 2) {
                Some(&[right, reply]) if right == played => self.phase = Phase::Answering(reply),
                _ => {
                    let game = self.board.game();
                    let phase = if game.is_over() {
                        Phase::Refuting(None)
                    } else {
                        Phase::Searching(Task::start(BundledPuzzle::refute(game)))
                    };
                    return Some(self.reject(WRONG.with(&[&self.plies_left()]), phase, ui));
                }
            },
            None => self.phase = Phase::Judging(QueryTask::new(judge(&loader::tablebase(), &before, played))),
        }
        None
    }

    pub fn ask_for_hint(&mut self, ui: &mut Ui) -> Option<AttemptEvent> {
        self.take_back(ui);
        if !matches!(self.phase, Phase::Choosing)
            || !self.board.awaits_person()
            || self.board.advice.is_some()
        {
            return None;
        }
        let first = (self.accepted == 0).then_some(self.puzzle.solution);
        match self.line.as_ref().and_then(|line| line.get(self.accepted).copied()).or(first) {
            Some(best) => return Some(self.advise(best, ui)),
            None => {
                self.phase =
                    Phase::Hinting(QueryTask::new(perfect_move(&loader::tablebase(), self.board.game(), 0)))
            }
        }
        None
    }

    /// Undoes a wrong move now, if one is on show.
    pub fn take_back(&mut self, ui: &mut Ui) {
        if let Phase::Searching(_) | Phase::Refuting(_) = self.phase {
            self.board.seek(self.accepted, ui);
            self.phase = Phase::Choosing;
        }
    }

    pub fn update(&mut self, ui: &mut Ui) -> Option<AttemptEvent> {
        let since = self.board.since;
        match &mut self.phase {
            Phase::Hinting(query) => {
                let best = query.answer(&mut self.problem, ui)?;
                return Some(self.advise(best.played, ui));
            }
            Phase::Judging(query) => {
                let Judgement { verdict, is_best, reply } = query.answer(&mut self.problem, ui)?;
                ui.wake_in(0.0);
                match reply.filter(|_| is_best) {
                    Some(reply) => self.phase = Phase::Answering(reply),
                    None => {
                        let fault = WORTH_LESS.with(&[&words::worth(verdict)]);
                        return Some(self.reject(fault, Phase::Refuting(reply), ui));
                    }
                }
            }
            Phase::Searching(search) => {
                self.phase = Phase::Refuting(Some(search.take()?));
                ui.wake_in(0.0);
            }
            &mut Phase::Answering(reply) if ui.has_come(since + REPLY_SECONDS) => {
                self.board.play(Action::Move(reply), ui);
                return Some(self.accept());
            }
            &mut Phase::Refuting(Some(reply)) if ui.has_come(since + REPLY_SECONDS) => {
                // The reply is added to the note, so that it can still be read after the pieces have gone
                // back.
                let said = REPLY.with(&[&words::step(reply, self.board.position())]);
                self.fault = self.fault.as_ref().map(|fault| fault.then(&said));
                self.board.play(Action::Move(reply), ui);
                self.phase = Phase::Refuting(None);
                ui.wake_in(TAKE_BACK_SECONDS);
            }
            Phase::Refuting(None) if ui.has_come(since + TAKE_BACK_SECONDS) => self.take_back(ui),
            _ => {}
        }
        None
    }

    fn advise(&mut self, best: Move, ui: &mut Ui) -> AttemptEvent {
        (self.board.advice, self.fault, self.phase) = (Some(best), None, Phase::Choosing);
        ui.play(sound::CHIME);
        AttemptEvent::Hint
    }

    fn accept(&mut self) -> AttemptEvent {
        (self.accepted, self.phase) = (self.board.played(), Phase::Choosing);
        if self.is_solved() { AttemptEvent::Solved } else { AttemptEvent::Progressed }
    }

    fn reject(&mut self, fault: Text, phase: Phase, ui: &mut Ui) -> AttemptEvent {
        (self.fault, self.phase) = (Some(fault), phase);
        ui.play(sound::REFUSE);
        AttemptEvent::Wrong
    }
}
