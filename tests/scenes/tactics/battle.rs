//! Playing a battle by touch and by keyboard.

use goraku::platform::Phase;
use goraku::ui::vec2;

use super::*;

#[test]
fn a_battle_is_previewed_undone_reloaded_and_won_by_touch() {
    let mut tab = Tab::open(POND);
    assert_eq!(name_of(&tab, "e4"), "e4, archer, health 2 of 2, grass, danger");
    assert!(tab.has("If you end now: Archer takes 1."));

    tap_squares(&mut tab, "d1");
    assert_eq!(name_of(&tab, "d2"), "d2, sand, 2 steps left");
    assert_eq!(name_of(&tab, "e2"), "e2, rock, 0 steps left");
    tap_squares(&mut tab, "c2 b2");
    assert_matches(tab.status(), "Tap again to confirm.*Raider 1 goes into the water");
    assert!(tab.has("After this: Archer takes 1."));
    assert_eq!(moves(&mut tab), "");
    tap_squares(&mut tab, "b2");
    assert_eq!(moves(&mut tab), "1-c2,1xb2");

    tab.tap("Undo");
    assert_matches(name_of(&tab, "b2"), "raider 1, health 3 of 3");
    tab.reload();
    assert_eq!(moves(&mut tab), "1-c2");
    tab.tap("Undo");
    tab.drag(&at("d1"), &at("c2"));
    tap_squares(&mut tab, "b2 b2");

    tab.tap("End turn");
    tab.tap("Undo");
    assert_eq!(moves(&mut tab), "1-c2,1xb2");
    tap_squares(&mut tab, "e4 b4 b4");
    tab.wait(3.0);
    assert_eq!(tab.status(), "Victory! The enemy is routed.");
    assert!(tab.has("By turn 1: earned"));
    tab.tap("Retry");
    assert_eq!(moves(&mut tab), "");
}

#[test]
fn the_keyboard_plays_a_turn_undoes_its_end_and_then_loses() {
    let mut tab = Tab::open_on(Default::default(), POND, |page| page.size = SIDEWAYS);
    tab.keys(&["KeyN", "ArrowRight", "ArrowRight", "Enter", "Enter"]);
    assert_eq!(moves(&mut tab), "1-e1");
    tab.keys(&["KeyD"]);
    assert_matches(name_of(&tab, "c1"), "in enemy reach");
    tab.keys(&["KeyE"]);
    tab.wait_for(r"Turn 2 of 3\. Archer takes 1\.");
    tab.keys(&["KeyZ"]);
    assert_eq!(moves(&mut tab), "1-e1");
    for next in [r"^Turn 2 of 3\. Archer", "^Turn 3", r"^Defeat\."] {
        tab.keys(&["KeyE"]);
        tab.wait_for(next);
    }
}

/// Arrows to the square whose name matches, and presses it.
fn press(tab: &mut Tab, pattern: &str) {
    let name = tab.node(pattern).label;
    while tab.focused() != name {
        let here = tab.focused();
        let [across, down] =
            [0, 1].map(|place| i16::from(name.as_bytes()[place]) - i16::from(here.as_bytes()[place]));
        tab.keys(&[match (across, down) {
            (..=-1, _) => "ArrowLeft",
            (1.., _) => "ArrowRight",
            (_, ..=-1) => "ArrowUp",
            _ => "ArrowDown",
        }]);
        assert_ne!(tab.focused(), here);
    }
    tab.keys(&["Enter"]);
}

#[test]
fn a_battle_is_won_by_keyboard_from_names_and_the_status_alone() {
    let mut tab = Tab::open_on(Default::default(), POND, |page| page.size = SMALL);
    assert_matches(tab.text(), r"Defeat every enemy in 3 turns\.");
    tab.keys(&["ArrowDown"]);
    for (ours, enemy) in [(r"^\w\d, soldier", r"^\w\d, raider"), (r"^\w\d, archer", r"^\w\d, slinger")] {
        // Each has water behind it, so it is struck along its row.
        let row = tab.node(enemy).label[1..2].to_owned();
        assert_matches(name_of(&tab, &format!("a{row}")), "water");
        press(&mut tab, ours);
        if tab.node(ours).label[1..2] != row {
            press(&mut tab, &format!("^c{row},.*left"));
        }
        assert_matches(tab.node(enemy).label, "target");
        press(&mut tab, enemy);
        assert_matches(tab.status(), "Tap again to confirm.*goes into the water");
        tab.keys(&["Enter"]);
    }
    tab.wait_for("Victory!");
}

#[test]
fn a_cancelled_drag_leaves_its_unit_selected_only_if_it_was_before() {
    for is_selected in [false, true] {
        let mut tab = Tab::open(POND);
        if is_selected {
            tap_squares(&mut tab, "d1");
        }
        let before = tab.text();
        for (phase, square) in
            [(Phase::Down, "d1"), (Phase::Move, "d2"), (Phase::Move, "d3"), (Phase::Cancel, "d3")]
        {
            tab.pointer(1, phase, &at(square));
        }
        assert_eq!(tab.text(), before);
    }
}

#[test]
fn a_hint_to_end_the_turn_does_not_hide_that_it_loses() {
    let mut tab = Tab::open("#/tactics?map=goal_rout_1/..x./soldier_a1/raider_d1&moves=1-b1");
    tab.tap("Hint");
    tab.wait_for("No win found");
    tab.tap("Hint");
    assert_matches(tab.status(), r"No win found: the best try\. Hint: end the turn\. .*Time has run out\.");
}

#[test]
fn a_skirmish_is_made_from_its_seed_and_then_travels_whole_in_its_link() {
    let mut tab = Tab::open(SKIRMISH);
    tab.wait_for(r"Skirmish 7 \(Easy\)");
    assert_matches(tab.address(), "seed=7.*map=");
}

#[test]
fn a_map_of_64_by_64_pans_and_zooms_and_names_only_what_shows() {
    let rows = format!("{}/", ".".repeat(64)).repeat(64);
    let mut tab = Tab::open(&format!("#/tactics?map=goal_rout/{rows}soldier_a1/raider_bl64"));
    let first = squares(&tab);
    assert!(first.len() < 200 && first[0].starts_with("a1, soldier"));
    tab.drag(&at("h8"), &at("e4"));
    assert_matches(&squares(&tab)[0], "^[cd][45],");

    let [one, two] = ["g9", "i9"].map(|square| tab.rect(&at(square)).center());
    tab.pointer(1, Phase::Down, one);
    tab.pointer(2, Phase::Down, two);
    tab.pointer(2, Phase::Move, two + vec2(80.0, 0.0));
    tab.pointer(2, Phase::Up, two + vec2(80.0, 0.0));
    tab.pointer(1, Phase::Up, one);
    let near = squares(&tab).len();
    assert!(near < first.len() / 2);
    tab.tap("Zoom out");
    assert!(squares(&tab).len() > near);
    assert_eq!(moves(&mut tab), "");
}

#[test]
fn a_bad_link_names_its_fault() {
    for (keys, message) in [
        ("mode=chess", "The mode must be training, editor or expedition, not “chess”"),
        ("mode=training&unit=duck", "The unit must be walker or rider, not “duck”"),
        ("mode=training&from=z30", "The unit at z30 is off the map"),
        ("level=16", "from 1 to 15"),
    ] {
        assert_matches(Tab::open(&format!("#/tactics?{keys}")).status(), message);
    }
}
