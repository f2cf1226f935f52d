//! Hints, skirmishes and expeditions' battles a step at a time, which `scripts/measures/tactics-wasm.js` times in wasm and
//! compares with the native ones.

use std::cell::RefCell;

use goraku::games::tactics::ai::Solver;
use goraku::games::tactics::rules::{Level, Map, Square};
use goraku::games::tactics::study::Difficulty;
use goraku::games::tactics::study::Setup;
use goraku::games::tactics::study::campaign::MISSIONS;
use goraku::games::tactics::study::expedition::{
    Expedition, Generator, Player, Playthrough, Route, RunAction,
};
use goraku::games::tactics::study::skirmish::Skirmish;
use goraku::play::{Record, Rng, Step, Thinker};

/// As many as the page gives a thinker at a time.
const NODES_A_STEP: u32 = 500;
const KINDS: u32 = 8;

type Job = Box<dyn FnMut() -> Option<String>>;

thread_local!(static EXPEDITION: RefCell<Option<Record<Expedition>>> = const { RefCell::new(None) });
thread_local!(static JOB: RefCell<Job> = RefCell::new(Box::new(|| None)));

/// Prints the fingerprints of as many jobs of each kind as the argument says, a line a kind.
fn main() {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(0);
    for kind in 0..KINDS {
        let finish = |number| {
            begin(kind, number);
            std::iter::repeat_with(|| step()).find(|&fingerprint| fingerprint != 0).unwrap_or(0).to_string()
        };
        println!("{}", (0..count).map(finish).collect::<Vec<_>>().join(" "));
    }
}

/// Kinds 0 to 2 make the skirmish of a seed. Kind 3 is a hint in a campaign battle with no par to stop
/// at, so that it spends its whole budget, and kind 4 the same with the armies spread over 64 × 64. Kinds 5 to 7
/// make the battles of expeditions, whose numbers must be asked for in order.
// Safety of `no_mangle`: nothing else in this module exports the name.
#[unsafe(no_mangle)]
extern "C" fn begin(kind: u32, number: u32) {
    if let Some(&difficulty) = Difficulty::ALL.get(kind as usize) {
        return run(Skirmish::new(number.into(), difficulty), |setup| setup.level().to_string());
    }
    if let Some(index) = kind.checked_sub(5) {
        return run(next_generator(Difficulty::ALL[index as usize], number), |begin| begin.to_string());
    }
    let level = Level { par: None, ..MISSIONS[number as usize % MISSIONS.len()].level() };
    let setup = Setup::new(if kind == 3 { level } else { enlarged(level) }).expect("the level is valid");
    run(Solver::hint(&setup.battle()), |found| found.line.iter().map(ToString::to_string).collect());
}

/// A hash of the answer, or 0 until there is one.
// Safety of `no_mangle`: nothing else in this module exports the name.
#[unsafe(no_mangle)]
extern "C" fn step() -> i32 {
    let hash =
        |text: String| text.bytes().fold(0_i32, |hash, byte| hash.wrapping_mul(31) ^ i32::from(byte)) | 1;
    JOB.with_borrow_mut(|job| job().map_or(0, hash))
}

fn run<T: Thinker + 'static>(mut thinker: T, spell: fn(T::Answer) -> String) {
    JOB.set(Box::new(move || match thinker.step(NODES_A_STEP) {
        Step::Done(answer) => Some(spell(answer)),
        Step::Working => None,
    }));
}

/// The generator of the next battle of an expedition that the solver has played through.
fn next_generator(difficulty: Difficulty, number: u32) -> Generator {
    let (seed, row) = (number as usize / Route::ROWS, number as usize % Route::ROWS);
    if row == 0 {
        EXPEDITION.set(Some(Playthrough::new(Player::Solver, difficulty, &mut Rng::new(seed as u64)).record));
    }
    let mut record = EXPEDITION.with_borrow(Clone::clone).expect("the first row was asked for");
    let mut begins = record.actions().iter().enumerate().filter_map(|(count, action)| match action {
        RunAction::Begin { lane, .. } => Some((count, *lane)),
        _ => None,
    });
    let (count, lane) = begins.nth(row).expect("the solver reaches the boss");
    record.seek(count);
    Generator::new(record.state(), lane)
}

fn enlarged(mut level: Level) -> Level {
    let scale = Map::MAX_SIDE / level.map.width().max(level.map.height());
    let mut map = Map::new(Map::MAX_SIDE, Map::MAX_SIDE);
    for square in map.squares() {
        map.set(square, level.map.get(Square::new(square.x / scale, square.y / scale)));
    }
    for square in level.units.iter_mut().map(|unit| &mut unit.square).chain(&mut level.flags) {
        *square = Square::new(square.x * scale, square.y * scale);
    }
    Level { map, turns: Some(Level::MAX_TURNS), ..level }
}
