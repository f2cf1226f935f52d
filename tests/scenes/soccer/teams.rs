//! Choosing who plays.

use goraku::games::soccer::rules::Entrant;
use goraku::play::saves::Memory;

use super::*;

#[test]
fn my_team_can_meet_the_champion_and_its_long_name_is_on_the_scoreboard_and_the_report() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["More", "Teams"]);
    assert_eq!(tab.all("^Home: ").len(), 9);

    let storage = Memory::default();
    let made = give_team(&storage, LONGEST_NAME);
    let mut tab = Tab::open_with(storage, OWLS_AND_BEES);
    tab.taps(&["More", "Teams", &format!("Home: {LONGEST_NAME}"), "Away: Golden Dragons"]);
    tab.wait(0.5);
    look(&mut tab, "teams");
    tab.tap("Kick off");
    let fixture = *game(&mut tab).fixture();
    assert_eq!((fixture.home, fixture.away), (Entrant::Made(made), Entrant::Champion));
    watch_to_the_end(&mut tab);
    look(&mut tab, "long-name");
    assert_matches(tab.status(), &format!(r"{LONGEST_NAME} \d+, Golden Dragons \d+"));
}

#[test]
fn more_leads_to_my_team_and_to_both_sides_cards() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.tap("More");
    tab.wait(0.5);
    look(&mut tab, "more");
    for (name, link) in [
        ("My team", "open=my-team"),
        ("Home cards: Plum Owls", "team=owls"),
        ("Away cards: Honey Bees", "team=bees"),
    ] {
        tab.tap(name);
        assert_matches(tab.address(), link);
        tab.back();
        tab.tap("More");
    }
}
