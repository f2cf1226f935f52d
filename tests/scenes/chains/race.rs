//! Racing the ghost of a friend's game.

use super::*;

/// A friend's finished game of seed 775, which has a 2-chain in it if `with_a_chain`, and its score.
fn friends_game(with_a_chain: bool) -> (String, u32) {
    let mut friend = Tab::open("#/chains?seed=775&rows=10");
    if with_a_chain {
        fire_two_links(&mut friend);
    }
    drop_until(&mut friend, "^New high score!");
    let score = regex(r"(\d+) points").captures(&friend.status()).unwrap()[1].parse().unwrap();
    (friend.address(), score)
}

fn racing(size: Size, link: &str) -> Tab {
    let mut tab = open_sized(size, link);
    tab.tap("Race");
    tab
}

fn ghosts_field(tab: &Tab) -> String {
    tab.node("^Field of Ghost").label.replace("Field of Ghost", "Your field")
}

#[test]
fn the_ghost_plays_the_same_pairs_at_the_times_that_the_friend_did() {
    let (link, _) = friends_game(true);
    let (mut watcher, mut racer) = (Tab::open(&link), racing(PHONE, &link));
    assert_eq!(link_key(&mut racer.duplicate(), "seed").as_deref(), Some("775"));
    watcher.wait_for(r"^Replay\. Pair 1");
    racer.wait_for("^Pair 1");
    let mut fields = Vec::new();
    for _ in 0..8 {
        assert_eq!(ghosts_field(&racer), own_field(&watcher));
        fields.push(ghosts_field(&racer));
        watcher.wait(1.0);
        racer.wait(1.0);
    }
    fields.dedup();
    assert!(fields.len() >= 4, "{fields:?}");
    assert_matches(racer.status(), r"Score: 0\. Ghost: 4\d\d\.");
}

#[test]
fn a_race_that_is_won_is_sent_back_and_can_be_raced_in_turn() {
    let (link, score) = friends_game(false);
    let mut tab = racing(PHONE, &link);
    fire_two_links(&mut tab);
    drop_until(&mut tab, &format!(r"^You beat the ghost! 4\d\d points to the ghost's {score}\."));
    tab.wait(3.0);
    let sent = tab.shared("Send it back");
    assert_matches(&sent, r"seed=775&rows=10&ghost=[\w,]+&moves=[\w,]+$");
    assert_matches(tab.my_games().join("\n"), r"(?s)Ghost race.*Won|Won.*Ghost race");

    let mut friend = Tab::open(&sent);
    friend.wait_for(r"^Replay\. Pair 2.* Ghost: \d");
    friend.wait_for("^The challenger wins!");
    friend.tap("Race");
    drop_until(&mut friend, r"^The ghost wins! \d+ points to the ghost's 4\d\d\.");
}

#[test]
fn a_race_that_is_lost_is_run_again_against_the_same_ghost_however_hard_that_is_pressed() {
    let (link, score) = friends_game(true);
    let mut tab = racing(SMALL, &link);
    let ending = format!(r"^The ghost wins! \d+ points to the ghost's {score}\.");
    drop_until(&mut tab, &ending);
    tab.reload();
    assert_matches(tab.status(), &ending);
    tab.wait(1.0);
    tab.double_tap("Race again", 0.1);
    drop_until(&mut tab, "Pair 2");
    tab.taps(&["Pause", "Restart"]);
    drop_until(&mut tab, &ending[1..]);
}

#[test]
fn a_race_survives_every_way_out_with_its_ghost_where_it_was() {
    let ways_back: [fn(&mut Tab); 6] = [
        Tab::reload,
        |tab| tab.taps(&["Menu", "^Continue Chains.*Ghost race"]),
        |tab| _ = (tab.go("#/games"), tab.tap("^Chains: Ghost race")),
        |tab| *tab = tab.second_tab(&tab.address()),
        |tab| *tab = Tab::open(&tab.shared("Share")),
        |tab| _ = (tab.back(), tab.back(), tab.forward()),
    ];
    let (link, _) = friends_game(true);
    for way_back in ways_back {
        let mut tab = racing(PHONE, &link);
        drop_until(&mut tab, "^Pair 3");
        let fields = [own_field(&tab), ghosts_field(&tab)];
        assert_matches(&fields[1], "Column 1: blue");
        tab.tap("Pause");
        tab.wait(5.0);
        way_back(&mut tab);
        tab.tap("Resume");
        assert_eq!([own_field(&tab), ghosts_field(&tab)], fields);
    }
}

#[test]
fn a_race_with_no_move_yet_survives_a_reload_and_back_returns_to_the_replay() {
    let (link, _) = friends_game(false);
    let mut tab = Tab::open(&link);
    tab.wait(1.0);
    tab.double_tap("Race", 0.1);
    tab.reload();
    tab.wait_for(r"^Pair 1.* Ghost: ");
    tab.back();
    assert!(tab.has("Race"), "{}", tab.text());
}

#[test]
fn a_ghost_that_cannot_be_raced_is_refused_with_the_cause() {
    for (keys, cause) in [
        ("ghost=110b,60l", "stops before its end"),
        ("ghost=110b,1l", "move 2 cannot be played"),
        ("ghost=110b&players=human,cpu1", "Only a solo game"),
        (&format!("ghost={}0", "0,".repeat(5000)), "5000 moves at most"),
    ] {
        assert_matches(Tab::open(&format!("#/chains?seed=775&{keys}")).text(), cause);
    }
}

#[test]
fn a_race_fits_every_screen() {
    let (link, _) = friends_game(false);
    for size in SIZES {
        let mut tab = open_sized(size, &link);
        tab.wait(4.0);
        check_in_both_languages(&mut tab, "friends-replay");
        tab.tap("Race");
        fire_two_links(&mut tab);
        check_in_both_languages(&mut tab, "race");
        drop_until(&mut tab, "^You beat");
        tab.wait(3.0);
        check_in_both_languages(&mut tab, "race-won");
        tab.tap("Replay");
        tab.wait(5.0);
        check_in_both_languages(&mut tab, "race-replay");
    }
}
