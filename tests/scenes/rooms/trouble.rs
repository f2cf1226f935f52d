//! Relays that fail or are missing, other versions, and parts that do not come.

use goraku::platform::Absence;

use super::*;

#[test]
fn moves_made_while_the_relay_is_down_are_sent_when_it_is_back_empty() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SHOGI);
    relay.set_down(true);
    drag(&mut host, "b2b3");
    pass(&mut [&mut host, &mut guest], 60.0);
    assert_matches(host.status(), "No connection. Moves are kept and sent later.");
    assert!(guest.has("b2, first player's chick"));
    relay.restart_empty();
    relay.set_down(false);
    pass(&mut [&mut host, &mut guest], 17.0);
    assert_lacks(host.status(), "connection|away");
    play(&mut guest, &mut host, "a4a3 b3b4");
    assert!(guest.has("Kinako wins!"));
}

#[test]
fn the_second_relay_serves_when_the_first_is_dead() {
    for dead in 0..2 {
        let relays = vec![Relay::at("ws://127.0.0.1:1"), Relay::at("ws://127.0.0.1:2")];
        relays[dead].set_down(true);
        let open = |link: &str| Tab::open_on(Memory::default(), link, |page| page.relays = relays.clone());
        let mut host = open(SHOGI);
        let mut guest = open(&host.address());
        pass(&mut [&mut host, &mut guest], 3.0);
        assert_eq!(host.status(), "Your turn.");
    }
}

#[test]
fn a_guest_is_told_when_the_relay_is_down_and_when_nobody_answers() {
    let relay = Relay::default();
    let host = device(&relay, SHOGI);
    let (invitation, host) = (host.address(), close(host));
    relay.restart_empty();
    relay.set_down(true);
    let mut guest = device(&relay, &invitation);
    assert_eq!(guest.status(), "Connecting…");
    guest.wait_for("The relay cannot be reached");
    relay.set_down(false);
    guest.wait_for("Nobody has answered yet");
    let mut host = reopen(host, &relay, "#/", 0.0);
    settle(&mut [&mut host, &mut guest]);
    assert!(guest.has("Second player: You") && host.status().starts_with("Your turn in"));
}

#[test]
fn with_no_relay_it_says_why_and_offers_another_way() {
    for (game, way, address) in
        [("shogi", "By post", "opponent=post"), ("concentration", "Two players", "human,human")]
    {
        let ladder = format!("#/{game}?ladder=1");
        let mut tab = Tab::open_on(Memory::default(), &ladder, |page| {
            (page.relays, page.awaits_relays) = (vec![], true)
        });
        tab.tap("With a friend");
        assert_eq!(tab.status(), "Connecting…");
        tab.page.borrow_mut().awaits_relays = false;
        tab.frame();
        assert_matches(tab.status(), "Rooms need a relay");
        tab.tap(way);
        assert_matches(tab.address(), address);
        assert_eq!(tab.keys_saved("room."), [""; 0]);
    }
}

#[test]
fn a_room_waits_for_its_parts_and_offers_to_try_again() {
    let relay = Relay::default();
    let mut host = device(&relay, SHOGI);
    let mut guest = Tab::open_on(Memory::default(), &host.address(), |page| {
        page.relays = vec![relay.clone()];
        page.absent_parts =
            [("room".into(), Absence::Coming(0.5)), ("shogi_room".into(), Absence::Failed)].into();
    });
    assert_matches(guest.status(), "Loading");
    assert_eq!(guest.page.borrow().networks_opened, 0);
    guest.page.borrow_mut().absent_parts.remove("room");
    guest.frame();
    settle(&mut [&mut host, &mut guest]);
    assert_matches(guest.status(), "could not be downloaded");
    guest.tap("Try again");
    settle(&mut [&mut host, &mut guest]);
    assert!(guest.has("Second player: You"));
}

#[test]
fn a_menu_with_no_room_asks_for_no_part_and_no_connection() {
    let mut tab = Tab::open_on(Memory::default(), "#/", |page| {
        _ = page.absent_parts.insert("room".into(), Absence::Failed)
    });
    tab.wait(10.0);
    // A part that has failed is taken off this list when it is asked for.
    assert!(tab.page.borrow().absent_parts.contains_key("room") && tab.page.borrow().networks_opened == 0);
}

#[test]
fn another_version_is_named_once() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SHOGI);
    let key: goraku::net::RoomKey = host.address().replace("#/room?key=", "").parse().unwrap();
    // A message's first byte is the protocol's version.
    let (topic, newer) =
        (format!("{}/other", key.topic()), key.seal(&[u8::MAX; 100], &mut |bytes| bytes.fill(7)));
    relay.publish(&topic, &newer);
    settle(&mut [&mut host, &mut guest]);
    assert_matches(host.status(), "Your friend has a newer Goraku");
    pass(&mut [&mut host, &mut guest], 20.0);
    relay.publish(&topic, &newer);
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(host.status(), "Your turn.");
    drop(guest);
    settle(&mut [&mut host]);
    assert_eq!(host.status(), "Your turn. Update Goraku to play with your friend.");
}

#[test]
fn a_guest_whom_nobody_answered_finds_the_game_on_the_menu_later() {
    let relay = Relay::default();
    let host = device(&relay, SHOGI);
    let (invitation, host) = (host.address(), close(host));
    relay.restart_empty();
    let mut guest = device(&relay, &invitation);
    guest.wait_for("Nobody has answered yet");
    let (guest, mut host) = (close(guest), reopen(host, &relay, &invitation, 1.0));
    settle(&mut [&mut host]);
    drag(&mut host, "b2b3");
    drop(host);
    let mut forgotten = reopen(guest.clone(), &relay, "#/", 31.0);
    settle(&mut [&mut forgotten]);
    assert_eq!(forgotten.page.borrow().networks_opened, 0);
    let mut guest = reopen(guest, &relay, "#/", 2.0);
    guest.wait_for("Your turn in Animal Shogi");
}
