//! No level that a player has made is lost.

use goraku::play::saves::{Memory, Storage};

use super::*;

fn level(name: &str, row: &str) -> String {
    format!("name {name}\ngoal rout\n{row}\n....\nsoldier a2\nraider d2")
}

fn earlier_levels(tab: &mut Tab) -> Vec<String> {
    tab.taps(&["More", "Earlier levels"]);
    let names = tab.all("^.* pieces?$").into_iter().map(|node| node.label).collect();
    tab.tap("Close");
    names
}

#[test]
fn eleven_loads_of_text_lose_no_named_level() {
    let mut tab = Tab::open(EDITOR);
    (0..=11).for_each(|number| load_text(&mut tab, &level(&format!("Level {number}"), "....")));
    tab.reload();
    let expected: Vec<_> = (0..11).rev().map(|number| format!("Level {number}, 4 × 2, 2 pieces")).collect();
    assert_eq!((earlier_levels(&mut tab), tab.my_games().len()), (expected, 12));
    tab.taps(&["More", "Earlier levels"]);
    tab.activate("^Level 0,");
    assert_matches(tab.text_at(EDITOR), "^Level 0:");
}

#[test]
fn back_twice_does_not_revert_the_level() {
    let ways_round: [fn(&mut Tab); 2] = [
        |tab| tab.taps(&["Test", "Play", "Edit this level"]),
        |tab| {
            tab.go("#/tactics");
            tab.tap("Editor");
        },
    ];
    for (way_round, is_painted_first) in ways_round.iter().flat_map(|way| [(way, false), (way, true)]) {
        let mut tab = Tab::open(EDITOR);
        if is_painted_first {
            paint(&mut tab, "sand", "b9");
        }
        way_round(&mut tab);
        paint(&mut tab, "water", "a9");
        let work = squares(&tab);
        tab.back();
        tab.back();
        assert_eq!((squares(&tab), tab.my_games().len()), (work.clone(), 1));
        assert_eq!(squares(&tab.second_tab(EDITOR)), work);
    }
}

#[test]
fn an_old_text_draft_does_not_overwrite_later_painting() {
    let mut tab = Tab::open(EDITOR);
    load_text(&mut tab, &level("Pond", "...."));
    load_text(&mut tab, &level("Pond", "s..."));
    assert_eq!(tab.my_games().len(), 1);
    tab.tap("Text");
    tab.fill(LEVEL_TEXT, &level("Pond", "r..."));
    tab.tap("Close");
    paint(&mut tab, "water", "d1");
    tab.taps(&["Menu", "^Tactics", "Editor", "Text"]);
    assert_matches(tab.status(), "older than the map, so it loads as a level of its own");
    tab.tap("Load");
    assert!(tab.has("a1, rock") && tab.has("d1, grass"));
    tab.taps(&["More", "Earlier levels", "^Pond,"]);
    assert!(tab.has("a1, sand") && tab.has("d1, water"));
}

#[test]
fn a_link_that_cannot_be_read_opens_as_text_and_spares_the_text_that_was_waiting() {
    let mut tab = Tab::open(EDITOR);
    tab.tap("Text");
    tab.fill(LEVEL_TEXT, "name Unfinished");
    tab.go("#/tactics?mode=editor&map=.q.");
    assert_matches(tab.status(), "^Line 1, column 2");
    tab.go(EDITOR);
    tab.tap("Text");
    assert_eq!(tab.node(LEVEL_TEXT).value, "name Unfinished");
}

#[test]
fn a_level_that_was_only_looked_at_is_not_kept() {
    let mut tab = Tab::open(&format!("{POND}&mode=editor"));
    tab.reload();
    assert!(tab.has("d1, soldier, grass"));
    tab.taps(&["More", "New level", "Menu"]);
    assert_eq!(tab.my_games(), [""; 0]);
}

#[test]
fn a_level_changed_in_two_tabs_becomes_two_and_both_survive_a_backup() {
    let mut tab = Tab::open(EDITOR);
    load_text(&mut tab, &level("Pond", "...."));
    let mut other = tab.duplicate();
    paint(&mut tab, "sand", "a1");
    paint(&mut other, "rock", "a1");
    let (file, mut laptop) = (tab.export(), Tab::open("#/"));
    (0..2).for_each(|_| laptop.import(&file));
    laptop.go(EDITOR);
    let first = name_of(&laptop, "a1");
    laptop.taps(&["More", "Earlier levels", "^Pond,"]);
    let mut both = [first, name_of(&laptop, "a1")];
    both.sort();
    assert_eq!((both, laptop.my_games().len()), (["a1, rock", "a1, sand"].map(String::from), 2));
}

#[test]
fn the_editor_of_the_first_release_keeps_its_level_undo_text_and_earlier_levels() {
    let mut tab = Tab::open_with(released_storage("tactics.editor"), EDITOR);
    assert_eq!((tab.status().as_str(), tab.has("a1, water")), ("Pond: Defeat every enemy.", true));
    assert_eq!(earlier_levels(&mut tab), ["My level, 9 × 9, 7 pieces"]);
    tab.tap("Text");
    assert_eq!(tab.node(LEVEL_TEXT).value, "goal rout\n.?.");
    tab.tap("Close");
    for square in ["a1, grass", "c3, raider, water, faulty", "c3, raider, grass"] {
        tab.tap("Undo");
        assert!(tab.has(square), "{square}");
    }
    assert_eq!([tab.keys_saved("tactics.editor"), tab.keys_saved("aside.")].concat(), [""; 0]);

    // Another device that began with the same saves adds nothing.
    tab.import(&Tab::open_with(released_storage("tactics.editor"), "#/").export());
    assert_eq!(tab.my_games().len(), 2);
}

#[test]
fn old_levels_stay_under_their_keys_while_storage_is_full() {
    let storage = released_storage("tactics.editor");
    let before = storage.texts();
    storage.limit(Some(storage.size()));
    assert!(Tab::open_with(storage.clone(), EDITOR).has("a1, water"));
    assert_eq!(storage.texts(), before);
}

#[test]
fn one_damaged_old_level_costs_only_itself() {
    let mut storage = Memory::default();
    let save = serde_json::json!({"version": 1, "data": [level("Sound", "...."), "?"]}).to_string();
    storage.write("tactics.editor.earlier", &save).unwrap();
    let tab = Tab::open_with(storage, EDITOR);
    assert_matches(tab.status(), "set aside.*Sound:");
    assert!(tab.storage.texts().values().any(|kept| *kept == save));
}
