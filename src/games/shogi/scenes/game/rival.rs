//! The computer's side of a game. When the tablebase cannot answer, the perfect player falls back on level
//! 5's search, and that move is called a guess.

use super::super::banner::Note;
use super::super::library::{self, Asked, Reply, Trouble};
use super::super::table::Table;
use crate::games::shogi::ai::Search;
use crate::games::shogi::rules::{Level, Move, Strength};
use crate::games::shogi::study::{MoveValue, perfect_move};
use crate::games::shogi::tablebase::{FileId, covers};
use crate::play::text::texts;
use crate::ui::{Task, Ui};

texts! {
    NOT_PERFECT: "Not perfect just now: {0}.", "いまはかんぺきではありません：{0}。";
    PERFECT: "The computer is playing perfectly.", "コンピューターはかんぺきに指しています。";
    PERFECT_AGAIN: "Perfect again, after {0} {0?move|moves} by search.", "かんぺきに戻りました（{0}手は読みで指しました）。";
    UNSURE: "A repetition is near, so that move may not be the best.", "千日手が近いため、いまの手が一番とは限りません。";
    UNTRIED: "The computer plays from the solved game.", "コンピューターは、解いたデータで指します。";
}

/// The computer waits at least this long, so that its move is seen apart from the player's.
const REPLY_SECONDS: f64 = 0.6;
pub const STRONGEST: Level = Level::ALL[4];

#[derive(Default)]
pub struct Rival {
    thought: Thought,
    /// Why its last move was a guess, or why its next move is likely to be one.
    doubt: Option<Trouble>,
    has_moved: bool,
    /// Whether a repetition too far ahead to search left the value of its last move open.
    is_unsure: bool,
    /// How many of the perfect player's moves came from a search.
    pub guesses: u32,
}

/// The computer's work on the present position, which is dropped when the position changes.
#[derive(Default)]
struct Thought {
    search: Option<Task<Search>>,
    question: Option<Asked<MoveValue>>,
    known: Option<Move>,
    ahead: Option<Vec<FileId>>,
}

impl Rival {
    pub fn forget(&mut self) {
        self.thought = Thought::default();
    }

    /// Fetches, while the person thinks, what the perfect reply is likely to need.
    pub fn prepare(&mut self, table: &Table, ui: &mut Ui) {
        let position = table.position();
        let ahead = self.thought.ahead.get_or_insert_with(|| library::tablebase().files_ahead(position));
        let trouble =
            if covers(position) { library::fetch_ahead(ahead, ui) } else { Some(Trouble::NOT_COVERED) };
        // After a guess, the note goes on saying so until an exact move follows. It is updated sooner if
        // there is a newer problem, or if a solve has finished, which must not seem stuck at its last
        // percentage.
        let is_stale = |doubt: &Trouble| {
            trouble.is_some() || (doubt.progress.is_some() && library::tablebase().contains(FileId::MODEL))
        };
        if !self.has_moved || self.doubt.as_ref().is_some_and(is_stale) {
            self.doubt = trouble;
        }
    }

    /// Works on the computer's move, and returns it once it is found and the pause before a reply has
    /// passed.
    pub fn think(&mut self, table: &Table, strength: Strength, ui: &mut Ui) -> Option<Move> {
        let (thought, game) = (&mut self.thought, table.game());
        let mut level = match strength {
            Strength::Level(level) => Some(level),
            Strength::Perfect => None,
        };
        if strength == Strength::Perfect && thought.known.is_none() {
            let ask = || Asked::new(perfect_move(&library::tablebase(), game, ui.rng.next_u64()));
            match thought.question.get_or_insert_with(ask).poll(ui) {
                Reply::Working => {}
                Reply::Stuck(trouble) => (level, self.doubt) = (Some(STRONGEST), Some(trouble)),
                Reply::Ready(best) => {
                    (thought.known, thought.search) = (Some(best.played), None);
                    self.is_unsure = !best.verdict.is_exact;
                }
            }
        }
        if let Some(level) = level {
            thought.search.get_or_insert_with(|| Task::start(Search::new(game, level, ui.rng.next_u64())));
        }
        if !ui.has_come(table.since + REPLY_SECONDS) {
            return None;
        }
        let best = thought.known.or_else(|| thought.search.as_mut()?.take())?;
        self.doubt.take_if(|_| thought.known.is_some());
        self.guesses = self.guesses.saturating_add(self.doubt.is_some().into());
        self.has_moved = true;
        Some(best)
    }

    /// A note that tells the player whether the perfect player's moves have really been perfect.
    pub fn note(&self) -> Note {
        match &self.doubt {
            Some(trouble) => Note::trouble(NOT_PERFECT, trouble),
            None if !self.has_moved => Note::plain(UNTRIED),
            None if self.is_unsure => Note::plain(UNSURE),
            None if self.guesses > 0 => Note::plain(PERFECT_AGAIN.with(&[&self.guesses])),
            None => Note::plain(PERFECT),
        }
    }
}
