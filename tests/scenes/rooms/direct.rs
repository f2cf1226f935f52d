//! Games in real time whose inputs change between the relay and a direct channel.

use super::real_time::{FRAME, run, run_until};
use super::*;

fn playing() -> (Relay, Tab, Tab) {
    let relay = Relay::with_a_direct_route();
    let (mut host, mut guest) = pair(&relay, CHAINS);
    run_until(&mut [&mut host, &mut guest], "Pair 1:");
    run(&mut [&mut host, &mut guest], 0.5);
    (relay, host, guest)
}

/// Plays for a second and a half in which nobody may wait, and says whether the relay still carried inputs at the end.
fn uses_the_relay(relay: &Relay, tabs: &mut [&mut Tab]) -> bool {
    let inputs = || relay.kept().into_iter().filter(|it| it.0.ends_with("-inputs")).collect::<Vec<_>>();
    let mut before = Vec::new();
    for frame in 0..90 {
        if frame == 60 {
            before = inputs();
        }
        run(tabs, FRAME);
        for tab in tabs.iter() {
            assert_matches(tab.status(), "^You against");
            assert_lacks(tab.text(), "No connection|Connecting|away");
        }
    }
    before != inputs()
}

#[test]
fn play_never_waits_as_the_direct_route_fails_in_either_direction_and_comes_back() {
    let (relay, mut host, mut guest) = playing();
    let tabs = &mut [&mut host, &mut guest];
    assert!(!uses_the_relay(&relay, tabs));
    for ends in [[true, true], [true, false], [false, true]] {
        relay.wire.as_ref().unwrap().cut(ends);
        assert!(uses_the_relay(&relay, tabs));
        relay.wire.as_ref().unwrap().cut([false; 2]);
        assert!(!uses_the_relay(&relay, tabs));
    }
}

#[test]
fn a_direct_game_outlasts_the_relay_and_is_signed_when_that_is_back() {
    let (relay, mut host, mut guest) = playing();
    relay.set_down(true);
    for _ in 0..20 {
        uses_the_relay(&relay, &mut [&mut host, &mut guest]);
    }
    guest.set_hidden(true);
    run(&mut [&mut host, &mut guest], 1.0);
    guest.set_hidden(false);
    run_until(&mut [&mut host, &mut guest], "^You against");
    guest.hold("ArrowDown", true);
    run_until(&mut [&mut host, &mut guest], "No connection");
    relay.restart_empty();
    run_until(&mut [&mut host, &mut guest], "You win|wins");
}

#[test]
fn a_reload_connects_directly_again_and_a_game_of_turns_never_does() {
    let (relay, mut host, mut guest) = playing();
    guest.reload();
    run_until(&mut [&mut host, &mut guest], "^You against");
    assert!(!uses_the_relay(&relay, &mut [&mut host, &mut guest]));

    host.taps(&["More", "Resign", "Resign"]);
    pass(&mut [&mut host, &mut guest], 3.0);
    host.taps(&["Another game", "Animal Shogi"]);
    settle(&mut [&mut host, &mut guest]);
    guest.tap("Let's play");
    pass(&mut [&mut host, &mut guest], 3.0);
    assert_matches(guest.status(), "Your turn");
    assert!(!relay.wire.unwrap().is_open());
}
