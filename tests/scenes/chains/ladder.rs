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
    assert!(tab.second_tab("#/chains").has("Play: First chain"));
}

#[test]
fn three_losses_running_offer_the_school() {
    let mut tab = Tab::open("#/chains?players=human,cpu1&wins=1&rows=10");
    for losses in 1..=3 {
        drop_until(&mut tab, "^Fuwa wins");
        tab.wait_in_steps(3.0, 0.25);
        tab.screenshot("chains-lost");
        assert_eq!(tab.has("Take a lesson"), losses == 3);
        tab.tap("Try again");
    }
}

#[test]
fn a_rival_between_two_levels_has_a_link_and_a_tally_of_its_own() {
    let mut tab = Tab::open("#/chains?ladder=1");
    assert_eq!(tab.all("^\\w+ the \\w+, not beaten yet").len(), 13);
    tab.tap("^Chiro the mouse");
    assert_matches(tab.address(), "players=human,mouse&wins=1$");
    drop_until(&mut tab, "^Chiro wins");
    assert_matches(tab.records(), "Chiro: 0–1");
    assert_lacks(tab.records(), "Potsu|Fuwa");
    tab.go("#/chains?scores=1");
    assert!(tab.has("Chiro: 0–1") && tab.has("Potsu: 0–0") && !tab.has("^Kon"));
}

#[test]
fn the_stars_of_the_released_levels_stay_with_their_rivals() {
    let save = r#"{"version":1,"data":{"level1":3,"level3":2}}"#.to_owned();
    let tab =
        Tab::open_with(Memory::holding([("chains.ladder".to_owned(), save)].into()), "#/chains?ladder=1");
    for name in
        ["Fuwa the lamb, 3 stars", "Kuri the tanuki, 2 stars", "Chiro the mouse, not beaten yet", "Play: Kon"]
    {
        assert!(tab.has(name), "{name}: {}", tab.text());
    }
}

#[test]
fn each_link_is_called_out_by_the_animal_that_fired_it() {
    let mut tab = Tab::open("#/chains?seed=775&players=human,cpu1");
    fire_two_links(&mut tab);
    assert!(tab.has("Kinako: And hop!"), "{}", tab.text());
    tab.wait_for("^Pair 5");
    assert!(!tab.has("^Kinako: "));

    let mut tab = Tab::open("#/chains?seed=1&players=cpu3");
    tab.wait_for("^Chain of 2!");
    assert!(tab.has("Kuri: And hop!"));
    tab.wait_for("^Chain of 3!");
    assert!(tab.has("Kuri: Heave-ho!"));
}

#[test]
fn the_calls_rise_link_by_link_in_a_voice_of_the_callers_own() {
    let voice = |rival: &str| {
        let mut tab = Tab::open(&format!("#/chains?seed=1&players={rival}"));
        tab.keys(&["KeyQ"]);
        tab.wait_for("^Chain of 2!");
        let (voice, _) = *tab.page.borrow().speeds.last().unwrap();
        tab.wait_for("^Chain of 3!");
        let mut calls = tab.page.borrow().speeds.clone();
        calls.retain(|&(id, _)| id == voice);
        let [.., first, second, third] = calls[..] else { panic!("{calls:?}") };
        assert!(first.1 < second.1 && second.1 < third.1, "{calls:?}");
        voice
    };
    assert_ne!(voice("cpu3"), voice("penguin"));
}

#[test]
fn a_match_against_a_rival_fits_every_screen() {
    for size in SIZES {
        let mut tab = open_sized(size, "#/chains?seed=775&players=human,boar&wins=1");
        tab.wait(1.0);
        assert!(tab.has("Momo: Piles up both sides, and hopes."));
        check_in_both_languages(&mut tab, "greeting");
        fire_two_links(&mut tab);
        tab.wait(0.3);
        check_in_both_languages(&mut tab, "call");
        tab.wait(12.0);
        check_in_both_languages(&mut tab, "match");
        drop_until(&mut tab, "^Momo wins");
        tab.wait(3.0);
        check_in_both_languages(&mut tab, "match-lost");
        tab.tap("Ladder");
        tab.wait(1.0);
        check_in_both_languages(&mut tab, "rivals");
    }
}
