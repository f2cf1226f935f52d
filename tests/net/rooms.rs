//! What people do in a room, and what befalls their devices and relays.

use goraku::net::{Emote, Request, Room, RoomKey, Trouble};

use crate::network::{CONCENTRATION, Network, RULEBOOK, SHOGI};

impl Network {
    /// Has the first two devices play these moves of Animal Shogi in turn.
    pub fn moves(&mut self, moves: &[&str]) {
        for action in moves {
            assert!((0..2).any(|device| self.room(device).play(action).is_ok()), "{action}");
            self.run(500);
        }
    }
}

#[test]
fn opening_the_invitation_starts_the_game_with_the_inviter_first() {
    let mut network = Network::inviting(SHOGI, 1);
    assert_eq!(network.room(0).play("b2b3"), Err(Trouble::NotNow));
    network.join();
    network.run(300);
    assert_eq!([0, 1].map(|device| network.room(device).seat()), [Some(0), Some(1)]);
    assert_eq!(network.room(1).play("b2b3"), Err(Trouble::NotNow));
    network.moves(&["b2b3", "c4b3"]);
    assert_eq!(
        (network.actions().as_str(), network.room(1).transcript().unwrap().acknowledged()),
        ("b2b3,c4b3", 2)
    );
}

#[test]
fn a_game_is_played_over_days_by_two_who_are_never_there_together() {
    let mut network = Network::seated(SHOGI, 0);
    network.run(500);
    network.devices[0].is_asleep = true;
    network.join();
    network.run(500);
    let (guest, now) = (network.room(1).me(), network.now);
    assert_eq!(network.room(1).likely_players(now)[1], guest);
    for (device, action) in [(0, "b2b3"), (1, "c4b3"), (0, "a1b2")] {
        network.devices[1 - device].is_asleep = true;
        network.run(100);
        network.now += 86_400_000;
        network.reload(device);
        network.run(500);
        let now = network.now;
        assert!(!network.room(device).is_any_player_here(now));
        network.room(device).play(action).unwrap();
        network.run(500);
    }
    network.reload(1);
    network.run(500);
    assert_eq!(network.actions(), "b2b3,c4b3,a1b2");
}

#[test]
fn of_two_guests_who_race_one_plays_and_the_other_watches() {
    for seed in 0..8 {
        let mut network = Network::inviting(SHOGI, seed);
        network.faults.delay = 300;
        let guests = [network.join(), network.join()];
        network.run(3000);
        network.room(0).play("b2b3").unwrap();
        network.run(2000);
        let mut outcomes =
            guests.map(|guest| (network.room(guest).seat(), network.room(guest).play("c4b3").is_ok()));
        outcomes.sort();
        network.run(2000);
        assert_eq!((outcomes, network.actions().as_str()), ([(None, false), (Some(1), true)], "b2b3,c4b3"));
    }
}

#[test]
fn four_play_concentration_four_more_watch_and_the_ninth_finds_the_room_full() {
    let mut network = Network::seated(CONCENTRATION, 8);
    let now = network.now;
    let seats: Vec<_> =
        network.devices.iter().map(|device| (device.room.seat(), device.room.is_full(now))).collect();
    assert_eq!(seats[..4], [0, 1, 2, 3].map(|seat| (Some(seat), false)));
    assert_eq!(seats[4..], [false, false, false, false, true].map(|is_full| (None, is_full)));
    for _ in 0..6 {
        assert_eq!((0..9).filter(|&device| network.play_any(device)).count(), 1);
        network.run(300);
    }
    assert_eq!(network.actions().split(',').count(), 6);
}

#[test]
fn an_undo_and_hints_need_the_other_s_consent_and_a_request_lapses() {
    let mut network = Network::seated(SHOGI, 1);
    let [inviter, guest] = [0, 1].map(|device| network.room(device).me());
    assert_eq!(network.room(0).ask(Request::Undo), Err(Trouble::NotNow));
    network.moves(&["b2b3", "c4b3"]);
    network.room(0).ask(Request::Undo).unwrap();
    network.run(500);
    assert_eq!(network.room(0).agree(inviter), Err(Trouble::NotNow));
    network.room(1).refuse(inviter);
    network.run(500);
    assert_eq!((network.room(0).request_of(inviter), network.actions().as_str()), (None, "b2b3,c4b3"));

    network.room(0).ask(Request::Undo).unwrap();
    network.run(500);
    network.room(1).agree(inviter).unwrap();
    network.run(500);
    assert_eq!(network.actions(), "");

    network.room(1).ask(Request::Hints).unwrap();
    network.moves(&["c1c2"]);
    assert_eq!(network.room(0).agree(guest), Err(Trouble::NotNow));
    network.room(1).ask(Request::Hints).unwrap();
    network.run(500);
    assert!(!network.room(0).standing().unwrap().allows_hints);
    network.room(0).agree(guest).unwrap();
    network.run(500);
    assert!(network.room(1).standing().unwrap().allows_hints);
}

#[test]
fn a_room_lasts_across_rematches_and_games_and_keeps_the_score() {
    let mut network = Network::seated(SHOGI, 1);
    let [inviter, guest] = [0, 1].map(|device| network.room(device).me());
    for (next, first) in [("shogi", guest), ("concentration", inviter)] {
        assert!((0..2).any(|device| network.play_any(device)));
        network.run(500);
        assert_eq!(network.room(1).ask(Request::Game(next.into())), Err(Trouble::NotNow));
        network.room(0).resign().unwrap();
        network.run(500);
        network.room(1).ask(Request::Game(next.into())).unwrap();
        network.run(500);
        network.room(0).agree(guest).unwrap();
        network.run(500);
        let deal = network.room(1).deal().unwrap().clone();
        assert_eq!((deal.game.as_str(), deal.players[0].key, network.actions().as_str()), (next, first, ""));
    }
    network.reload(1);
    assert_eq!(network.room(1).score(), [(guest, 2)]);
}

#[test]
fn an_emote_arrives_and_a_closed_page_is_seen_to_go() {
    let mut network = Network::seated(SHOGI, 1);
    let guest = network.room(1).me();
    network.room(1).emote(Emote::Wow);
    network.run(60_000);
    let now = network.now;
    assert!(matches!(network.room(0).profile(guest).unwrap().emote, Some((Emote::Wow, _))));
    assert!(network.room(0).is_present(guest, now));
    network.devices[1].is_asleep = true;
    network.run(200);
    assert!(!network.room(0).is_present(guest, now));
}

#[test]
fn moves_made_while_every_relay_is_gone_for_a_minute_arrive_after_it() {
    let mut network = Network::seated(SHOGI, 1);
    network.moves(&["b2b3"]);
    network.addresses().iter().for_each(|relay| network.stop_relay(relay));
    network.moves(&["c4b3"]);
    network.run(60_000);
    assert!(!network.agrees() && !network.devices[0].connection.is_online());
    network.relays.values_mut().for_each(|relay| relay.is_down = false);
    network.join();
    network.run(20_000);
    assert_eq!(network.actions(), "b2b3,c4b3");
}

#[test]
fn with_the_first_relay_dead_the_second_serves_and_a_move_left_there_is_found_later() {
    let mut network = Network::inviting(SHOGI, 1);
    let [first, second] = network.addresses().try_into().unwrap();
    network.stop_relay(&first);
    network.join();
    network.run(1000);
    network.devices[1].is_asleep = true;
    network.moves(&["b2b3"]);
    network.devices[0].is_asleep = true;
    assert_eq!(network.relays[&second].kept.len(), 2);
    network.relays.get_mut(&first).unwrap().is_down = false;
    network.reload(1);
    network.run(4000);
    assert_eq!(network.actions(), "b2b3");
}

#[test]
fn two_who_meet_at_once_leave_the_second_relay_alone_and_rooms_spread_over_both() {
    let mut network = Network::seated(SHOGI, 1);
    network.run(60_000);
    assert!(network.relays[&network.addresses()[1]].kept.is_empty());
    let firsts = (0..40).filter(|&seed| Network::inviting(SHOGI, seed).addresses()[0].ends_with('1')).count();
    assert!((10..30).contains(&firsts), "{firsts}");
}

#[test]
fn one_seat_in_two_tabs_plays_from_either_and_of_two_moves_at_once_one_stands() {
    let mut network = Network::seated(SHOGI, 1);
    let twin = network.open_again(0);
    network.run(500);
    network.room(0).play("b2b3").unwrap();
    network.room(twin).play("c1c2").unwrap();
    network.run(1000);
    assert!(["b2b3", "c1c2"].contains(&network.actions().as_str()));
    for device in [1, twin, 1, 0] {
        assert!(network.play_any(device));
        network.run(500);
    }
    assert_eq!(network.actions().split(',').count(), 5);
}

#[test]
fn a_key_is_26_letters_and_digits_in_either_case_and_a_cut_one_is_refused() {
    let key = Network::inviting(SHOGI, 1).room(0).key();
    let text = key.to_string();
    assert!(text.len() == 26 && text.to_uppercase().parse() == Ok(key));
    assert!((0..26).all(|length| text[..length].parse::<RoomKey>() == Err(Trouble::BadKey)));
}

#[test]
fn a_resignation_stands_against_a_move_that_was_on_its_way() {
    let mut network = Network::seated(SHOGI, 1);
    network.moves(&["b2b3"]);
    network.room(0).resign().unwrap();
    network.room(1).play("c4b3").unwrap();
    network.run(1000);
    assert_eq!((network.actions().as_str(), network.room(1).standing().unwrap().resigned), ("b2b3", Some(0)));
}

#[test]
fn a_damaged_save_keeps_its_seat_and_gets_the_game_back() {
    for damage in [serde_json::json!([{ "Act": "c1c2" }]), serde_json::json!(7)] {
        let mut network = Network::seated(SHOGI, 1);
        network.moves(&["b2b3"]);
        let mut saved = serde_json::json!(network.room(1).saved());
        saved["transcript"]["steps"] = damage;
        *network.room(1) = Room::restore(serde_json::from_value(saved).unwrap(), RULEBOOK).unwrap();
        network.run(1000);
        network.moves(&["c4b3"]);
        assert_eq!(network.actions(), "b2b3,c4b3");
    }
}

#[test]
fn two_who_ask_for_a_game_can_both_be_refused() {
    let mut network = Network::seated(CONCENTRATION, 2);
    let askers = [1, 2].map(|device| network.room(device).me());
    (1..3).for_each(|device| network.room(device).ask(Request::Game("shogi".into())).unwrap());
    network.run(500);
    askers.into_iter().for_each(|asker| network.room(0).refuse(asker));
    assert_eq!(askers.map(|asker| network.room(0).request_of(asker)), [None, None]);
}
