//! Puzzles: finding them in the table, and judging a move in one.

use super::Verdict;
use super::history::History;
use super::play::{Player, winning_moves};
use crate::games::shogi::ai::Threats;
use crate::games::shogi::rules::{Action, Kind, Move, Origin, Position, Shogi, Side, Squares};
use crate::games::shogi::tablebase::index::Entry;
use crate::games::shogi::tablebase::{FileId, Lookup, Query, Tablebase, Value};
use crate::play::{Game, Rng};

/// Candidates come from this part of a casual game.
const FIRST_PLY: u32 = 8;
const LAST_PLY: u32 = 40;
/// What one ply of such a game costs.
const PLY_NODES: u32 = 5;
/// One file is mined at a time, so that few are fetched. It is given up after this many games.
const GAMES_A_FILE: u32 = 1_500;
/// The solver owns at most this many of the six lesser pieces, so the win is not mere force.
const MOST_PIECES: u32 = 4;

// How often a casual player picks each kind of move, relatively.
const FREE_CAPTURE_WEIGHT: usize = 40;
const EXCHANGE_WEIGHT: usize = 12;
const SAFE_MOVE_WEIGHT: usize = 4;
const GIFT_WEIGHT: usize = 1;

/// How long a puzzle's win is: an odd number of plies from 3 to 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Grade(u8);

impl Grade {
    pub const ALL: [Self; 7] = [Self(3), Self(5), Self(7), Self(9), Self(11), Self(13), Self(15)];

    pub fn new(plies: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.0 == plies)
    }

    pub const fn plies(self) -> u8 {
        self.0
    }
}

/// The first player is to move and wins in the grade's plies. No other first move wins at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    pub grade: Grade,
    pub solution: Move,
}

/// What a move in a puzzle was worth, and the answer to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// For the solver, counting the move itself.
    pub verdict: Verdict,
    /// Whether no move was better. One that is not may still win, more slowly.
    pub is_best: bool,
    /// The perfect reply, unless the move ended the game.
    pub reply: Option<Move>,
}

/// Judges a move that is about to be played in `game`. Panics if it is not legal.
pub fn judge(tablebase: &Tablebase, game: &Shogi, played: Move) -> Query<Judgement> {
    let (position, mut history, mut next) = (*game.position(), History::of(game), game.clone());
    next.apply(&Action::Move(played)).expect("the move is legal");
    let mut defender = (!next.is_over()).then(|| Player::new(&next, 0));
    Query::new(tablebase, game.position(), move |lookup| {
        let (best, made) = (history.verdict(lookup, &position), history.moves(lookup, &position, &[played]));
        let reply = match &mut defender {
            Some(defender) => Some(defender.choose(lookup)?.played),
            None => None,
        };
        let verdict = made?[0].verdict;
        Some(Judgement { verdict, is_best: verdict.value >= best?.value, reply })
    })
}

/// The puzzle of this grade and seed, which is the same on every device.
pub fn mine_puzzle(tablebase: &Tablebase, grade: Grade, seed: u64) -> Query<Puzzle> {
    let rng = Rng::stream(seed, grade.0.into());
    let mut miner = Miner { grade, rng, file: None, games: 0, candidates: Vec::new() };
    Query::new(tablebase, &Position::start(), move |lookup| miner.dig(lookup))
}

struct Miner {
    grade: Grade,
    rng: Rng,
    file: Option<FileId>,
    games: u32,
    candidates: Vec<Position>,
}

impl Miner {
    /// Tries one candidate, or plays one game to find more.
    fn dig(&mut self, lookup: &mut Lookup) -> Option<Puzzle> {
        let Some(&position) = self.candidates.last() else {
            lookup.spend(LAST_PLY * PLY_NODES);
            self.play_a_game();
            return None;
        };
        let plies = self.grade.0;
        if lookup.value(&position)? == Value::Win(plies) && winning_moves(lookup, &position)? == 1 {
            let wins = |&legal: &Move| lookup.value(&position.after(legal)) == Some(Value::Loss(plies - 1));
            let solution = position.moves().into_iter().find(wins)?;
            if !is_free_capture(&position, solution) {
                return Some(Puzzle { position, grade: self.grade, solution });
            }
        }
        self.candidates.pop();
        None
    }

    fn play_a_game(&mut self) {
        self.games += 1;
        if self.games.is_multiple_of(GAMES_A_FILE) {
            self.file = None;
        }
        let mut position = Position::start();
        // Starting anywhere in the game keeps the choice of file from always being an opening's.
        let first_ply = if self.file.is_some() { FIRST_PLY } else { FIRST_PLY + self.rng.below(16) as u32 };
        for ply in 1..=LAST_PLY {
            let Some(next) = casual_move(&position, &mut self.rng) else { return };
            position = next;
            if ply >= first_ply && is_presentable(&position) {
                let file = FileId::of(Entry::of(&position).block());
                if *self.file.get_or_insert(file) == file {
                    self.candidates.push(position);
                }
            }
        }
    }
}

/// Whether the first player is to move, has a free choice, and is not far ahead.
fn is_presentable(position: &Position) -> bool {
    let held: u8 = Kind::HELD.into_iter().map(|kind| position.hand(Side::First, kind)).sum();
    position.turn() == Side::First
        && !position.is_lion_attacked(Side::First)
        && (MOST_PIECES - 2..=MOST_PIECES)
            .contains(&(position.pieces(Side::First).count() - 1 + u32::from(held)))
}

/// Taking an undefended piece is the first thing that anyone tries.
fn is_free_capture(position: &Position, legal: Move) -> bool {
    (position.occupied() & !position.attacks(position.turn().other())).contains(legal.to())
}

/// The position after a move that looks sensible and does not lose at once, if there is one.
fn casual_move(position: &Position, rng: &mut Rng) -> Option<Position> {
    let threats = Threats::of(position);
    let (mut chosen, mut total) = (None, 0);
    position.each_move(!threats.theirs, threats.safe_targets(position), |legal| {
        let (to, next) = (legal.to(), position.after(legal));
        let replies = Threats::of(&next);
        let is_stuck =
            legal.origin() == Origin::Hand(Kind::Chick) && Squares::far_rank(position.turn()).contains(to);
        if is_stuck || replies.can_win(&next) {
            return;
        }
        let weight = match (position.occupied().contains(to), replies.ours.contains(to)) {
            (true, false) => FREE_CAPTURE_WEIGHT,
            (true, true) => EXCHANGE_WEIGHT,
            (false, true) if !replies.theirs.contains(to) => GIFT_WEIGHT,
            (false, _) => SAFE_MOVE_WEIGHT,
        };
        total += weight;
        if rng.below(total) < weight {
            chosen = Some(next);
        }
    });
    chosen
}
