//! Taps that were meant for another screen, the browser's Back, and players' own text.

use goraku::platform::{Event, Key};

use crate::support::games::{SAMPLES, SHOGI};
use crate::support::*;

/// The seconds between the two taps of a double tap.
const GAPS: [f64; 3] = [0.06, 0.25, 0.5];

/// A second tap, however soon it follows, must leave the screen as one tap does.
#[track_caller]
fn assert_double_tap_is_one(prepare: impl Fn() -> Tab, name: &str) {
    for gap in GAPS {
        let (mut once, mut twice) = (prepare(), prepare());
        once.tap(name);
        once.wait(gap + 1.0);
        twice.double_tap(name, gap);
        twice.wait(1.0);
        assert_eq!((twice.address(), twice.names()), (once.address(), once.names()), "{name} after {gap} s");
    }
}

fn playing(sample: &games::Sample, size: Size) -> Tab {
    let mut tab = Tab::open_on(Default::default(), "", |page| page.size = size);
    tab.play_into(sample);
    tab
}

#[test]
fn a_second_tap_on_continue_does_nothing_in_the_game() {
    for sample in SAMPLES.iter().filter(|sample| !sample.is_real_time) {
        let on_menu = || {
            let mut tab = playing(sample, PHONE);
            tab.wait(1.0);
            tab.tap("Menu");
            tab.wait(1.0);
            tab
        };
        assert_double_tap_is_one(on_menu, "^Continue");
    }
}

#[test]
fn a_second_tap_neither_closes_a_sheet_nor_presses_what_is_on_it_or_under_it() {
    for size in SIZES {
        assert_double_tap_is_one(|| playing(&SHOGI, size), "More");
        let asked = || {
            let mut tab = playing(&SHOGI, size);
            tab.tap("More");
            tab
        };
        assert_double_tap_is_one(asked, "Resign");
        assert_double_tap_is_one(asked, "Close");
    }
}

#[test]
fn a_second_tap_on_a_reviews_close_starts_no_rematch() {
    let reviewing = || {
        let mut tab = Tab::open("#/shogi?opponent=human&moves=b2b3,a4a3,b3b4");
        tab.tap("Review");
        tab.wait(1.0);
        tab
    };
    assert_double_tap_is_one(reviewing, "Close");
}

#[test]
fn a_second_tap_on_next_skips_no_puzzle() {
    assert_double_tap_is_one(|| Tab::open("#/shogi?puzzle=1&win=3"), "Next");
}

#[test]
fn a_board_that_stays_put_takes_taps_as_fast_as_they_come() {
    let mut tab = Tab::open(SHOGI.link);
    tab.look();
    for square in ["^b2", "^b3", "^b4", "^b3", "^c1", "^c2"] {
        tab.tap_blindly(square);
    }
    assert_matches(tab.link(), "moves=b2b3,b4b3,c1c2$");

    let mut tab = Tab::open("#/concentration?seed=7&cards=12");
    tab.wait(2.0);
    tab.tap_blindly("^card 1,");
    tab.tap_blindly("^card 2,");
    assert_matches(tab.link(), "moves=1,2$");
}

#[test]
fn a_thumb_or_a_gamepad_still_playing_presses_nothing_on_the_result() {
    let mut tab = Tab::open("#/chains?seed=1&colours=5&rows=10");
    tab.wait_for("Pair 1");
    tab.keys(&["ArrowLeft", "ArrowRight"]);
    tab.hold("ArrowDown", true);
    while !tab.has("Play again") {
        tab.wait(0.05);
    }
    let address = tab.address();
    tab.wait(0.1);
    tab.tap_blindly("Play again");
    for _ in 0..2 {
        tab.send(Event::Key(Key { name: "Enter".into(), down: true, pad: Some(0), ..Key::default() }));
    }
    assert!(tab.has("Play again") && tab.address() == address, "{}", tab.text());
    tab.wait(2.0);
    tab.tap_blindly("Play again");
    assert!(!tab.has("Play again"));
}

#[test]
fn back_closes_each_sheet_before_it_leaves_the_game() {
    for sample in &SAMPLES {
        let mut tab = playing(sample, PHONE);
        tab.keys(&["Shift+Slash"]);
        assert!(tab.has("How to play") && tab.has("Close"), "{}", tab.text());
        let mut presses = 0;
        while tab.has("Close") {
            tab.back();
            presses += 1;
            assert!(presses < 3 && tab.address().starts_with(&sample.link[..6]), "{}", sample.title);
        }
        tab.back();
        assert_matches(tab.status(), "Choose a game");
    }
}

#[test]
fn back_closes_a_result_too() {
    let mut tab = playing(&SHOGI, PHONE);
    tab.resign();
    assert!(tab.has("Close"));
    tab.back();
    assert!(!tab.has("Close") && tab.has(SHOGI.kept));
}

#[test]
fn closing_a_review_adds_no_step_to_the_history() {
    let mut tab = playing(&SHOGI, PHONE);
    tab.taps(&["More", "Review", "Close"]);
    assert!(tab.has(SHOGI.kept));
    tab.back();
    assert_matches(tab.status(), "Choose a game");

    let mut tab = Tab::open("#/shogi?opponent=human&moves=b2b3&review=1");
    tab.tap("Close");
    assert!(tab.has(SHOGI.kept) && tab.has("Undo"));
    assert_eq!(tab.page.borrow().history.len(), 1);
}

#[test]
fn letters_that_the_typeface_lacks_are_drawn_each_in_its_own_shape() {
    let picture = |name: &str| {
        let mut tab = Tab::open("#/tactics?mode=editor");
        tab.tap("Set up");
        tab.fill("Name", name);
        tab.tap("Close");
        tab.tap("Menu");
        tab.go("#/games");
        tab.wait(2.0);
        tab.screenshot(&format!("script-{}", name.len()));
        tab.paint().pixels
    };
    assert!(picture("Крепость") != picture("Мостовая"));
    picture("森の砦 Café 숲 🦁 שלום");
}

#[test]
fn a_rebound_key_shows_what_is_printed_on_it() {
    let mut tab = Tab::open("#/chains?seed=1");
    tab.wait_for("Pair 1");
    tab.taps(&["Pause", "Controls", "^Left: "]);
    tab.keys(&["BracketRight"]);
    tab.tap("Left: ]");
    tab.send(Event::Key(Key { name: "Semicolon".into(), printed: Some('ö'), down: true, ..Key::default() }));
    tab.reload();
    tab.unpause();
    tab.taps(&["Pause", "Controls"]);
    assert!(tab.has("Left: Ö"), "{}", tab.text());
}
