//! Making a level.

use goraku::games::tactics::rules::{Kind, Terrain};

use super::*;

#[test]
fn an_edited_level_travels_by_its_link_and_plays_and_the_work_waits_meanwhile() {
    let name = "<img src=x> & {0}";
    let mut tab = Tab::open_on(Default::default(), EDITOR, |page| page.size = SMALL);
    tab.taps(&["More", "New level", "Test"]);
    assert_matches(tab.status(), r"^The level needs a unit of yours\.");
    assert_lacks(tab.status(), "column");
    tab.wait(10.0);
    tab.tap("Paint water");
    tab.drag(&at("a1"), &at("a9"));
    tab.taps(&["Animals", "Place soldier", &at("f6")]);
    tab.drag(&at("f6"), &at("c5"));
    tab.taps(&["Toys", "Place raider", &at("b5"), "Land", "Paint wall", &at("b5")]);
    assert_eq!(tab.status(), "The raider at b5 is in a wall.");
    assert!(tab.has("b5, raider, wall, faulty"));
    tab.reload();
    tab.taps(&["Undo", "Set up"]);
    tab.fill("Name", name);
    set_number(&mut tab, "Width", 1);
    set_number(&mut tab, "Width", 7);
    tab.tap("Close");
    let work = squares(&tab);
    assert_eq!(work.len(), 7 * 9);
    assert!(["a9, water", "b5, raider, grass", "c5, soldier, grass"].iter().all(|square| tab.has(square)));

    tab.tap("Test");
    tab.wait_for(r"It can be won in 1 turn\.");
    tab.tap("Set par to 1");
    let link = tab.shared("Share");
    assert_matches(&link, r"^#/tactics\?.*map=goal_rout/par_1/w\.{6}/");
    assert_lacks(&link, "mode=");

    tab.go(&link);
    tap_squares(&mut tab, "c5 b5 b5");
    assert_matches(tab.address(), "moves=1xb5$");
    tab.back();
    assert_eq!(tab.status(), format!("{name}: Defeat every enemy."));
    assert_eq!(squares(&tab), work);

    tab.go("#/tactics?mode=editor&map=.../...");
    assert_matches(tab.status(), "Your last level is kept");
    tab.taps(&["More", "Earlier levels", &format!("{name}, 7 × 9, 2 pieces")]);
    assert_eq!(squares(&tab), work);
    assert_eq!(squares(&Tab::open(&format!("{link}&mode=editor"))), work);
}

#[test]
fn a_bad_paste_gets_its_line_and_column_and_loses_nothing() {
    let mut tab = Tab::open_on(Default::default(), EDITOR, |page| page.size = DESKTOP);
    tab.keys(&["ArrowDown", "ArrowDown", "ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft"]);
    assert_eq!(tab.focused(), "a8, grass");
    tab.keys(&["Digit3", "Enter", "ArrowRight", "Enter", "Control+KeyZ"]);
    assert!(tab.has("a8, rock") && tab.has("b8, grass"));
    let work = tab.link();

    tab.tap("Text");
    let ragged = "goal rout\n..#\n..\nsoldier a1\nraider c1";
    for (pasted, message) in [
        ("goal rout\n...\n.?.\nsoldier a1\nraider c1", "Line 3, column 2: “?” is not a kind of square."),
        ("...\nsoldier a1\nraider c1", "Line 4, column 1: The level has no goal"),
        (&".".repeat(65), "Line 1, column 65: A map can be 64 × 64 at most."),
        (ragged, "Line 3, column 3: This row has 2 squares, but the first has 3."),
    ] {
        tab.fill(LEVEL_TEXT, pasted);
        assert!(tab.status().starts_with(message), "{}", tab.status());
    }
    tab.tap("Load");
    tab.reload();
    assert_eq!(tab.link(), work);
    tab.tap("Text");
    assert_eq!(tab.node(LEVEL_TEXT).value, ragged);

    tab.fill(LEVEL_TEXT, "goal rout\n..#\n..s\n\nsoldier a1\nraider c1");
    assert_eq!(tab.status(), "Line 6, column 8: The raider at c1 is in a wall.");
    tab.tap("Fix on the map");
    assert!(tab.has("c1, raider, wall, faulty"));
    tab.tap("Undo");
    assert_eq!(tab.link(), work);
}

#[test]
fn a_dragged_enemy_aims_afresh_and_an_unnamed_level_outlasts_an_unnamed_paste() {
    let mut tab = Tab::open("#/tactics?mode=editor&map=goal_rout/..../..../soldier_a1/raider_d1_up");
    tab.drag(&at("d1"), &at("c2"));
    tab.tap("Text");
    assert_matches(tab.node(LEVEL_TEXT).value, "(?m)^raider c2$");
    tab.fill(LEVEL_TEXT, "goal rout\n...\n...\nsoldier a1\nogre c1");
    tab.tap("Load");
    assert_matches(tab.status(), "Your last level is kept");
    tab.taps(&["More", "Earlier levels", "My level, 4 × 2, 2 pieces"]);
    assert!(tab.has("c2, raider, grass"));
}

#[test]
fn shrinking_the_map_names_the_pieces_that_it_removes_and_can_be_undone() {
    let mut tab = Tab::open(EDITOR);
    let whole = squares(&tab);
    tab.taps(&["Set up", "Width: less", "Width: less"]);
    assert_matches(
        tab.status(),
        r"^That removed the slinger at h2, the cottage at h5\. .* Undo brings them back\.",
    );
    tab.tap("Close");
    assert_eq!((squares(&tab).len(), tab.has("^.., cottage")), (7 * 9, false));
    tab.tap("Undo");
    assert_eq!(squares(&tab), whole);
}

#[test]
fn one_opening_of_the_settings_is_one_step_and_a_blank_name_is_none() {
    let mut tab = Tab::open(EDITOR);
    paint(&mut tab, "water", "a9");
    for names in [&["a", "ab", "", "abc"][..], &["abcd", "abc"], &[" "]] {
        tab.tap("Set up");
        names.iter().for_each(|name| tab.fill("Name", name));
        tab.tap("Close");
    }
    for (status, square) in [("^abc:", "a9, water"), ("^My level:", "a9, water"), ("^My level:", "a9, rock")]
    {
        tab.tap("Undo");
        assert_matches(tab.status(), status);
        assert!(tab.has(square));
    }
}

#[test]
fn trying_a_level_is_practice_and_leaves_continue_to_a_real_battle() {
    let mut tab = Tab::open("#/tactics?level=7");
    end_turn(&mut tab);
    tab.go(&format!("{POND}&mode=editor"));
    tab.taps(&["Test", "Play"]);
    tap_squares(&mut tab, POND_WIN);
    tab.wait(3.0);
    tab.tap("Retry");
    tap_squares(&mut tab, "d1 e1 e1");
    assert_matches(&tab.my_games()[0], "Custom battle, turn 1, Practice");
    assert_matches(tab.text_at("#/"), r"Continue Tactics.*7\. ");
    tab.back();
    assert!(tab.has("Set up"));
}

#[test]
fn discarded_text_is_brought_back_by_undo() {
    let mut tab = Tab::open_on(Default::default(), EDITOR, |page| page.size = SMALL);
    tab.tap("Text");
    tab.fill(LEVEL_TEXT, "goal rout\n..half written");
    tab.taps(&["Discard", "Clear", "Discard"]);
    tab.wait(1.0);
    tab.assert_touchable();
    tab.screenshot("tactics-discarded");
    tab.tap("Undo");
    assert_eq!(tab.node(LEVEL_TEXT).value, "goal rout\n..half written");
}

#[test]
fn every_piece_and_terrain_has_a_brush_and_the_new_settings_reach_the_file() {
    let mut tab = Tab::open_on(Default::default(), EDITOR, |page| page.size = SMALL);
    tab.taps(&["More", "New level"]);
    let mut brushes = 0;
    for drawer in ["Bosses", "Toys", "Animals", "Land"] {
        tab.tap(drawer);
        brushes += tab.all("^(Paint|Place) ").len();
    }
    assert_eq!(brushes, Kind::all().count() + Terrain::ALL.len() + 1);

    paint(&mut tab, "shallows", "c3");
    tab.taps(&["Animals", "Place leaper", &at("a1"), &at("a1"), "Shield"]);
    tab.screenshot("tactics-editor-animal");
    tab.taps(&["Upgrades", "Pond", "Thorns", "Balloon", "Thorns"]);
    tab.assert_touchable();
    tab.screenshot("tactics-editor-upgrades");
    tab.taps(&["Done", "Bosses", "Place dredger", &at("e5"), "Toys", "Place kite", &at("g7"), &at("g7")]);
    tab.tap("Arrival: more");
    tab.assert_touchable();
    tab.screenshot("tactics-editor-toy");
    tab.taps(&["Done", "Set up"]);
    tab.screenshot("tactics-editor-settings");
    tab.taps(&["Village, tide and objective", "Village health: more", "Turns between tides: less"]);
    tab.taps(&["Objective: Sink", "How many: more"]);
    tab.assert_touchable();
    tab.screenshot("tactics-editor-extras");
    tab.tap("Done");
    tab.screenshot("tactics-editor-new");
    assert_eq!(name_of(&tab, "a1"), "a1, leaper, Pond, Balloon, shielded, grass");
    assert_eq!(name_of(&tab, "g7"), "g7, kite, arrives on turn 2, grass");
    assert_matches(tab.link(), "village_1/tide_1/objective_sink_2/.*/..t....../");
    tab.tap("Undo");
    assert_lacks(tab.link(), "village|tide|objective");
}
