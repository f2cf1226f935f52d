//! The perfect player.
//!
//! The moves of one position lead into many blocks. To fetch few of them, the player reads the position's
//! own value and then looks for a move that keeps it, trying first the moves that a small search ranks
//! highest.

use super::MoveValue;
use super::history::{History, best};
use crate::games::shogi::ai::{Level, Search, Style};
use crate::games::shogi::rules::{Move, Position, Shogi};
use crate::games::shogi::tablebase::{Lookup, Outcome, Query, Tablebase, Value};
use crate::play::{Game, Rng, Step, Thinker};

/// The limits of the small search that ranks each move, and the nodes that it does in one slice.
const RANKING_DEPTH: i8 = 8;
const RANKING_NODES: u64 = 6_000;
const SLICE_NODES: u32 = 250;
/// Up to this many points are added at random to a move's score, to vary the choice among equal moves.
const NOISE: usize = 150;
/// The player looks up the best-ranked move, then the best three, and then all of them. Each of these waves
/// may cost a round trip to the server.
const WAVES: [usize; 3] = [1, 3, usize::MAX];

/// Finds the fastest win, or else a draw, or else the longest defence that leaves the fewest winning
/// replies. The seed chooses among equal moves. Panics if the game is over.
pub fn perfect_move(tablebase: &Tablebase, game: &Shogi, seed: u64) -> Query<MoveValue> {
    assert!(!game.is_over(), "a finished game has no move to find");
    let mut player = PerfectPlayer::new(game, seed);
    Query::new(tablebase, game.position(), move |lookup| player.choose(lookup)).by_blocks()
}

pub(super) struct PerfectPlayer {
    position: Position,
    history: History,
    rng: Rng,
    /// The moves that have not been ranked yet. `search` is working on the last of them.
    unranked: Vec<Move>,
    search: Option<Search>,
    /// The moves that have been ranked, with their scores. The best is first.
    ranked: Vec<(i16, Move)>,
}

impl PerfectPlayer {
    pub fn new(game: &Shogi, seed: u64) -> Self {
        let position = *game.position();
        let mut rng = Rng::stream(seed, position.key() ^ u64::from(game.plies()));
        let mut unranked = position.moves();
        rng.shuffle(&mut unranked);
        Self { position, history: History::of(game), rng, unranked, search: None, ranked: Vec::new() }
    }

    pub fn choose(&mut self, lookup: &mut Lookup) -> Option<MoveValue> {
        if let Some(&next) = self.unranked.last() {
            self.rank(lookup, next);
            return None;
        }
        let moves: Vec<Move> = self.ranked.iter().map(|&(_, legal)| legal).collect();
        // The first wave is asked for along with the position, to save a round trip.
        let target = self.history.verdict(lookup, &self.position);
        let mut tried = Vec::new();
        for wave in WAVES {
            tried = self.history.moves(lookup, &self.position, &moves[..wave.min(moves.len())])?;
            let value = target?.value;
            if value.outcome() == Outcome::Loss {
                return self.defend(lookup, &moves);
            }
            if let Some(&found) =
                tried.iter().find(|each| each.verdict.is_exact && each.verdict.value == value)
            {
                return Some(found);
            }
        }
        // A certain win is worth more than a quicker one that a repetition may spoil.
        let is_certain_win =
            |each: &MoveValue| each.verdict.is_exact && each.verdict.value.outcome() == Outcome::Win;
        if tried.iter().any(is_certain_win) {
            tried.retain(is_certain_win);
        }
        Some(best(&tried))
    }

    /// Does one slice of the search that ranks a move.
    fn rank(&mut self, lookup: &mut Lookup, legal: Move) {
        let next = self.position.after(legal);
        let points = if let Some(ending) = next.ending() {
            if ending.winner == Some(self.position.turn()) { i16::MAX } else { i16::MIN }
        } else {
            let style =
                Style { depth: RANKING_DEPTH, nodes: RANKING_NODES, noise: 0, ..Style::of(Level::ALL[3]) };
            let search = self.search.get_or_insert_with(|| Search::with_style(&Shogi::new(next), style, 0));
            lookup.spend(SLICE_NODES);
            if search.step(SLICE_NODES) == Step::Working {
                return;
            }
            let score = search.score();
            // Noise must not put a slow proven win before a fast one.
            -score.points() + if score.is_proven() { 0 } else { self.rng.below(NOISE) as i16 }
        };
        self.ranked.insert(self.ranked.partition_point(|&(other, _)| other >= points), (points, legal));
        self.unranked.pop();
        self.search = None;
    }

    fn defend(&mut self, lookup: &mut Lookup, moves: &[Move]) -> Option<MoveValue> {
        let mut moves = self.history.moves(lookup, &self.position, moves)?;
        let verdict = best(&moves).verdict;
        moves.retain(|each| each.verdict == verdict);
        if moves.len() > 1 {
            let replies: Vec<_> = moves.iter().map(|each| self.winning_replies(lookup, each)).collect();
            // `None` sorts below every count, so this returns early while any count is unknown.
            let fewest = Some((*replies.iter().min()?)?);
            let mut replies = replies.into_iter();
            moves.retain(|_| replies.next() == Some(fewest));
        }
        self.rng.pick(&moves).copied()
    }

    /// Counts the replies that win against a defence, ignoring repetition. If the game is lost on the next
    /// move anyway, it gives 1 when the lion is left attacked and otherwise 0, because a try is easier to
    /// overlook than a capture.
    fn winning_replies(&self, lookup: &mut Lookup, defence: &MoveValue) -> Option<usize> {
        let next = self.position.after(defence.played);
        if defence.verdict.value == Value::Loss(2) {
            return Some(next.is_lion_attacked(self.position.turn()).into());
        }
        let mut count = Some(0);
        for reply in next.moves() {
            let wins = lookup.value(&next.after(reply)).map(|value| value.outcome() == Outcome::Loss);
            count = count.zip(wins).map(|(count, wins)| count + usize::from(wins));
        }
        count
    }
}
