//! Transfers that go well.

use goraku::platform::{Absence, Event};
use goraku::play::saves::Memory;

use super::*;

#[test]
fn progress_arrives_as_an_import_would_bring_it_and_nothing_stays_on_the_relay() {
    let relay = Relay::default();
    let (mut sender, link) = offer(released_storage(""), &relay);
    let mut receiver = device(Memory::default(), &relay, "#/");
    receiver.lose_at_shogi(1);
    let mut by_file = Tab::open_with(Memory::holding(receiver.storage.texts()), "#/records");
    by_file.send(Event::Picked(Some(sender.second_tab("#/").export())));
    sender.hear_other_tabs();
    let holds = by_file.node("^Made on").label;
    by_file.tap("Import");

    receiver.send(Event::Pasted(format!("Here it is: {ORIGIN}{link}")));
    pass(&mut [&mut sender, &mut receiver], 1.0);
    assert_eq!((animals(&sender), animals(&sender).split(", ").count()), (animals(&receiver), 4));
    assert!(receiver.status().contains(&holds), "{holds}\n{}", receiver.status());
    confirm(&mut sender, &mut receiver);
    pass(&mut [&mut sender, &mut receiver], 12.0);
    assert_done(&sender, &receiver);
    assert_relay_is_clear(&relay);
    assert_eq!(receiver.export(), by_file.export());

    let secret = link.rsplit('=').next().unwrap();
    for tab in [&sender, &receiver] {
        assert_lacks(format!("{:?} {:?}", tab.storage.texts(), tab.page.borrow().history), secret);
    }
}

#[test]
fn nothing_moves_until_both_have_confirmed_in_either_order() {
    for is_sender_first in [true, false] {
        let relay = Relay::default();
        let (mut first, mut second) = meet(released_storage(""), &relay);
        let received = second.storage.clone();
        if !is_sender_first {
            std::mem::swap(&mut first, &mut second);
        }
        first.double_tap("^Yes", 0.2);
        pass(&mut [&mut first, &mut second], 40.0);
        assert_matches(first.status(), "^Now confirm on your other device");
        assert_matches(second.status(), ASKS);
        assert!(received.texts().is_empty() && relay.kept().is_empty());
        second.double_tap("^Yes", 0.2);
        pass(&mut [&mut first, &mut second], 2.0);
        if is_sender_first { assert_done(&first, &second) } else { assert_done(&second, &first) }
    }
}

#[test]
fn both_screens_show_a_large_backup_advance_and_it_outlasts_a_relay_that_restarts() {
    let relay = Relay::default();
    let (mut sender, mut receiver) = meet(heavy_storage(), &relay);
    confirm(&mut sender, &mut receiver);
    for _ in 0..3 {
        [&mut sender, &mut receiver].into_iter().for_each(Tab::frame);
    }
    assert_matches(sender.status(), "^Sending… [1-9][0-9]%");
    assert_matches(receiver.status(), "^Receiving… [1-9][0-9]%");
    assert!(receiver.storage.texts().is_empty());
    receiver.screenshot("transfer-progress");
    relay.restart_empty();
    pass(&mut [&mut sender, &mut receiver], 20.0);
    assert_done(&sender, &receiver);
    assert_relay_is_clear(&relay);
    assert_eq!(receiver.export(), sender.export());
}

#[test]
fn a_room_s_seat_stays_behind_and_what_another_tab_has_just_saved_goes_along() {
    let relay = Relay::default();
    let mut room = device(Memory::default(), &Relay::default(), "#/room?game=shogi");
    pass(&mut [&mut room], 1.0);
    let (mut sender, link) = offer(room.storage.clone(), &relay);
    sender.second_tab("#/").lose_at_shogi(1);
    sender.hear_other_tabs();
    let mut receiver = device(Memory::default(), &relay, &link);
    pass(&mut [&mut sender, &mut receiver], 1.0);
    confirm(&mut sender, &mut receiver);
    pass(&mut [&mut sender, &mut receiver], 2.0);
    assert_done(&sender, &receiver);
    assert_eq!((sender.keys_saved("room").len(), receiver.keys_saved("room").len()), (1, 0));
    assert_eq!(receiver.keys_saved("shogi.record").len(), 1);
}

#[test]
fn settings_that_arrive_apply_at_once() {
    let relay = Relay::default();
    let mut settings = Tab::open("#/");
    settings.taps(&["Settings", "Language: 日本語"]);
    let mut sender = device(settings.storage.clone(), &relay, "#/transfer");
    pass(&mut [&mut sender], 1.0);
    sender.tap("^コピー");
    let mut receiver = device(Memory::default(), &relay, "#/");
    let address = sender.page.borrow().clipboard.clone();
    receiver.send(Event::Pasted(address));
    pass(&mut [&mut sender, &mut receiver], 1.0);
    assert_matches(receiver.status(), "it holds: Settings");
    sender.tap("はい、送る");
    receiver.tap("Yes, import");
    pass(&mut [&mut sender, &mut receiver], 2.0);
    assert_matches(receiver.status(), "記録がとどきました");
}

#[test]
fn nothing_connects_before_the_player_asks_or_before_both_parts_have_come() {
    let relay = Relay::default();
    let mut tab = device(released_storage(""), &relay, "#/records");
    tab.page.borrow_mut().absent_parts =
        ["room", "room_transfer"].map(|it| (it.into(), Absence::Coming(0.5))).into();
    tab.tap("Backup");
    tab.double_tap(OFFER, 0.1);
    for part in ["room_transfer", "room"] {
        tab.wait(1.0);
        assert_eq!(tab.page.borrow().networks_opened, 0);
        tab.page.borrow_mut().absent_parts.remove(part);
        tab.frame();
    }
    tab.wait(1.0);
    assert_eq!((tab.page.borrow().networks_opened, relay.connections()), (1, 1));
    tab.back();
    assert_eq!(tab.address(), "#/records");
    assert_relay_is_clear(&relay);
}

#[test]
fn every_stage_fits_every_screen() {
    let show = |tab: &mut Tab, name: &str| {
        for size in SIZES {
            tab.resize(size);
            tab.wait(0.4);
            tab.assert_touchable();
            tab.screenshot(&format!("transfer-{name}-{}", size.0));
        }
    };
    let relay = Relay::default();
    let mut sheet = Tab::open("#/records");
    sheet.tap("Backup");
    show(&mut sheet, "sheet");
    let (mut sender, link) = offer(released_storage(""), &relay);
    show(&mut sender, "link");
    let mut receiver = device(Memory::default(), &relay, &link);
    pass(&mut [&mut sender, &mut receiver], 1.0);
    show(&mut sender, "send");
    show(&mut receiver, "import");
    confirm(&mut sender, &mut receiver);
    pass(&mut [&mut sender, &mut receiver], 2.0);
    show(&mut receiver, "done");
    show(&mut Tab::open_on(Memory::default(), "#/transfer", |page| page.relays.clear()), "no-relay");
}
