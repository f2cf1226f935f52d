//! Two people on one side in Soccer.

use super::looks::look_at;
use super::real_time::{run, run_until};
use super::*;

fn side_by_side(relay: &Relay) -> (Tab, Tab) {
    let mut host = device(relay, SOCCER);
    settle(&mut [&mut host]);
    host.tap("Side by side");
    settle(&mut [&mut host]);
    look_at(&mut host, "side-by-side-inviting");
    let mut guest = device(relay, &host.address());
    run_until(&mut [&mut host, &mut guest], "^You and .* against the computer");
    (host, guest)
}

#[test]
fn both_play_for_one_team_and_share_the_result() {
    let relay = Relay::default();
    let (mut host, mut guest) = side_by_side(&relay);
    let team = |tab: &Tab| regex("playing for [^.]+").find(&tab.status()).unwrap().as_str().to_owned();
    assert_eq!(team(&host), team(&guest));
    for size in SIZES.into_iter().rev() {
        guest.resize(size);
        run(&mut [&mut host, &mut guest], 1.5);
        guest.assert_touchable();
        guest.screenshot(&format!("room-side-by-side-{}", size.0));
    }
    guest.reload();
    run_until(&mut [&mut host, &mut guest], "The computer wins");
    pass(&mut [&mut host, &mut guest], 2.0);
    [&host, &guest].iter().for_each(|tab| assert_matches(tab.text(), "You: 0 wins"));
    look_at(&mut host, "side-by-side-result");

    host.taps(&["Another game", "^Soccer$"]);
    settle(&mut [&mut host, &mut guest]);
    guest.tap("Let's play");
    run_until(&mut [&mut host, &mut guest], "^You against");
    assert_ne!(team(&host), team(&guest));
}

#[test]
fn a_resignation_loses_for_both_and_the_room_is_listed_under_soccer() {
    let relay = Relay::default();
    let (mut host, mut guest) = side_by_side(&relay);
    guest.taps(&["More", "Resign", "Resign"]);
    run_until(&mut [&mut host, &mut guest], "The computer wins");
    host.go("#/games");
    settle(&mut [&mut host]);
    assert_matches(host.text(), "(?s)Soccer.*Room open for a rematch");
}
