//! Chains and Soccer between two devices.

use super::*;

pub const FRAME: f64 = 1.0 / 60.0;

/// Runs every device a frame at a time, in turn.
pub fn run(tabs: &mut [&mut Tab], seconds: f64) {
    for _ in 0..(seconds / FRAME).round() as usize {
        tabs.iter_mut().for_each(|tab| tab.wait(FRAME));
    }
}

/// Lets up to five minutes pass, in long frames, until every status matches.
#[track_caller]
pub fn run_until(tabs: &mut [&mut Tab], pattern: &str) {
    let wanted = regex(pattern);
    let has_come = (0..3000).any(|_| {
        tabs.iter_mut().for_each(|tab| tab.wait_in_steps(0.1, 0.1));
        tabs.iter().all(|tab| wanted.is_match(&tab.status()))
    });
    assert!(has_come, "{:?}", tabs.iter().map(|tab| tab.status()).collect::<Vec<_>>());
}

/// The player's own field and then the other's, without their owners.
pub fn fields(tab: &Tab) -> [String; 2] {
    ["^Your field", "^Field of"].map(|name| tab.node(name).label.split_once("up.").unwrap().1.to_owned())
}

fn steering() -> (Relay, Tab, Tab) {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, CHAINS);
    run_until(&mut [&mut host, &mut guest], "Pair 1:");
    (relay, host, guest)
}

#[test]
fn ones_own_input_shows_in_the_next_frame_with_no_word_from_the_other_device() {
    let (_relay, mut host, mut guest) = steering();
    run(&mut [&mut host, &mut guest], 0.5);
    for tab in [&mut host, &mut guest] {
        let before = tab.status();
        tab.hold("ArrowLeft", true);
        tab.wait(FRAME);
        assert_matches(tab.status(), "Pair 1:");
        assert_ne!(tab.status(), before);
    }
}

#[test]
fn chains_ends_alike_on_every_device_and_the_room_goes_on_to_a_rematch_and_to_soccer() {
    let (relay, mut host, mut guest) = steering();
    let mut watcher = device(&relay, &host.address());
    guest.hold("ArrowDown", true);
    run(&mut [&mut host, &mut guest, &mut watcher], 2.0);
    assert_matches(watcher.status(), "against.*You are watching");
    run_until(&mut [&mut host, &mut guest, &mut watcher], "You win|wins");
    guest.hold("ArrowDown", false);
    pass(&mut [&mut host, &mut guest, &mut watcher], 3.0);
    let [own, other] = fields(&guest);
    assert_eq!(fields(&host), [other, own]);
    assert_matches(host.text(), "(?s)You win.*You: 2 rounds.*You: 1 win");
    super::looks::look_at(&mut guest, "chains-result");

    host.tap("Rematch");
    settle(&mut [&mut host, &mut guest]);
    guest.tap("Rematch");
    run_until(&mut [&mut host, &mut guest], "Pair 1:");
    host.taps(&["More", "Resign", "Resign"]);
    pass(&mut [&mut host, &mut guest], 3.0);
    assert_matches(guest.text(), "(?s)resigned.*You: 1 win");
    host.taps(&["Another game", "Soccer"]);
    settle(&mut [&mut host, &mut guest]);
    guest.tap("Let's play");
    run_until(&mut [&mut host, &mut guest], "You are playing for");
}

#[test]
fn play_waits_for_a_friend_who_is_hidden_or_reloading_and_goes_on_from_where_it_stood() {
    let (_relay, mut host, mut guest) = steering();
    guest.hold("ArrowDown", true);
    run(&mut [&mut host, &mut guest], 3.0);
    guest.set_hidden(true);
    run(&mut [&mut host, &mut guest], 1.0);
    let stood = (host.status(), fields(&host));
    assert_matches(&stood.0, "^Waiting for .*Play goes on when both");
    pass(&mut [&mut host, &mut guest], 10.0);
    assert_eq!((host.status(), fields(&host)), stood);

    let own = fields(&guest)[0].clone();
    guest.set_hidden(false);
    guest.reload();
    run_until(&mut [&mut host, &mut guest], "^You against");
    assert_matches(&fields(&guest)[0], "red|green|blue|yellow|purple");
    assert_eq!(fields(&guest)[0], own);
    assert_lacks(guest.text(), "starts again");
    // The inviter guessed that Drop stayed down, and takes that back as the real inputs come.
    run(&mut [&mut host, &mut guest], 0.75);
    assert_eq!(fields(&guest)[0], fields(&host)[1]);
}

#[test]
fn a_game_goes_on_from_where_it_stood_after_both_have_left() {
    let (relay, mut host, mut guest) = steering();
    guest.hold("ArrowDown", true);
    run(&mut [&mut host, &mut guest], 4.0);
    guest.hold("ArrowDown", false);
    run(&mut [&mut host, &mut guest], 1.5);
    let (link, stood) = (host.address(), fields(&guest));
    assert_matches(&stood[0], "red|green|blue|yellow|purple");
    [&mut host, &mut guest].into_iter().for_each(|tab| tab.set_hidden(true));
    let [mut host, mut guest] = [host, guest].map(close).map(|storage| reopen(storage, &relay, &link, 2.0));
    run_until(&mut [&mut host, &mut guest], "^You against");
    assert_eq!([fields(&guest)[0].clone(), fields(&host)[1].clone()], [stood[0].clone(), stood[0].clone()]);
    assert_lacks(guest.text(), "starts again");
}

#[test]
fn a_game_that_neither_device_has_kept_starts_again_and_says_so() {
    let (relay, mut host, mut guest) = steering();
    run(&mut [&mut host, &mut guest], 2.0);
    let link = host.address();
    for tab in [&mut host, &mut guest] {
        tab.go(SOCCER);
    }
    settle(&mut [&mut host]);
    guest.go(&host.address());
    pass(&mut [&mut host, &mut guest], 12.0);
    let [mut host, mut guest] = [host, guest].map(close).map(|storage| reopen(storage, &relay, &link, 1.0));
    run_until(&mut [&mut host, &mut guest], "You against");
    [&host, &guest].iter().for_each(|tab| assert_matches(tab.text() + &tab.status(), "it starts again"));
}

#[test]
fn a_later_tab_takes_the_seat_over() {
    let (relay, mut host, mut guest) = steering();
    let now = guest.page.borrow().now;
    let mut later = Tab::open_on(guest.storage.clone(), &guest.address(), |page| {
        (page.relays, page.now) = (vec![relay.clone()], now);
    });
    run(&mut [&mut host, &mut guest, &mut later], 3.0);
    assert_matches(guest.status(), "You are playing in another tab");
    [&host, &later].iter().for_each(|tab| assert_matches(tab.status(), "^You against"));
}

#[test]
fn soccer_is_played_through_a_reload_to_the_same_result() {
    let relay = Relay::default();
    let (mut host, mut guest) = pair(&relay, SOCCER);
    run_until(&mut [&mut host, &mut guest], "Kick-off in");
    for key in ["ArrowUp", "KeyX", "ArrowLeft", "KeyZ"].repeat(3) {
        host.hold(key, true);
        guest.hold(key, true);
        pass(&mut [&mut host, &mut guest], 2.0);
        host.hold(key, false);
        guest.hold(key, false);
    }
    guest.reload();
    run_until(&mut [&mut host, &mut guest], "You win|wins|tie");
    let score = |tab: &Tab| tab.node(r"^.*\d+, .*\d+\.$").label;
    assert_eq!(score(&host), score(&guest));
    pass(&mut [&mut host, &mut guest], 2.0);
    super::looks::look_at(&mut host, "soccer-result");
}

#[test]
fn both_games_fit_every_screen_and_send_little() {
    for name in ["chains", "soccer"] {
        let relay = Relay::default();
        let mut host = device(&relay, &format!("#/{name}?ladder=1"));
        host.screenshot(&format!("room-{name}-ladder"));
        host.tap("With a friend");
        settle(&mut [&mut host]);
        let mut guest = device(&relay, &host.address());
        guest.hold("ArrowDown", true);
        run(&mut [&mut host, &mut guest], 5.0);

        const SECONDS: usize = 5;
        let (mut kept, mut sizes) = (relay.kept(), Vec::new());
        for _ in 0..SECONDS * 60 {
            run(&mut [&mut host, &mut guest], FRAME);
            let before = std::mem::replace(&mut kept, relay.kept());
            sizes.extend(
                kept.iter().filter(|(topic, sent)| before.get(*topic) != Some(sent)).map(|it| it.1.len()),
            );
        }
        let (packets, bytes) = (sizes.len() / SECONDS / 2, sizes.iter().sum::<usize>() / SECONDS / 2);
        println!("{name}: each player sends {packets} packets and {bytes} bytes a second");
        assert!((20..=31).contains(&packets) && sizes.iter().all(|&size| size < 1024));

        for size in SIZES {
            guest.resize(size);
            run(&mut [&mut host, &mut guest], 0.7);
            guest.assert_touchable();
            guest.screenshot(&format!("room-{name}-{}", size.0));
        }
    }
}

#[test]
fn a_watcher_who_comes_late_sees_the_game_as_it_stands() {
    for (link, name) in [(CHAINS, "chains"), (SOCCER, "soccer")] {
        let relay = Relay::default();
        let (mut host, mut guest) = pair(&relay, link);
        pass(&mut [&mut host, &mut guest], 25.0);
        let mut watcher = device(&relay, &host.address());
        run(&mut [&mut host, &mut guest, &mut watcher], 3.0);
        host.reload();
        run(&mut [&mut host, &mut guest, &mut watcher], 4.0);
        watcher.assert_touchable();
        watcher.screenshot(&format!("room-{name}-watcher"));
        let seen = |tab: &Tab| -> Vec<String> {
            let nodes = tab.all("^(.*from the floor up|Clock:)").into_iter();
            nodes.map(|node| node.label.rsplit("up.").next().unwrap().to_owned()).collect()
        };
        // A watcher is a moment behind, so it shows what the first seat has shown within the last second.
        let mut lately = Vec::new();
        for _ in 0..60 {
            run(&mut [&mut host, &mut guest, &mut watcher], FRAME);
            lately.push(seen(&host));
        }
        assert!(!seen(&watcher).is_empty() && lately.contains(&seen(&watcher)), "{}", watcher.text());
    }
}

#[test]
fn a_player_whose_clock_has_been_set_back_keeps_the_seat_after_a_reload() {
    let (relay, mut host, guest) = steering();
    let invitation = guest.address();
    let mut guest = reopen(close(guest), &relay, &invitation, -1.0);
    run_until(&mut [&mut host, &mut guest], "^You against");
}
