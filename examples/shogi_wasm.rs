//! The shogi opponent as a bare wasm module, which `scripts/lib/shogi.js` drives for the measures.
//! Text crosses a byte at a time, so that neither side touches the other's memory.

use std::cell::RefCell;
use std::collections::VecDeque;

use goraku::games::shogi::ai::{Level, Search, Style};
use goraku::games::shogi::rules::Shogi;
use goraku::play::{Game, Record, RecordError, Step, Thinker};

thread_local! {
    static TEXT: RefCell<VecDeque<u8>> = RefCell::default();
    static GAME: RefCell<Option<Shogi>> = RefCell::default();
    static SEARCH: RefCell<Option<Search>> = RefCell::default();
}

/// The exports do the work.
fn main() {}

fn reply(text: impl ToString) {
    TEXT.set(text.to_string().into_bytes().into());
}

fn with_search<T>(act: impl FnOnce(&mut Search) -> T) -> T {
    SEARCH.with_borrow_mut(|search| act(search.as_mut().expect("a search has begun")))
}

// Safety of each `no_mangle`: nothing else in this module exports these names.

#[unsafe(no_mangle)]
extern "C" fn push_byte(byte: u8) {
    TEXT.with_borrow_mut(|text| text.push_back(byte));
}

/// The next byte of the last reply, or 0 after its end.
#[unsafe(no_mangle)]
extern "C" fn pop_byte() -> u8 {
    TEXT.with_borrow_mut(VecDeque::pop_front).unwrap_or(0)
}

/// Opens the pushed link. Replies with the game's report, or with an `error`.
#[unsafe(no_mangle)]
extern "C" fn open_link() {
    let link = String::from_utf8_lossy(TEXT.take().make_contiguous()).parse().map_err(RecordError::Link);
    match link.and_then(|link| Record::<Shogi>::from_link(&link)) {
        Ok(record) => {
            reply(record.state().report());
            GAME.set(Some(record.state().clone()));
        }
        Err(error) => reply(serde_json::json!({ "error": error.to_string() })),
    }
}

/// Starts to think about the open game, with the level's own budget if `nodes` is 0.
#[unsafe(no_mangle)]
extern "C" fn begin_search(level: u8, seed: u32, nodes: u32) {
    let style = Style::of(Level::new(level).expect("a level from 1 to 5"));
    let style = if nodes == 0 { style } else { Style { nodes: nodes.into(), ..style } };
    let game = GAME.take().expect("a game is open");
    SEARCH.set(Some(Search::with_style(&game, style, seed.into())));
}

/// Whether the search is done after this many more nodes.
#[unsafe(no_mangle)]
extern "C" fn step_search(nodes: u32) -> bool {
    with_search(|search| search.step(nodes) != Step::Working)
}

/// Replies with the best move so far and the nodes spent.
#[unsafe(no_mangle)]
extern "C" fn read_search() {
    reply(with_search(
        |search| serde_json::json!({ "move": search.best().to_string(), "nodes": search.nodes() }),
    ));
}
