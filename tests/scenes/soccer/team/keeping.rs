//! No team is ever lost.

use super::*;

fn earlier(tab: &mut Tab) -> Vec<String> {
    tab.taps(&["More", "Earlier teams"]);
    tab.all(r"^.*, \d+ cards?$").into_iter().map(|node| node.label).collect()
}

fn rename(tab: &mut Tab, name: &str) {
    tab.taps(&["Look", "^Team name"]);
    tab.fill("Team name", name);
    tab.tap("Done");
}

#[test]
fn copying_a_team_keeps_the_one_that_the_player_had() {
    let mut tab = open_with_cards("name: Mine\nkeeper:\n- always: pass");
    let own = mine(&tab);
    copy(&mut tab, friend());
    assert_matches(tab.status(), "Earlier teams");
    copy(&mut tab, friend());
    assert_eq!((mine(&tab), earlier(&mut tab)), (friend(), vec!["Mine, 1 card".to_owned()]));
    tab.tap("Mine, 1 card");
    assert_eq!((mine(&tab), earlier(&mut tab)), (own, vec!["Puddle Ducks, 12 cards".to_owned()]));
}

#[test]
fn a_second_tab_follows_the_first_and_edits_that_cross_are_both_kept() {
    let mut first = open_with_cards("name: Start");
    let mut second = first.second_tab(MY_TEAM);
    rename(&mut first, "One");
    second.hear_other_tabs();
    assert_matches(second.status(), "My team, One,");
    rename(&mut first, "Two");
    rename(&mut second, "Three");
    first.hear_other_tabs();
    assert_matches(first.status(), "My team, Three,");
    assert_eq!(earlier(&mut first), ["Two, 0 cards"]);
}

#[test]
fn a_backup_adds_its_team_to_those_here() {
    let backup = open_with_cards("name: Phone").export();
    let mut tab = Tab::open("#/");
    tab.skip(60.0);
    copy(&mut tab, friend());
    tab.go("#/records");
    tab.import(&backup);
    tab.go(MY_TEAM);
    assert_eq!((mine(&tab), earlier(&mut tab)), (friend(), vec!["Phone, 0 cards".to_owned()]));
}

#[test]
fn the_team_and_its_rival_outlast_a_reload_the_menu_and_a_look_at_the_rival() {
    let mut tab = open_with_cards("name: Stayers");
    tab.tap("Rivals: Classic");
    let rivals = tab.all("^(Classic|[A-Z][a-z]+ [A-Z][a-z]+s)(, up next)?$");
    assert_eq!(
        (rivals.len(), &*rivals[0].label, &*rivals[9].label),
        (10, "Classic, up next", "Golden Dragons")
    );
    tab.taps(&["Plum Owls", "See their cards"]);
    assert_eq!(tab.address(), "#/soccer?team=owls");
    let leavings: [fn(&mut Tab); 3] = [Tab::back, Tab::reload, |tab| {
        tab.tap("Menu");
        tab.go(MY_TEAM);
    }];
    for leave in leavings {
        leave(&mut tab);
        assert_eq!(tab.status(), "My team, Stayers, is practising against Plum Owls.");
    }
}
