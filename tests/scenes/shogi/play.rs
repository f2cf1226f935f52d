//! Playing a game.

use super::*;

#[test]
fn two_people_play_from_the_menu_to_a_capture_through_a_reload() {
    let mut tab = Tab::open("#/");
    tab.taps(&["^Animal Shogi", "Ladder", "Options", "Opponent: Two players", "Play"]);
    play(&mut tab, "b2b3");
    assert_matches(tab.status(), "second player's lion is attacked");
    tab.taps(&["a4, second player's giraffe", "a3, empty"]);
    tab.reload();
    tab.drag("hand, first player's chick", "a2, empty");
    assert!(tab.has("a2, first player's chick"));
    play(&mut tab, "a3a2 b3b4");
    assert_eq!(moves(&mut tab), "b2b3,a4a3,C@a2,a3a2,b3b4+");
    assert_matches(tab.status(), "First player wins! The second player's lion was captured");
    assert!(tab.has("b4, first player's hen"));
    tab.wait(1.0);
    assert!(tab.has("New game"));
    tab.taps(&["Close", "Rematch"]);
    assert_eq!(tab.status(), "What you left is in My games. First player to move.");
    assert_eq!(tab.my_games(), ["Animal Shogi: Two players, 5 moves, First won, Today 12:00"]);
}

#[test]
fn every_ending_says_why() {
    for (keys, last, words) in [
        ("fen=l2/2L/3/3[] w", "c3c4", "First player wins! A try"),
        ("moves=c1c2,a4a3,c2c1,a3a4,c1c2,a4a3,c2c1", "a3a4", r"A draw\. Repetition"),
        ("fen=3/l2/3/2L[] w&moves=c1c2,a3a2,c2c3", "a2a1", "Second player wins! A try"),
    ] {
        let mut tab = Tab::open(&format!("{TWO_PLAYERS}&{keys}"));
        play(&mut tab, last);
        assert_matches(tab.status(), words);
    }
    let mut tab = Tab::open(&format!("{TWO_PLAYERS}&fen=GE1/LGE/CCl/3[] w"));
    assert_matches(tab.status(), "Second player wins! The first player had no move left");
    tab.go(TWO_PLAYERS);
    tab.resign();
    assert_matches(tab.status(), "Second player wins! The first player resigned");
}

#[test]
fn following_hints_beats_level_1() {
    let mut tab = Tab::open("#/shogi?opponent=1&fen=1l1/3/3/1L1[GGCCEE] w");
    while !tab.status().contains("win") {
        tab.tap("Hint");
        follow(&mut tab, "Hint");
        tab.wait_for("Your|win");
    }
    assert_matches(tab.status(), "You win!");
}

#[test]
fn undo_and_leaving_are_safe_while_the_computer_thinks() {
    let mut tab = Tab::open("#/shogi?opponent=5&side=second&moves=c1c2");
    tab.thinking_steps = Some(1);
    play(&mut tab, "a4a3");
    assert_matches(tab.status(), "Thinking");
    tab.tap("Undo");
    tab.wait(2.0);
    assert_eq!(moves(&mut tab), "c1c2");
    play(&mut tab, "a4a3");
    tab.tap("Menu");
    tab.thinking_steps = None;
    tab.tap("^Continue Animal Shogi: Ume");
    tab.wait_for("Your");
    assert_eq!(moves(&mut tab).split(',').count(), 3);
}

#[test]
fn undo_redo_the_move_list_and_a_flip_survive_a_reload() {
    let mut tab = Tab::open(&format!("{TWO_PLAYERS}&moves=c1c2,a4a3,b2b3"));
    tab.taps(&["Undo", "More", "Flip board"]);
    tab.reload();
    assert_eq!(moves(&mut tab), "c1c2,a4a3");
    assert!(tab.rect("^a1,").y < tab.rect("^a4,").y);
    tab.taps(&["Redo", "Moves", "Back", "Move 1. First player: giraffe c1 to c2."]);
    assert_eq!(moves(&mut tab), "c1c2");
    tab.taps(&["Next", "Next"]);
    assert_eq!(moves(&mut tab), "c1c2,a4a3,b2b3");
}

#[test]
fn a_hand_of_six_is_sorted_and_fits_every_screen() {
    let mut tab = Tab::open(&format!("{TWO_PLAYERS}&fen=1l1/3/3/1L1[CEGCEG] w"));
    let held: Vec<String> =
        tab.all("^hand").iter().map(|node| node.label.rsplit(' ').next().unwrap().to_owned()).collect();
    assert_eq!(held, ["giraffe", "giraffe", "elephant", "elephant", "chick", "chick"]);
    for size in SIZES {
        tab.resize(size);
        tab.assert_touchable();
    }
}

#[test]
fn the_coach_marks_moves_and_drops() {
    let mut tab = Tab::open_on(Default::default(), TWO_PLAYERS, |page| page.size = SMALL);
    tab.taps(&["More", "Coach"]);
    tab.wait_for("Best: .*loses in 78");
    assert!(tab.has("b2, first player's chick; to b3 loses in 76"));
    assert!(tab.has("c1, first player's giraffe; to c2 loses in 78"));
    play(&mut tab, "b2b3");
    tab.wait_for("Best: .*wins in 75");
    play(&mut tab, "c4b3");
    tab.reload();
    tab.wait_for("Best: .*loses in 74");
    tab.tap("^hand, first player's chick; to a2 loses in 72");
    assert_eq!(tab.all(r"^\w\d, empty; loses in \d+$").len(), 6);
    tab.assert_touchable();
}

#[test]
fn the_coach_stays_on_or_off_through_retry_new_game_and_rematch() {
    for has_coach in [true, false] {
        let mut tab = Tab::open(&format!("{TWO_PLAYERS}&coach=1"));
        if !has_coach {
            tab.tap("Coach");
        }
        for way in [
            &["Rematch"][..],
            &["New game", "Opponent: Two players", "Play"],
            &["Review", "More", "New game", "Play"],
            &["Review", "Try again from here"],
        ] {
            play(&mut tab, SHORT_GAME);
            tab.wait(1.0);
            // The result lies over the tools, whose buttons have the same names.
            way.iter().for_each(|name| tab.activate(name));
            tab.reload();
            assert_eq!(tab.node("Coach").chosen, Some(has_coach), "{way:?}");
        }
    }
}

#[test]
fn a_game_by_post_stays_one_game_even_when_an_answered_link_is_opened_again() {
    let (mut first, mut second) = (Tab::open(TWO_PLAYERS), Tab::open("#/"));
    play(&mut first, "c1c2");
    second.go(&first.shared("Share"));
    play(&mut second, "a4a3");
    let answered = second.shared("Share");
    first.go(&answered);
    play(&mut first, "b2b3");

    let mut again = first.second_tab(&answered);
    assert_matches(again.status(), "You have played on from here");
    assert_matches(again.my_games().join("\n"), "^Animal Shogi: Two players, 3 moves[^\n]*$");
    again.tap("Go to latest");
    assert_eq!(moves(&mut again), "c1c2,a4a3,b2b3");
    again.go(&answered);
    again.taps(&["Menu", "^Continue Animal Shogi"]);
    assert_eq!((moves(&mut again).as_str(), again.my_games().len()), ("c1c2,a4a3,b2b3", 1));
}

#[test]
fn by_post_the_side_that_is_played_here_resigns_unless_the_other_is_chosen() {
    let mut tab = Tab::open(&format!("{TWO_PLAYERS}&moves=c1c2"));
    play(&mut tab, "a4a3");
    tab.reload();
    tab.resign();
    assert_eq!(moves(&mut tab), "c1c2,a4a3,resign-second");
    tab.go(TWO_PLAYERS);
    play(&mut tab, "b2b3");
    tab.taps(&["More", "Resign", "Who resigns: Second player", "Resign"]);
    assert_eq!(moves(&mut tab), "b2b3,resign-second");
}

#[test]
fn offline_is_on_the_home_screen_and_finds_sound_files_complete() {
    let mut tab = Tab::open(HOME);
    tab.wait(1.0);
    tab.activate("Offline");
    tab.wait_for(r"It is all on this device\.");
}
