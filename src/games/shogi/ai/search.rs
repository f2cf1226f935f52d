//! Choosing a move: ever deeper passes over the legal ones, until the budget is spent.

use super::tree::{Query, Tree};
use super::{Level, Score, Style};
use crate::games::shogi::rules::{Move, Position, Shogi};
use crate::play::{Rng, Step, Thinker};

/// The share of the nodes, in percent, that the search for a short win may take.
const PROOF_PERCENT: u64 = 50;
/// The transposition table has a slot for about this many nodes of the budget.
const NODES_PER_SLOT: u64 = 4;
const TABLE_BITS: (u32, u32) = (8, 18);

/// A legal move at the root.
struct Choice {
    played: Move,
    position: Position,
    whim: i16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Is there a win within this many plies?
    Proof(u8),
    /// Which move looks best at this depth?
    Estimate(i8),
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
    /// The best so far is first.
    choices: Vec<Choice>,
    pass: Pass,
    /// The choice being searched.
    current: usize,
    /// Whether the current choice is being scored, and not just compared with the best.
    is_scoring: bool,
    /// The best choice's score, with its whim.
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
        let choice = |played| Choice {
            played,
            position: root.after(played),
            whim: rng.below(usize::from(style.whim) + 1) as i16,
        };
        let mut choices: Vec<Choice> = moves.into_iter().map(choice).collect();
        let table_bits = (style.nodes / NODES_PER_SLOT).max(1).ilog2().clamp(TABLE_BITS.0, TABLE_BITS.1);

        // The tree knows no endings, only threats of them, so moves that end the game stop here.
        let winner = |choice: &Choice| choice.position.ending().and_then(|ending| ending.winner);
        let (mut pass, mut best) = (Pass::Done, Score::DRAW);
        if let Some(win) = choices.iter().position(|choice| winner(choice) == Some(root.turn())) {
            choices.swap(0, win);
            best = Score::win_in(1);
        } else {
            pass = if style.proof_plies >= 3 { Pass::Proof(3) } else { Pass::Estimate(1) };
        }
        let tree = Tree::new(game, table_bits);
        let mut search = Self { style, tree, choices, pass, current: 0, is_scoring: true, best };
        search.begin(pass);
        search
    }

    /// The best move so far.
    pub fn best(&self) -> Move {
        self.choices[0].played
    }

    /// What the best move so far is worth.
    pub fn score(&self) -> Score {
        self.best.swayed(-self.choices[0].whim)
    }

    pub fn nodes(&self) -> u64 {
        self.tree.nodes
    }

    fn begin(&mut self, pass: Pass) {
        (self.pass, self.current, self.is_scoring) = (pass, 0, true);
        self.ask();
    }

    /// Sets the tree to work on the current choice.
    fn ask(&mut self) {
        let Choice { position, whim, .. } = self.choices[self.current];
        let (depth, floor, ceiling) = match self.pass {
            Pass::Proof(plies) => {
                let win = Score::win_in(plies.into());
                (plies as i8 - 1, win - 1, win)
            }
            Pass::Estimate(depth) if self.current == 0 => (depth, -Score::INFINITE, Score::INFINITE),
            Pass::Estimate(depth) => {
                let floor = self.best.swayed(-whim);
                (depth, floor, if self.is_scoring { Score::INFINITE } else { floor + 1 })
            }
            Pass::Done => return,
        };
        self.tree.ask(Query { position, depth: depth - 1, alpha: -ceiling, beta: -floor });
    }

    /// Takes the current choice's score, and moves on.
    fn hear(&mut self, score: Score) {
        let swayed = score.swayed(self.choices[self.current].whim);
        match self.pass {
            Pass::Proof(plies) if score >= Score::win_in(plies.into()) => {
                self.prefer_current(score);
                return self.begin(Pass::Done);
            }
            Pass::Estimate(_) if self.current == 0 => self.best = swayed,
            Pass::Estimate(_) if swayed > self.best && self.is_scoring => self.prefer_current(swayed),
            Pass::Estimate(_) if swayed > self.best => {
                self.is_scoring = true;
                return self.ask();
            }
            _ => {}
        }
        (self.current, self.is_scoring) = (self.current + 1, false);
        if self.current < self.choices.len() { self.ask() } else { self.begin(self.next_pass()) }
    }

    fn prefer_current(&mut self, score: Score) {
        self.choices[..=self.current].rotate_right(1);
        self.best = score;
    }

    fn next_pass(&self) -> Pass {
        match self.pass {
            Pass::Proof(plies) if plies + 2 <= self.style.proof_plies => Pass::Proof(plies + 2),
            Pass::Proof(_) => Pass::Estimate(1),
            Pass::Estimate(depth) => {
                let is_settled = self.best.distance().is_some_and(|plies| plies <= depth as usize);
                if is_settled || depth >= self.style.depth { Pass::Done } else { Pass::Estimate(depth + 1) }
            }
            Pass::Done => Pass::Done,
        }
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
            let (budget, afterwards) = match self.pass {
                Pass::Proof(_) => (self.style.nodes * PROOF_PERCENT / 100, Pass::Estimate(1)),
                Pass::Estimate(_) => (self.style.nodes, Pass::Done),
                Pass::Done => return Step::Done(self.best()),
            };
            match self.tree.run(budget.min(pause)) {
                Some(score) => self.hear(-score),
                None if self.tree.nodes >= budget => self.begin(afterwards),
                None => return Step::Working,
            }
        }
    }
}
