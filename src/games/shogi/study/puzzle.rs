//! Finds puzzles in the tablebase, and judges the moves played in them.

use super::Verdict;
use super::history::History;
use super::perfect::PerfectPlayer;
use crate::games::shogi::ai::casual_moves;
use crate::games::shogi::rules::{Action, Kind, Move, Position, Shogi, Side};
use crate::games::shogi::tablebase::index::Entry;
use crate::games::shogi::tablebase::{FileId, Lookup, Outcome, Query, SHORT_PLIES, Tablebase, Value};
use crate::play::{Game, Rng};

/// Candidate positions come from between these plies of a casual game.
const FIRST_PLY: u32 = 8;
const LAST_PLY: u32 = 40;
/// One ply of a casual game is counted as this many nodes of work.
const PLY_NODES: u32 = 3;
/// The miner takes all its candidates from one file, so that few are fetched. It moves on to another file
/// after this many games.
const GAMES_A_FILE: u32 = 1_000;
/// Few games reach that file. When one does, the miner also tries this many pairs of moves from there.
const BRANCHES: u32 = 24;
/// The player owns at most this many of the six pieces other than lions, so that the win takes an idea and
/// not just more material.
const MOST_PIECES: u32 = 4;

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
    /// The move's value for the player who made it, counting the move itself.
    pub verdict: Verdict,
    /// Whether no move was better. A move that is not the best may still win, more slowly.
    pub is_best: bool,
    /// The perfect reply, unless the move ended the game.
    pub reply: Option<Move>,
}

/// Judges a move that is about to be played in `game`. Panics if it is not legal.
pub fn judge(tablebase: &Tablebase, game: &Shogi, played: Move) -> Query<Judgement> {
    let (position, mut history, mut next) = (*game.position(), History::of(game), game.clone());
    next.apply(&Action::Move(played)).expect("the move is legal");
    let mut defender = (!next.is_over()).then(|| PerfectPlayer::new(&next, 0));
    Query::new(tablebase, game.position(), move |lookup| {
        let (best, made) = (history.verdict(lookup, &position), history.moves(lookup, &position, &[played]));
        let (best, verdict) = (best?, made?[0].verdict);
        let reply = match &mut defender {
            Some(defender) => Some(defender.choose(lookup)?.played),
            None => None,
        };
        Some(Judgement { verdict, is_best: verdict.value >= best.value, reply })
    })
}

/// The puzzle of this grade and seed, which is the same on every device.
pub fn mine_puzzle(tablebase: &Tablebase, grade: Grade, seed: u64) -> Query<Puzzle> {
    let rng = Rng::stream(seed, grade.0.into());
    let mut miner = Miner { grade, rng, file: None, games: 0, candidates: Vec::new() };
    Query::new(tablebase, &Position::start(), move |lookup| miner.step(lookup))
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
    fn step(&mut self, lookup: &mut Lookup) -> Option<Puzzle> {
        let Some(&position) = self.candidates.last() else {
            self.play_a_game(lookup);
            return None;
        };
        let solution = self.only_win(lookup, &position)?;
        self.candidates.pop();
        Some(Puzzle { position, grade: self.grade, solution: solution? })
    }

    /// The position's only winning move. It gives `None` while a value is unknown, and `Some(None)` if the
    /// position is no puzzle. Most positions fail by having a second win among the plain moves, which share
    /// one file, so those moves are tried before any other file is asked for.
    fn only_win(&self, lookup: &mut Lookup, position: &Position) -> Option<Option<Move>> {
        let is_short = self.grade.0 <= SHORT_PLIES;
        let value =
            if is_short { lookup.search(position, self.grade.0) } else { Some(lookup.value(position)?) };
        if value != Some(Value::Win(self.grade.0)) {
            return Some(None);
        }
        let (plain, others): (Vec<Move>, _) =
            position.moves().into_iter().partition(|&legal| is_plain(position, legal));
        let mut solution = None;
        for moves in [plain, others] {
            let values: Vec<_> = moves.iter().map(|&legal| lookup.value(&position.after(legal))).collect();
            for (legal, value) in moves.into_iter().zip(values) {
                let value = value?.before();
                if value.outcome() == Outcome::Win {
                    if value.plies() != self.grade.0 || solution.is_some() || is_free_capture(position, legal)
                    {
                        return Some(None);
                    }
                    solution = Some(legal);
                }
            }
        }
        Some(solution)
    }

    fn play_a_game(&mut self, lookup: &mut Lookup) {
        self.games += 1;
        if self.games.is_multiple_of(GAMES_A_FILE) {
            self.file = None;
        }
        let mut position = Position::start();
        // The first candidate decides the file. Starting at a random ply keeps that from always being a
        // file of the opening.
        let first_ply = if self.file.is_some() { FIRST_PLY } else { FIRST_PLY + self.rng.below(16) as u32 };
        for ply in 1..=LAST_PLY {
            lookup.spend(PLY_NODES);
            let Some(next) = casual_move(&position, &mut self.rng) else { return };
            position = next;
            if ply >= first_ply && self.consider(position) {
                lookup.spend(2 * BRANCHES * PLY_NODES);
                return self.branch();
            }
        }
    }

    fn branch(&mut self) {
        for _ in 0..BRANCHES {
            let from = self.candidates[self.rng.below(self.candidates.len())];
            let next = casual_move(&from, &mut self.rng).and_then(|next| casual_move(&next, &mut self.rng));
            next.into_iter().for_each(|next| _ = self.consider(next));
        }
    }

    /// Adds the position to the candidates if it is suitable and in the chosen file, and says whether it
    /// did.
    fn consider(&mut self, position: Position) -> bool {
        if !is_suitable(&position) || self.candidates.contains(&position) {
            return false;
        }
        let file = FileId::of(Entry::of(&position).block());
        let is_near = *self.file.get_or_insert(file) == file;
        self.candidates.extend(is_near.then_some(position));
        is_near
    }
}

/// Whether the first player is to move, is not under attack, and is neither far ahead nor far behind.
fn is_suitable(position: &Position) -> bool {
    let held: u8 = Kind::HELD.into_iter().map(|kind| position.hand(Side::First, kind)).sum();
    position.turn() == Side::First
        && !position.is_lion_attacked(Side::First)
        && (MOST_PIECES - 2..=MOST_PIECES)
            .contains(&(position.pieces(Side::First).count() - 1 + u32::from(held)))
}

/// Whether a move leaves the lions and the material as they are, and attacks no lion.
fn is_plain(position: &Position, legal: Move) -> bool {
    position.mover(legal).kind != Kind::Lion
        && !legal.promotes()
        && !position.occupied().contains(legal.to())
        && !position.after(legal).is_lion_attacked(position.turn().other())
}

/// Whether a move takes an undefended piece. That is the first thing anyone tries, so it makes a poor
/// solution.
fn is_free_capture(position: &Position, legal: Move) -> bool {
    (position.occupied() & !position.attacks(position.turn().other())).contains(legal.to())
}

fn casual_move(position: &Position, rng: &mut Rng) -> Option<Position> {
    let (mut chosen, mut total) = (None, 0);
    casual_moves(position, |next, weight| {
        total += weight;
        if rng.below(total) < weight {
            chosen = Some(next);
        }
    });
    chosen
}
