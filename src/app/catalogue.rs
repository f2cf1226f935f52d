//! The menu's list of games.

use crate::games;
use crate::play::Text;
use crate::ui::Entry;

pub static GAMES: &[Entry] = &[
    games::shogi::scene::ENTRY,
    games::concentration::scene::ENTRY,
    games::chains::scene::ENTRY,
    games::soccer::scene::ENTRY,
    games::tactics::scene::ENTRY,
];

pub fn find(name: &str) -> Result<&'static Entry, Text> {
    let found = GAMES.iter().find(|entry| entry.name == name);
    found.ok_or_else(|| games::unknown(name, GAMES.iter().map(|entry| entry.name)))
}
