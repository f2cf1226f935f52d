//! Choosing a squad, a difficulty and a route.

use super::*;

#[test]
fn the_trail_leads_to_the_camp_and_then_straight_back_to_the_run() {
    let mut tab = Tab::open("#/tactics");
    tab.tap("Expedition");
    look_all_round(&mut tab, "camp");
    tab.taps(&["Engineer", "Difficulty: Easy", "Set out"]);
    let link = tab.link();
    assert_matches(&link, "difficulty=easy&squad=archer-rider-engineer");
    tab.back();
    tab.tap("Expedition");
    assert_eq!(tab.link(), link);

    tab.taps(&["More", "New expedition"]);
    assert_matches(tab.text(), "Your squad: archer, rider, engineer(.|\n)*Difficulty: Easy ✓");
    tab.tap("Continue");
    assert_eq!(tab.link(), link);
}

#[test]
fn a_locked_animal_says_how_it_joins_and_three_are_needed() {
    let mut tab = Tab::open(CAMP);
    tab.tap("^Angler, locked, 2 wins away");
    assert_matches(tab.status(), r"^Angler: Hooks.*Win 2 more battles.*squad: soldier, archer, rider\.");
    tab.screenshot("tactics-run-locked");
    tab.tap("Archer");
    assert!(!tab.has("Set out") && tab.node("Choose 1 more").disabled);
}

#[test]
fn the_week_s_route_is_the_same_for_everybody_and_changes_with_the_week() {
    let weekly = |days: f64| {
        let mut tab = Tab::open("#/");
        tab.set_calendar_ahead(days * 86_400.0);
        tab.go(CAMP);
        tab.tap("Route: This week's");
        tab.reload();
        assert_matches(tab.text(), "This week's ✓");
        tab.address()
    };
    assert_eq!(weekly(0.0), weekly(0.0));
    assert_ne!(weekly(0.0), weekly(7.0));
}

#[test]
fn a_faulty_link_says_what_is_wrong() {
    let mut tab = Tab::open("#/");
    tab.go(&format!("{CAMP}&squad=soldier-soldier-ogre"));
    assert_matches(tab.status(), "three different animals");
}
