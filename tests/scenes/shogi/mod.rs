//! Animal Shogi. The coach, reviews and endless puzzles read the solved game from the user's cache, as the
//! native program does.

mod counting;
mod editor;
mod guard;
mod input;
mod ladder;
mod leaving;
mod lessons;
mod plain;
mod play;
mod post;
mod puzzles;
mod records;
mod review;
mod saves;
mod screens;

use goraku::play::Link;

use crate::support::*;

const TWO_PLAYERS: &str = "#/shogi?opponent=human";
const HOME: &str = "#/shogi?ladder=1";
const EDITOR: &str = "#/shogi?edit=gle/1c1/1C1/ELG[] w";
/// The second player throws away a win with its first move, and loses its lion.
const SHORT_GAME: &str = "b2b3 a4a3 b3b4";
/// The first player's moves in the first bundled puzzle.
const FIRST_SOLUTION: [&str; 2] = ["a2b3", "b2c3"];

fn square(name: &str) -> String {
    format!("^{name},")
}

/// Drags pieces on the board. The moves are separated by spaces.
#[track_caller]
fn play(tab: &mut Tab, moves: &str) {
    for step in moves.split(' ') {
        tab.drag(&square(&step[..2]), &square(&step[2..4]));
    }
}

/// Plays the move that a hint or the coach names in the status, for the first player.
#[track_caller]
fn follow(tab: &mut Tab, adviser: &str) {
    tab.wait_for(&format!("{adviser}: "));
    let (status, pattern) =
        (tab.status(), regex(&format!(r"{adviser}: (?:drop the (\w+) on|\w+ (\w\d) to) (\w\d)")));
    let advice = pattern.captures(&status).unwrap();
    let from = match advice.get(1) {
        Some(kind) => format!("^hand, first player's {}", kind.as_str()),
        None => square(&advice[2]),
    };
    tab.drag(&from, &square(&advice[3]));
}

/// Takes the hint at each of the puzzle's remaining moves.
fn solve_by_hints(tab: &mut Tab) {
    loop {
        tab.wait_for("Your move|Hint:|Solved!");
        if tab.status().contains("Solved!") {
            return tab.wait(1.0);
        }
        tab.tap("Hint");
        follow(tab, "Hint");
    }
}

/// The value of a key in the address, once that has caught up with the screen.
fn key(tab: &mut Tab, name: &str) -> Option<String> {
    tab.link().parse::<Link>().unwrap().get(name).map(str::to_owned)
}

fn moves(tab: &mut Tab) -> String {
    tab.link().parse::<Link>().unwrap().actions().collect::<Vec<_>>().join(",")
}

/// The names of the squares and of the pieces in hand, without what the coach adds to them.
fn pieces(tab: &Tab) -> Vec<String> {
    tab.all(r"^([a-c]\d|hand),").iter().map(|node| node.label.split(';').next().unwrap().to_owned()).collect()
}
