//! Results, and carrying everything to another device.

use goraku::platform::Event;
use goraku::play::saves::Memory;

use crate::support::games::{CHAINS, SAMPLES, SHOGI};
use crate::support::*;

/// A backup that the first release wrote.
const BACKUP: &str = include_str!("../data/backup.json");

#[test]
fn a_game_counts_once_and_not_at_all_if_it_was_begun_elsewhere() {
    let mut tab = Tab::open("#/");
    tab.lose_at_shogi(2);
    tab.keys(&["Control+KeyZ"]);
    tab.reload();
    assert_matches(tab.text(), "won't count again");
    tab.resign();
    tab.go("#/shogi?opponent=2&moves=b2b3,a4a3");
    assert_matches(tab.text(), "won't count: moves came from a link");
    tab.resign();
    assert_matches(tab.records(), "Momo: 0–1");
}

#[test]
fn a_backup_carries_everything_to_an_empty_device_and_a_second_import_changes_nothing() {
    let mut tab = Tab::open_with(released_storage(""), "#/");
    SAMPLES.iter().for_each(|sample| tab.play_into(sample));
    tab.lose_at_shogi(3);
    let file = tab.export();
    let mut other = Tab::open_on(Memory::default(), "#/records", |page| page.now = tab.page.borrow().now);
    other.send(Event::Picked(Some(format!("\u{feff}{}", file.replace('\n', "\r\n")))));
    assert_eq!(other.storage.texts().len(), 0);
    let (holds, count) = (other.text(), regex(r"\((\d+) games"));
    let held: usize = count.captures_iter(&holds).map(|it| it[1].parse::<usize>().unwrap()).sum();
    assert_matches(tab.text_at("#/games"), &format!("^{held} saved games"));
    other.tap("Import");
    assert_matches(other.status(), "Backup imported");
    assert_eq!(other.export(), file);
    for page in ["#/", "#/records", "#/games"] {
        assert_eq!(other.text_at(page), tab.text_at(page));
    }
    for tab in [&mut tab, &mut other] {
        let before = tab.export();
        tab.import(&file);
        assert_eq!(tab.export(), before);
    }
}

#[test]
fn an_import_adds_to_what_is_here_and_a_game_played_on_since_stays_ahead() {
    let mut tab = Tab::open(SHOGI.link);
    tab.drag("^c1", "^c2");
    let earlier = tab.export();
    tab.back();
    tab.drag("^a4", "^a3");
    tab.lose_at_shogi(1);
    tab.go("#/records");
    tab.resize(SMALL);
    tab.send(Event::Picked(Some(BACKUP.into())));
    tab.wait(0.5);
    tab.assert_touchable();
    assert_matches(tab.text(), r"Made on 2026-12-25, it holds: Animal Shogi, Concentration");
    tab.tap("Import");
    tab.import(&earlier);
    for text in ["Mochi: 2–2–0", "24 cards: 19 turns", "Puzzles solved: 3 / 30", "Cups won: 1", "Days won: 1"]
    {
        assert_matches(tab.records(), text);
    }
    assert_matches(
        tab.my_games().join("\n"),
        "^Animal Shogi: Two players, 2 moves[^\n]*\nAnimal Shogi: Mochi[^\n]*$",
    );
    assert_matches(&tab.storage.texts()["settings"], r#""dark":true"#);
}

#[test]
fn a_bad_backup_or_one_with_no_room_changes_nothing() {
    let mut tab = Tab::open("#/");
    tab.lose_at_shogi(1);
    tab.go("#/records");
    let before = tab.storage.texts();
    for (file, message) in [
        (Some(BACKUP[..200].to_owned()), "cut short or damaged at line 3"),
        (Some(BACKUP.replace("[1,2,3]", "[1,2,4]")), "damaged or edited"),
        (Some(BACKUP.replace(r#""goraku": 1"#, r#""goraku": 2"#)), "newer version"),
        (None, "the limit is 16 MB"),
    ] {
        tab.send(Event::Picked(file));
        assert_matches(tab.status(), &format!("{message}.*Nothing was changed"));
    }
    // There is room for some of the backup's saves, but not for all.
    tab.storage.limit(Some(tab.storage.size() + 170));
    tab.import(BACKUP);
    assert_matches(tab.status(), "no room.*Nothing was changed");
    assert_eq!(tab.storage.texts(), before);
}

#[test]
fn a_link_that_plays_on_from_ones_own_game_leaves_that_game_to_count() {
    let mut tab = Tab::open("#/");
    tab.play_into(&CHAINS);
    let own = tab.link();
    let mut friend = Tab::open(&own);
    friend.unpause();
    friend.hold("ArrowDown", true);
    friend.wait_for("Game over");
    tab.go(&friend.link());
    tab.go("#/");
    tab.tap("^Continue Chains");
    assert_lacks(tab.text(), "won't count");
    assert_eq!(tab.link(), own);
}
