//! The Chains engine as a bare wasm module, for `tests/chains/wasm.mjs` to check and time.
//!
//! Text goes both ways through one buffer.

use std::cell::RefCell;

use goraku::games::chains::ai::Bots;
use goraku::games::chains::rules::field::Field;
use goraku::games::chains::rules::{Chains, LiveGame, Phase, Seat, placements};
use goraku::games::chains::study::practice::Effect;
use goraku::play::{Game, Record};

thread_local! {
    static TEXT: RefCell<Vec<u8>> = RefCell::default();
    static FIELDS: RefCell<Vec<Field>> = RefCell::default();
    static MATCH: RefCell<Option<(Record<Chains>, LiveGame, Bots)>> = RefCell::default();
}

/// The exports do the work.
fn main() {}

fn read() -> String {
    String::from_utf8(TEXT.take()).expect("the text is UTF-8")
}

/// Leaves text in the buffer, and returns its length.
fn answer(text: String) -> usize {
    let length = text.len();
    TEXT.set(text.into_bytes());
    length
}

// Safety of each `no_mangle`: nothing else in this module exports these names.

/// The buffer's address, once it has this length.
#[unsafe(no_mangle)]
pub extern "C" fn buffer(length: usize) -> *mut u8 {
    TEXT.with_borrow_mut(|text| {
        text.resize(length, 0);
        text.as_mut_ptr()
    })
}

/// Answers lines of fields as `goraku chains resolve` does, and keeps the fields for [`resolve_again`].
#[unsafe(no_mangle)]
pub extern "C" fn resolve() -> usize {
    let fields: Vec<Field> = read().lines().map(|line| line.parse().expect("a field")).collect();
    let line = |&(mut field): &Field| {
        let chain = field.resolve();
        format!("{}\t{}\t{field}", chain.length, chain.score)
    };
    let lines: Vec<String> = fields.iter().map(line).collect();
    FIELDS.set(fields);
    answer(lines.join("\n"))
}

#[unsafe(no_mangle)]
pub extern "C" fn resolve_again() {
    FIELDS.with_borrow(|fields| {
        for &(mut field) in fields {
            std::hint::black_box((field.resolve(), &field));
        }
    });
}

/// Opens the game of a link.
#[unsafe(no_mangle)]
pub extern "C" fn open_link() {
    let record = Record::<Chains>::from_link(&read().parse().expect("a link")).expect("a game");
    let (live, bots) = (LiveGame::new(record.state().clone()), Bots::new(record.setup()));
    MATCH.set(Some((record, live, bots)));
}

/// Thinks and plays one tick, and says whether the game goes on.
#[unsafe(no_mangle)]
pub extern "C" fn tick() -> bool {
    MATCH.with_borrow_mut(|game| {
        let (record, live, bots) = game.as_mut().expect("a game is open");
        let mut inputs = Default::default();
        bots.steer(live, &mut inputs);
        for action in live.tick(inputs).actions {
            record.play(action).expect("live play is legal");
        }
        !live.state().is_over()
    })
}

/// Works out practice's meter for every placement of the first player's pair, and returns how many there were.
#[unsafe(no_mangle)]
pub extern "C" fn meter() -> usize {
    MATCH.with_borrow(|game| {
        let board = game.as_ref().expect("a game is open").1.state().board(Seat::FIRST);
        let Some(pair) = board.pair().filter(|_| board.phase() == Phase::Steering && board.elapsed() == 1)
        else {
            return 0;
        };
        let effects = placements(board.field()).map(|placement| Effect::of(board.field(), pair, placement));
        std::hint::black_box(effects.collect::<Vec<_>>()).len()
    })
}

/// Answers with the link to the game so far.
#[unsafe(no_mangle)]
pub extern "C" fn game_link() -> usize {
    answer(MATCH.with_borrow(|game| game.as_ref().expect("a game is open").0.link().to_string()))
}
