//! Tactics: battles, what they earn, the editor and the training ground.

mod battle;
mod counting;
mod editions;
mod editor;
mod expedition;
mod forecast;
mod keeping;
mod ladder;
mod levels;
mod looks;
mod pieces;
mod story;
mod training;

use goraku::games::tactics::rules::{Action, Battle};
use goraku::games::tactics::study::Tactics;
use goraku::play::{Game, Link, Record};

use crate::support::*;

/// It is won on its first turn by [`POND_WIN`].
const POND: &str = "#/tactics?map=goal_rout_3/par_1/w...../w..sr./w...../w...../soldier_d1/archer_e4/raider_b2_right/slinger_b4_right";
const POND_WIN: &str = "d1 c2 b2 b2 e4 b4 b4";
const SKIRMISH: &str = "#/tactics?seed=7&difficulty=easy";
const EDITOR: &str = "#/tactics?mode=editor";
const TRAINING: &str = "#/tactics?mode=training";
const LEVEL_TEXT: &str = "The level as text";

/// The moves that win a campaign battle with all three medals.
fn par_line(number: usize) -> &'static str {
    include_str!("../../data/tactics/par.txt").lines().nth(number - 1).unwrap()
}

fn at(square: &str) -> String {
    format!("^{square},")
}

fn name_of(tab: &Tab, square: &str) -> String {
    tab.node(&at(square)).label
}

fn squares(tab: &Tab) -> Vec<String> {
    tab.all(r"^[a-z]+\d+[,、]").into_iter().map(|node| node.label).collect()
}

fn tap_squares(tab: &mut Tab, squares: &str) {
    squares.split(' ').for_each(|square| tab.tap(&at(square)));
}

fn moves(tab: &mut Tab) -> String {
    tab.link().parse::<Link>().unwrap().get("moves").unwrap_or_default().to_owned()
}

/// Ends the turn and watches the enemies.
fn end_turn(tab: &mut Tab) {
    tab.tap("End turn");
    if tab.has("End it anyway") {
        tab.tap("End it anyway");
    }
    tab.wait_in_steps(10.0, 0.25);
}

/// Asks for a hint, and returns the square that confirms it, unless it is to end the turn.
fn hint(tab: &mut Tab) -> Option<String> {
    tab.tap("Hint");
    tab.wait_for("Hint: ");
    let status = tab.status();
    let plan = regex(r" to (\w\d), (?:aims at (\w\d))?").captures(&status)?;
    Some(plan.get(2).or(plan.get(1))?.as_str().to_owned())
}

fn follow_hints_until(tab: &mut Tab, status: &str) {
    for _ in 0..100 {
        match hint(tab) {
            Some(square) => tab.tap(&at(&square)),
            None => end_turn(tab),
        }
        tab.wait_in_steps(2.0, 0.25);
        if tab.status().contains(status) {
            return;
        }
    }
    panic!("the hints never lead to {status}: {}", tab.status());
}

fn follow_hints(tab: &mut Tab) {
    follow_hints_until(tab, "Victory");
}

/// Plays one action of a battle by touch.
fn enter(tab: &mut Tab, battle: &Battle, action: &Action) {
    tab.keys(&["Escape"]);
    match *action {
        Action::Move { unit, to: square } | Action::Act { unit, target: square } => {
            tab.tap(&at(&battle.board().unit(unit).square.to_string()));
            if matches!(action, Action::Act { .. }) {
                tab.keys(&["KeyA"]);
            }
            tap_squares(tab, &format!("{square} {square}"));
        }
        Action::End(_) => end_turn(tab),
    }
}

/// Plays a link's moves by touch, from the start of the battle on screen.
fn play(tab: &mut Tab, line: &str) {
    let start: Link = tab.link().parse().unwrap();
    let mut record = Record::<Tactics>::from_link(&start.start()).unwrap();
    for text in line.split(',') {
        let action = record.state().read_action(text).unwrap();
        enter(tab, record.state(), &action);
        record.play(action).unwrap();
    }
    assert_eq!(moves(tab), line);
    tab.wait_in_steps(4.0, 0.25);
}

fn set_number(tab: &mut Tab, name: &str, number: u64) {
    tab.tap(&format!(r"^{name}: (\d+|Off)$"));
    tab.fill(name, &number.to_string());
    tab.tap("Done");
}

fn load_text(tab: &mut Tab, text: &str) {
    tab.tap("Text");
    tab.fill(LEVEL_TEXT, text);
    tab.tap("Load");
}

fn paint(tab: &mut Tab, terrain: &str, square: &str) {
    tab.taps(&[&format!("^Paint {terrain}"), &at(square)]);
}
