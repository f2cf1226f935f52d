//! Which games go into the records, and how the others say that they will not.

use goraku::play::saves::Memory;

use super::*;

const NO_RESULTS: &str = r"(Mochi|Momo|Tatsu): \d";

/// Plays two moves against level 1, and returns the address after the first of them and its reply.
fn play_twice(tab: &mut Tab) -> String {
    tab.go("#/shogi?opponent=1");
    play(tab, "c1c2");
    tab.wait_for("Your");
    let earlier = tab.link();
    play(tab, "b1c1");
    tab.wait_for("Your");
    earlier
}

#[test]
fn ones_own_game_reopened_at_an_earlier_address_still_counts() {
    for (step, rows) in [("b1c1", 1), ("c2c1", 2)] {
        let mut tab = Tab::open("#/");
        let earlier = play_twice(&mut tab);
        tab.go(&earlier);
        assert_lacks(tab.text(), "won't count");
        tab.wait(10.0);
        play(&mut tab, step);
        tab.wait_for("Your");
        tab.resign();
        assert_matches(tab.records(), "Mochi: 0–1");
        assert_eq!(tab.my_games().len(), rows, "the same move stays in one game, and another keeps both");
    }
}

#[test]
fn the_computer_waits_at_an_earlier_address() {
    let mut tab = Tab::open("#/");
    play_twice(&mut tab);
    let rows = tab.my_games();
    tab.go("#/shogi?opponent=1&moves=c1c2");
    tab.wait(10.0);
    assert_eq!((moves(&mut tab).as_str(), tab.my_games()), ("c1c2", rows));
}

#[test]
fn a_game_finished_in_two_tabs_counts_once() {
    for has_heard in [false, true] {
        let mut tab = Tab::open("#/");
        play_twice(&mut tab);
        let mut other = tab.duplicate();
        tab.resign();
        if has_heard {
            other.hear_other_tabs();
            assert_matches(other.text(), "won't count again");
        }
        other.resign();
        assert_matches(tab.records(), "Mochi: 0–1\n");
        assert_eq!(tab.my_games().len(), 1);
    }
}

#[test]
fn a_game_against_perfect_counts() {
    let mut tab = Tab::open("#/shogi?opponent=perfect");
    play(&mut tab, "c1c2");
    tab.wait_for("Your move.*playing perfectly");
    assert_lacks(tab.text(), "won't count");
    tab.resign();
    assert_matches(tab.records(), "Tatsu: 0–1");
}

#[test]
fn a_game_from_an_unusual_start_says_that_it_will_not_count() {
    let mut tab = Tab::open("#/shogi?opponent=perfect&side=second&fen=1l1/3/1L1/3[GG] w");
    assert_matches(tab.text(), "won't count: it has an unusual start");
    tab.wait_for("First player: .*Not perfect just now: fewer than eight pieces");
    tab.resign();
    assert_matches(tab.text(), "1 of Tatsu's moves came from a search");
    assert_lacks(tab.records(), NO_RESULTS);
}

#[test]
fn a_released_game_with_a_guess_or_an_undone_ending_says_that_it_will_not_count() {
    const KEY: &str = "shogi.record.c6b90dda";
    for (note, changed, reason) in [
        (r#""guesses":0"#, r#""guesses":1"#, "won't count: Tatsu had to guess"),
        (r#""counted":false"#, r#""counted":true"#, "won't count again"),
    ] {
        let save = released_saves()[KEY].replace(note, changed);
        let mut tab = Tab::open_with(Memory::holding([(KEY.to_owned(), save)].into()), "#/");
        tab.tap("^Continue Animal Shogi");
        assert_matches(tab.text(), reason);
        tab.keys(&["KeyF"]);
        tab.reload();
        assert_matches(tab.text(), reason);
        tab.resign();
        assert_lacks(tab.records(), NO_RESULTS);
    }
}

#[test]
fn retries_and_analyses_neither_count_nor_push_out_nor_hide_a_real_game() {
    let mut tab = Tab::open("#/");
    let earlier = play_twice(&mut tab);
    let (real, row) = (tab.link(), tab.my_games().remove(0));
    for _ in 0..11 {
        tab.go(&format!("{earlier}&review=2"));
        tab.tap("Try again from here");
        assert_matches(tab.text(), "Practice: this game won't count");
        play(&mut tab, "c2c1");
        tab.go(EDITOR);
        tab.tap("Analyse");
        play(&mut tab, "b2b3");
    }
    tab.go(&format!("{earlier}&review=2"));
    tab.tap("Try again from here");
    tab.resign();
    assert_lacks(tab.records(), NO_RESULTS);

    tab.go("#/games");
    assert!(tab.my_games().contains(&row));
    tab.go("#/");
    tab.tap("^Continue Animal Shogi");
    assert_eq!(tab.link(), real);
    tab.go(&earlier);
    tab.tap("Go to latest");
    assert_eq!(tab.link(), real);
    tab.resign();
    assert_matches(tab.records(), "Mochi: 0–1");
}
