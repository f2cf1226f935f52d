//! My team, and other teams opened from a link.

mod editing;
mod keeping;
mod looks;
mod sharing;
mod testing;

use goraku::games::soccer::rules::{Club, Role};
use goraku::games::soccer::study::coaching::MyTeam;
use goraku::play::Store;

use crate::support::*;

const MY_TEAM: &str = "#/soccer?open=my-team";
const FIRST_TIP: &str = "^Our keeper just stands there";

/// A friend's team, which does not depend on how the built-in teams are tuned.
const FRIEND: &str = "Goraku soccer team
name: Puddle Ducks
animal: duckling
colours: mint
formation: square
pressing: 9

keeper:
- always: guard the goal
- always: pass

outfield:
- wide and near their goal: cross
- always: choose the best play
- near their goal: shoot
- we lose the ball: the nearest two press
- always: stay back
- always: run into space
- always: two mark
- always: the nearest presses
- the ball is close: chase the ball
- always: keep your place
";

fn friend() -> Club {
    FRIEND.parse().unwrap()
}

fn link_to(club: Club) -> String {
    format!("#/soccer?team={}", club.code())
}

/// The team that is saved.
fn mine(tab: &Tab) -> Club {
    MyTeam::current(&mut Store::new(tab.storage.clone(), 0)).expect("a team is saved")
}

/// A role's saved cards, as in a team's file.
fn cards(tab: &Tab, role: Role) -> Vec<String> {
    mine(tab).mind.cards(role).iter().map(ToString::to_string).collect()
}

/// Makes a team the player's own, and ends on My team.
fn copy(tab: &mut Tab, club: Club) {
    tab.go(&link_to(club));
    tab.tap("Copy to My team");
    assert_eq!(tab.address(), MY_TEAM);
}

/// My team, with only these cards.
fn open_with_cards(cards: &str) -> Tab {
    let mut tab = Tab::open("#/");
    copy(&mut tab, format!("{}\n{cards}", Club::HEADER).parse().unwrap());
    tab
}

/// Presses buttons that may be scrolled out of view.
fn press(tab: &mut Tab, names: &[&str]) {
    names.iter().for_each(|name| tab.activate(name));
}
