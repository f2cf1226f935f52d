//! Reviewing a game.

use goraku::ui::vec2;

use super::*;

#[test]
fn a_review_finds_the_slips_scrubs_and_plays_on_from_one() {
    let link = format!("{TWO_PLAYERS}&moves=b2b3,a4a3,b3b4");
    let mut tab = Tab::open_on(Default::default(), &link, |page| page.size = SMALL);
    tab.tap("Review");
    tab.wait_for(
        r"After move 1: Second player wins in 75\. The second player threw away a win with move 2\. Better: \w+ \w\d to b3",
    );
    tab.assert_touchable();
    let graph = tab.rect("^Graph of who is winning");
    let along = |share: f32| vec2(graph.x + graph.w * share, graph.center().y);
    tab.drag(along(0.9), along(0.05));
    tab.wait_for(r"At the start: Second player wins in 78\. 1 move threw away a win or a draw\.");
    tab.tap("Next slip");
    assert_eq!(key(&mut tab, "review").as_deref(), Some("1"));
    tab.tap("Try again from here");
    play(&mut tab, "c4b3");
    assert_eq!((moves(&mut tab).as_str(), key(&mut tab, "review")), ("b2b3,c4b3", None));

    tab.go("#/shogi?opponent=1&side=second&moves=c1c2&review=1");
    tab.wait_for(r"After move 1: You win in 77\.");
}

#[test]
fn closing_a_review_leaves_undone_moves_undone() {
    let mut tab = Tab::open(TWO_PLAYERS);
    play(&mut tab, "c1c2 a4a3 b2b3 b4b3");
    tab.taps(&["Undo", "Undo", "More", "Review", "Next"]);
    tab.reload();
    tab.tap("Close");
    assert_eq!((moves(&mut tab).as_str(), tab.my_games().len()), ("c1c2,a4a3", 1));
    tab.taps(&["Redo", "Redo"]);
    assert_eq!(moves(&mut tab), "c1c2,a4a3,b2b3,b4b3");
}

#[test]
fn a_review_closes_to_its_own_game_when_a_later_one_has_the_same_moves() {
    let mut tab = Tab::open(TWO_PLAYERS);
    play(&mut tab, "c1c2 a4a3");
    tab.tap("Undo");
    tab.skip(1.0);
    play(&mut tab.second_tab(TWO_PLAYERS), "c1c2 a4a3");
    tab.skip(1.0);
    tab.taps(&["More", "Review", "Close"]);
    assert_eq!(moves(&mut tab), "c1c2");
}

#[test]
fn a_review_closes_to_the_real_game_after_a_retry_from_its_last_move() {
    let mut tab = Tab::open("#/shogi?opponent=1");
    play(&mut tab, "c1c2");
    tab.wait_for("Your");
    tab.taps(&["More", "Review"]);
    tab.keys(&["Period", "Period"]);
    tab.skip(1.0);
    tab.tap("Try again from here");
    assert_matches(tab.text(), "Practice");
    tab.back();
    tab.tap("Close");
    assert_lacks(tab.text(), "Practice");
    tab.resign();
    assert_matches(tab.records(), "Mochi: 0–1");
}

#[test]
fn a_review_is_shared_at_the_move_shown_and_saves_nothing() {
    let mut tab = Tab::open(&format!("{TWO_PLAYERS}&moves=c1c2,a4a3,b2b3&review=1"));
    tab.taps(&["Next", "More"]);
    let link = tab.shared("Share");
    assert_matches(&link, "moves=c1c2,a4a3,b2b3&review=2$");
    assert_eq!(pieces(&Tab::open(&link)), pieces(&tab));
    assert_eq!(tab.keys_saved("shogi."), [""; 0]);
}

#[test]
fn a_finished_game_is_reviewed_from_my_games_and_stays_as_it_was() {
    let mut tab = Tab::open(TWO_PLAYERS);
    play(&mut tab, SHORT_GAME);
    tab.skip(3600.0);
    let rows = tab.my_games();
    tab.go("#/games");
    tab.tap(&rows[0]);
    tab.activate("Review");
    tab.wait_for("threw away a win with move 2");
    tab.tap("Close");
    assert_matches(tab.status(), "First player wins!");
    assert_eq!(tab.my_games(), rows);
}

#[test]
fn a_review_opens_on_the_player_s_own_slip_and_says_whose_each_is() {
    let mut tab = Tab::open("#/shogi?opponent=1&moves=b2b3,a4a3,c1c2,b4b3&review=0");
    tab.wait_for(r"After move 2: .* You threw away a win with move 3\. Better: ");
    tab.tap("Next slip");
    tab.wait_for(r"Mochi threw away a win with move 4\.");
}

#[test]
fn a_loss_with_no_slip_opens_on_the_worst_defence_and_shows_a_better_one() {
    let mut tab = Tab::open("#/shogi?opponent=perfect&moves=b1c2,a4a3,c2b3,b4b3&review=0");
    tab.wait_for(r"After move 2: .* You sped up the loss most with move 3, which loses in 2\. Better: lion c2 to b1, loses in 76");
}
