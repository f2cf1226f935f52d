//! The drill.

use goraku::platform::{Event, Key, Phase};
use goraku::ui::{Vec2, vec2};

use super::*;

const DRILL: &str = "#/soccer?open=drill";
const PRAISE: [&str; 5] = ["Good running", "Good pass", "What a shot", "It's yours", "Up and over"];

/// Tries each exercise until it is praised. Returns the seconds that all of them took.
fn complete(tab: &mut Tab, name: &str, attempt: impl Fn(&mut Tab, usize)) -> f64 {
    let start = tab.page.borrow().now;
    for (index, praise) in PRAISE.into_iter().enumerate() {
        tab.wait_for(&format!("^Drill, {} of 5", index + 1));
        tab.wait(0.7);
        tab.screenshot(&format!("soccer-drill-{name}-{index}"));
        tab.assert_touchable();
        while !tab.status().contains(praise) {
            assert_matches(tab.status(), &format!("^Drill, {} of 5", index + 1));
            attempt(tab, index);
            tab.wait(0.3);
        }
    }
    tab.wait_for("^Ready for a match");
    tab.page.borrow().now - start
}

fn forward(size: Size) -> Vec2 {
    if size.0 > size.1 { Vec2::X } else { Vec2::NEG_Y }
}

#[test]
fn the_tile_opens_a_drill_that_one_thumb_finishes_in_half_a_minute_and_that_leads_to_the_first_rung() {
    for size in SIZES {
        let mut tab = Tab::open_on(Default::default(), "#/", |page| page.size = size);
        tab.tap("^Soccer");
        let (at, ahead) = (vec2(size.0 * 0.5, size.1 * 0.7), forward(size) * 100.0);
        let seconds = complete(&mut tab, &size.0.to_string(), |tab, exercise| match exercise {
            0 | 4 => {
                let to = if exercise == 0 { at + ahead } else { at };
                tab.look();
                tab.pointer(1, Phase::Down, at);
                tab.pointer(1, Phase::Move, to);
                tab.wait(0.5);
                tab.pointer(1, Phase::Up, to);
            }
            2 => tab.drag(at, at + ahead),
            _ => tab.tap(at),
        });
        assert!(seconds < 30.0, "{seconds}");
        tab.wait(0.5);
        tab.screenshot(&format!("soccer-drill-done-{}", size.0));
        tab.assert_touchable();
        assert_eq!(tab.keys_saved("soccer."), [""; 0]);
        tab.tap("Play: Mochi");
        assert!(tab.has("Mochi the hare") && clock(&tab) == 0);
        tab.back();
        assert_eq!(tab.address(), "#/");
    }
}

#[test]
fn keys_and_a_gamepad_are_told_their_own_buttons_and_finish_it_too() {
    let mut tab = Tab::open(DRILL);
    complete(&mut tab, "keys", |tab, exercise| {
        tab.hold("ArrowUp", exercise == 0);
        if let Some(letter) = [None, Some('Z'), Some('X'), Some('Z'), Some('C')][exercise] {
            assert_matches(tab.status(), &format!("Press {letter} to"));
            tab.keys(&[&format!("Key{letter}")]);
        }
        tab.wait(0.3);
        tab.hold("ArrowUp", false);
    });
    tab.tap("Do the drill again");
    complete(&mut tab, "pad", |tab, exercise| {
        if exercise == 0 {
            tab.send(Event::Stick { player: 0, x: 0.0, y: -1.0 });
            tab.wait(0.3);
            return tab.send(Event::Stick { player: 0, x: 0.0, y: 0.0 });
        }
        let (letter, name) = [("A", "Enter"), ("B", "Escape"), ("A", "Enter"), ("X", "Space")][exercise - 1];
        assert_matches(tab.status(), &format!("Press {letter} to"));
        for down in [true, false] {
            tab.send(Event::Key(Key { name: name.into(), down, pad: Some(0), ..Key::default() }));
        }
    });
}

#[test]
fn it_waits_for_ever_survives_a_reload_and_once_skipped_is_only_on_the_home_screen() {
    let mut tab = Tab::open("#/soccer?ladder=1");
    tab.tap("Play: Mochi");
    tab.wait_in_steps(60.0, 0.25);
    assert_eq!(tab.page.borrow().wake_at, None);
    tab.reload();
    assert_matches(tab.status(), "^Drill, 1 of 5: Drag");
    tab.double_tap("Skip the drill", 0.2);
    assert!(tab.has("Mochi the hare") && clock(&tab) == 0);
    tab.taps(&["Ladder", "Play: Mochi"]);
    assert!(tab.has("Mochi the hare"));
    tab.taps(&["Ladder", "Options", "Drill"]);
    assert_matches(tab.status(), "^Drill, 1 of 5");
}

#[test]
fn a_newcomer_who_asks_to_join_is_offered_the_drill_and_an_easy_match() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.tap("Join");
    tab.wait(0.5);
    look(&mut tab, "join");
    assert_matches(tab.text(), "Computer: Easy ✓");
    tab.taps(&["Computer: Hard", "Learn in 30 seconds", "Skip the drill"]);
    tab.go(OWLS_AND_BEES);
    tab.tap("Join");
    assert_matches(tab.text(), "Computer: Hard ✓");
    assert!(!tab.has("Learn in 30 seconds"));
}
