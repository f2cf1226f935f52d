use goraku::play::saves::Memory;

use crate::support::games::{CONCENTRATION, SAMPLES, SHOGI, TACTICS};
use crate::support::*;

#[test]
fn every_game_has_a_row_of_its_own_that_opens_it() {
    let mut tab = Tab::open("#/games");
    assert!(tab.has("Choose a game"));
    SAMPLES.iter().for_each(|sample| tab.play_into(sample));
    tab.lose_at_shogi(2);
    tab.go("#/games");
    assert_matches(
        tab.text(),
        r"(?s)^6 saved games.*Finished\nAnimal Shogi: Momo, [^\n]*(Lost|lost)[^\n]*, Today 12:0\d\n",
    );
    for size in SIZES {
        tab.resize(size);
        tab.wait(0.5);
        tab.screenshot(&format!("my-games-{}", size.0));
    }
    for sample in SAMPLES {
        tab.tap(&format!("^{}: ", sample.title));
        tab.unpause();
        assert_matches(tab.text(), sample.kept);
        tab.back();
    }
    tab.tap("^Animal Shogi: Momo");
    tab.wait(2.0);
    assert!(tab.has("Review"));
}

#[test]
fn an_eleventh_unfinished_game_pushes_none_out() {
    let mut tab = Tab::open("#/");
    for seed in 1..=14 {
        tab.go(&format!("#/concentration?seed={seed}&cards=12"));
        tab.tap("^card 1,");
    }
    assert_eq!(tab.my_games().len(), 14);
}

#[test]
fn a_delete_can_be_undone_at_once_or_for_thirty_days() {
    let mut tab = Tab::open("#/");
    tab.play_into(&SHOGI);
    tab.go("#/games");
    let bin = tab.rect("^Delete ").center();
    tab.tap(bin);
    tab.tap(bin);
    assert_eq!((tab.status().as_str(), tab.my_games().len()), ("Deleted. 0 saved games.", 0));
    assert_lacks(tab.text_at("#/"), "Continue");
    tab.tap("^Undo deleting");
    assert_matches(tab.text_at("#/"), "Continue Animal Shogi");

    tab.tap("^Delete ");
    tab.skip(29.0 * DAY);
    tab.reload();
    tab.taps(&["^Restore ", "^Animal Shogi: "]);
    assert_matches(tab.text(), SHOGI.kept);

    tab.back();
    tab.tap("^Delete ");
    tab.skip(31.0 * DAY);
    tab.reload();
    assert_eq!(tab.keys_saved("shogi.record."), [""; 0]);
}

#[test]
fn a_game_played_in_another_tab_appears_in_the_list() {
    let mut tab = Tab::open("#/games");
    tab.second_tab("#/").play_into(&SHOGI);
    tab.hear_other_tabs();
    assert_eq!(tab.status(), "1 saved game.");
}

#[test]
fn a_long_list_is_read_over_several_frames_and_keeps_a_delete_made_meanwhile() {
    let mut tab = Tab::open("#/");
    tab.play_into(&SHOGI);
    let save = tab.storage.texts().remove(&tab.keys_saved("shogi.record.")[0]).unwrap();
    let copies = (0..2000).map(|id| (format!("shogi.record.{id:016x}"), save.clone()));
    let mut tab = Tab::open_with(Memory::holding(copies.collect()), "#/");
    tab.go("#/games");
    assert_eq!((tab.status().as_str(), tab.has("^Delete ")), ("Finding your games.", false));
    tab.screenshot("my-games-reading");
    tab.wait_for("^2,?000 saved games");

    // The rows stay while the saves are read again.
    tab.hear_other_tabs();
    tab.activate("^Delete ");
    tab.wait(1.0);
    assert_matches(tab.status(), "^1,?999 saved games");
}

#[test]
fn a_delete_takes_only_its_own_row_when_two_games_share_an_id() {
    for title in ["Tactics", "Animal Shogi"] {
        let mut saves = released_saves();
        saves.retain(|key, _| key.ends_with(".record.61bc5bce"));
        let mut tab = Tab::open_with(Memory::holding(saves), "#/games");
        tab.wait(1.0);
        let mut others = tab.my_games();
        others.retain(|row| !row.starts_with(title));
        tab.tap(&format!("^Delete {title}"));
        assert_eq!((others.len(), tab.my_games()), (1, others));
    }
}

#[test]
fn with_storage_full_a_delete_costs_no_other_game_and_can_be_undone() {
    let mut tab = Tab::open("#/");
    tab.lose_at_shogi(1);
    [CONCENTRATION, TACTICS].iter().for_each(|sample| tab.play_into(sample));
    tab.go("#/games");
    let rows = tab.my_games();
    for title in ["Concentration", "Tactics"] {
        tab.storage.limit(Some(tab.storage.size()));
        tab.tap(&format!("^Delete {title}"));
    }
    tab.storage.limit(None);
    assert_matches(tab.my_games().join("\n"), "^Animal Shogi: Mochi[^\n]*$");
    tab.taps(&["^Undo deleting Concentration", "^Undo deleting Tactics"]);
    assert_eq!(tab.my_games(), rows);
}

#[test]
fn deleting_an_unfinished_game_makes_room_for_one_that_had_none() {
    let mut tab = Tab::open("#/");
    [CONCENTRATION, TACTICS].iter().for_each(|sample| tab.play_into(sample));
    tab.go("#/");
    tab.storage.limit(Some(tab.storage.size()));
    tab.play_into(&SHOGI);
    tab.go("#/games");
    tab.taps(&["^Delete Tactics", "^Delete Concentration"]);
    assert_matches(tab.my_games().join("\n"), "^Animal Shogi: Two players[^\n]*$");
}

#[test]
fn the_list_keeps_its_place_while_a_game_is_opened_from_it() {
    let mut tab = Tab::open_on(Memory::default(), "#/", |page| page.size = SMALL);
    SAMPLES.iter().for_each(|sample| tab.play_into(sample));
    tab.lose_at_shogi(2);
    tab.go("#/games");
    let top = tab.rect("^Animal Shogi: Two");
    tab.drag("^Concentration: ", "^Tactics: ");
    tab.wait(3.0);
    let scrolled = tab.rect("^Animal Shogi: Two");
    assert!(scrolled.y < top.y);
    tab.tap("^Animal Shogi: Two");
    tab.back();
    assert_eq!(tab.rect("^Animal Shogi: Two"), scrolled);
    tab.go("#/");
    tab.go("#/games");
    assert_eq!(tab.rect("^Animal Shogi: Two"), top);
}

#[test]
fn clearing_a_field_or_a_position_leaves_it_in_the_list() {
    let mut tab = Tab::open("#/chains?field=RRR...");
    tab.tap("^column 6, row 1,");
    tab.taps(&["More", "Clear the field"]);
    assert_matches(tab.my_games().join("\n"), "(?s)Lab, 0 blobs.*Lab, 4 blobs");
    tab.go("#/shogi?edit=gle/1c1/1C1/ELG[]%20w");
    tab.drag("^b2", "^a2");
    let edited = tab.link();
    tab.taps(&["More", "Start position"]);
    assert_ne!(tab.link(), edited);
    assert_eq!(tab.my_games().iter().filter(|row| row.starts_with("Animal Shogi: Position")).count(), 2);
}

#[test]
fn continue_says_that_a_game_is_the_daily() {
    let mut tab = Tab::open("#/daily");
    tab.taps(&["^Concentration", "^card 1,"]);
    assert_matches(tab.text_at("#/"), "Continue Concentration: Daily challenge");
}
