//! Soccer's screens.

mod air;
mod counting;
mod cup;
mod drill;
mod gamepad;
mod ladder;
mod replays;
mod season;
mod team;
mod teams;
mod view;
mod watching;

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::{Club, ClubName, Fixture, Match};
use goraku::games::soccer::study::coaching::MyTeam;
use goraku::play::saves::Memory;
use goraku::play::{Game, Record, Store};

use crate::support::*;

/// Kick-and-rush leaks goals, so one comes early however the AI is tuned.
const MISMATCH: &str = "#/soccer?seed=7&home=balanced&away=classic";
const OWLS_AND_BEES: &str = "#/soccer?seed=7&home=owls&away=bees";

const LONGEST_NAME: &str = "Wombat Wanderers";

/// Saves a team with this name as the player's own.
fn give_team(storage: &Memory, name: &str) -> Club {
    let club = Club { name: ClubName::given(name).unwrap(), ..Club::champion() };
    MyTeam::update(&mut Store::new(storage.clone(), 0), |saved, now| saved.adopt(club, now));
    club
}

/// The seconds on the match's clock.
fn clock(tab: &Tab) -> u32 {
    let label = tab.node("^Clock: ").label;
    let (minutes, seconds) = label["Clock: ".len()..].split_once(':').unwrap();
    60 * minutes.parse::<u32>().unwrap() + seconds.parse::<u32>().unwrap()
}

fn score(tab: &Tab) -> String {
    regex(r"\d+, \D+ \d+\.").find(&tab.status()).unwrap().as_str().to_owned()
}

fn is_over(tab: &Tab) -> bool {
    tab.status().contains("Full time")
}

fn watch_until(tab: &mut Tab, seconds: u32) {
    while clock(tab) < seconds && !is_over(tab) {
        tab.wait_in_steps(0.25, 0.25);
    }
}

/// Keeps a side by holding a key, until the clock shows so many seconds.
fn play_until(tab: &mut Tab, seconds: u32) {
    tab.hold("ArrowUp", true);
    watch_until(tab, seconds);
    tab.hold("ArrowUp", false);
}

fn watch_to_the_end(tab: &mut Tab) {
    watch_until(tab, u32::MAX);
    tab.wait_in_steps(2.0, 0.25);
}

/// The match as the address gives it.
fn game(tab: &mut Tab) -> Match {
    Record::<Match>::from_link(&tab.link().parse().unwrap()).unwrap().state().clone()
}

/// How many results the records page shows against a difficulty.
fn results(tab: &Tab, difficulty: &str) -> u32 {
    let records = tab.records();
    let row = regex(&format!("{difficulty}: (.*)"))
        .captures(&records)
        .map_or(String::new(), |row| row[1].to_owned());
    row.split('–').filter_map(|count| count.parse::<u32>().ok()).sum()
}

/// Opens the first tick of any match at which something is so.
fn open_when(is_so: impl Fn(&Match) -> bool) -> Tab {
    let mut games = (0..).map(|seed| Match::new(Fixture::drawn(seed)));
    let mut game = games.next().unwrap();
    while !is_so(&game) {
        if game.is_over() {
            game = games.next().unwrap();
        }
        ai::tick(&mut game);
    }
    Tab::open(&format!("{}&state={}", game.fixture().link(), game.snapshot().unwrap()))
}

fn look(tab: &mut Tab, name: &str) {
    for size in SIZES {
        tab.resize(size);
        tab.screenshot(&format!("soccer-{name}-{}", size.0));
        tab.assert_touchable();
    }
}
