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

#[test]
fn every_choice_explains_itself_and_survives_a_reload() {
    let mut tab = Tab::open(CAMP);
    for (choice, about) in [
        ("Difficulty: Easy", "^Easy: The village has 9 hearts, and the enemies are few"),
        ("Difficulty: Hard", "^Hard: The village has 5 hearts"),
        ("Route: This week's", "Everybody has this same route"),
        ("^Angler, locked", "Win 2 more battles"),
        ("Engineer", "Health 3 · Steps 4 · Damage 0"),
    ] {
        tab.tap(choice);
        assert_matches(tab.status(), about);
    }
    look_all_round(&mut tab, "camp-figures");
    tab.reload();
    assert_matches(tab.status(), r"Your squad: archer, rider, engineer\.");
    tab.taps(&["Archer", "Rider", "Engineer"]);
    tab.reload();
    assert!(tab.has("Choose 3 more"));
    tab.go(&format!("{CAMP}&chosen=angler-ogre-rider-rider"));
    assert_matches(tab.status(), r"Your squad: rider, Choose 2 more\.");
}

#[test]
fn the_help_and_the_hearts_tell_the_village_s_rules() {
    const RULES: &str = "animal that falls(.|\n)*once in each battle(.|\n)*any battle, ends the expedition";
    let read = |tab: &mut Tab, name: &str| {
        tab.wait(1.0);
        tab.tap(name);
        assert_matches(tab.text(), RULES);
        tab.tap("Close");
    };
    let mut tab = Tab::open(&format!("{CAMP}&seed=7"));
    read(&mut tab, "How to play");
    tab.tap("Set out");
    tab.wait(8.0);
    read(&mut tab, "How to play");
    read(&mut tab, "^Village health");
    go_to_battle(&mut tab);
    read(&mut tab, "^Village health");
    tab.tap("How to play");
    for size in SIZES {
        tab.resize(size);
        tab.wait(1.0);
        tab.screenshot(&format!("tactics-run-help-{}", size.0));
    }
    tab.tap("How to fight");
    assert_matches(tab.text(), "Tap an animal to see the steps");
}
