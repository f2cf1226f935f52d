//! Fingers, the mouse and the keyboard.

use goraku::platform::Phase;
use goraku::ui::vec2;

use super::*;

#[test]
fn an_illegal_release_a_cancel_a_lost_focus_and_a_rotation_each_change_nothing() {
    let mut tab = Tab::open(TWO_PLAYERS);
    let start = tab.names();
    let interruptions: [fn(&mut Tab); 5] = [
        |tab| [Phase::Move, Phase::Up].into_iter().for_each(|phase| tab.pointer(1, phase, "^a3,")),
        |tab| [Phase::Move, Phase::Up].into_iter().for_each(|phase| tab.pointer(1, phase, vec2(2.0, 2.0))),
        |tab| tab.pointer(1, Phase::Cancel, "^b3,"),
        |tab| {
            tab.blur();
            tab.pointer(1, Phase::Up, "^b3,");
        },
        |tab| {
            tab.resize(SIDEWAYS);
            [Phase::Move, Phase::Up].into_iter().for_each(|phase| tab.pointer(1, phase, "^b3,"));
            tab.resize(PHONE);
        },
    ];
    for interrupt in interruptions {
        tab.pointer(1, Phase::Down, "^b2,");
        tab.pointer(1, Phase::Move, "^b3,");
        assert_matches(tab.status(), r"The chick can go to b3\.");
        interrupt(&mut tab);
        assert_eq!(tab.status(), "First player to move.");
        assert_eq!(tab.names(), start);
    }
}

#[test]
fn a_second_finger_is_ignored_during_a_drag() {
    let mut tab = Tab::open(TWO_PLAYERS);
    for (finger, phase, place) in [
        (1, Phase::Down, "^b2,"),
        (2, Phase::Down, "^c1,"),
        (1, Phase::Move, "^b3,"),
        (2, Phase::Move, "^c2,"),
        (2, Phase::Up, "^c2,"),
        (1, Phase::Up, "^b3,"),
    ] {
        tab.pointer(finger, phase, place);
    }
    assert_eq!(moves(&mut tab), "b2b3");
}

#[test]
fn the_mouse_and_the_keyboard_play_too() {
    let mut tab = Tab::open_on(Default::default(), TWO_PLAYERS, |page| page.size = DESKTOP);
    tab.has_touch = false;
    play(&mut tab, "b2b3");
    tab.keys(&["ArrowUp", "Enter", "ArrowDown", "Space"]);
    assert_eq!(moves(&mut tab), "b2b3,b4b3");
    tab.keys(&["Control+KeyZ"]);
    choose(&mut tab, &["c4"]);
    tab.keys(&["ArrowLeft", "ArrowDown", "Enter"]);
    assert_eq!(moves(&mut tab), "b2b3,c4b3");
}

/// Moves the focus to a name that starts with each of these, and presses Enter.
#[track_caller]
fn choose(tab: &mut Tab, names: &[&str]) {
    for name in names {
        crate::keyboard::focus_on(tab, &format!("^{}", regex_lite::escape(name)));
        tab.keys(&["Enter"]);
    }
}

#[test]
fn a_game_a_puzzle_and_the_editor_are_played_by_names_and_the_status_with_keys_alone() {
    let mut tab = Tab::open(HOME);
    choose(&mut tab, &["Options", "Opponent: Two players", "Play", "b2"]);
    tab.wait_for(r"The chick can go to b3\.");
    choose(&mut tab, &["b3", "a4", "a3", "hand, first player's chick", "a2", "a3", "a2"]);
    tab.wait_for(r"Second player: giraffe a3 to a2, taking the chick\.");
    choose(&mut tab, &["b3", "b4"]);
    tab.wait_for("First player wins!");

    choose(&mut tab, &["More", "Puzzles", "Mixed", "a2", "b3"]);
    tab.wait_for(r"Second player: lion c4 to c3, taking the elephant\. Your move: win in 1\.");
    assert_eq!(tab.all("^First player: You").len(), 1);
    choose(&mut tab, &["b2", "c3"]);
    tab.wait_for(r"Solved! Tatsu's lion was captured\.");

    tab.go("#/shogi?edit=1l1/3/3/3[] w");
    tab.wait_for("The first player's lion is missing");
    choose(
        &mut tab,
        &["box, lion", "b1", "box, chick", "a2", "Change the piece's owner", "Promote to a hen"],
    );
    choose(&mut tab, &["box, giraffe", "first player's hand", "Play", "Play"]);
    assert_matches(key(&mut tab, "fen").unwrap(), r"^1l1/3/\+c2/1L1\[G\] w");
}

#[test]
fn an_illegal_move_by_keyboard_gets_its_reason() {
    let mut tab = Tab::open(TWO_PLAYERS);
    choose(&mut tab, &["b2", "a2"]);
    assert_matches(tab.status(), r"^The chick cannot step from b2 to a2\.");
    choose(&mut tab, &["b4"]);
    assert_matches(tab.status(), "the piece on b4 is the other player's");
    assert_eq!(moves(&mut tab), "");
}
