//! Sending a team, opening one, and playing a full match.

use goraku::platform::Event;

use super::*;

#[test]
fn a_team_is_shared_as_a_link_and_as_text_and_both_open_it() {
    let mut tab = Tab::open("#/");
    copy(&mut tab, friend());
    assert_eq!(tab.shared("Share"), link_to(friend()));
    for button in ["Copy link", "Copy as text"] {
        tab.taps(&["Share", button, "Close"]);
        let mut other = Tab::open("#/");
        other.send(Event::Pasted(tab.page.borrow().clipboard.clone()));
        assert_eq!(other.address(), link_to(friend()));
    }
    assert_eq!(tab.page.borrow().clipboard, friend().to_string());
}

#[test]
fn a_friends_team_can_be_read_but_not_changed() {
    let mut tab = Tab::open(&link_to(friend()));
    assert_matches(tab.status(), "cards of Puddle Ducks, in a match against Harbour Whales");
    assert!(tab.has("Card 4. When we lose the ball: the nearest two press"));
    assert!(tab.has("Card 3. When near their goal: shoot, never reached"));
    tab.tap("^Card 1");
    tab.keys(&["Delete"]);
    assert!(!tab.has("Remove") && !tab.has("Add a card") && !tab.has("Look"));
    tab.taps(&["Style", "Formation: Square", "Formation: Fork", "Pressing: 9 of 10"]);
    assert_matches(tab.text(), "Formation: Square ✓");
    assert!(tab.keys_saved("soccer.").is_empty());
}

#[test]
fn play_opens_a_full_match_with_the_players_side_at_home() {
    let mut tab = Tab::open("#/soccer?team=champion");
    tab.tap("Play them");
    assert_matches(tab.address(), "home=whales&away=champion");
    copy(&mut tab, friend());
    tab.tap("Play");
    assert_matches(tab.address(), &format!("home={}&away=classic", friend().code()));
    tab.back();
    assert_matches(tab.status(), "^My team, Puddle Ducks");
    tab.go("#/soccer?team=owls");
    tab.tap("Play them");
    assert_matches(tab.address(), &format!("home={}&away=owls", friend().code()));
}

#[test]
fn a_bad_link_names_the_card() {
    let code = friend().code();
    // The twelve digits before it are the look, the sliders and the number of the keeper's cards.
    let tab = Tab::open(&format!("#/soccer?team={}v{}", &code[..13], &code[14..]));
    assert_matches(tab.text(), r"keeper.*always: \?|always: \?.*keeper");
}

#[test]
fn a_team_is_saved_as_a_file_that_reads_back() {
    let mut tab = Tab::open("#/soccer?team=owls");
    tab.taps(&["Share", "Save as a file"]);
    assert_matches(tab.status(), "^Exported as soccer-team.txt");
    let file = tab.page.borrow_mut().exported.take().unwrap();
    assert_eq!(
        file.parse(),
        Ok("owls".parse::<goraku::games::soccer::rules::Entrant>().unwrap().club().copied())
    );
}

#[test]
fn a_friend_s_link_is_a_challenge_and_a_copy_of_the_champion_keeps_one_s_own_name_and_look() {
    let mut tab = Tab::open(&format!("#/soccer?team={}", friend().code()));
    assert_matches(tab.status(), "^Puddle Ducks challenge you");
    tab.tap("Copy to My team");
    tab.go("#/soccer?team=champion");
    tab.tap("Copy to My team");
    let Club { formation, mind, .. } = Club::champion();
    let mine = MyTeam::current(&mut goraku::play::Store::new(tab.storage.clone(), 0));
    assert_eq!(mine, Some(Club { formation, mind, ..friend() }));
}
