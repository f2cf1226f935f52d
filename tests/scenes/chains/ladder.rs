//! The first minute, and the rivals.

use super::*;

#[test]
fn a_first_visit_fires_five_links_with_one_pull_and_leads_to_the_first_rival() {
    for size in SIZES {
        let mut tab = open_sized(size, "");
        tab.tap("^Chains");
        tab.wait(0.7);
        tab.screenshot(&format!("chains-first-{}", size.0));
        tab.assert_touchable();
        swipe(&mut tab, &[(0.0, 2.0), (0.0, 4.0)]);
        tab.wait_for("^Board 2 of 3. Drag");
        tab.reload();
        swipe(&mut tab, &[(0.0, 2.0), (0.0, 4.0)]);
        tab.wait_for("Not quite");
        tab.wait_for("^Board 2 of 3. Drag");
        tab.keys(&["ArrowRight", "ArrowRight", "ArrowRight", "ArrowDown"]);
        tab.wait_for("^Board 3 of 3. Tap");
        tab.keys(&["KeyX", "ArrowDown"]);
        tab.wait_in_steps(8.0, 0.25);
        tab.screenshot(&format!("chains-first-done-{}", size.0));
        tab.tap("Next");
        tab.wait(1.0);
        tab.screenshot(&format!("chains-rival-{}", size.0));
        tab.taps(&["Pause", "Ladder"]);
        tab.wait(1.0);
        tab.screenshot(&format!("chains-ladder-{}", size.0));
        tab.assert_touchable();
        assert!(tab.has("First chain, 3 stars") && tab.has("Play: Fuwa"));
    }
}

#[test]
fn the_bare_link_opens_the_first_chain_only_until_something_is_played() {
    let mut tab = Tab::open("#/chains");
    tab.keys(&["ArrowDown"]);
    assert!(tab.second_tab("#/chains").has("First chain, 1 star"));
}

#[test]
fn three_losses_running_offer_the_puzzles() {
    let mut tab = Tab::open("#/chains?players=human,cpu1&wins=1&rows=10");
    for losses in 1..=3 {
        drop_until(&mut tab, "^Fuwa wins");
        tab.wait_in_steps(3.0, 0.25);
        tab.screenshot("chains-lost");
        assert_eq!(tab.has("Practise with puzzles"), losses == 3);
        tab.tap("Try again");
    }
}
