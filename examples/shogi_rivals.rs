//! Plays each Animal Shogi rival against the one below, and a model child against the first.
//! `scripts/measure shogi-rivals` runs it. Arguments choose the upper rivals, and 1 chooses the child's match.

use std::collections::HashSet;
use std::process::ExitCode;

use goraku::games::shogi::ai::{Rival, Search, Style};
use goraku::games::shogi::rules::{Action, Kind, Move, Position, Shogi, Side};
use goraku::play::{Game, Rng, Thinker};

/// A game this long is scored as a draw.
const MAX_PLIES: u32 = 300;
/// The rivals from this one up think so long that they play fewer games.
const FIRST_SLOW_RIVAL: u8 = 15;

#[derive(Clone, Copy)]
enum Player {
    /// It takes the lion, else anything, else moves at random, and never looks at its own lion.
    Child,
    Rival(Rival),
}

impl Player {
    fn choose(self, game: &Shogi, rng: &mut Rng) -> Move {
        if let Self::Rival(rival) = self {
            return Search::with_style(game, Style::of_rival(rival), rng.next_u64()).finish();
        }
        let mut moves = game.legal_moves();
        rng.shuffle(&mut moves);
        let appeal =
            |legal: &Move| game.position().piece_at(legal.to()).map(|taken| taken.kind == Kind::Lion);
        moves.into_iter().max_by_key(appeal).expect("an unfinished game has a move")
    }
}

/// The percentage of the points that the first of the players takes, and how many of the games differed.
/// Without `has_history`, each move is chosen from the bare position, as `goraku shogi move` chooses it.
fn play_match(players: [Player; 2], games: u32, has_history: bool) -> (f32, usize) {
    let (mut rng, mut points, mut lines) = (Rng::new(has_history.into()), 0.0, HashSet::new());
    for side in Side::ALL.into_iter().cycle().take(games as usize) {
        let (mut game, mut line) = (Shogi::new(Position::start()), Vec::new());
        while !game.is_over() && game.plies() < MAX_PLIES {
            let seen = if has_history { game.clone() } else { Shogi::new(*game.position()) };
            let played = players[usize::from(game.position().turn() != side)].choose(&seen, &mut rng);
            game.apply(&Action::Move(played)).expect("a chosen move is legal");
            line.push(played);
        }
        points +=
            game.ending().and_then(|ending| ending.winner).map_or(0.5, |winner| f32::from(winner == side));
        lines.insert(line);
    }
    (100.0 * points / games as f32, lines.len())
}

fn main() -> ExitCode {
    let chosen: Vec<u8> =
        std::env::args().skip(1).map(|word| word.parse().expect("a rival's number")).collect();
    let mut code = ExitCode::SUCCESS;
    for rival in Rival::all().filter(|rival| chosen.is_empty() || chosen.contains(&rival.number())) {
        let (number, upper) = (rival.number(), Player::Rival(rival));
        let (name, players, band) = match Rival::new(number - 1) {
            Some(below) => {
                (format!("rival {number} against {}", number - 1), [upper, Player::Rival(below)], 60.0..=85.0)
            }
            None => ("the child against rival 1".to_owned(), [Player::Child, upper], 50.0..=100.0),
        };
        let games = if number < FIRST_SLOW_RIVAL { 1_000 } else { 150 };
        for (has_history, way) in [(false, "from bare positions"), (true, "in whole games")] {
            let (score, different) = play_match(players, games, has_history);
            let is_met = band.contains(&score) && different >= games as usize / 2;
            println!(
                "{name}, {way}: {score:.1}%, {different} of {games} games differ{}",
                if is_met { "" } else { "  MISSED" }
            );
            if !is_met {
                code = ExitCode::FAILURE;
            }
        }
    }
    code
}
