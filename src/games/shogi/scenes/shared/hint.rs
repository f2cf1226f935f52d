//! The hint: the best move that the coach knows, or else the one that a search finds.

use super::board::Board;
use crate::games::shogi::ai::Search;
use crate::games::shogi::rules::{Level, Move};
use crate::games::shogi::study::{MoveValue, Outlook};
use crate::ui::{Context, Task, sound};

pub const STRONGEST: Level = Level::ALL[4];

#[derive(Default)]
pub enum Hint {
    #[default]
    None,
    Seeking(Task<Search>),
    Found(Move),
}

impl Hint {
    pub fn found(&self) -> Option<Move> {
        if let Self::Found(best) = *self { Some(best) } else { None }
    }

    pub fn is_seeking(&self) -> bool {
        matches!(self, Self::Seeking(_))
    }

    /// Returns whether the hint was known at once. `values` are the exact coach's.
    pub fn ask(&mut self, board: &Board, values: &[MoveValue], cx: &mut Context) -> bool {
        let winning = board.outlooks.first().filter(|best| best.outlook() == Outlook::Winning);
        let known = values.first().map(|best| best.played).or(winning.map(|best| best.played));
        if known.is_none() && board.awaits_person() && matches!(self, Self::None) {
            *self = Self::Seeking(Task::start(Search::new(board.game(), STRONGEST, cx.rng.next_u64())));
        }
        self.show(known, cx)
    }

    /// Returns whether the search has just ended.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let Self::Seeking(search) = self else { return false };
        let best = search.take();
        self.show(best, cx)
    }

    fn show(&mut self, best: Option<Move>, cx: &mut Context) -> bool {
        let Some(best) = best else { return false };
        *self = Self::Found(best);
        cx.play(sound::CHIME);
        true
    }
}
