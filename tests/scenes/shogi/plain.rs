//! The coach and the review for beginners.

use super::*;

#[test]
fn against_a_young_rival_the_coach_speaks_plainly_and_exact_distances_are_one_tap_away() {
    let mut tab = Tab::open("#/shogi?rival=2");
    tab.tap("Coach");
    assert!(tab.has("b2, first player's chick; to b3 safe"));
    tab.reload();
    tab.tap("Exact distances");
    tab.wait_for("Best: .*loses in 78");
    tab.go("#/shogi?rival=2&coach=1");
    tab.wait_for("Best: ");
    assert!(tab.has("b2, first player's chick; to b3 loses in 76"));
}

#[test]
fn the_plain_coach_says_why_and_needs_no_full_set() {
    let mut tab = Tab::open("#/shogi?rival=1&coach=1&plain=1&fen=l1G/2E/1L1/3[c] w");
    assert_matches(tab.status(), "Winning: giraffe c4 to b4");
    tab.tap("^b2,");
    assert!(tab.has("a3, empty; danger"));
    tab.tap("^c4,");
    assert_matches(tab.status(), "Winning on b4: next, giraffe b4 to a4, taking the lion");
}

#[test]
fn the_plain_review_opens_on_the_move_that_lost_and_retries_from_before_it() {
    let mut tab = Tab::open("#/shogi?rival=2&moves=b1c2,a4a3,c2b3,b4b3");
    tab.tap("Review");
    tab.wait_for(r"Move 3, You: danger\. The reply: \w+ \w\d to b3, taking the lion\. Better: ");
    tab.reload();
    tab.taps(&["More", "Exact distances"]);
    tab.wait_for("After move 3: Fuwa wins in 1");
    tab.taps(&["More", "Exact distances", "Try again from here"]);
    assert_eq!(moves(&mut tab), "b1c2,a4a3");
}

#[test]
fn the_plain_review_shows_a_missed_win() {
    let mut tab = Tab::open("#/shogi?rival=2&moves=b2b3,a4a3,c1c2&review=0&plain=1");
    tab.wait_for("You missed a win here: chick b3 to b4, taking the lion");
}
