//! The settings for repeat, drag and hard drop.

use goraku::platform::{Event, Key};

use super::*;

const GAME: &str = "#/chains?seed=775";
const PUZZLE: &str = "#/chains?puzzle=custom&pairs=RB,YY&goal=chain-2";

/// A tab whose player has chosen these settings, and then opened a link.
fn with_settings(choices: &[&str], link: &str) -> Tab {
    let mut tab = Tab::open("#/chains?seed=2");
    tab.taps(&["Pause", "Controls", "Handling"]);
    tab.taps(choices);
    tab.second_tab(link)
}

fn column(tab: &Tab) -> u8 {
    regex(r"in column (\d)").captures(&tab.status()).unwrap()[1].parse().unwrap()
}

#[test]
fn a_held_key_repeats_at_the_chosen_pace_with_a_clock_or_without() {
    let paces: [(&[&str], u8); 4] = [
        (&[], 6),
        (&["Repeat delay: 300 ms"], 4),
        (&["Repeat rate: 10/s"], 5),
        (&["Repeat delay: 83 ms", "Repeat rate: 10/s"], 6),
    ];
    for link in [GAME, PUZZLE] {
        for (choices, reached) in paces {
            let mut tab = with_settings(choices, link);
            tab.wait_for("in column 3");
            tab.hold("ArrowRight", true);
            tab.wait(0.22);
            tab.hold("ArrowRight", false);
            tab.wait(0.3);
            assert_eq!(column(&tab), reached, "{link} {choices:?}");
        }
    }
}

#[test]
fn with_no_clock_the_systems_repeats_are_ignored_and_a_lost_focus_ends_ours() {
    let mut tab = with_settings(&["Repeat delay: 300 ms"], PUZZLE);
    tab.hold("ArrowRight", true);
    tab.send(Event::Key(Key { name: "ArrowRight".into(), down: true, repeat: true, ..Key::default() }));
    assert_eq!(column(&tab), 4);
    tab.blur();
    tab.wait(1.0);
    assert_eq!(column(&tab), 4);
}

#[test]
fn a_drag_goes_as_far_as_the_sensitivity_says_from_the_first_touch() {
    for (link, well) in [(GAME, "^Your field"), (PUZZLE, "^Field:")] {
        for (choice, reached) in [("75%", 4), ("100%", 5), ("200%", 6)] {
            let mut tab = with_settings(&[&format!("Drag sensitivity: {choice}")], link);
            tab.wait_for("in column 3");
            let well = tab.rect(well);
            tab.drag(well.center(), well.center() + vec2(well.w * 1.75 / 6.0, 0.0));
            tab.wait(0.2);
            assert_eq!(column(&tab), reached, "{link} {choice}");
        }
    }
}

#[test]
fn a_hard_drop_locks_at_once_by_key_or_flick_and_its_game_replays() {
    let mut tab = with_settings(&["Hard drop in solo: On"], SHORT_GAME);
    tab.wait_for("^Pair 1");
    tab.keys(&["ArrowLeft", "ArrowDown"]);
    tab.wait(0.05);
    assert_matches(own_field(&tab), r"Column 2: \w+, \w+\.");

    tab.wait_for("^Pair 2");
    let well = tab.rect("^Your field");
    tab.drag(well.center(), well.center() + vec2(0.0, well.w / 2.0));
    tab.wait(0.05);
    assert_matches(own_field(&tab), r"Column 3: \w+, \w+\.");
    drop_until(&mut tab, "^New high score!");
    let ending = tab.status().replace("New high score!", "Game over.");
    let mut friend = Tab::open(&tab.address());
    friend.wait_for("^Game over");
    assert_eq!(friend.status(), ending);
}

#[test]
fn a_match_has_no_hard_drop() {
    let mut tab = with_settings(&["Hard drop in solo: On"], "#/chains?seed=775&players=human,cpu1");
    tab.wait_for("^Pair 1");
    tab.keys(&["ArrowDown"]);
    tab.wait(0.3);
    assert_matches(tab.status(), "^Pair 1");
}

#[test]
fn the_settings_join_the_released_controls_and_outlast_every_way_out() {
    let ways_out: [fn(&mut Tab); 4] = [
        |tab| _ = (tab.double_tap("Done", 0.1), tab.taps(&["Done"])),
        |tab| _ = (tab.back(), tab.taps(&["Done"])),
        |tab| _ = (tab.reload(), tab.tap("Pause")),
        |tab| _ = (*tab = tab.second_tab(GAME), tab.tap("Pause")),
    ];
    for way_out in ways_out {
        let mut tab = Tab::open_with(released_storage("chains.controls"), GAME);
        tab.taps(&["Pause", "Controls", "Handling"]);
        assert_matches(tab.text(), "(?s)delay: 133 ms ✓.*rate: 30/s ✓.*100% ✓.*Off ✓");
        tab.tap("Repeat rate: 60/s");
        way_out(&mut tab);
        tab.tap("Controls");
        assert_matches(tab.text(), "(?s)Touch: Buttons ✓.*Left: J");
        tab.tap("Handling");
        assert_matches(tab.text(), "60/s ✓");
        tab.tap("Reset");
        assert_matches(tab.text(), "30/s ✓");
    }
}

#[test]
fn a_saved_number_that_the_sheet_does_not_offer_becomes_the_nearest_that_it_does() {
    let odd = r#""handling":{"delay":255,"interval":0},"buttons""#;
    let save = released_saves()["chains.controls"].replace(r#""buttons""#, odd);
    let mut tab = Tab::open_with(Memory::holding([("chains.controls".to_owned(), save)].into()), GAME);
    tab.taps(&["Pause", "Controls", "Handling"]);
    assert_matches(tab.text(), "(?s)300 ms ✓.*60/s ✓.*100% ✓");
}

#[test]
fn the_sheets_fit_every_screen() {
    for size in SIZES {
        let mut tab = open_sized(size, GAME);
        for sheet in [&["Pause", "Controls"][..], &["Handling"]] {
            tab.taps(sheet);
            tab.wait(0.5);
            check_in_both_languages(&mut tab, sheet.last().unwrap());
        }
    }
}
