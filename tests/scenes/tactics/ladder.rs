//! The first minute, the rival, and the way up the campaign.

use super::*;

fn lose(tab: &mut Tab) {
    while !tab.has("Try again") {
        tab.keys(&["KeyE"]);
        tab.wait_in_steps(6.0, 0.25);
    }
}

#[test]
fn the_tile_opens_the_first_battle_and_later_the_ladder() {
    for size in SIZES {
        let mut tab = Tab::open_on(Default::default(), "", |page| page.size = size);
        tab.tap("^Tactics");
        tab.wait(0.6);
        tab.screenshot(&format!("tactics-first-{}", size.0));
        assert!(tab.has("Pip the duckling") && tab.status().contains("First Push"));
        lose(&mut tab);
        tab.screenshot(&format!("tactics-lost-{}", size.0));
        tab.taps(&["Menu", "^Tactics"]);
        tab.wait(1.0);
        tab.screenshot(&format!("tactics-ladder-{}", size.0));
        tab.taps(&["Battle 2, Line of Fire", "Battles"]);
        assert!(tab.has("Play: First Push"));
        tab.back();
        assert_matches(tab.status(), "Choose a game");
    }
}

#[test]
fn three_losses_running_offer_a_hint() {
    let mut tab = Tab::open("#/tactics?level=1");
    for losses in 1..=3 {
        lose(&mut tab);
        assert_eq!(tab.has("Try again with a hint"), losses == 3);
        assert!(tab.has("^Pip: "));
        tab.tap(if losses == 3 { "Try again with a hint" } else { "Try again" });
    }
    tab.wait_for("Turn 1 of .*Hint");
    assert_eq!(tab.my_games().len(), 3);
}
