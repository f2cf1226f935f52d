//! Whose a match is.

use super::*;

#[test]
fn a_person_who_plays_and_then_rests_keeps_the_result_once_in_any_number_of_tabs() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    play_until(&mut tab, 70);
    watch_until(&mut tab, 170);
    assert_lacks(tab.text(), "won't count|You are playing");
    tab.blur();
    let mut other = tab.duplicate();
    watch_to_the_end(&mut tab);
    watch_to_the_end(&mut other);
    tab.reload();
    tab.wait(1.0);
    assert_eq!(results(&tab, "Easy"), 1);
    assert_matches(&tab.my_games()[0], "Owls v Bees.*(Won|Lost|Drawn)");
    assert_lacks(tab.text_at("#/"), "Continue");
}

#[test]
fn a_late_touch_earns_nothing_and_the_screen_says_so() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    watch_until(&mut tab, 177);
    assert_lacks(tab.text(), "won't count");
    play_until(&mut tab, 178);
    assert_matches(tab.text(), "This match won't count: it takes a minute of play");
    play_until(&mut tab, u32::MAX);
    assert_eq!(results(&tab, "Easy"), 0);
}

#[test]
fn a_result_is_entered_at_the_easiest_setting_that_was_played() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["Join", "Computer: Easy", "Play"]);
    play_until(&mut tab, 100);
    tab.taps(&["Join", "Computer: Hard", "Play"]);
    play_until(&mut tab, u32::MAX);
    assert_eq!((results(&tab, "Easy"), results(&tab, "Hard")), (1, 0));
}

#[test]
fn a_match_between_two_people_has_nothing_at_stake() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["Join", "Play as: Two people", "Play"]);
    tab.hold("KeyW", true);
    play_until(&mut tab, 179);
    assert_lacks(tab.text(), "won't count");
    watch_to_the_end(&mut tab);
    assert_eq!((results(&tab, "Easy"), tab.my_games().len()), (0, 1));
}

#[test]
fn a_finished_match_opens_at_its_report_and_stays_there() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    play_until(&mut tab, u32::MAX);
    let ended = score(&tab);
    tab.go("#/games");
    tab.tap("^Soccer.*Owls v Bees");
    tab.wait_in_steps(30.0, 0.25);
    assert_matches(tab.text(), r"Shots: \d+ to \d+");
    assert_eq!(score(&tab), ended);
    tab.tap("Next match");
    assert_eq!(clock(&tab), 0);
}

#[test]
fn a_half_played_match_keeps_its_setting_whatever_is_chosen_in_another() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["Join", "Computer: Hard", "Play"]);
    play_until(&mut tab, 10);
    tab.go("#/soccer?seed=8");
    tab.taps(&["Join", "Computer: Easy", "Just watch"]);
    tab.go("#/games");
    tab.taps(&["^Soccer.*Owls v Bees", "Resume"]);
    play_until(&mut tab, u32::MAX);
    assert_eq!((results(&tab, "Easy"), results(&tab, "Hard")), (0, 1));
}

#[test]
fn a_match_against_a_made_team_is_counted_apart_from_the_ladder() {
    let mut tab = Tab::open(&format!("#/soccer?seed=7&away={}", Club::default().code()));
    play_until(&mut tab, u32::MAX);
    assert_eq!((results(&tab, "Easy"), results(&tab, "Made teams")), (0, 1));
}
