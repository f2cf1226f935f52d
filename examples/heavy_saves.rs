//! Prints ten times a heavy year's saves for `scripts/measure heavy-saves`, as a JSON object of keys and texts.
//!
//! Every game is played through a [`Session`], so the saves are those that the program writes.

#[expect(dead_code, reason = "the other users of this file need the rest")]
#[path = "../tests/formats/playouts.rs"]
mod playouts;
#[path = "../tests/scenes/chains/tidy_player.rs"]
mod tidy_player;

use std::time::{SystemTime, UNIX_EPOCH};

use goraku::games::ENTRIES;
use goraku::games::chains::Chains;
use goraku::games::concentration::Concentration;
use goraku::games::shogi::rules::Shogi;
use goraku::games::shogi::study::{BundledPuzzle, PuzzleId, PuzzleProgress};
use goraku::games::soccer::ai::Driver;
use goraku::games::soccer::rules::{Fixture, Match};
use goraku::games::tactics::study::Tactics;
use goraku::play::saves::Memory;
use goraku::play::saves::daily::Stars;
use goraku::play::{Day, Game, Intent, Link, Playable, Record, Saving, Seat, Session, Store};

const DAYS: u32 = 3650;
const PUZZLES: u32 = 5000;
/// Each round is one game of each of the five.
const ROUNDS: u64 = 200;
/// In one round out of so many, the game of Chains is a long one.
const ROUNDS_A_LONG_GAME: u64 = 20;
const LONG_GAME_PAIRS: usize = 2000;
/// The game on Continue. Its last part is nearly full, which is when a move costs most to save.
const LONGEST_GAME_PAIRS: usize = 20_400;
/// A match is slow to play, so the rounds take these few in turn.
const MATCHES: u64 = 4;
const DAY_MS: u64 = 86_400_000;

fn main() {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).expect("it is after 1970").as_millis() as u64;
    let (memory, first_day) = (Memory::default(), now - u64::from(DAYS) * DAY_MS);
    let store = &mut Store::new(memory.clone(), 1);
    let spread = |index: u64, count: u64| first_day + (now - first_day) / count * index;

    for ago in 0..DAYS {
        for entry in ENTRIES.iter().filter(|entry| entry.challenge.is_some()) {
            Stars::enter(store, Day((now / DAY_MS) as u32 - ago), entry.name, 1 + (ago % 3) as u8);
        }
    }
    for number in 1..=PUZZLES {
        store.set_now(spread(number.into(), PUZZLES.into()) - DAY_MS);
        solve_puzzle(number, store);
    }
    let matches: Vec<_> = (0..MATCHES).map(soccer_match).collect();
    for round in 0..ROUNDS {
        store.set_now(spread(round, ROUNDS));
        play_at_random::<Shogi>(&format!("#/shogi?opponent={}&seed={round}", 1 + round % 5), round, store);
        play_at_random::<Concentration>(&format!("#/concentration?cards=12&seed={round}"), round, store);
        play_at_random::<Tactics>(&format!("#/tactics?level={}", 1 + round % 15), round, store);
        match round % ROUNDS_A_LONG_GAME {
            0 => play_long_chains(LONG_GAME_PAIRS, store),
            _ => play_at_random::<Chains>(&format!("#/chains?seed={round}"), round, store),
        }
        let (link, orders) = &matches[(round % MATCHES) as usize];
        let mut session = play::<Match>(open::<Match>(link).setup(), orders, store);
        session.notes_mut().joined = true;
        session.save(store, true);
    }
    store.set_now(now);
    play_long_chains(LONGEST_GAME_PAIRS, store);
    println!("{}", serde_json::json!(memory.texts()));
}

fn open<G: Game>(link: &Link) -> Record<G> {
    Record::from_link(link).expect("a game")
}

/// A new session in which these actions have been played, each from its own seat.
fn play<G: Playable>(setup: &G::Setup, actions: &[G::Action], store: &mut Store) -> Session<G> {
    let mut session = Session::<G>::begin(Record::new(setup.clone()), Intent::Start, store);
    for action in actions {
        let seat = session.state().actor(action).map_or(Seat::Here, |index| G::seats(session.setup())[index]);
        session.submit(seat, action.clone()).expect("a legal action");
    }
    session
}

fn play_at_random<G: Playable + playouts::Playable>(link: &str, seed: u64, store: &mut Store) {
    let record = playouts::random::<G>(link, seed, 150);
    play::<G>(record.setup(), record.actions(), store).save(store, true);
}

fn play_long_chains(pairs: usize, store: &mut Store) {
    let (seed, moves) = (1..)
        .find_map(|seed| Some((seed, tidy_player::tidy_moves(seed, pairs)?)))
        .expect("a seed that lasts");
    let link = format!("#/chains?v=1&seed={seed}&colours=3&moves={}", moves.join(","));
    let record = open::<Chains>(&link.parse().expect("a link"));
    play::<Chains>(record.setup(), record.actions(), store).save(store, true);
}

/// Solves an endless puzzle. Only the tablebase knows its position and line, so a bundled puzzle's stand in.
fn solve_puzzle(number: u32, store: &mut Store) {
    let BundledPuzzle { puzzle, line } =
        BundledPuzzle::numbered(1 + number as usize % BundledPuzzle::COUNT).expect("a bundled puzzle");
    let moves: Vec<String> = line.iter().map(ToString::to_string).collect();
    let mut session = play::<PuzzleProgress>(&PuzzleId { grade: Some(puzzle.grade), number }, &moves, store);
    session.notes_mut().start = Some(puzzle.position.to_string());
    session.save(store, true);
}

/// A fixture's link, and the orders of each tick of a match between two computers.
fn soccer_match(seed: u64) -> (Link, Vec<<Match as Game>::Action>) {
    let (mut game, mut driver, mut orders) =
        (Match::new(Fixture::drawn(seed)), Driver::default(), Vec::new());
    while !game.is_over() {
        orders.push(driver.orders(&game, [None, None]));
        game.tick(&orders[orders.len() - 1]);
    }
    (game.fixture().link(), orders)
}
