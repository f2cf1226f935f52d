//! Transfers that are abandoned or cannot finish.

use goraku::net::{Courier, Failure, RoomKey, Stage, Transfer};
use goraku::platform::Network;
use goraku::play::saves::Memory;
use goraku::play::saves::backup::MAX_BYTES;

use super::*;
use crate::support::relay::{Inbox, MemoryNetwork};

#[test]
fn whichever_way_a_device_leaves_halfway_the_other_says_so_and_nothing_is_kept() {
    let ways: [fn(Tab) -> Option<Tab>; 4] = [
        |_| None,
        |mut tab| {
            tab.reload();
            Some(tab)
        },
        |mut tab| {
            tab.tap("Menu");
            Some(tab)
        },
        |mut tab| {
            tab.go("#/games");
            Some(tab)
        },
    ];
    for (leave, is_sender_leaving) in ways.into_iter().flat_map(|way| [(way, true), (way, false)]) {
        let relay = Relay::default();
        let (mut sender, mut receiver) = meet(heavy_storage(), &relay);
        let received = receiver.storage.clone();
        confirm(&mut sender, &mut receiver);
        [&mut sender, &mut receiver].into_iter().for_each(Tab::frame);
        assert_matches(receiver.status(), "^Receiving");
        let (leaver, mut other) = if is_sender_leaving { (sender, receiver) } else { (receiver, sender) };
        let left = leave(leaver);
        assert!(relay.kept().is_empty());
        pass(&mut [&mut other], 40.0);
        assert_matches(other.status(), "^The other device has gone");
        assert!(received.texts().is_empty());
        drop(left);
        assert_relay_is_clear(&relay);
    }
}

#[test]
fn a_reload_gives_the_sender_a_new_link_and_leaves_the_receiver_with_none() {
    let relay = Relay::default();
    let (mut sender, link) = offer(released_storage(""), &relay);
    sender.reload();
    assert_ne!(copy_link(&mut sender), link);
    let mut receiver = device(Memory::default(), &relay, &link);
    pass(&mut [&mut sender, &mut receiver], 5.0);
    assert_matches(receiver.status(), "^Looking for the sending device");
    receiver.skip(300.0);
    assert_matches(receiver.status(), "did not answer.*Nothing was changed");
    receiver.reload();
    assert_matches(receiver.status(), "opened already");
    assert_eq!(relay.connections(), 1);
    receiver.go(&link[..link.len() - 3]);
    assert_matches(receiver.status(), "cut short");
}

#[test]
fn a_second_device_with_the_link_sees_no_animals_and_gets_nothing() {
    let relay = Relay::default();
    let (mut sender, link) = offer(released_storage(""), &relay);
    let [mut first, mut second] = [(); 2].map(|()| device(Memory::default(), &relay, &link));
    first.frame();
    pass(&mut [&mut first, &mut second, &mut sender], 2.0);
    assert_matches(second.status(), "^Another device opened this link first");
    assert_eq!(animals(&first), animals(&sender));
    confirm(&mut sender, &mut first);
    pass(&mut [&mut sender, &mut first, &mut second], 12.0);
    assert_done(&sender, &first);
    assert!(second.storage.texts().is_empty());
    assert_relay_is_clear(&relay);
}

#[test]
fn cancel_ends_it_on_both_screens_and_the_sender_can_try_again() {
    let relay = Relay::default();
    let (mut sender, mut receiver) = meet(released_storage(""), &relay);
    let before = animals(&sender);
    receiver.tap("Yes, import");
    sender.tap("Cancel");
    pass(&mut [&mut sender, &mut receiver], 12.0);
    assert_matches(receiver.status(), "cancelled. Nothing was changed");
    assert!(receiver.storage.texts().is_empty());
    assert_relay_is_clear(&relay);
    sender.tap("Try again");
    receiver.go(&copy_link(&mut sender));
    pass(&mut [&mut sender, &mut receiver], 1.0);
    assert!(animals(&sender) == animals(&receiver) && animals(&sender) != before);
}

#[test]
fn with_no_room_in_storage_both_are_told_and_nothing_changes() {
    let relay = Relay::default();
    let (mut sender, mut receiver) = meet(released_storage(""), &relay);
    receiver.storage.limit(Some(400));
    confirm(&mut sender, &mut receiver);
    pass(&mut [&mut sender, &mut receiver], 12.0);
    assert_matches(sender.status(), "no room");
    assert_matches(receiver.status(), "no room.*Nothing was changed");
    assert!(receiver.storage.texts().is_empty());
    assert_relay_is_clear(&relay);
}

#[test]
fn with_no_relay_or_one_that_is_down_the_file_is_offered() {
    let relay = Relay::default();
    relay.set_down(true);
    let mut cut_off = device(released_storage(""), &relay, "#/transfer");
    let mut without = Tab::open_on(released_storage(""), "#/transfer", |page| page.relays.clear());
    pass(&mut [&mut cut_off, &mut without], 5.0);
    for (tab, sentence) in [(&mut cut_off, "cannot be reached"), (&mut without, "has no relay")] {
        assert_matches(tab.status(), sentence);
        tab.taps(&["Use a file", "Export", "Close"]);
        assert!(tab.page.borrow().exported.is_some());
    }
    relay.set_down(false);
    pass(&mut [&mut cut_off], 16.0);
    assert!(cut_off.has("Copy link"));
}

/// A sender with no screen, which can offer any bytes.
struct BareSender {
    transfer: Transfer,
    courier: Courier,
    network: MemoryNetwork,
}

impl BareSender {
    fn new(bytes: Vec<u8>, relay: &Relay) -> Self {
        let network = MemoryNetwork::new(vec![relay.clone()], Inbox::new(|| ()), || true);
        let transfer = Transfer::send(String::new(), bytes, &mut network.entropy());
        Self { courier: Courier::new(&transfer, std::slice::from_ref(&relay.address)), transfer, network }
    }

    fn talk_to(&mut self, receiver: &mut Tab) {
        for _ in 0..4 {
            let mut entropy = self.network.entropy();
            self.courier.receive(&mut self.transfer, &mut self.network, 0);
            self.transfer.confirm();
            self.courier.send(&mut self.transfer, &mut self.network, 0, &mut entropy);
            pass(&mut [receiver], 1.0);
        }
    }
}

#[test]
fn a_backup_that_is_damaged_newer_or_too_big_changes_nothing() {
    let sound = include_str!("../../data/backup.json");
    for (text, failure, sentence) in [
        (sound[..sound.len() - 9].to_owned(), Failure::Damaged, "not a sound backup"),
        (r#"{"goraku": 2}"#.to_owned(), Failure::SenderIsNewer, "sending device has a newer"),
        (" ".repeat(MAX_BYTES + 1), Failure::TooBig, "too big"),
    ] {
        let relay = Relay::default();
        let mut sender = BareSender::new(text.into_bytes(), &relay);
        let mut receiver =
            device(Memory::default(), &relay, &format!("#/transfer?key={}", sender.transfer.key()));
        sender.talk_to(&mut receiver);
        if failure != Failure::TooBig {
            receiver.tap("Yes, import");
            sender.talk_to(&mut receiver);
        }
        assert_matches(receiver.status(), &format!("{sentence}.*Nothing was changed"));
        assert_eq!(sender.transfer.stage(), Stage::Ended(Err(failure)));
        assert!(receiver.storage.texts().is_empty() && relay.kept().is_empty());
    }
}

/// The topic on which the first tab to use this relay listens.
fn inward_topic(tab: &mut Tab, relay: &Relay) -> String {
    use goraku::net::{Delivery, Transport};

    let mut listener = MemoryNetwork::new(vec![relay.clone()], Inbox::new(|| ()), || true);
    listener.open(&relay.address, "goraku/+", "elsewhere");
    // A device erases both directions whenever it connects, starting with its own.
    pass(&mut [tab], 1.0);
    let topic = |delivery| if let Delivery::Message { topic, .. } = delivery { Some(topic) } else { None };
    listener.deliveries().into_iter().find_map(topic).unwrap()
}

#[test]
fn another_version_is_named_and_a_message_that_lost_its_erasure_is_erased() {
    for (version, sentence) in
        [(0, "^The sending device has a newer"), (2, "^The receiving device has a newer")]
    {
        let relay = Relay::default();
        let (mut sender, link) = offer(Memory::default(), &relay);
        relay.restart_empty();
        let topic = inward_topic(&mut sender, &relay);
        let key: RoomKey = link.rsplit('=').next().unwrap().parse().unwrap();
        relay.publish(&topic, &key.seal(&[version], &mut |bytes| bytes.fill(7)));
        assert_eq!(relay.kept().len(), 1);
        pass(&mut [&mut sender], 12.0);
        assert_matches(sender.status(), sentence);
        assert_relay_is_clear(&relay);
    }
}
