//! The computer's side of a game. When the tablebase cannot answer, the perfect player falls back on level
//! 5's search, and that move is called a guess.

use crate::games::shogi::ai::{Search, Style};
use crate::games::shogi::rules::{Move, Strength};
use crate::games::shogi::scenes::shared::banner::Note;
use crate::games::shogi::scenes::shared::board::Board;
use crate::games::shogi::scenes::shared::hint::STRONGEST;
use crate::games::shogi::scenes::shared::loader::{self, LoadProblem, QueryTask, TaskState};
use crate::games::shogi::study::{MoveValue, perfect_move};
use crate::games::shogi::tablebase::{Chunk, FileId, covers};
use crate::play::text::texts;
use crate::ui::{Clock, Context, Task};

texts! {
    NOT_PERFECT: "Not perfect just now: {0}.", "いまはかんぺきではありません：{0}。";
    PERFECT: "Tatsu is playing perfectly.", "タツはかんぺきに指しています。";
    PERFECT_AGAIN: "Perfect again, after {0} {0?move|moves} by search.", "かんぺきに戻りました（{0}手は読みで指しました）。";
    UNSURE: "A repetition is near, so that move may not be the best.", "千日手が近いため、いまの手が一番とは限りません。";
    UNTRIED: "Tatsu plays from the solved game.", "タツは、解いたデータで指します。";
}

/// The computer waits at least this long, so that its move is seen apart from the player's.
const REPLY_SECONDS: f64 = 0.6;

#[derive(Default)]
pub struct Computer {
    thinking: Thinking,
    /// Why its last move was a guess, or why its next move is likely to be one.
    problem: Option<LoadProblem>,
    has_moved: bool,
    /// Whether a repetition too far ahead to search left the value of its last move open.
    is_unsure: bool,
}

/// The computer's work on the present position, which is dropped when the position changes.
#[derive(Default)]
struct Thinking {
    search: Option<Task<Search>>,
    query: Option<QueryTask<MoveValue>>,
    known: Option<Move>,
    ahead: Option<Vec<Chunk>>,
    /// The time at which the computer began to think.
    since: Option<f64>,
}

pub struct Reply {
    pub played: Move,
    /// Whether the perfect player took it from a search.
    pub is_guess: bool,
}

impl Computer {
    pub fn forget(&mut self) {
        self.thinking = Thinking::default();
    }

    /// Has the computer make this move again instead of thinking of one.
    pub fn repeat(&mut self, played: Move) {
        self.thinking.known = Some(played);
    }

    /// Fetches, while the person thinks, what the perfect reply is likely to need.
    pub fn prepare(&mut self, board: &Board, clock: &Clock) {
        let position = board.position();
        let ahead = self.thinking.ahead.get_or_insert_with(|| loader::tablebase().chunks_ahead(position));
        let problem =
            if covers(position) { loader::fetch_ahead(ahead, clock) } else { Some(LoadProblem::NOT_COVERED) };
        // After a guess, the note goes on saying so until an exact move follows. It is updated sooner if
        // there is a newer problem, or if a solve has finished, which must not seem stuck at its last
        // percentage.
        let is_stale = |shown: &LoadProblem| {
            problem.is_some() || (shown.progress.is_some() && loader::tablebase().contains(FileId::MODEL))
        };
        if !self.has_moved || self.problem.as_ref().is_some_and(is_stale) {
            self.problem = problem;
        }
    }

    /// Works on the computer's move, and returns it once it is found and the pause before a reply has
    /// passed.
    pub fn think(&mut self, board: &Board, strength: Strength, cx: &mut Context) -> Option<Reply> {
        let (thinking, game) = (&mut self.thinking, board.game());
        let mut rival = match strength {
            Strength::Rival(rival) => Some(rival),
            Strength::Perfect => None,
        };
        if strength == Strength::Perfect && thinking.known.is_none() {
            let ask = || QueryTask::new(perfect_move(&loader::tablebase(), game, cx.rng.next_u64()));
            match thinking.query.get_or_insert_with(ask).poll(cx) {
                TaskState::Working => {}
                TaskState::Stuck(problem) => (rival, self.problem) = (Some(STRONGEST.rival()), Some(problem)),
                TaskState::Ready(best) => {
                    (thinking.known, thinking.search) = (Some(best.played), None);
                    self.is_unsure = !best.verdict.is_exact;
                }
            }
        }
        if let Some(style) = rival.map(Style::of_rival).filter(|_| thinking.known.is_none()) {
            thinking
                .search
                .get_or_insert_with(|| Task::start(Search::with_style(game, style, cx.rng.next_u64())));
        }
        if !cx.has_come(*thinking.since.get_or_insert(cx.now()) + REPLY_SECONDS) {
            return None;
        }
        let best = thinking.known.or_else(|| thinking.search.as_mut()?.take())?;
        self.problem.take_if(|_| thinking.known.is_some());
        self.has_moved = true;
        Some(Reply { played: best, is_guess: self.problem.is_some() })
    }

    /// A note that tells the player whether the perfect player's moves have really been perfect.
    pub fn note(&self, guesses: u32) -> Note {
        match &self.problem {
            Some(problem) => Note::problem(NOT_PERFECT, problem),
            None if !self.has_moved => Note::plain(UNTRIED),
            None if self.is_unsure => Note::plain(UNSURE),
            None if guesses > 0 => Note::plain(PERFECT_AGAIN.with(&[&guesses])),
            None => Note::plain(PERFECT),
        }
    }
}
