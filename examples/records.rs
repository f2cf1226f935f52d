//! Records for the checks in `scripts/measures/`.
//!
//! Natively, `records states N` prints a transcript and `records lengths` prints links. As a wasm module
//! it exports the same transcript.

#[path = "../tests/formats/playouts.rs"]
mod playouts;
#[path = "../tests/net/simulations.rs"]
mod simulations;

use std::ffi::{CString, c_char};
use std::fmt::Write;

use goraku::games::chains::Chains;
use goraku::games::concentration::Concentration;
use goraku::games::replay;
use goraku::games::shogi::rules::Shogi;
use goraku::games::soccer::ai::{Button, Driver, Input};
use goraku::games::soccer::rules::{Fixture, Match, point};
use goraku::games::tactics::study::Tactics;
use goraku::play::{Link, Rng};

const FIXTURES: &str = include_str!("../tests/data/fixtures/links.txt");
/// Plays a game from a seed, and describes it.
type Playout = fn(u64) -> String;
/// Each game that a room plays in real time, by its name in the rulebook.
const IN_REAL_TIME: &[(&str, Playout)] = &[
    ("chains", |seed| checksums(simulations::chains(seed), seed)),
    ("soccer", |seed| checksums(simulations::soccer(seed), seed)),
    ("soccer-side-by-side", |seed| checksums(simulations::soccer_side_by_side(seed), seed)),
];

fn main() {
    #[cfg(feature = "gui")]
    for rules in goraku::games::rooms::RULEBOOK.iter().filter(|rules| rules.is_real_time) {
        assert!(IN_REAL_TIME.iter().any(|(name, _)| *name == rules.name), "{} is not compared", rules.name);
    }
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["states", seeds] => print!("{}", transcript(seeds.parse().expect("a number of seeds"))),
        ["lengths"] => print_lengths(),
        _ => panic!("usage: records states SEEDS | records lengths"),
    }
}

/// For each game, a record of the usual length, of ten times that and, where the rules allow, of a hundred times.
fn print_lengths() {
    use playouts::prolonged;

    for times in [1, 10, 100] {
        println!("{}", prolonged::<Shogi>("#/shogi", 40 * times));
        println!("{}", prolonged::<Concentration>("#/concentration?seed=7", 120 * times));
        println!("{}", prolonged::<Chains>("#/chains?seed=7&colours=3", 100 * times));
    }
    // No unit can reach another, but a battle still ends after 99 turns.
    let land = "......www./wwwwwwwww./".repeat(4);
    let standoff =
        format!("#/tactics?map=goal_rout/{land}soldier_a1/soldier_a3/soldier_a5/soldier_a7/raider_j1");
    for times in [1, 10] {
        println!("{}", prolonged::<Tactics>(&standoff, 30 * times));
    }
}

/// A line for each record, with its link and all that can be said of its last state, and for each game in a room.
fn transcript(seeds: u32) -> String {
    // An endless puzzle's position is read from the tablebase's files, which a bare wasm module has no way to reach.
    let fixtures = FIXTURES
        .lines()
        .filter(|link| !link.contains("&win="))
        .map(|link| (link.parse().expect("a link"), String::new()));
    let played =
        (0..seeds.into()).flat_map(|seed| playouts::assortment(seed).into_iter().chain([soccer(seed)]));
    let mut lines = String::new();
    for (link, state) in fixtures.chain(played) {
        _ = writeln!(lines, "{link}\t{}\t{state}", replay(&link).expect("a game"));
    }
    for (name, play) in IN_REAL_TIME {
        (0..seeds.into())
            .for_each(|seed| _ = writeln!(lines, "{name} in a room, seed {seed}\t{}", play(seed)));
    }
    lines
}

/// A game's checksum at each second and its points, when random bytes spell the inputs.
fn checksums<S: simulations::Sendable>(mut game: S, seed: u64) -> String {
    let (mut rng, mut inputs, mut sums) = (Rng::new(seed), [S::Input::default(); 2], Vec::new());
    while !game.is_over() {
        for _ in 0..60 {
            // Small numbers are the likeliest to spell a button.
            let bytes = [(); 12].map(|()| [0, 1, 2, rng.next_u32() as u8][rng.below(4)]);
            inputs = inputs.map(S::guess_after);
            if let Some(input) = postcard::from_bytes(&bytes).ok().filter(|_| rng.chance(0.3)) {
                inputs[rng.below(2)] = input;
            }
            game.tick(inputs);
        }
        sums.push(game.checksum());
    }
    format!("{sums:x?} {:?}", game.points())
}

/// A match in which the home side is played at random.
fn soccer(seed: u64) -> (Link, String) {
    let (mut game, mut rng) = (Match::new(Fixture::drawn(seed)), Rng::new(seed));
    let mut driver = Driver::default();
    while !game.is_over() {
        let mut part = || rng.below(201) as f32 / 100.0 - 1.0;
        let steer = point(part(), part());
        let buttons =
            [None, Some(Button::PassOrTackle), Some(Button::Shoot { direction: steer, power: 0.8 })];
        let mut button = buttons[rng.below(buttons.len())];
        for _ in 0..30 {
            driver.tick(&mut game, [Some(Input { steer, button: button.take() }), None]);
        }
    }
    (game.fixture().link(), format!("{game:?}"))
}

/// The address of the transcript, which a zero ends.
// Safety of `no_mangle`: nothing else in this module exports the name.
#[unsafe(no_mangle)]
extern "C" fn states(seeds: u32) -> *mut c_char {
    CString::new(transcript(seeds)).expect("it is plain text").into_raw()
}
