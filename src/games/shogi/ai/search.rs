//! The root of the search, which chooses a move by ever deeper passes over the legal moves until its budget
//! is spent.

use super::beginner::Beginner;
use super::tree::{Node, Tree};
use super::{Habit, Level, Score, Style};
use crate::games::shogi::rules::{Move, Position, Shogi};
use crate::play::{Rng, Step, Thinker};

/// The proof passes look for a win within 7 plies, then 9, and so on up to 13, because the shorter proofs
/// are cheaper.
const FIRST_PROOF_PLIES: u8 = 7;
const LAST_PROOF_PLIES: u8 = 13;
/// From this depth on, the search stops as soon as every move but one is proven to lose.
const ONLY_MOVE_DEPTH: i8 = 6;
/// The transposition table has a slot for about this many nodes of the budget.
const NODES_PER_SLOT: u64 = 2;
const MIN_TABLE_BITS: u32 = 8;
const MAX_TABLE_BITS: u32 = 17;

/// A legal move at the root.
struct RootMove {
    played: Move,
    position: Position,
    /// The points that noise and habit add to its estimate.
    bonus: i16,
    is_lost: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Finds the move that looks best at this depth.
    Estimate(i8),
    /// Looks for a win within this many plies, which the estimates may have missed because they prune
    /// unlikely moves.
    Proof(u8),
    Done,
}

/// The computer thinking about one move.
///
/// ```
/// use goraku::games::shogi::{ai::{Level, Search}, rules::Shogi};
/// use goraku::play::Thinker;
/// let game = Shogi::new("1l1/1C1/3/1L1[] w".parse().unwrap());
/// assert_eq!(Search::new(&game, Level::ALL[4], 7).finish().to_string(), "b3b4+");
/// ```
pub struct Search {
    style: Style,
    tree: Tree,
    /// The legal moves, with the best so far first.
    root_moves: Vec<RootMove>,
    pass: Pass,
    /// The index of the root move that is being searched.
    current: usize,
    /// Whether the current move is being searched for its exact score, and not just compared with the best.
    is_scoring: bool,
    /// The best move's score, with its bonus included.
    best: Score,
}

impl Search {
    /// Panics if the game is over.
    pub fn new(game: &Shogi, level: Level, seed: u64) -> Self {
        Self::with_style(game, Style::of(level), seed)
    }

    pub fn with_style(game: &Shogi, style: Style, seed: u64) -> Self {
        let root = game.position();
        let mut rng = Rng::stream(seed, root.key() ^ u64::from(game.plies()));
        let mut moves = game.legal_moves();
        assert!(!moves.is_empty(), "a finished game has no move to find");
        rng.shuffle(&mut moves);
        let leaning = |played| style.habit.map_or(0, |(habit, points)| habit.leaning(root, played) * points);
        let mut bonus = |played| rng.below(usize::from(style.noise) + 1) as i16 + leaning(played);
        let mut root_moves: Vec<RootMove> = moves
            .into_iter()
            .map(|played| RootMove {
                played,
                position: root.after(played),
                bonus: bonus(played),
                is_lost: false,
            })
            .collect();

        // The tree detects only that a side can win on its next move, and never that a game has ended. A
        // move that wins at once must therefore be found here.
        let winner = |root_move: &RootMove| root_move.position.ending().and_then(|ending| ending.winner);
        let (mut pass, mut best) = (Pass::Estimate(1), Score::DRAW);
        let is_unseen =
            |played| matches!(style.habit, Some((Habit::LooksStraightAhead, _))) && leaning(played) < 0;
        let wins =
            |root_move: &RootMove| winner(root_move) == Some(root.turn()) && !is_unseen(root_move.played);
        if let Some(win) = root_moves.iter().position(wins) {
            root_moves.swap(0, win);
            (pass, best) = (Pass::Done, Score::win_in(1));
        } else if style.depth == 0 || style.haste > 0.0 && rng.chance(style.haste) {
            let beginner = Beginner::new(game, &style, &mut rng);
            root_moves.sort_by_cached_key(|root_move| -(beginner.appeal(root_move.played) + root_move.bonus));
            pass = Pass::Done;
        }
        let table_bits = (style.nodes / NODES_PER_SLOT).max(1).ilog2().clamp(MIN_TABLE_BITS, MAX_TABLE_BITS);
        let tree = Tree::new(game, style.network, table_bits);
        let mut search = Self { style, tree, root_moves, pass, current: 0, is_scoring: true, best };
        search.start_search();
        search
    }

    /// The best move so far.
    pub fn best(&self) -> Move {
        self.root_moves[0].played
    }

    /// What the best move so far is worth.
    pub fn score(&self) -> Score {
        self.best.with_noise(-self.root_moves[0].bonus)
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    fn begin(&mut self, pass: Pass) {
        (self.pass, self.current, self.is_scoring) = (pass, 0, true);
        self.start_search();
    }

    /// Sets the tree to work on the current root move.
    fn start_search(&mut self) {
        let RootMove { position, bonus, .. } = self.root_moves[self.current];
        let (depth, floor, ceiling) = match self.pass {
            Pass::Estimate(depth) if self.current == 0 => (depth, -Score::INFINITE, Score::INFINITE),
            Pass::Estimate(depth) => {
                let floor = self.best.with_noise(-bonus);
                (depth, floor, if self.is_scoring { Score::INFINITE } else { floor + 1 })
            }
            // The last ply needs no search, because the tree detects a win in one without making the move.
            Pass::Proof(plies) => {
                let win = Score::win_in(plies.into());
                (plies as i8 - 1, win - 1, win)
            }
            Pass::Done => return,
        };
        self.tree.start_search(Node { position, depth: depth - 1, alpha: -ceiling, beta: -floor });
    }

    /// Takes the score of the current root move, and starts the next search.
    fn take_score(&mut self, score: Score) {
        let root_move = &mut self.root_moves[self.current];
        let noisy = score.with_noise(root_move.bonus);
        // When a move beats the best in a mere comparison, its score is only a lower bound, which cannot
        // prove it lost.
        root_move.is_lost |= score.is_loss() && (self.is_scoring || noisy <= self.best);
        match self.pass {
            Pass::Estimate(_) if self.current == 0 => self.best = noisy,
            Pass::Estimate(_) if noisy > self.best && self.is_scoring => self.prefer_current(noisy),
            Pass::Estimate(_) if noisy > self.best => {
                self.is_scoring = true;
                return self.start_search();
            }
            Pass::Proof(plies) if score >= Score::win_in(plies.into()) => {
                self.prefer_current(score);
                return self.begin(Pass::Done);
            }
            _ => {}
        }
        (self.current, self.is_scoring) = (self.current + 1, false);
        match self.pass {
            _ if self.current < self.root_moves.len() => self.start_search(),
            Pass::Estimate(ONLY_MOVE_DEPTH..) if self.is_only_move() => self.begin(Pass::Done),
            Pass::Estimate(depth) if !self.is_settled(depth) => self.begin(Pass::Estimate(depth + 1)),
            Pass::Proof(plies @ ..LAST_PROOF_PLIES) => self.begin(Pass::Proof(plies + 2)),
            _ => self.begin(self.pass_after()),
        }
    }

    fn prefer_current(&mut self, score: Score) {
        self.root_moves[..=self.current].rotate_right(1);
        self.best = score;
    }

    fn cut_short(&mut self) {
        // If every move searched so far loses, prefer the unfinished one, which might not.
        if self.current > 0 && self.best.is_loss() {
            self.prefer_current(Score::DRAW);
        }
        self.begin(self.pass_after());
    }

    fn is_only_move(&self) -> bool {
        !self.root_moves[0].is_lost && self.root_moves[1..].iter().all(|root_move| root_move.is_lost)
    }

    /// Whether the estimates are finished. A proven result is searched on to its own depth, to find a
    /// quicker win or a slower loss.
    fn is_settled(&self, depth: i8) -> bool {
        depth >= self.style.depth || self.best.distance().is_some_and(|plies| plies <= depth as usize)
    }

    /// The pass that follows when the present kind of pass is finished or out of nodes.
    fn pass_after(&self) -> Pass {
        let needs_proof = matches!(self.pass, Pass::Estimate(_)) && !self.best.is_proven();
        if needs_proof { Pass::Proof(FIRST_PROOF_PLIES) } else { Pass::Done }
    }
}

impl Thinker for Search {
    type Answer = Move;

    fn step(&mut self, nodes: u32) -> Step<Move> {
        if self.pass != Pass::Done && self.tree.prepare(nodes) {
            return Step::Working;
        }
        let pause = self.tree.nodes + u64::from(nodes);
        loop {
            let budget = match self.pass {
                Pass::Estimate(_) => self.style.nodes,
                Pass::Proof(_) if self.style.proof_nodes > 0 => self.style.nodes + self.style.proof_nodes,
                Pass::Proof(_) | Pass::Done => return Step::Done(self.best()),
            };
            match self.tree.run(budget.min(pause)) {
                Some(score) => self.take_score(-score),
                None if self.tree.nodes >= budget => self.cut_short(),
                None => return Step::Working,
            }
        }
    }
}
