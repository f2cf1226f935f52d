//! Expeditions: choosing a squad, a whole run, and every way out of one.

mod camp;
mod keeping;
mod run;

use goraku::games::tactics::study::expedition::{Expedition, Proof};
use goraku::play::Thinker;

use super::*;

const CAMP: &str = "#/tactics?mode=expedition";

fn run_of(tab: &mut Tab) -> Expedition {
    Record::<Expedition>::from_link(&tab.link().parse().unwrap()).unwrap().state().clone()
}

/// A tab on the map of an easy run that its player has chosen.
fn set_out() -> Tab {
    let mut tab = Tab::open(&format!("{CAMP}&seed=7&difficulty=easy"));
    tab.tap("Set out");
    tab
}

fn go_to_battle(tab: &mut Tab) {
    tab.tap("^To (battle|the boss)");
    tab.wait_for("^Turn 1");
}

/// Plays the win that was proved for the battle on screen.
fn win(tab: &mut Tab) {
    let run = run_of(tab);
    let mut battle = run.battle().unwrap().clone();
    for action in Proof::new(run.level().unwrap()).finish().line {
        enter(tab, &battle, &action);
        battle.apply(&action).unwrap();
    }
    tab.wait_in_steps(4.0, 0.25);
    assert_matches(tab.status(), "^Victory");
}

/// Passes every turn until the run is lost.
fn lose(tab: &mut Tab) {
    while !tab.status().starts_with("Defeat") {
        match tab.status() {
            status if status.starts_with("Victory") => tab.tap("Next"),
            status if status.starts_with("Choose") => take_upgrades(tab),
            status if status.starts_with("Battle") => go_to_battle(tab),
            _ => end_turn(tab),
        }
    }
}

/// Takes the last upgrade offered, as often as one is.
fn take_upgrades(tab: &mut Tab) {
    while tab.status().starts_with("Choose") {
        let last = tab.all("^.* for the ").pop().unwrap().label;
        tab.taps(&[&last, "^Take "]);
    }
}

/// Walks the first animal to some other square.
fn walk(tab: &mut Tab) {
    tab.tap(r"^\w\d, soldier");
    let square = tab.all(r"^\w\d, \w+, \d steps? left$").remove(0).label[..2].to_owned();
    tap_squares(tab, &format!("{square} {square}"));
    tab.wait(1.0);
}

/// Checks the screen at every size, and then in Japanese and the dark theme on the smallest.
fn look_all_round(tab: &mut Tab, name: &str) {
    let first = tab.page.borrow().size;
    for size in SIZES {
        tab.resize(size);
        super::looks::look(tab, &format!("run-{name}"));
    }
    tab.resize(first);
    let mut other = Tab::open_on(tab.storage.clone(), &tab.link(), |page| {
        (page.size, page.device.locale, page.device.dark) = (SMALL, "ja".into(), true)
    });
    super::looks::look(&mut other, &format!("run-ja-{name}"));
}
