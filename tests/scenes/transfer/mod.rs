//! Sending progress to another device, over a relay in memory.

mod lossy;
mod screens;
mod trouble;

use goraku::play::saves::Memory;

use crate::support::relay::Relay;
use crate::support::*;

const OFFER: &str = "Send my progress to another device";
const ASKS: &str = "^Does your other device show the same animals";

fn device(storage: Memory, relay: &Relay, link: &str) -> Tab {
    Tab::open_on(storage, link, |page| page.relays = vec![relay.clone()])
}

/// Lets the same time pass on every device.
fn pass(tabs: &mut [&mut Tab], seconds: f64) {
    const STEP: f64 = 0.25;
    for _ in 0..(seconds / STEP).ceil() as usize {
        tabs.iter_mut().for_each(|tab| tab.wait_in_steps(STEP, STEP / 2.0));
    }
}

/// Copies the link that a sender shows.
fn copy_link(sender: &mut Tab) -> String {
    pass(&mut [sender], 1.0);
    sender.tap("Copy link");
    let address = sender.page.borrow().clipboard.clone();
    // The notice that says so has to pass.
    pass(&mut [sender], 8.0);
    address[address.find('#').unwrap()..].to_owned()
}

/// A device that offers these saves, and its link.
fn offer(storage: Memory, relay: &Relay) -> (Tab, String) {
    let mut sender = device(storage, relay, "#/records");
    sender.taps(&["Backup", OFFER]);
    let link = copy_link(&mut sender);
    (sender, link)
}

/// A sender and an empty receiver, both showing the animals.
fn meet(storage: Memory, relay: &Relay) -> (Tab, Tab) {
    let (mut sender, link) = offer(storage, relay);
    let mut receiver = device(Memory::default(), relay, &link);
    pass(&mut [&mut sender, &mut receiver], 1.0);
    (sender, receiver)
}

fn confirm(sender: &mut Tab, receiver: &mut Tab) {
    sender.tap("Yes, send");
    receiver.tap("Yes, import");
}

/// Saves that take many orders of pieces to carry.
fn heavy_storage() -> Memory {
    let mut saves = released_saves();
    saves.insert("aside.old.0".into(), "0123456789".repeat(100_000));
    Memory::holding(saves)
}

#[track_caller]
fn animals(tab: &Tab) -> String {
    let status = tab.status();
    regex(r"The animals are ([^.]+)\.").captures(&status).expect(&status)[1].to_owned()
}

#[track_caller]
fn assert_done(sender: &Tab, receiver: &Tab) {
    assert_matches(sender.status(), "now on the other device too");
    assert_matches(receiver.status(), "has arrived");
}

#[track_caller]
fn assert_relay_is_clear(relay: &Relay) {
    assert_eq!((relay.kept().len(), relay.connections()), (0, 0));
}
