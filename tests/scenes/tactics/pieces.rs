//! What the battle screen shows and says of the expedition's animals, enemies and ground.

use super::*;

fn open(level: &str) -> Tab {
    Tab::open(&format!("#/tactics?map={}", level.replace(' ', "_")))
}

/// Previews an act by tapping squares, with `act` for the button, and then confirms it.
fn act(name: &str, level: &str, taps: &str, forecast: &str) -> Tab {
    let mut tab = open(level);
    for word in taps.split(' ') {
        tab.tap(&if word == "act" { "^Act on".into() } else { at(word) });
    }
    assert_matches(tab.status(), forecast);
    tab.wait(0.5);
    tab.screenshot(&format!("tactics-act-{name}"));
    tab.tap(&at(taps.rsplit(' ').next().unwrap()));
    tab.wait_in_steps(0.3, 0.05);
    tab.screenshot(&format!("tactics-act-{name}-moving"));
    tab.wait_in_steps(2.0, 0.1);
    tab
}

const FIELD: &str = "goal rout/....../..iii./....../....../ogre f4 wait";

#[test]
fn each_new_act_is_told_before_it_is_confirmed_and_then_does_what_was_told() {
    let acts = [
        ("pull", "angler a1/raider d1 down", "a1 d1", "Raider 2 takes 1 and is pulled", "b1", "raider 2"),
        ("swap", "trickster a1/raider d1 down", "a1 d1", "Trickster changes places", "d1", "trickster"),
        (
            "leap",
            "leaper a3/raider e3 down",
            "a3 act d3",
            r"Leaper leaps\. Raider 2 takes 1 and is pushed",
            "f3",
            "raider 2",
        ),
        ("shield", "guard a1/cottage c1/raider d1 left", "a1 c1", "Cottage is shielded", "c1", "shielded"),
        ("throw", "wrestler b3/raider c3 down", "b3 c3", "Raider 2 takes 2 and is thrown", "a3", "raider 2"),
        ("slide", "soldier a2/raider b2 down", "a2 b2", "Raider 2 takes 2 and slides", "f2", "raider 2"),
        ("tangle", "angler a1 tangle/raider d1 down", "a1 d1", "Raider 2 loses its attack", "b1", "waits"),
        (
            "armour",
            "soldier a1/furnace b1 down",
            "a1 b1",
            "Furnace 2 is not even dented",
            "b1",
            "health 3 of 3",
        ),
    ];
    for (name, units, taps, forecast, square, result) in acts {
        let tab = act(name, &format!("{FIELD}/{units}"), taps, forecast);
        assert_matches(name_of(&tab, square), result);
    }
}

#[test]
fn the_tide_fire_and_arrivals_are_announced_a_turn_ahead() {
    let mut tab = open(
        "goal defend 4/village 5/tide 1/objective block 2/tt..bb/tt..fb/....../uu..../cottage f4/guard c2/\
         raider a1 wait/lancer f3 down/kite c3 turn 2/magnet d4 turn 2/spinner d3 turn 3",
    );
    assert_eq!(name_of(&tab, "b1"), "b1, shallows, becoming high tide");
    assert_eq!(name_of(&tab, "e1"), "e1, brush, becoming fire");
    assert_eq!(name_of(&tab, "d4"), "d4, grass, magnet arriving");
    assert_eq!(name_of(&tab, "d3"), "d3, grass");
    assert!(tab.has("Village health: 5") && tab.has(r"^Protect the village.* Tide rising\."));
    tap_squares(&mut tab, "d4");
    assert_matches(tab.status(), "Magnet. It lands here as this turn ends");
    tap_squares(&mut tab, "c2 c3");
    assert!(tab.has(r"^After this: .*Guard takes 1\. The tide turns\. Kite 3 is blocked\. Magnet 4 arrives\. The village loses 2\."));
    tab.screenshot("tactics-announced");
    tap_squares(&mut tab, "c3");
    end_turn(&mut tab);
    assert_matches(tab.status(), "Raider 1 goes into the water");
    assert!(tab.has("Village health: 3") && tab.has("Optional: Block 2 arrivals. 1 of 2 so far."));
    assert_matches(name_of(&tab, "e1"), "fire");
}

#[test]
fn a_boss_tells_its_weakness_and_a_card_its_upgrades() {
    let mut tab = open(
        "goal rout 5/village 9/objective unhurt/......../.iii..bb/.iii..bf/......../tt..w.../ttuu..../......../......../\
         angler a7 twin thorns/trickster b7 balloon/wrestler c7 shield/leaper d7/snowplough b1/dredger e1/furnace g1/\
         stoker a4/drummer c4/spinner e4/kite g5",
    );
    assert_matches(tab.status(), "Snowplough. .*Only a crash hurts it");
    tab.screenshot("tactics-bosses");
    tap_squares(&mut tab, "a7");
    assert_matches(tab.status(), "Two Rods: It casts behind it too.* Thorns: An enemy");
    tab.wait(0.5);
    tab.screenshot("tactics-upgraded");
    tap_squares(&mut tab, "a7 e4");
    assert_matches(tab.status(), "Spinner 6. Health 3/3 · Steps 4 · Damage 2");
}

#[test]
fn the_last_page_of_help_explains_the_signs() {
    let mut tab = Tab::open("#/tactics");
    tab.tap("How to play");
    (0..5).for_each(|_| tab.tap("^Next$"));
    tab.wait(0.5);
    tab.screenshot("tactics-help-signs");
    assert_matches(tab.text(), "Stand under a parachute");
}

#[test]
fn a_preview_says_that_a_shield_or_armour_saves_only_whoever_comes_to_no_harm() {
    for (row, foe, told, untold) in [
        ("...", "bomber b1 wait shield", "Bomber 1 is saved by its shield", "loses its shield"),
        ("..w", "bomber b1 wait shield", "Bomber 1 goes into the water", "shield"),
        ("..x", "raider b1 wait shield", "Raider 1 takes 1. Raider 1 loses its shield", "saved"),
    ] {
        let mut tab = open(&format!("goal rout/{row}/.../.../soldier a1/{foe}/ogre c3 wait"));
        tap_squares(&mut tab, "a1 b1");
        assert_matches(tab.status(), told);
        assert_lacks(tab.status(), untold);
    }
    let mut tab = open("goal rout/..x/.../.../soldier a2/raider c3 wait/raider a1 right/snowplough b1 right");
    assert_lacks(tab.text(), "dented");
    end_turn(&mut tab);
    assert_matches(tab.status(), "Snowplough 3 takes 1");
    assert_lacks(tab.status(), "dented");
}

#[test]
fn the_warning_of_fire_shows_over_whoever_stands_there() {
    let sign = |row: &str| {
        let mut tab = open(&format!("goal rout/{row}/..../..../..../soldier b1/raider d4 wait"));
        tab.wait(1.0);
        tab.screenshot(&format!("tactics-catching-{row}"));
        let (square, picture) = (tab.rect(&at("b1")), tab.paint());
        let (x, y) = (square.x + square.w * 0.86, square.y + square.h * 0.64);
        picture.pixels[y as usize * picture.width as usize + x as usize]
    };
    let [red, _, blue, _] = sign("fb..");
    assert!(red > 220 && blue < 140, "a flame has red {red} and blue {blue}");
    assert_ne!(sign("fb.."), sign(".b.."));
}

#[test]
fn the_editor_puts_a_goal_as_the_battle_does() {
    let map = "goal_rout_7/..../..../..../soldier_a1/furnace_d3";
    assert_matches(Tab::open(&format!("{EDITOR}&map={map}")).status(), "Stop the furnace in 7 turns");
    assert!(open(map).has("^Stop the furnace in 7 turns"));
}
