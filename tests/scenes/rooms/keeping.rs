//! Nothing is lost: reloads, days apart, second tabs, My games and backups.

use super::*;

#[test]
fn a_reload_on_either_side_returns_to_the_same_seat() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    drag(&mut host, "b2b3");
    host.reload();
    guest.reload();
    settle(&mut [&mut host, &mut guest]);
    play(&mut guest, &mut host, "a4a3 b3b4");
    assert!(host.has("You win!") && guest.has("Kinako wins!"));
    assert_eq!(host.keys_saved("room.").len(), 1);
}

#[test]
fn a_game_begins_and_goes_on_over_days_with_nobody_there_at_once() {
    let relay = Relay::default();
    let mut host = device(&relay, SHOGI);
    settle(&mut [&mut host]);
    let (invitation, host) = (host.address(), close(host));
    let mut guest = device(&relay, &invitation);
    settle(&mut [&mut guest]);
    assert_eq!(guest.status(), "Waiting for Kinako to come back.");
    assert!(guest.has("Second player: You"));
    let mut devices = [host, close(guest)];

    for (day, step) in ["b2b3", "a4a3", "b3b4"].into_iter().enumerate() {
        let mut tab = reopen(devices[day % 2].clone(), &relay, "#/", 1.0 + day as f64);
        pass(&mut [&mut tab], 10.0);
        assert_eq!(
            (tab.status().as_str(), relay.connections()),
            ("Your turn in Animal Shogi. Choose a game.", 0)
        );
        assert_matches(&tab.my_games()[0], r"^Animal Shogi: With (Kinako|Tama), Your turn");
        tab.tap("^Continue Animal Shogi: With (Kinako|Tama), Your turn");
        settle(&mut [&mut tab]);
        assert_matches(tab.status(), r"Your turn\..* (Kinako|Tama) is away");
        drag(&mut tab, step);
        devices[day % 2] = close(tab);
    }
    let mut guest = reopen(devices[1].clone(), &relay, &invitation, 5.0);
    settle(&mut [&mut guest]);
    assert!(guest.has("Kinako wins!"));
}

#[test]
fn one_seat_in_two_tabs_is_one_player() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SHOGI);
    let mut twin = reopen(host.storage.clone(), &relay, &host.address(), 0.0);
    settle(&mut [&mut host, &mut twin, &mut guest]);
    assert!(twin.has("First player: You") && !guest.has("^Watching"));
    drag(&mut host, "b2b3");
    // The second tab has not heard of that move yet, and must not make another for the same turn.
    relay.set_down(true);
    drag(&mut twin, "c1c2");
    relay.set_down(false);
    pass(&mut [&mut host, &mut twin, &mut guest], 3.0);
    assert!(guest.has("b3, first player's chick") && guest.has("c2, empty"));
    play(&mut guest, &mut twin, "a4a3 b3b4");
    host.hear_other_tabs();
    settle(&mut [&mut host]);
    assert!(host.has("You win!"));
}

#[test]
fn a_backup_has_the_finished_game_and_no_seat() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    let key = host.address().replace("#/room?key=", "");
    play(&mut host, &mut guest, "b2b3 a4a3 b3b4");
    let file = host.export();
    assert_lacks(&file, &format!("identity|{key}"));
    host.import(&file);
    assert_eq!(host.my_games().len(), 2);

    let mut other = Tab::open("#/games");
    other.import(&file);
    other.wait(1.0);
    other.tap("^Animal Shogi: With Tama, 3 moves, Won");
    assert!(other.has("b4, first player's hen"), "{}", other.text());
}

#[test]
fn a_room_is_deleted_and_restored_like_a_game() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    play(&mut host, &mut guest, "b2b3");
    host.go("#/games");
    host.tap("^Delete Animal Shogi: With Tama, Tama's turn");
    let opened = host.page.borrow().networks_opened;
    host.go("#/");
    settle(&mut [&mut host]);
    assert!(!host.has("^Continue") && host.page.borrow().networks_opened == opened);
    host.go("#/games");
    host.taps(&["^Restore Animal Shogi", "^Animal Shogi: With"]);
    assert!(host.has("First player: You") && host.has("b3, first player's chick"));
}

#[test]
fn leaving_by_the_menu_or_back_keeps_the_move_and_tells_the_friend() {
    let relay = Relay::default();
    let mut host = device(&relay, "#/shogi?ladder=1");
    host.double_tap("With a friend", 0.12);
    assert_eq!((host.keys_saved("room.").len(), host.has("QR code of the invitation")), (1, true));
    let mut guest = device(&relay, &host.address());
    settle(&mut [&mut host, &mut guest]);
    drag(&mut host, "b2b3");
    host.back();
    settle(&mut [&mut host, &mut guest]);
    assert!(host.has("With a friend") && guest.has("Kinako, away") && guest.has("b3, first player's chick"));

    drag(&mut guest, "a4a3");
    guest.double_tap("Menu", 0.12);
    assert_eq!(guest.address(), "#/");
    host.forward();
    pass(&mut [&mut host, &mut guest], 10.0);
    assert!(host.has("a3, second player's giraffe") && host.has("Tama, away"));
    assert_eq!(host.keys_saved("room.").len(), 1);
}

#[test]
fn the_menu_sends_a_winning_move_and_hears_of_a_rematch() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SHOGI);
    play(&mut host, &mut guest, "b2b3 a4a3");
    relay.set_down(true);
    drag(&mut host, "b3b4");
    let (invitation, host) = (host.address(), close(host));
    relay.set_down(false);
    let mut host = reopen(host, &relay, "#/", 0.0);
    pass(&mut [&mut host, &mut guest], 5.0);
    guest.tap("Rematch");
    let guest = close(guest);
    host.go(&invitation);
    settle(&mut [&mut host]);
    host.tap("Rematch");
    settle(&mut [&mut host]);
    reopen(guest, &relay, "#/", 1.0).wait_for("Your turn in Animal Shogi");
}

#[test]
fn the_menu_tells_of_a_friend_who_has_asked_for_a_rematch() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SHOGI);
    play(&mut host, &mut guest, "b2b3 a4a3 b3b4");
    let host = close(host);
    guest.tap("Rematch");
    settle(&mut [&mut guest]);
    let mut host = reopen(host, &relay, "#/", 0.01);
    host.wait_for("Your turn in Animal Shogi");
    host.tap("^Continue Animal Shogi: .*Your friend wants to play again");
    settle(&mut [&mut host]);
    host.tap("No thanks");
    settle(&mut [&mut host]);
    host.go("#/");
    assert_lacks(host.text(), "Your turn");
}

#[test]
fn full_storage_never_takes_a_seat_away() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SHOGI);
    play(&mut host, &mut guest, "b2b3 a4a3 b3b4");
    host.go("#/shogi?opponent=human");
    host.storage.limit(Some(host.storage.size() - 1000));
    drag(&mut host, "b2b3");
    host.wait(1.0);
    assert_eq!(host.keys_saved("room.").len(), 1);
}

#[test]
fn a_room_that_nobody_has_joined_is_in_my_games_but_takes_no_game_s_place_on_the_menu() {
    let mut tab = device(&Relay::default(), "#/");
    tab.play_into(&games::SHOGI);
    tab.go(SHOGI);
    settle(&mut [&mut tab]);
    tab.tap("Menu");
    assert!(tab.has("^Continue Animal Shogi: Two players"), "{}", tab.text());
    assert_matches(&tab.my_games()[0], "With a friend, Not begun");
}
