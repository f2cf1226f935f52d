//! The cup.

use super::*;

fn start_cup() -> Tab {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["Cup", "Start the cup"]);
    tab
}

/// The bracket's ties, as a screen reader hears them.
fn bracket(tab: &mut Tab) -> Vec<String> {
    tab.tap("Cup");
    let ties = tab.all("^(Quarter-final|Semi-final|Final): ").into_iter().map(|node| node.label).collect();
    tab.tap("Close");
    ties
}

fn finish_tie(tab: &mut Tab) {
    watch_to_the_end(tab);
    tab.tap("Next match");
}

#[test]
fn a_half_played_tie_is_continued_from_the_menu_or_after_a_friendly() {
    let mut tab = start_cup();
    let home = regex(r": \w+ (\w+) v ").captures(&bracket(&mut tab)[0]).unwrap()[1].to_lowercase();
    assert_matches(tab.address(), &format!("home={home}&"));
    watch_until(&mut tab, 2);
    tab.tap("Pause");
    let left = (tab.link(), clock(&tab));
    assert_matches(tab.text_at("#/"), "Continue.*Cup, 0–0, 0:02");

    tab.go("#/soccer");
    watch_to_the_end(&mut tab);
    tab.taps(&["Cup", "Continue the cup"]);
    assert_eq!((tab.link(), clock(&tab)), left);
    assert_eq!(tab.my_games().len(), 1);
}

#[test]
fn a_finished_tie_leaves_continue_and_moves_the_cup_on_once() {
    let mut tab = start_cup();
    watch_until(&mut tab, 175);
    tab.blur();
    let mut other = tab.duplicate();
    watch_to_the_end(&mut tab);
    watch_to_the_end(&mut other);
    assert_lacks(tab.text_at("#/"), "Continue");
    tab.reload();
    tab.wait_in_steps(2.0, 0.25);
    tab.tap("Next match");
    let played = bracket(&mut tab).into_iter().filter(|tie| !tie.contains(" v "));
    assert_eq!((played.count(), clock(&tab)), (1, 0));
    assert_matches(tab.text_at("#/"), "Continue.*Cup, 0–0");
}

#[test]
fn a_drag_takes_the_same_team_whichever_side_it_is_on() {
    let mut tab = start_cup();
    tab.taps(&["Speed: 1×", "Speed: 2×"]);
    finish_tie(&mut tab);
    // The winners of the second tie are the away side in the first semi-final, so the person joins whoever will win.
    watch_until(&mut tab, 1);
    let team = loop {
        let game = game(&mut tab);
        let [home, away] = game.score();
        match game.leader().filter(|_| home.abs_diff(away) > 0 && game.clock() > 178 * 60) {
            Some(side) => break game.fixture().clubs()[side.index()].name().to_string(),
            None => tab.wait_in_steps(0.25, 0.25),
        }
    };
    tab.taps(&["Join", &format!("Play as: {}", team.split(' ').nth(1).unwrap()), "Play"]);
    (0..3).for_each(|_| finish_tie(&mut tab));
    tab.reload();
    assert_eq!(game(&mut tab).fixture().clubs()[1].name().to_string(), team);
    tab.keys(&["ArrowUp"]);
    assert_matches(tab.status(), &format!("You are playing for {team}"));
}

#[test]
fn the_status_names_the_champions_and_a_touch_at_the_end_of_the_final_wins_no_cup() {
    let mut tab = start_cup();
    tab.taps(&["Speed: 1×", "Speed: 2×"]);
    (0..6).for_each(|_| finish_tie(&mut tab));
    watch_until(&mut tab, 177);
    play_until(&mut tab, u32::MAX);
    tab.wait_in_steps(2.0, 0.25);
    let winners = regex(r"the (\w+) win!").captures(&tab.status()).unwrap()[1].to_owned();
    assert_matches(tab.status(), &format!("{winners} win the cup!"));
    assert!(bracket(&mut tab).iter().all(|tie| !tie.contains(" v ")));
    assert_lacks(tab.records(), "Cups won");
}

#[test]
fn a_new_draw_and_an_import_both_leave_the_old_cup_to_be_continued() {
    let mut tab = start_cup();
    finish_tie(&mut tab);
    let (old, title) = (bracket(&mut tab), tab.my_games()[0].clone());
    tab.taps(&["Cup", "New draw", "Start the cup"]);
    assert_ne!(bracket(&mut tab), old);

    let mut other = start_cup();
    other.import(&tab.export());
    other.go("#/games");
    other.activate(&title);
    assert_eq!(bracket(&mut other), old);
}

#[test]
fn the_first_release_s_cup_goes_on_and_its_cups_won_are_not_doubled_by_an_import() {
    let mut tab = Tab::open_with(released_storage("soccer."), "#/soccer?seed=1");
    tab.taps(&["Cup", "Continue the cup"]);
    assert_matches(tab.status(), "Paused.*Rain Frogs 0, Snow Cranes 1");
    assert_eq!(clock(&tab), 11);
    let backup = tab.export();
    tab.import(&backup);
    assert_matches(tab.records(), "Cups won: 1");
    assert_eq!(tab.keys_saved("soccer.cup"), ["soccer.cups.tally"]);
}

#[test]
fn a_watched_tie_that_storage_had_no_room_for_enters_the_cup_when_it_is_next_opened() {
    let mut tab = start_cup();
    let before = tab.storage.texts()["soccer.brackets"].clone();
    watch_until(&mut tab, 175);
    tab.storage.limit(Some(0));
    watch_to_the_end(&mut tab);
    tab.storage.limit(None);
    tab.go("#/");
    tab.taps(&["Settings", "Sound: Off"]);
    // The match has been stored since, and the bracket has not.
    let mut saves = tab.storage.texts();
    saves.insert("soccer.brackets".into(), before);
    let mut tab = Tab::open_with(Memory::holding(saves), "#/games");
    assert_matches(&tab.my_games()[0], "Full time");
    tab.tap("^Soccer: .*Cup");
    tab.wait_in_steps(2.0, 0.25);
    assert_eq!(bracket(&mut tab).into_iter().filter(|tie| !tie.contains(" v ")).count(), 1);
}
