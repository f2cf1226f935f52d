//! The shogi opponent on small seeded samples. `scripts/measures/shogi-*` hold the full figures.

use std::collections::HashSet;

use goraku::games::shogi::ai::{Level, Search, Style};
use goraku::games::shogi::rules::{Action, Kind, Move, Position, Reason, Shogi, Side};
use goraku::play::{Game, Rng, Step, Thinker};

const WEAKEST: Level = Level::ALL[0];
const STRONGEST: Level = Level::ALL[4];

/// A solved position: its game, the plies to the end, and the moves that keep the outcome.
struct Solved {
    game: Shogi,
    plies: u32,
    keeping: Vec<&'static str>,
}

impl Solved {
    fn all(outcome: &str) -> impl Iterator<Item = Self> {
        let rows =
            include_str!("../data/shogi/values.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
        rows.filter(move |row| row[1] == outcome).map(|row| Self {
            game: Shogi::new(row[0].parse().unwrap()),
            plies: row[2].parse().unwrap(),
            keeping: row[4].split(' ').collect(),
        })
    }

    fn is_kept_by(&self, played: Move) -> bool {
        self.keeping.contains(&played.to_string().as_str())
    }
}

fn think(game: &Shogi, level: Level, seed: u64) -> Move {
    Search::new(game, level, seed).finish()
}

fn play_out(mut game: Shogi, mut choose: impl FnMut(&Shogi) -> Move) -> Shogi {
    while !game.is_over() {
        game.apply(&Action::Move(choose(&game))).unwrap();
    }
    game
}

/// The share of the points that `hero` takes from `rival`, playing each side in turn.
fn share(games: u64, hero: impl Fn(&Shogi, u64) -> Move, rival: Level) -> f32 {
    let points = |seed| {
        let side = Side::ALL[seed as usize % 2];
        let game = play_out(Shogi::new(Position::start()), |game| {
            if game.position().turn() == side { hero(game, seed) } else { think(game, rival, seed) }
        });
        game.ending().unwrap().winner.map_or(0.5, |winner| f32::from(winner == side))
    };
    (0..games).map(points).sum::<f32>() / games as f32
}

/// A model of a small child, who likes captures, never plans, and one move in five checks neither
/// for a win nor for an attack on their lion.
fn child(game: &Shogi, seed: u64) -> Move {
    let (position, mut moves) = (game.position(), game.legal_moves());
    let mut rng = Rng::stream(seed, game.plies().into());
    let is_careful = rng.chance(0.8);
    rng.shuffle(&mut moves);
    let appeal = |&legal: &Move| {
        let after = position.after(legal);
        let is_capture = position.piece_at(legal.to()).is_some_and(|piece| piece.kind != Kind::Lion);
        (is_careful.then(|| (after.ending().is_some(), !after.is_lion_attacked(position.turn()))), is_capture)
    };
    moves.into_iter().max_by_key(appeal).unwrap()
}

#[test]
fn every_level_takes_a_win_in_one() {
    for solved in Solved::all("win").filter(|solved| solved.plies == 1) {
        for level in Level::ALL {
            let ending = solved.game.position().after(think(&solved.game, level, 1)).ending();
            assert_eq!(ending.and_then(|ending| ending.winner), Some(solved.game.position().turn()));
        }
    }
}

#[test]
fn level_1_loses_to_a_child_and_level_2_does_not() {
    let shares = [WEAKEST, Level::ALL[1]].map(|level| share(1_000, child, level));
    println!("the child scores {shares:?} against levels 1 and 2");
    assert!(shares[0] > 0.55 && shares[1] < 0.3);
}

#[test]
fn level_1_never_walks_its_lion_into_an_attack_that_it_could_avoid() {
    for seed in 0..200 {
        play_out(Shogi::new(Position::start()), |game| {
            let (position, played) = (game.position(), think(game, WEAKEST, seed));
            let is_safe = |legal| {
                let after = position.after(legal);
                after.ending().is_some() || !after.is_lion_attacked(position.turn())
            };
            let is_excused =
                position.is_lion_attacked(position.turn()) && position.mover(played).kind != Kind::Lion;
            assert!(
                is_safe(played) || is_excused || !position.moves().into_iter().any(is_safe),
                "{position}"
            );
            played
        });
    }
}

#[test]
fn levels_2_to_4_each_beat_the_one_below() {
    for pair in Level::ALL[..4].windows(2) {
        let share = share(40, |game, seed| think(game, pair[1], seed), pair[0]);
        assert!(share >= 0.7, "{pair:?}: {share}");
    }
}

#[test]
fn every_level_varies_its_first_move() {
    let game = Shogi::new(Position::start());
    for level in Level::ALL {
        let first = think(&game, level, 0);
        assert!((1..20).any(|seed| think(&game, level, seed) != first), "{level:?}");
    }
}

#[test]
fn the_proof_finds_every_short_win_that_a_shallow_search_misses() {
    let style = Style { nodes: 5_000, proof_nodes: 2_000_000, ..Style::of(STRONGEST) };
    for solved in Solved::all("win").filter(|solved| solved.plies <= 13) {
        let mut search = Search::with_style(&solved.game, style, 0);
        assert!(solved.is_kept_by(search.finish()), "{}", solved.game.position());
        // A move whose rivals all lose is played without a proof.
        assert!(search.score().is_win() || solved.keeping.len() == 1, "{}", solved.game.position());
    }
}

#[test]
fn a_proven_result_is_never_wrong_nor_nearer_than_the_true_one() {
    let mut proven = HashSet::new();
    for outcome in ["win", "draw", "loss"] {
        for solved in Solved::all(outcome).step_by(3) {
            let mut search = Search::new(&solved.game, Level::ALL[3], 0);
            search.finish();
            if let Some(plies) = search.score().distance() {
                let claim = if search.score().is_win() { "win" } else { "loss" };
                assert!(claim == outcome && plies >= solved.plies as usize, "{}", solved.game.position());
                proven.insert(claim);
            }
        }
    }
    assert_eq!(proven.len(), 2);
}

#[test]
fn level_5_turns_a_short_win_into_a_won_game() {
    for solved in Solved::all("win").filter(|solved| solved.plies == 11).take(8) {
        let game = play_out(solved.game.clone(), |game| think(game, STRONGEST, 3));
        assert_eq!(game.ending().unwrap().winner, Some(solved.game.position().turn()));
    }
}

#[test]
fn a_third_occurrence_is_sought_when_losing_and_shunned_when_winning() {
    let after = |fen: &str, moves: &str| {
        let mut game = Shogi::new(fen.parse().unwrap());
        for text in moves.split(' ') {
            game.apply(&game.read_action(text).unwrap()).unwrap();
        }
        game.apply(&Action::Move(think(&game, STRONGEST, 0))).unwrap();
        game.ending().map(|ending| ending.reason)
    };
    let moves = "a1b1 c4b4 b1a1 b4c4 a1b1 c4b4 b1a1";
    assert_eq!(after("2l/3/3/L2[GGEECC] w", moves), Some(Reason::Repetition));
    assert_eq!(after("2l/3/3/L2[ggeecc] w", moves), None);
}

#[test]
fn the_answer_does_not_depend_on_the_slices_and_no_slice_overruns() {
    let style = Style { nodes: 6_000, proof_nodes: 6_000, ..Style::of(STRONGEST) };
    for solved in Solved::all("loss").take(20) {
        let mut whole = Search::with_style(&solved.game, style, 5);
        let expected = (whole.finish(), whole.nodes());
        for slice in [1, 7, 2_000] {
            let mut search = Search::with_style(&solved.game, style, 5);
            let answer = loop {
                let before = search.nodes();
                let step = search.step(slice);
                assert!(search.nodes() - before <= slice.into());
                if let Step::Done(answer) = step {
                    break answer;
                }
            };
            assert_eq!((answer, search.nodes()), expected);
        }
    }
}

#[test]
fn every_level_finishes_a_game_from_a_position_with_few_pieces() {
    for level in Level::ALL {
        let game = play_out(Shogi::new("1l1/3/3/1L1[] w".parse().unwrap()), |game| think(game, level, 0));
        assert!(game.plies() > 2, "{level:?}");
    }
}
