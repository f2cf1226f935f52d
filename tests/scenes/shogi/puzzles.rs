//! The bundled, endless and daily puzzles.

use serde_json::{Value, json};

use super::*;

fn saved(tab: &Tab, prefix: &str) -> Vec<Value> {
    let data =
        |key: &String| serde_json::from_str::<Value>(&tab.storage.texts()[key]).unwrap()["data"].take();
    tab.keys_saved(prefix).iter().map(data).collect()
}

#[test]
fn a_bundled_puzzle_reports_its_wrong_tries_and_is_finished_after_a_reload() {
    let mut tab = Tab::open_on(Default::default(), "#/shogi?puzzle=1", |page| page.size = SMALL);
    tab.wait_for("win in 3");
    tab.assert_touchable();
    play(&mut tab, "b2b1");
    tab.wait_for(r"Your move: win in 3\. That does not win in 3\. The reply: \w+");
    play(&mut tab, FIRST_SOLUTION[0]);
    tab.wait_for("win in 1");
    tab.reload();
    play(&mut tab, FIRST_SOLUTION[1]);
    tab.wait(1.0);
    assert_matches(tab.text(), "(?s)Solved!.*1 wrong try and 0 hints");
    let [attempt] = &saved(&tab, "shogi.record.")[..] else { panic!("there is not just one attempt") };
    assert_eq!(attempt["progress"], "finished");
    assert_matches(tab.records(), "Mixed puzzles: 1 / ");
}

#[test]
fn endless_puzzles_are_judged_by_the_tablebase_and_two_tabs_share_the_progress() {
    let mut tab = Tab::open(HOME);
    let mut other = tab.second_tab("#/shogi?win=3");
    tab.taps(&["Puzzles", "Win in 5, 0 solved"]);
    for (tab, plies) in [(&mut tab, &[5, 3, 1][..]), (&mut other, &[3, 1])] {
        for left in plies {
            tab.wait_for(&format!(r"Your move: win in {left}\."));
            tab.tap("Hint");
            follow(tab, "Hint");
        }
        tab.wait_for("Solved!");
    }
    assert_eq!(saved(&other, "shogi.puzzles"), [json!([[5, 1], [3, 1]])]);
    other.wait(1.0);
    other.tap("Next puzzle");
    other.wait_for(r"Your move: win in 3\. Win in 3, no\. 2");
}

#[test]
fn a_puzzle_chosen_again_keeps_its_moves_and_its_hint() {
    for series in ["Win in 5, 0 solved", "Mixed, 0 solved"] {
        let mut tab = Tab::open(HOME);
        tab.taps(&["Puzzles", series]);
        tab.wait_for("Your move");
        tab.tap("Hint");
        follow(&mut tab, "Hint");
        tab.wait_for("Your move");
        tab.tap("Hint");
        tab.wait_for("Hint: ");
        let before = tab.text();
        tab.taps(&["Menu", "^Animal Shogi", "Puzzles", series]);
        tab.wait_for("Hint: ");
        assert_eq!(tab.text(), before);
        solve_by_hints(&mut tab);
        assert_matches(tab.text(), "0 wrong tries and [23] hints");
        assert_eq!(tab.my_games().len(), 1);
    }
}

#[test]
fn restart_keeps_the_hints_taken_and_a_solved_puzzle_starts_afresh() {
    let mut tab = Tab::open("#/shogi?puzzle=1");
    let start = pieces(&tab);
    tab.tap("Hint");
    follow(&mut tab, "Hint");
    tab.wait_for("Your move");
    let played = pieces(&tab);
    tab.taps(&["Restart", "^Undo: "]);
    assert!(pieces(&tab) == played && played != start);
    tab.tap("Restart");
    assert_eq!(pieces(&tab), start);
    for verdict in ["0 wrong tries and 1 hint", "Right first time"] {
        for step in FIRST_SOLUTION {
            tab.wait_for("Your move");
            play(&mut tab, step);
        }
        tab.wait(1.0);
        assert_matches(tab.text(), verdict);
        tab.taps(&["Close", "Restart"]);
    }
    assert_matches(tab.records(), "Mixed puzzles: 1 / ");
}

#[test]
fn neither_share_nor_the_address_of_a_solved_puzzle_gives_the_answer() {
    for link in ["#/shogi?v=1&puzzle=1", "#/shogi?v=1&puzzle=1&win=3"] {
        let mut tab = Tab::open(link);
        solve_by_hints(&mut tab);
        assert_eq!(tab.link(), link);
        tab.tap("Share");
        assert_eq!(tab.node("Link").value, format!("{ORIGIN}{link}"));
        tab.reload();
        tab.wait_for("Solved!");
    }
}

#[test]
fn moves_in_a_puzzles_link_solve_nothing() {
    let tab = Tab::open("#/shogi?puzzle=1&moves=a2b3,c4c3,b2c3");
    assert_matches(tab.status(), "win in 3");
    assert_eq!(tab.keys_saved("shogi."), [""; 0]);
}

#[test]
fn the_daily_puzzle_says_that_it_is_one_and_earns_its_stars() {
    let mut tab = Tab::open("#/daily");
    tab.tap("^Animal Shogi");
    assert!(tab.has("Daily challenge"));
    solve_by_hints(&mut tab);
    tab.tap("Daily challenge");
    assert!(tab.has("Animal Shogi: 1 of 3 stars"), "{}", tab.text());
    tab.go("#/shogi?puzzle=1");
    assert!(!tab.has("Daily challenge"));
}

#[test]
fn next_on_the_daily_puzzle_never_opens_tomorrows() {
    let puzzle_of = |day: f64| {
        let mut tab = Tab::open_on(Default::default(), "#/daily", |page| page.now = START + day * DAY);
        tab.tap("^Animal Shogi");
        tab
    };
    // The second day's puzzle is the last of the list, so tomorrow's is also the first unsolved one.
    let number: u32 = key(&mut puzzle_of(0.0), "puzzle").unwrap().parse().unwrap();
    let last = goraku::games::shogi::study::BundledPuzzle::COUNT as u32;
    for day in [0.0, f64::from(last - number)] {
        let (mut today, tomorrow) = (puzzle_of(day), puzzle_of(day + 1.0).address());
        let own = today.address();
        today.tap("Next");
        assert!(![own, tomorrow].contains(&today.address()), "{}", today.address());
        assert_matches(today.status(), "Your move");
    }
}

#[test]
fn a_slower_win_is_refused_for_being_slow() {
    let mut tab = Tab::open("#/shogi?puzzle=1&win=3");
    tab.wait_for("Your move");
    play(&mut tab, "c2c3");
    tab.wait_for("Your move: win in 1");
    play(&mut tab, "b1a1");
    tab.wait_for(r"Too slow: that takes \d+ moves, and there is a win in 1\.");
}
