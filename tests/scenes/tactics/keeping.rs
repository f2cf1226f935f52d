//! Leaving a battle, and coming back to it.

use super::*;

#[test]
fn a_battle_left_at_turn_two_resumes_from_the_trail_and_by_reload_second_tab_and_back() {
    let mut tab = Tab::open("#/tactics");
    tab.tap("^Battle 7,");
    end_turn(&mut tab);
    let board = squares(&tab);
    let ways: [fn(&mut Tab); 5] = [
        |tab| tab.reload(),
        |tab| *tab = tab.duplicate(),
        |tab| [Tab::back, Tab::forward].iter().for_each(|go| go(tab)),
        |tab| tab.taps(&["Battles", "^Battle 7,"]),
        |tab| tab.taps(&["Menu", "^Continue Tactics"]),
    ];
    for leave_and_return in ways {
        leave_and_return(&mut tab);
        assert_matches(tab.status(), "^Turn 2");
        assert_eq!(squares(&tab), board);
    }
    assert_matches(tab.my_games().join("\n"), r"^Tactics: 7\. [^\n]*, turn 2, Today 12:00$");
}

#[test]
fn next_returns_to_the_next_battle_where_it_was_left() {
    let mut tab = Tab::open("#/tactics?level=2");
    follow_hints_until(&mut tab, "Turn 2");
    tab.go("#/tactics?level=1");
    play(&mut tab, par_line(1));
    tab.taps(&["Next", "2. Line of Fire"]);
    assert_matches(tab.status(), r"^Turn 2.* 2\. ");
}

#[test]
fn a_skirmish_left_at_turn_two_resumes_from_its_link_and_from_the_skirmish_sheet() {
    let mut tab = Tab::open("#/tactics?seed=8&difficulty=easy");
    tab.wait_for("Turn 1");
    follow_hints_until(&mut tab, "Turn 2");
    tab.go("#/tactics?seed=8&difficulty=easy");
    tab.wait_for("^Turn 2");
    tab.taps(&["Battles", "Skirmish", "Continue Skirmish 8 (Easy), turn 2"]);
    assert_matches(tab.status(), "^Turn 2");
    assert_eq!(tab.my_games().len(), 1);
}

#[test]
fn a_daily_left_at_turn_two_resumes_from_the_days_page() {
    let mut tab = Tab::open("#/daily");
    tab.tap("^Tactics");
    tab.wait_for("Turn 1");
    end_turn(&mut tab);
    tab.back();
    tab.tap("^Tactics: Carry on");
    assert_matches(tab.status(), "^Turn 2");
    assert!(tab.has("Daily challenge"));
}

#[test]
fn retry_does_not_litter_my_games() {
    let mut tab = Tab::open(POND);
    for square in ["e1", "f1", "c1", "d2"].repeat(3) {
        tap_squares(&mut tab, &format!("d1 {square} {square}"));
        end_turn(&mut tab);
        tab.tap("Retry");
        assert_matches(tab.status(), r"^Back at the start\. Turn 1");
    }
    tab.reload();
    assert_eq!((moves(&mut tab).as_str(), tab.my_games().len()), ("", 1));
    tap_squares(&mut tab, POND_WIN);
    tab.wait(3.0);
    tab.tap("Retry");
    assert_matches(tab.my_games().join("\n"), "^Tactics: Custom battle, turn 1, Won, [^\n]*$");
}

#[test]
fn a_finished_battle_is_replayed_from_my_games_and_stays_finished() {
    let mut tab = Tab::open("#/tactics?level=1");
    let start = squares(&tab);
    play(&mut tab, par_line(1));
    let (rows, saves) = (tab.my_games(), tab.storage.texts());
    tab.go("#/games");
    tab.taps(&[&rows[0], "Close", "Replay"]);
    assert_eq!(squares(&tab), start);
    tab.keys(&["KeyZ", "KeyH", "KeyE"]);
    tab.tap(&at("a1"));
    assert_matches(name_of(&tab, "d5"), "soldier");
    tab.wait_for("^Turn 2.*Replay");
    tab.wait_for("^Victory");
    tab.wait(2.0);
    tab.taps(&["Close", "Replay", "Result"]);
    assert!(tab.has("By turn 3: earned"));
    assert_eq!((tab.my_games(), tab.storage.texts()), (rows, saves));
}

#[test]
fn the_battles_of_the_first_release_are_listed_and_keep_their_results() {
    let mut tab = Tab::open_with(released_storage("tactics."), "#/games");
    tab.wait(1.0);
    assert!(tab.has(r"^Tactics: Skirmish 7 \(Easy\), turn 1, Lost"));
    tab.tap(r"^Tactics: 1\. First Push, turn 3, Won");
    assert_eq!(tab.status(), "Victory! The enemy is routed.");
    assert_matches(tab.text_at("#/tactics"), "Battle 1, .*, Won, Nobody lost, Par");
    assert_matches(tab.records(), "Skirmishes won\nEasy: 1");
}

#[test]
fn the_trail_shows_a_medal_won_in_another_tab() {
    let mut tab = Tab::open("#/tactics");
    play(&mut tab.second_tab("#/tactics?level=1"), par_line(1));
    tab.hear_other_tabs();
    assert_matches(tab.status(), "3 of 45");
}

#[test]
fn a_backup_from_before_the_first_move_adds_no_second_attempt() {
    let mut tab = Tab::open("#/tactics?level=1");
    hint(&mut tab);
    let file = tab.export();
    tab.back();
    end_turn(&mut tab);
    let rows = tab.my_games();
    tab.import(&file);
    assert_eq!((rows.len(), tab.my_games()), (1, rows));
}

#[test]
fn text_typed_over_one_level_in_two_tabs_is_all_kept() {
    let mut tab = Tab::open(EDITOR);
    paint(&mut tab, "water", "a9");
    let mut other = tab.duplicate();
    for (tab, text) in [(&mut tab, "first draft"), (&mut other, "second draft")] {
        tab.tap("Text");
        tab.fill(LEVEL_TEXT, text);
    }
    let kept: String = tab.storage.texts().into_values().collect();
    ["first draft", "second draft"].iter().for_each(|text| assert_matches(&kept, text));
}
