//! Animal Shogi in a room: a game, its requests, and what follows it.

use super::*;

#[test]
fn two_friends_play_a_game_from_the_ladder_and_review_it() {
    let relay = Relay::default();
    let mut host = device(&relay, "#/shogi?ladder=1");
    assert_eq!((host.page.borrow().networks_opened, relay.connections()), (0, 0));
    host.tap("With a friend");
    assert_matches(host.address(), r"^#/room\?key=[0-9a-v]{26}$");
    assert!(host.has("QR code of the invitation") && host.status().starts_with("Waiting for a friend."));
    host.tap("Copy link");
    assert_eq!(host.page.borrow().clipboard, format!("{ORIGIN}{}", host.address()));

    let mut guest = device(&relay, &host.address());
    pass(&mut [&mut host, &mut guest], 5.0);
    assert_eq!((host.status().as_str(), guest.status().as_str()), ("Your turn.", "Kinako's turn."));
    assert!(host.has("Second player: Tama") && guest.has("Second player: You"));
    assert!(host.rect("^a1,").y > host.rect("^a4,").y && guest.rect("^a1,").y < guest.rect("^a4,").y);
    drag(&mut guest, "b2b3");
    assert!(guest.has("b2, first player's chick"));

    play(&mut host, &mut guest, "b2b3 a4a3 b3b4");
    assert_eq!(board(&host), board(&guest));
    assert!(host.has("You win!") && guest.has("Kinako wins!"));
    assert!(guest.has("Your lion was captured.") && guest.has("Kinako: 1 win, You: 0 wins"));
    let kept: Vec<_> =
        relay.kept().iter().map(|(topic, bytes)| topic.clone() + &String::from_utf8_lossy(bytes)).collect();
    assert_lacks(kept.concat(), &format!("b2b3|shogi|{}", host.address().replace("#/room?key=", "")));
    guest.tap("Review");
    assert_matches(guest.address(), r"^#/shogi\?.*moves=b2b3,a4a3,b3b4.*&review=");
    guest.back();
    settle(&mut [&mut host, &mut guest]);
    guest.taps(&["Review", "Close"]);
    settle(&mut [&mut host, &mut guest]);
    assert!(guest.has("Rematch") && guest.address() == host.address());
}

#[test]
fn an_undo_is_a_request_that_can_be_refused_withdrawn_or_allowed() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    let start = board(&host);
    play(&mut host, &mut guest, "b2b3");
    host.tap("Undo");
    settle(&mut [&mut host, &mut guest]);
    assert_matches(guest.status(), "Kinako asks to take back");
    guest.tap("No thanks");
    settle(&mut [&mut host, &mut guest]);
    assert_matches(host.status(), "Your friend said no");
    assert!(host.has("b3, first player's chick"));

    host.tap("Undo");
    settle(&mut [&mut host, &mut guest]);
    host.tap("Cancel");
    settle(&mut [&mut host, &mut guest]);
    assert!(!guest.has("Allow"));

    host.tap("Undo");
    settle(&mut [&mut host, &mut guest]);
    guest.tap("Allow");
    settle(&mut [&mut host, &mut guest]);
    assert_eq!((board(&host), board(&guest)), (start.clone(), start));
    assert_matches(host.status(), "Your turn");
}

#[test]
fn hints_and_the_coach_work_once_both_agree() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    play(&mut host, &mut guest, "b2b3 a4a3");
    host.tap("Hint");
    settle(&mut [&mut host, &mut guest]);
    assert!(!host.has("Coach") && !host.status().contains("Hint:"));
    guest.tap("Allow");
    settle(&mut [&mut host, &mut guest]);
    host.tap("Hint");
    settle(&mut [&mut host, &mut guest]);
    assert_matches(host.status(), "Hint: chick b3 to b4");
    host.tap("Coach");
    assert_matches(host.node("^b3,").label, "(?i)winning");
    assert!(guest.has("Coach"));
}

#[test]
fn the_score_lasts_through_a_rematch_and_another_game() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    play(&mut host, &mut guest, "b2b3 a4a3 b3b4");
    guest.tap("Rematch");
    settle(&mut [&mut host, &mut guest]);
    assert!(host.has("Tama wants a rematch."));
    host.tap("Rematch");
    settle(&mut [&mut host, &mut guest]);
    assert!(guest.status() == "Your turn." && guest.has("First player: You") && host.has("You, 1 game won"));

    play(&mut guest, &mut host, "b2b3");
    host.taps(&["More", "Resign", "Resign"]);
    settle(&mut [&mut host, &mut guest]);
    assert!(guest.has("You win!") && guest.has("Kinako resigned."), "{}", guest.text());
    host.taps(&["Another game", "Concentration"]);
    settle(&mut [&mut host, &mut guest]);
    guest.tap("Let's play");
    settle(&mut [&mut host, &mut guest]);
    assert!(host.has("card 24, face down") && host.has("Tama, 0 pairs, 1 game won"), "{}", host.text());
    host.tap("How to play");
    assert_matches(host.status(), "(?i)card");
    assert_matches(host.my_games().join("\n"), "(?s)Animal Shogi: With Tama, 1 move, Lost.*3 moves, Won");
}

#[test]
fn an_emote_and_a_change_of_animal_reach_the_friend() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    guest.taps(&["More", "Your animal", "^Tama", "Close", "Say", "Well played!"]);
    settle(&mut [&mut host, &mut guest]);
    assert_eq!(host.status(), "Your turn. Tama: Well played!");
    pass(&mut [&mut host, &mut guest], 3.0);
    assert_eq!((host.status().as_str(), guest.status().as_str()), ("Your turn.", "Kinako's turn."));
}

#[test]
fn of_two_guests_who_race_one_plays_and_the_other_watches() {
    // The keys settle a race between guests who come at the same moment.
    (0..4).for_each(race);
}

fn race(seed: u64) {
    crate::support::relay::seed_entropy(seed);
    let relay = Relay::default();
    let mut host = device(&relay, SHOGI);
    let [mut one, mut other] = [(); 2].map(|()| device(&relay, &host.address()));
    settle(&mut [&mut one, &mut other]);
    settle(&mut [&mut host, &mut one, &mut other]);
    let (mut player, mut watcher) = if one.has("Second player: You") { (one, other) } else { (other, one) };
    assert!(player.has("Second player: You") && watcher.has("Watching: You") && !watcher.has("Undo"));
    play(&mut host, &mut watcher, "b2b3 a4a3");
    settle(&mut [&mut host, &mut player, &mut watcher]);
    assert!(watcher.has("a3, empty") && watcher.has("b3, first player's chick"));
    assert_matches(player.status(), "Your turn");
    assert_eq!(board(&watcher), board(&player));
}

#[test]
fn a_still_room_draws_only_for_its_heartbeats() {
    let (mut host, mut guest) = pair(&Relay::default(), SHOGI);
    pass(&mut [&mut host, &mut guest], 5.0);
    let before = host.frames_drawn;
    pass(&mut [&mut host, &mut guest], 60.0);
    assert!(host.frames_drawn - before <= 24, "{} frames", host.frames_drawn - before);
    assert_eq!(host.status(), "Your turn.");
}
