//! The training ground.

use super::*;

#[test]
fn the_range_follows_the_unit_its_steps_and_the_ground() {
    let mut tab = Tab::open_on(Default::default(), TRAINING, |page| page.size = SMALL);
    assert_eq!(tab.status(), "From g7, 5 steps reach 61 squares.");
    assert_eq!(squares(&tab).len(), 13 * 13);
    assert!(tab.has("g2, grass, 0 steps left"));
    tab.drag(&at("h7"), &at("j6"));
    assert_eq!(tab.status(), "j6, grass, 1 step left");

    tab.tap(&at("g5"));
    assert!(tab.has("g2, grass, 2 steps left"));
    tab.drag(&at("g5"), &at("g6"));
    tab.tap("Steps: less");
    assert!(tab.has("g2, grass, 0 steps left"));
    assert_eq!(tab.my_games(), [""; 0]);

    tab.tap("Paint sand: 2 steps");
    tab.drag(&at("c5"), &at("k5"));
    assert!(tab.has("g5, sand, 2 steps left") && tab.has("g2, grass, out of reach"));
    tab.tap("Rider");
    assert!(tab.has("Paint sand: 3 steps") && tab.has("g5, sand, 1 step left"));

    set_number(&mut tab, "Steps", 0);
    assert_eq!(tab.status(), "From g6, 0 steps reach 1 square.");
    set_number(&mut tab, "Steps", 5_000_000_000);
    assert!(tab.has("g5, sand, 4999999997 steps left"));
    let before = squares(&tab);
    tab.reload();
    assert_eq!(squares(&tab), before);
    assert_eq!(squares(&Tab::open(&tab.link())), before);
    tab.tap("Battles");
    assert_matches(tab.status(), "^Next: First Push");
}

#[test]
fn a_painted_map_survives_the_menu_back_and_a_second_tab() {
    let mut tab = Tab::open("#/tactics");
    tab.tap("Move range");
    paint(&mut tab, "water", "g6");
    let work = squares(&tab);
    tab.taps(&["Menu", "^Tactics", "Move range"]);
    assert_eq!(squares(&tab), work);
    tab.tap("Battles");
    tab.forward();
    assert_eq!((squares(&tab), squares(&tab.duplicate())), (work.clone(), work));
    assert_eq!(tab.my_games(), ["Tactics: Move range map, 13 × 13, Today 12:00"]);
}

#[test]
fn reset_returns_to_the_original_map_and_leaves_the_painted_one_in_my_games() {
    let mut tab = Tab::open(TRAINING);
    let original = squares(&tab);
    paint(&mut tab, "water", "g6");
    tab.tap("Reset");
    assert_matches(tab.status(), "kept in My games");
    tab.taps(&["Steps: more", "Reset"]);
    assert_eq!(squares(&tab.second_tab(TRAINING)), original);
    tab.go("#/games");
    let rows = tab.all("^Tactics: Move range map");
    assert_eq!(rows.len(), 2);
    tab.send(goraku::platform::Event::Activated(rows[1].id));
    assert!(tab.has("^g6, water"));
}

#[test]
fn walking_about_on_an_unpainted_map_survives_a_reload() {
    let mut tab = Tab::open(TRAINING);
    tab.taps(&[&at("g5"), "Rider"]);
    tab.reload();
    assert!(tab.has("^g5, rider"));
}
