//! Move ordering, which guesses the move to try first. The better the guess, the more alpha-beta prunes.

use super::threats::Threats;
use crate::games::shogi::rules::{Kind, Move, Position, Squares};

/// No position has more moves: a lion, a hen, a giraffe and an elephant with 22 steps, and three
/// kinds to drop on seven squares, make 43.
const MAX_MOVES: usize = 48;

const TABLE_MOVE: i16 = i16::MAX;
const CAPTURE: i16 = 20_000;
/// The worth of each of [`Kind::ALL`]. A capture's priority gains the worth of the piece taken, and loses
/// an eighth of the worth of the piece that takes it.
const WORTH: [i16; Kind::ALL.len()] = [0, 800, 640, 240, 720];
const KILLER: i16 = 10_000;
/// The penalty for putting a piece where it is attacked and not defended.
const HANGING: i16 = -3_000;
const CHECK: i16 = 2_000;
/// A move's history score stays within plus or minus this.
const HISTORY_LIMIT: i32 = 4_096;

/// A node's moves, handed out best first.
#[derive(Clone)]
pub struct Candidates {
    moves: [(Move, i16); MAX_MOVES],
    count: usize,
    tried: usize,
}

impl Candidates {
    pub const EMPTY: Self = Self { moves: [(Move::NONE, 0); MAX_MOVES], count: 0, tried: 0 };

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// How many moves have been handed out.
    pub fn tried(&self) -> usize {
        self.tried
    }

    /// The move last handed out.
    pub fn current(&self) -> Move {
        self.moves[self.tried - 1].0
    }

    /// Whether the move last handed out is neither a capture, the killer move nor the transposition table's
    /// best move.
    pub fn is_current_ordinary(&self) -> bool {
        self.moves[self.tried - 1].1 < KILLER
    }

    /// Hands out the best move not yet tried. Most nodes need only their first move, so the list is not
    /// sorted in advance.
    #[inline(always)]
    pub fn advance(&mut self) -> Option<Move> {
        let rest = &mut self.moves[self.tried..self.count];
        // Each move's index goes in the low bits of its priority, so that a plain maximum finds it without
        // a branch.
        let ranked =
            rest.iter().enumerate().map(|(place, &(_, priority))| i32::from(priority) << 8 | place as i32);
        let best = ranked.max()? as u8;
        rest.swap(0, best.into());
        self.tried += 1;
        Some(rest[0].0)
    }
}

/// Which quiet moves have refuted others so far.
pub struct Ordering {
    /// The history scores, indexed by side, kind of piece and move.
    history: Vec<i16>,
    /// The latest refutation at each ply.
    killers: Vec<Move>,
}

impl Ordering {
    pub fn new(plies: usize) -> Self {
        Self { history: vec![0; 2 * Kind::ALL.len() * Move::INDICES], killers: vec![Move::NONE; plies] }
    }

    /// Lists the moves to `targets` that do not leave the lion attacked.
    #[inline]
    pub fn list(
        &self,
        list: &mut Candidates,
        (position, threats): (&Position, Threats),
        targets: Squares,
        table_move: Move,
        ply: usize,
    ) {
        let (mut count, killer) = (0, self.killers[ply]);
        let their_lion = position.lion_set(position.turn().other());
        let hanging = threats.theirs & !threats.ours;
        position.each_move(
            targets & !threats.theirs,
            targets & threats.safe_targets(position),
            #[inline(always)]
            |legal| {
                let (piece, to) = (position.mover(legal), legal.to());
                let priority = if legal == table_move {
                    TABLE_MOVE
                } else if let Some(captured) = position.piece_at(to) {
                    CAPTURE + WORTH[captured.kind.index()] - WORTH[piece.kind.index()] / 8
                } else if legal == killer {
                    KILLER
                } else {
                    self.history[history_slot(position, legal)]
                        + HANGING * i16::from(hanging.contains(to))
                        + CHECK * i16::from((Squares::reach(piece, to) & their_lion).any())
                };
                list.moves[count] = (legal, priority);
                count += 1;
            },
        );
        (list.count, list.tried) = (count, 0);
    }

    /// Raises the history score of the move last handed out, which caused a cutoff, and lowers the scores
    /// of the moves tried before it.
    pub fn reward(&mut self, list: &Candidates, position: &Position, depth: i8, ply: usize) {
        let refutation = list.current();
        if position.occupied().contains(refutation.to()) {
            return;
        }
        self.killers[ply] = refutation;
        let credit = (16 * i32::from(depth).pow(2)).min(HISTORY_LIMIT / 2);
        for &(tried, _) in &list.moves[..list.tried] {
            let history = &mut self.history[history_slot(position, tried)];
            let change = if tried == refutation { credit } else { -credit };
            *history += (change - i32::from(*history) * credit / HISTORY_LIMIT) as i16;
        }
    }
}

#[inline(always)]
fn history_slot(position: &Position, legal: Move) -> usize {
    let piece = position.mover(legal);
    (piece.side.index() * Kind::ALL.len() + piece.kind.index()) * Move::INDICES + legal.index()
}
