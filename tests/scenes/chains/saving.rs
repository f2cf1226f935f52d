//! Leaving a game against the clock, and coming back to it.

use super::*;

const GAME: &str = "#/chains?seed=775";

/// The field and the score that a paused game shows once it is resumed.
fn on_resuming(tab: &mut Tab) -> [String; 2] {
    assert_matches(tab.status(), "^Paused");
    tab.tap("Resume");
    [own_field(tab), tab.node("^Score: ").label]
}

#[test]
fn a_game_paused_just_after_a_chain_reopens_with_the_field_and_score_after_it() {
    let ways_back: [fn(&mut Tab); 5] = [
        Tab::reload,
        |tab| tab.taps(&["Menu", r"^Continue Chains.*400 points"]),
        |tab| *tab = tab.second_tab(&tab.address()),
        |tab| *tab = Tab::open(&tab.shared("Share")),
        |tab| {
            // The first closes the pause sheet.
            tab.back();
            tab.back();
            tab.forward();
        },
    ];
    for way_back in ways_back {
        let mut tab = Tab::open("#/");
        tab.go(GAME);
        fire_two_links(&mut tab);
        tab.wait_for("^Pair 5");
        let after = [own_field(&tab), tab.node("^Score: ").label];
        assert_matches(&after[1], r"^Score: 400");
        tab.tap("Pause");
        way_back(&mut tab);
        assert_eq!(on_resuming(&mut tab), after);
    }
}

#[test]
fn a_game_left_in_the_middle_of_a_chain_carries_on_from_there() {
    let mut tab = Tab::open(GAME);
    fire_two_links(&mut tab);
    let during = [own_field(&tab), tab.node("^Score: ").label];
    tab.reload();
    assert_eq!(on_resuming(&mut tab), during);
    tab.wait_for(r"^Pair 5.* Score: 400\. Last chain: 2\.");
}

#[test]
fn the_address_follows_a_pause_and_an_ending_but_no_move() {
    let mut tab = Tab::open(SHORT_GAME);
    let opened = tab.address();
    drop_until(&mut tab, "^Pair 3");
    assert_eq!(tab.address(), opened);
    tab.tap("Pause");
    assert_matches(tab.address(), r"moves=\w+,\w+$");
    tab.tap("Resume");
    drop_until(&mut tab, "^New high score!");
    assert_matches(tab.address(), r"moves=(\w+,){5}\d+$");
    assert_eq!(tab.page.borrow().links_shown.len(), 3);
}

#[test]
fn an_earlier_address_of_ones_own_game_stands_still_and_offers_the_latest() {
    let mut tab = Tab::open(SHORT_GAME);
    drop_until(&mut tab, "^Pair 2");
    let earlier = tab.link();
    tab.tap("Resume");
    drop_until(&mut tab, "^Pair 4");
    tab.tap("Pause");
    let saved = tab.storage.texts();

    let mut other = tab.second_tab(&earlier);
    other.wait(3.0);
    assert_matches(other.status(), "^You have played on from here. Paused");
    assert_eq!(tab.storage.texts(), saved);
    other.taps(&["Go to latest", "Resume"]);
    other.wait_for("^Pair 4");
}

#[test]
fn restart_keeps_the_game_that_it_leaves_and_a_finished_game_offers_its_replay() {
    let mut tab = Tab::open(SHORT_GAME);
    drop_until(&mut tab, "^Pair 2");
    tab.taps(&["Pause", "Restart"]);
    drop_until(&mut tab, "^New high score!");
    assert_matches(
        tab.my_games().join("\n"),
        r"^Chains: Endless, \d+ points, Today.*\nChains: Endless, \d+ points, Game over, Today.*$",
    );
    tab.go("#/games");
    tab.tap("^Chains: .*Game over");
    tab.wait(3.0);
    tab.tap("Replay");
    tab.wait_for(r"^Replay\. Pair 2");
}

#[test]
fn a_game_between_computers_is_neither_saved_nor_counted_but_its_address_keeps_it() {
    let mut tab = Tab::open("#/chains?seed=1&colours=5&rows=10&players=cpu1,cpu2&wins=1");
    tab.wait_for("^Pair 3");
    tab.tap("Pause");
    tab.reload();
    assert_matches(tab.status(), "^Paused");
    assert_lacks(tab.text(), "won't count");
    tab.tap("Resume");
    tab.wait_for(r"^\w+ wins");
    assert_eq!(tab.keys_saved(""), [""; 0]);
    tab.reload();
    assert_matches(tab.status(), "^Replay");
}
