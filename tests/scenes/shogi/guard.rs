//! Guard the lion.

use super::*;

/// The second player's giraffe on b3 attacks b2.
const EXPOSED: &str = "fen=l2/1g1/3/1LG[] w";

#[test]
fn a_fatal_square_is_named_and_a_move_there_waits_to_be_taken_back() {
    let mut tab = Tab::open(&format!("#/shogi?rival=1&{EXPOSED}"));
    let before = pieces(&tab);
    tab.tap("^b1,");
    assert!(tab.has("b2, empty; danger") && tab.has("a2, empty"));
    tab.double_tap("^b2,", 0.15);
    tab.wait(5.0);
    assert_eq!(tab.status(), "The giraffe could catch your lion! It is on b3. Take the move back?");
    assert!(tab.has("b2, first player's lion"));
    tab.tap("Take it back");
    assert_eq!((pieces(&tab), moves(&mut tab)), (before.clone(), String::new()));
    play(&mut tab, "b1b2");
    tab.reload();
    assert_eq!(pieces(&tab), before);
    play(&mut tab, "b1b2");
    tab.tap("Play it anyway");
    tab.wait_for("Pip wins");
}

#[test]
fn another_piece_s_move_and_an_ignored_try_are_held_too_but_not_a_move_in_a_lost_position() {
    for (fen, step, expected) in [
        ("l2/3/1g1/1LG[] w", "c1c2", "The giraffe could catch your lion"),
        ("3/3/l1L/2G[] w", "c2c3", "The other lion would reach your row"),
        ("3/2L/3/lG1[] w", "b1c1", "The other lion would reach your row"),
        ("3/1l1/1g1/CLC[] w", "b1b2", "Thinking"),
    ] {
        let mut tab = Tab::open(&format!("#/shogi?rival=3&fen={fen}"));
        play(&mut tab, step);
        assert_matches(tab.status(), expected);
    }
}

#[test]
fn higher_up_it_is_a_switch_that_is_saved_and_lasts_through_a_rematch() {
    let mut tab = Tab::open(&format!("#/shogi?opponent=1&{EXPOSED}"));
    tab.tap("^b1,");
    assert!(tab.has("b2, empty"));
    tab.taps(&["More", "Guard the lion"]);
    tab.reload();
    tab.resign();
    tab.tap("Rematch");
    play(&mut tab, "b1b2");
    assert!(tab.has("Take it back"));
    tab.keys(&["Escape"]);
    assert!(tab.has("b1, first player's lion"));
}
