//! One attempt at a puzzle. Each of the player's moves is judged, and then answered or taken back.
//!
//! The session holds only the right moves and their replies. A move that is being judged or refuted
//! belongs to the [`Phase`].

use crate::games::shogi::ai::Search;
use crate::games::shogi::art::sounds;
use crate::games::shogi::rules::{Action, Move, Shogi, Side};
use crate::games::shogi::scenes::shared::loader::{self, LoadProblem, QueryTask};
use crate::games::shogi::scenes::shared::words;
use crate::games::shogi::study::{
    BundledPuzzle, Judgement, MoveValue, Puzzle, PuzzleProgress, judge, perfect_move, replay,
};
use crate::games::shogi::tablebase::Value;
use crate::play::text::texts;
use crate::play::{Game, Record, Saving, Seat, Session, Text};
use crate::ui::{Context, Request, Task, sound};

texts! {
    WRONG: "That does not win in {0}.", "その手では{0}手で勝てません。";
    WORTH_LESS: "That move {0}.", "その手は{0}です。";
    TOO_SLOW: "Too slow: that takes {0} moves, and there is a win in {1}.", "その手では{0}手かかります。{1}手で勝てる手があります。";
    REPLY: "The reply: {0}.", "相手の手：{0}。";
}

/// The pause between the player's move and the reply, and the pause before a wrong move and its refutation
/// are taken back.
const REPLY_SECONDS: f64 = 0.55;
const TAKE_BACK_SECONDS: f64 = 1.4;

pub type PuzzleSession = Session<PuzzleProgress>;

enum Phase {
    Choosing,
    Hinting(QueryTask<MoveValue>),
    Judging(Move, QueryTask<Judgement>),
    /// A right move is on show. The session has this reply already, but the board does not show it yet.
    Answering(Move),
    /// A search is looking for the refutation of a wrong move in a bundled puzzle, which uses no files.
    Searching(Move, Task<Search>),
    /// A wrong move is on show, and its refutation is about to be.
    Refuting(Move, Move),
    /// A wrong move is on show with its refutation, if it has one, and is about to be taken back.
    Refuted(Move, Option<Move>),
}

pub struct Attempt {
    pub puzzle: Puzzle,
    /// The whole solution of a bundled puzzle. An endless puzzle has none, and the tablebase judges its
    /// moves.
    solution: Option<Vec<Move>>,
    phase: Phase,
    /// The time at which the last move was shown.
    since: f64,
    /// What was wrong with the last move.
    pub fault: Option<Text>,
    pub problem: Option<LoadProblem>,
}

fn is_won(game: &Shogi) -> bool {
    game.ending().is_some_and(|ending| ending.winner == Some(Side::First))
}

impl Attempt {
    /// Takes up the session's moves. If they cannot have been made in this puzzle, it starts again.
    pub fn new(puzzle: Puzzle, solution: Option<Vec<Move>>, session: &mut PuzzleSession) -> Self {
        let (count, shown) = (session.record().actions().len(), replay(&puzzle, session.record().actions()));
        let keeps_to =
            |line: &Vec<Move>| line.iter().zip(shown.actions()).all(|(&a, &b)| Action::Move(a) == b);
        let is_sound = match session.is_over() {
            true => is_won(shown.state()),
            false => count.is_multiple_of(2) && solution.as_ref().is_none_or(keeps_to),
        };
        if !is_sound || shown.actions().len() != count {
            session.seek(0);
        }
        Self { puzzle, solution, phase: Phase::Choosing, since: 0.0, fault: None, problem: None }
    }

    /// The game as the board shows it.
    pub fn shown(&self, session: &PuzzleSession) -> Record<Shogi> {
        let mut moves = session.record().actions().to_vec();
        match &self.phase {
            Phase::Choosing | Phase::Hinting(_) => {}
            Phase::Answering(_) => _ = moves.pop(),
            Phase::Judging(tried, _) | Phase::Searching(tried, _) | Phase::Refuting(tried, _) => {
                moves.push(tried.to_string())
            }
            Phase::Refuted(tried, reply) => {
                moves.extend([tried].into_iter().chain(reply).map(Move::to_string))
            }
        }
        replay(&self.puzzle, &moves)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.phase, Phase::Hinting(_) | Phase::Judging(..))
    }

    pub fn awaits_person(&self, session: &PuzzleSession) -> bool {
        matches!(self.phase, Phase::Choosing | Phase::Hinting(_)) && !session.is_over()
    }

    /// The move that the hint points out, until the player has found it.
    pub fn hint(&self, session: &PuzzleSession) -> Option<Move> {
        let hint = session.notes().hint.as_ref().filter(|_| self.awaits_person(session))?;
        self.shown(session).state().legal_moves().into_iter().find(|legal| legal.to_string() == *hint)
    }

    /// The counts of wrong tries and hints stay as they are.
    pub fn restart(&mut self, session: &mut PuzzleSession, cx: &mut Context) {
        if session.restart(|notes| notes.hint = None) {
            cx.request(Request::OfferUndo);
        }
        (self.phase, self.fault, self.problem) = (Phase::Choosing, None, None);
        cx.play_higher(sounds::PLACE, 5.0);
    }

    /// Plays a legal move of the player's.
    pub fn play(&mut self, played: Move, session: &mut PuzzleSession, cx: &mut Context) {
        let (before, after) = (self.shown(session), self.sound_move(played, session, cx));
        let accepted = before.actions().len();
        (self.phase, self.fault, self.problem) = (Phase::Choosing, None, None);
        match self.solution.as_ref().map(|line| line.get(accepted..accepted + 2)) {
            _ if is_won(&after) => self.accept(played, None, session, cx),
            Some(Some(&[right, reply])) if right == played => self.accept(played, Some(reply), session, cx),
            Some(_) => {
                let phase = match after.is_over() {
                    true => Phase::Refuted(played, None),
                    false => Phase::Searching(played, Task::start(BundledPuzzle::refute(&after))),
                };
                self.reject(WRONG.with(&[&session.state().plies_left()]), phase, session, cx);
            }
            None => {
                let query = QueryTask::new(judge(&loader::tablebase(), before.state(), played));
                self.phase = Phase::Judging(played, query);
            }
        }
    }

    /// Makes the sounds of a move that is about to be shown, and returns the game after it.
    fn sound_move(&mut self, played: Move, session: &PuzzleSession, cx: &mut Context) -> Shogi {
        let mut game = self.shown(session).state().clone();
        game.apply(&Action::Move(played)).into_iter().flatten().for_each(|event| sounds::play(cx, event));
        self.since = cx.now();
        game
    }

    pub fn ask_for_hint(&mut self, session: &mut PuzzleSession, cx: &mut Context) {
        self.take_back(cx);
        let shown = self.shown(session);
        if !matches!(self.phase, Phase::Choosing) || shown.state().is_over() || self.hint(session).is_some() {
            return;
        }
        let accepted = shown.actions().len();
        let first = (accepted == 0).then_some(self.puzzle.solution);
        match self.solution.as_ref().and_then(|line| line.get(accepted).copied()).or(first) {
            Some(best) => self.advise(best, session, cx),
            None => {
                self.phase =
                    Phase::Hinting(QueryTask::new(perfect_move(&loader::tablebase(), shown.state(), 0)))
            }
        }
    }

    /// Takes a wrong move back now, if one is on show.
    pub fn take_back(&mut self, cx: &mut Context) {
        if let Phase::Searching(..) | Phase::Refuting(..) | Phase::Refuted(..) = self.phase {
            self.phase = Phase::Choosing;
            cx.play_higher(sounds::PLACE, 5.0);
        }
    }

    pub fn update(&mut self, session: &mut PuzzleSession, cx: &mut Context) {
        match &mut self.phase {
            Phase::Hinting(query) => {
                let Some(best) = query.answer(&mut self.problem, cx) else { return };
                self.advise(best.played, session, cx);
            }
            &mut Phase::Judging(tried, ref mut query) => {
                let Some(Judgement { verdict, is_best, reply }) = query.answer(&mut self.problem, cx) else {
                    return;
                };
                let fault = match verdict.value {
                    Value::Win(plies) => TOO_SLOW.with(&[&plies, &session.state().plies_left()]),
                    _ => WORTH_LESS.with(&[&words::worth(verdict)]),
                };
                match reply {
                    Some(_) if is_best => self.accept(tried, reply, session, cx),
                    Some(reply) => self.reject(fault, Phase::Refuting(tried, reply), session, cx),
                    None => self.reject(fault, Phase::Refuted(tried, None), session, cx),
                }
            }
            Phase::Searching(tried, search) => {
                let Some(reply) = search.take() else { return };
                self.phase = Phase::Refuting(*tried, reply);
            }
            &mut Phase::Answering(reply) if cx.has_come(self.since + REPLY_SECONDS) => {
                self.sound_move(reply, session, cx);
                self.phase = Phase::Choosing;
            }
            &mut Phase::Refuting(tried, reply) if cx.has_come(self.since + REPLY_SECONDS) => {
                // The reply is added to the note, so that it can still be read after the pieces have gone
                // back.
                let said = REPLY.with(&[&words::step(reply, self.shown(session).state().position())]);
                self.fault = self.fault.as_ref().map(|fault| fault.then(&said));
                self.sound_move(reply, session, cx);
                self.phase = Phase::Refuted(tried, Some(reply));
            }
            Phase::Refuted(..) if cx.has_come(self.since + TAKE_BACK_SECONDS) => self.take_back(cx),
            _ => return,
        }
        // The next phase sets its timer in the next frame.
        cx.wake_in(0.0);
    }

    fn advise(&mut self, best: Move, session: &mut PuzzleSession, cx: &mut Context) {
        let notes = session.notes_mut();
        (notes.hints, notes.hint) = (notes.hints.saturating_add(1), Some(best.to_string()));
        (self.fault, self.phase) = (None, Phase::Choosing);
        cx.play(sound::CHIME);
    }

    /// Records a right move together with its reply, so that a saved attempt always waits for the player.
    fn accept(&mut self, played: Move, reply: Option<Move>, session: &mut PuzzleSession, cx: &mut Context) {
        (self.phase, session.notes_mut().hint) = (reply.map_or(Phase::Choosing, Phase::Answering), None);
        for (seat, each) in
            [(Seat::Here, played)].into_iter().chain(reply.map(|reply| (Seat::Computer, reply)))
        {
            if let Err(reason) = session.submit(seat, each.to_string()) {
                cx.notify(reason);
            }
        }
    }

    fn reject(&mut self, fault: Text, phase: Phase, session: &mut PuzzleSession, cx: &mut Context) {
        session.notes_mut().wrong = session.notes().wrong.saturating_add(1);
        (self.fault, self.phase) = (Some(fault), phase);
        cx.play(sound::REFUSE);
    }
}
