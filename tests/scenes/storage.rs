//! Whatever storage does, the player is told and loses nothing.

use goraku::play::saves::{Memory, Storage};

use crate::support::games::{CHAINS, CONCENTRATION, SAMPLES, SHOGI, TACTICS};
use crate::support::*;

fn continues(tab: &Tab) -> usize {
    tab.text_at("#/").matches("\nContinue ").count()
}

#[test]
fn with_storage_full_a_reload_keeps_every_game_as_it_was() {
    for sample in SAMPLES {
        let storage = Memory::default();
        storage.limit(Some(0));
        let mut tab = Tab::open_with(storage, "#/");
        tab.play_into(&sample);
        tab.reload();
        tab.unpause();
        assert_matches(tab.text(), sample.kept);
    }
}

#[test]
fn a_reload_keeps_the_moves_that_came_after_the_last_save_that_fitted() {
    let mut tab = Tab::open(SHOGI.link);
    tab.drag("^c1", "^c2");
    tab.storage.limit(Some(0));
    tab.drag("^a4", "^a3");
    assert_matches(tab.status(), "Saving is blocked or full");
    assert_matches(tab.address(), "c1c2,a4a3$");
    tab.reload();
    assert!(tab.has("a3, second player's giraffe"));
    tab.storage.limit(None);
    tab.reload();
    assert_matches(tab.my_games().join("\n"), "^Animal Shogi: Two players, 2 moves[^\n]*$");
}

#[test]
fn when_storage_fills_up_unfinished_games_stay_and_saving_resumes_with_room() {
    let mut tab = Tab::open("#/");
    tab.play_into(&CONCENTRATION);
    tab.go("#/");
    let before = tab.storage.texts();
    tab.storage.limit(Some(tab.storage.size()));
    tab.play_into(&SHOGI);
    assert_matches(tab.status(), "Saving is blocked or full");
    tab.taps(&["Menu", "^Continue Animal Shogi"]);
    assert_eq!(tab.storage.texts(), before);

    // What had no room is written with the next save of any kind.
    tab.storage.limit(None);
    tab.play_into(&CHAINS);
    assert_eq!(continues(&tab), 3);
}

#[test]
fn the_oldest_finished_game_makes_room_and_its_result_stays() {
    let mut tab = Tab::open("#/");
    (1..=2).for_each(|level| tab.lose_at_shogi(level));
    tab.storage.limit(Some(tab.storage.size()));
    tab.play_into(&SHOGI);
    assert_matches(tab.status(), "oldest finished game was removed");
    assert_matches(tab.my_games().join("\n"), "^Animal Shogi: Two players[^\n]*\nAnimal Shogi: Momo[^\n]*$");
    assert_matches(tab.records(), "Mochi: 0–1");
}

#[test]
fn a_save_that_is_damaged_or_from_a_newer_version_is_kept_aside_and_costs_only_itself() {
    let mut tab = Tab::open("#/");
    tab.play_into(&SHOGI);
    let record = |link: &str| {
        format!(
            r#"{{"version":1,"data":{{"link":"{link}","notes":null,"progress":"unfinished","touched":1}}}}"#
        )
    };
    for (text, message) in [
        (r#"{"version":1,"da"#.to_owned(), "damaged, so it has been set aside"),
        (record("#/shogi?v=1&moves=b2b4"), "damaged, so it has been set aside"),
        (r#"{"version":2,"data":{"link":[]}}"#.to_owned(), "from a newer version"),
        (record("#/shogi?v=2&moves=b2b3"), "from a newer version"),
    ] {
        tab.storage.write("shogi.record.bad", &text).unwrap();
        tab.go("#/games");
        assert_matches(tab.status(), message);
        assert!(tab.storage.texts().iter().any(|(key, kept)| key.starts_with("aside.") && *kept == text));
    }
    tab.go("#/");
    tab.tap("^Continue Animal Shogi");
    assert_matches(tab.text(), SHOGI.kept);
}

#[test]
fn two_tabs_on_one_game_keep_both_lines_and_each_others_settings() {
    let game = format!("{}&moves=c1c2", SHOGI.link);
    let mut tab = Tab::open(&game);
    let mut other = tab.second_tab(&game);
    other.drag("^a4", "^a3");
    other.taps(&["More", "Settings", "Sound: Off"]);
    tab.drag("^b3", "^b2");
    tab.taps(&["More", "Settings", "Theme: Dark"]);
    let kept: String = tab.storage.texts().into_values().collect();
    for text in ["c1c2,a4a3", "c1c2,b3b2", r#""muted":true"#, r#""dark":true"#] {
        assert_matches(&kept, text);
    }
}

#[test]
fn what_had_no_room_is_merged_with_what_another_tab_has_saved_since() {
    let mut tab = Tab::open("#/");
    tab.storage.limit(Some(0));
    tab.lose_at_shogi(1);
    tab.storage.limit(None);
    tab.second_tab("#/").lose_at_shogi(2);
    tab.hear_other_tabs();
    tab.play_into(&SHOGI);
    assert_matches(tab.records(), "Mochi: 0–1\nMomo: 0–1");
}

#[test]
fn moves_that_had_no_room_do_not_overwrite_another_tabs() {
    let mut tab = Tab::open(SHOGI.link);
    tab.drag("^c1", "^c2");
    let mut other = tab.duplicate();
    tab.storage.limit(Some(0));
    tab.drag("^a4", "^a3");
    tab.storage.limit(None);
    other.drag("^b3", "^b2");
    tab.play_into(&TACTICS);
    let kept: String = tab.storage.texts().into_values().collect();
    ["c1c2,a4a3", "c1c2,b3b2"].iter().for_each(|line| assert_matches(&kept, line));
}

#[test]
fn no_game_makes_way_once_another_tab_has_freed_room() {
    let mut tab = Tab::open("#/");
    tab.storage.limit(Some(0));
    tab.play_into(&CONCENTRATION);
    tab.go("#/records");
    tab.storage.limit(None);
    let mut other = tab.second_tab("#/");
    (1..=2).for_each(|level| other.lose_at_shogi(level));
    tab.skip(60.0);
    tab.hear_other_tabs();
    assert_eq!(tab.my_games().len(), 3);
}

#[test]
fn a_result_that_had_no_room_is_still_the_one_that_counts() {
    let mut tab = Tab::open("#/");
    tab.storage.limit(Some(0));
    tab.lose_at_shogi(1);
    let mut undone = tab.duplicate();
    undone.keys(&["Control+KeyZ"]);
    assert_matches(undone.text(), "won't count again");
}

#[test]
fn a_result_that_had_no_room_outlasts_a_reload_after_reopening() {
    let mut tab = Tab::open("#/");
    tab.storage.limit(Some(0));
    tab.lose_at_shogi(1);
    tab.go("#/games");
    tab.tap("^Animal Shogi: Mochi");
    tab.storage.limit(None);
    tab.reload();
    assert_matches(tab.records(), "Mochi: 0–1");
}

#[test]
fn wherever_storage_fills_up_at_an_ending_a_reload_with_room_saves_all_that_it_earned() {
    let finish = |room: Option<usize>| {
        let mut tab = Tab::open("#/");
        tab.play_into(&CHAINS);
        tab.storage.limit(room.map(|room| tab.storage.size() + room));
        tab.hold("ArrowDown", true);
        tab.wait_for("Game over|high score");
        tab.storage.limit(None);
        tab.reload();
        (tab.keys_saved("chains.tally").len(), tab.records())
    };
    let earned = finish(None);
    assert_matches(&earned.1, r"High score: \d");
    for room in (0..600).step_by(40) {
        assert_eq!(finish(Some(room)), earned, "with room for {room} bytes");
    }
}
