//! Rooms, played on several devices that share a relay in memory.

mod concentration;
mod direct;
mod keeping;
mod links;
mod looks;
mod monkeys;
mod real_time;
mod shogi;
mod side_by_side;
mod trouble;

use std::collections::BTreeMap;

use goraku::play::saves::Memory;

use crate::support::relay::Relay;
use crate::support::*;

const SHOGI: &str = "#/room?game=shogi";
const CONCENTRATION: &str = "#/room?game=concentration";
const CHAINS: &str = "#/room?game=chains";
const SOCCER: &str = "#/room?game=soccer";

/// A device of its own, with nothing saved.
fn device(relay: &Relay, link: &str) -> Tab {
    Tab::open_on(Memory::default(), link, |page| page.relays = vec![relay.clone()])
}

/// Closes a tab, and leaves what its device has saved.
fn close(tab: Tab) -> Memory {
    tab.storage.clone()
}

/// Opens a device again, so many days after the test began.
fn reopen(storage: Memory, relay: &Relay, link: &str, days: f64) -> Tab {
    Tab::open_on(storage, link, |page| (page.relays, page.now) = (vec![relay.clone()], START + days * DAY))
}

/// Lets the same time pass on every device.
fn pass(tabs: &mut [&mut Tab], seconds: f64) {
    const STEP: f64 = 0.25;
    for _ in 0..(seconds / STEP).ceil() as usize {
        tabs.iter_mut().for_each(|tab| tab.wait_in_steps(STEP, STEP / 2.0));
    }
}

fn settle(tabs: &mut [&mut Tab]) {
    pass(tabs, 1.5);
}

/// An inviter and a guest, both seated.
fn pair(relay: &Relay, link: &str) -> (Tab, Tab) {
    let mut host = device(relay, link);
    settle(&mut [&mut host]);
    let mut guest = device(relay, &host.address());
    settle(&mut [&mut host, &mut guest]);
    (host, guest)
}

#[track_caller]
fn drag(tab: &mut Tab, step: &str) {
    tab.drag(&format!("^{},", &step[..2]), &format!("^{},", &step[2..]));
}

/// Two players make these moves in turn.
#[track_caller]
fn play(first: &mut Tab, second: &mut Tab, moves: &str) {
    for (index, step) in moves.split(' ').enumerate() {
        drag(if index % 2 == 0 { first } else { second }, step);
        settle(&mut [first, second]);
    }
}

/// The squares and hands or the cards, in an order that does not depend on the way up.
fn board(tab: &Tab) -> Vec<String> {
    let mut names: Vec<_> =
        tab.all(r"^([a-c][1-4]|hand|card \d+),").into_iter().map(|node| node.label).collect();
    assert!(!names.is_empty(), "{}", tab.text());
    names.sort();
    names
}

/// The rank of each card that has been seen and is still in play, by its number.
type Seen = BTreeMap<usize, String>;

fn flip(tab: &mut Tab, number: usize, seen: &mut Seen) {
    let card = format!("^card {number},");
    tab.tap(&card);
    match tab.node(&card).label.split([',', ' ']).nth(3).unwrap() {
        "matched" => {}
        "face" => panic!("card {number} has not turned:\n{}", tab.text()),
        rank => _ = seen.insert(number, rank.to_owned()),
    }
}

/// Takes one turn at Concentration, forgetting nothing.
fn take_turn(tab: &mut Tab, seen: &mut Seen) {
    seen.retain(|number, _| !tab.has(&format!("card {number}, matched")));
    let mate =
        |seen: &Seen, card: usize| seen.keys().copied().find(|&it| it != card && seen[&it] == seen[&card]);
    let unseen = |tab: &Tab, seen: &Seen| {
        (1..=24).find(|number| !seen.contains_key(number) && !tab.has(&format!("card {number}, matched")))
    };
    let first = seen.keys().copied().find(|&card| mate(seen, card).is_some()).or(unseen(tab, seen)).unwrap();
    flip(tab, first, seen);
    flip(tab, mate(seen, first).or(unseen(tab, seen)).unwrap(), seen);
}

/// Plays Concentration to its end, and calls `check` with every device after each turn.
fn clear_table(tabs: &mut [&mut Tab], seen: &mut Seen, mut check: impl FnMut(&mut Tab)) {
    while let Some(mover) = tabs.iter().position(|tab| tab.status().contains("Your turn.")) {
        take_turn(tabs[mover], seen);
        pass(tabs, 2.5);
        tabs.iter_mut().for_each(|tab| check(tab));
    }
    assert!(tabs.iter().all(|tab| tab.all(r"^card \d+, matched").len() == 24), "{}", tabs[0].text());
}
