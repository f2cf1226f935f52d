//! The first minute, and the one-move boards.

use goraku::games::shogi::study::Lesson;

use super::*;

/// Follows the paw, and waits for the cheer to end.
fn solve(tab: &mut Tab) {
    follow(tab, "Hint");
    assert_matches(tab.status(), "Well done");
    tab.wait(2.1);
}

#[test]
fn a_first_visit_runs_through_every_board_to_the_first_rival() {
    let mut tab = Tab::open("#/");
    tab.tap("^Animal Shogi");
    for board in 1..=Lesson::COUNT {
        assert_matches(tab.status(), &format!("^Board {board} of 15"));
        assert!(tab.has("Ladder") && !tab.has("Close"));
        solve(&mut tab);
    }
    assert_matches(tab.text(), "3 of 3 stars");
    tab.tap("Next");
    assert_eq!(key(&mut tab, "rival").as_deref(), Some("1"));
    assert_matches(tab.text_at(HOME), r"^Next: Pip\. .* 9 of 60 stars");
    assert_eq!(tab.my_games(), [""; 0]);
}

#[test]
fn the_paw_comes_at_once_on_the_first_boards_and_later_after_a_pause_or_when_asked() {
    assert_matches(Tab::open("#/shogi").status(), "Board 1 .* Hint: chick a2 to a3");
    let mut tab = Tab::open("#/shogi?lesson=6");
    tab.wait(3.0);
    assert_lacks(tab.status(), "Hint");
    tab.wait(4.0);
    assert_matches(tab.status(), "Hint: elephant b2 to c3");
    tab.go("#/shogi?lesson=7");
    tab.keys(&["KeyH"]);
    assert_matches(tab.status(), "Hint: giraffe b2 to b3");
}

#[test]
fn a_wrong_move_is_refuted_and_taken_back_and_costs_a_star() {
    let mut tab = Tab::open("#/shogi?lesson=11");
    let before = pieces(&tab);
    play(&mut tab, "a1a2");
    assert_matches(tab.status(), "Your lion would be caught");
    tab.wait(1.2);
    assert!(tab.has("a2, second player's lion"));
    tab.wait(1.0);
    assert_eq!(pieces(&tab), before);
    assert_matches(tab.status(), "Hint: lion a1 to b1");
    (0..5).for_each(|_| solve(&mut tab));
    assert_matches(tab.text(), "2 of 3 stars");
    tab.tap("Play again");
    (0..5).for_each(|_| solve(&mut tab));
    assert_matches(tab.text(), "3 of 3 stars");
}

#[test]
fn leaving_and_returning_resumes() {
    let mut tab = Tab::open("#/");
    tab.tap("^Animal Shogi");
    solve(&mut tab);
    tab.reload();
    assert_matches(tab.status(), "^Board 2 ");
    let mut other = tab.second_tab(HOME);
    tab.tap("^b2,");
    tab.double_tap("^a2,", 0.15);
    tab.taps(&["Menu", "^Animal Shogi", "Play: First steps"]);
    assert_matches(tab.status(), "^Board 3 ");
    tab.back();
    assert_matches(tab.status(), "^Next: First steps");
    other.hear_other_tabs();
    other.tap("Play: First steps");
    assert_matches(other.status(), "^Board 3 ");
}

#[test]
fn a_board_past_the_last_is_refused() {
    assert_matches(Tab::open("#/shogi?lesson=16").status(), "lesson");
}
