//! Concentration in a room.

use super::*;

#[test]
fn four_play_while_a_fifth_watches_and_no_link_shows_the_seed() {
    let relay = Relay::default();
    let (mut host, mut second) = pair(&relay, CONCENTRATION);
    assert_matches(host.status(), "Up to 4 can play");
    let [mut third, mut fourth, mut fifth] = [(); 3].map(|()| {
        let mut tab = device(&relay, &host.address());
        settle(&mut [&mut host, &mut second, &mut tab]);
        tab
    });
    let tabs = &mut [&mut host, &mut second, &mut third, &mut fourth, &mut fifth];
    settle(tabs);
    assert_eq!(tabs[0].all("^(You|Tama|Pip|Fuwa), 0 pairs$").len(), 4, "{}", tabs[0].text());
    assert!(tabs[0].has("Watching: Chiro"));
    for idle in [1, 4] {
        tabs[idle].tap("^card 1,");
        assert!(tabs[idle].has("card 1, face down"));
    }
    let invitation = tabs[0].address();
    clear_table(tabs, &mut Seen::new(), |tab| {
        assert_eq!(tab.link(), invitation);
        assert_lacks(
            format!("{:?}", tab.page.borrow().history.iter().map(|it| &it.0.unsaved).collect::<Vec<_>>()),
            "seed",
        );
    });
    assert!(tabs[0].has("Rematch") && !tabs[4].has("Rematch"));
    assert!(tabs.iter().any(|tab| tab.has("You win!") || tab.has("^Winners: |^It's a tie")));
    assert_matches(tabs[1].my_games().join("\n"), r"Concentration: With Kinako, Pip, Fuwa, 24 cards in");
}

#[test]
fn two_who_wait_for_a_third_who_has_left_can_start_again() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, CONCENTRATION);
    let mut third = device(&relay, &host.address());
    settle(&mut [&mut host, &mut guest, &mut third]);
    host.tap("^card 1,");
    close(third);
    pass(&mut [&mut host, &mut guest], 30.0);
    guest.taps(&["More", "Start again without Pip"]);
    settle(&mut [&mut host, &mut guest]);
    assert_matches(host.text(), "Start again with those who are here");
    host.tap("Allow");
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(guest.all(r"^(You|Kinako), 0 pairs$").len(), 2, "{}", guest.text());
    assert!(guest.has("card 1, face down") && host.status().starts_with("Your turn"));
    assert_lacks(guest.text(), "1 win");
}

#[test]
fn a_player_who_comes_back_is_shown_the_flips_that_they_missed() {
    let relay = Relay::default();
    let (mut host, guest) = pair(&relay, CONCENTRATION);
    let (guest, mut seen) = (close(guest), Seen::new());
    while host.status().contains("Your turn.") {
        take_turn(&mut host, &mut seen);
    }
    assert_lacks(host.export(), "seed");
    let mut guest = reopen(guest, &relay, "#/", 1.0);
    settle(&mut [&mut guest]);
    guest.tap("^Continue Concentration");
    assert!(guest.has("card 1, face down"));
    guest.wait_for(&format!("Card 1 is the {} of", seen[&1]));
    guest.wait_for("No match. Your turn.");
    pass(&mut [&mut guest], 3.0);
    assert_eq!(guest.all(r"^card \d+, (face down|matched)").len(), 24);
}

#[test]
fn a_ninth_person_is_told_that_the_room_is_full() {
    let relay = Relay::default();
    let mut tabs = vec![device(&relay, CONCENTRATION)];
    for count in 1..9 {
        let (link, now) = (tabs[0].address(), tabs[0].page.borrow().now);
        tabs.push(reopen(Memory::default(), &relay, &link, (now - START) / DAY));
        settle(&mut tabs.iter_mut().collect::<Vec<_>>());
        assert_eq!(tabs[count].status().contains("This room is full"), count == 8, "{}", tabs[count].text());
    }
    tabs.remove(6);
    settle(&mut tabs.iter_mut().collect::<Vec<_>>());
    assert_matches(tabs[7].status(), "You are watching");
}

#[test]
fn newcomers_get_different_animals_and_two_who_choose_the_same_are_numbered() {
    let (mut host, mut guest) = pair(&Relay::default(), CONCENTRATION);
    assert!(host.has("Tama, 0 pairs") && guest.has("Kinako, 0 pairs"));
    for tab in [&mut host, &mut guest] {
        tab.taps(&["More", "Your animal", "^Kon", "Close"]);
    }
    settle(&mut [&mut host, &mut guest]);
    assert!(host.has("Kon 2, 0 pairs") && guest.has("Kon 1, 0 pairs"));
}

#[test]
fn a_resigned_game_can_be_played_out_and_keeps_its_result() {
    let (mut host, mut guest) = pair(&Relay::default(), CONCENTRATION);
    take_turn(&mut host, &mut Seen::new());
    settle(&mut [&mut host, &mut guest]);
    guest.resign();
    settle(&mut [&mut host, &mut guest]);
    host.go("#/games");
    let rows = host.my_games();
    host.tap("^Concentration: With Tama.*Won");
    host.reload();
    host.tap("^card 5,");
    assert!(host.has(r"^card 5, \w+ of"));
    assert!(rows.iter().all(|row| host.my_games().contains(row)), "{:?}", host.my_games());
}
