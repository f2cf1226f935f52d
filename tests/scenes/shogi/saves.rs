//! What the first release saved, and merging two devices.

use goraku::play::saves::Memory;

use super::*;

#[test]
fn every_released_game_and_puzzle_is_listed_and_opens_where_it_was_left() {
    let mut tab = Tab::open_with(released_storage("shogi."), "#/games");
    let rows = [
        ("Two players, 3 moves, [^FS]", "a2, first player's chick"),
        ("Two players, 3 moves, First won", "First player wins!"),
        ("Momo, 2 moves, [^,]*[Ll]ost", "You resigned"),
        ("Momo, 1 move", "won't count: it has an unusual start"),
        ("Tatsu, 2 moves", "Coach ✓"),
        ("Puzzle 1, 3 moves, Solved", "1 wrong try and 0 hints"),
        (r"Puzzle 103, 2 of \d moves", "Second player: lion b4 to c4"),
        (r"Win in 3, no\. 1, 3 moves, Solved", "0 wrong tries and 2 hints"),
    ];
    for (row, shown) in rows {
        tab.wait(1.0);
        tab.activate(&format!("^Animal Shogi: {row}"));
        tab.wait(2.0);
        assert_matches(tab.text(), shown);
        tab.back();
    }
    assert_eq!((tab.my_games().len(), tab.keys_saved("aside.").len()), (9, 0));
    assert_matches(tab.records(), "(?s)Puzzles solved: 1\n.*Momo: 0–1\n");
}

#[test]
fn a_released_game_keeps_its_undone_move_and_its_way_up() {
    let storage = released_storage("shogi.record.0b45ef6a");
    let mut tab = Tab::open_with(storage, "#/");
    tab.taps(&["^Continue Animal Shogi", "Redo"]);
    assert_eq!(moves(&mut tab), "b2b3,a4a3,C@a2,a3a2");
    assert!(tab.rect("^a1,").y < tab.rect("^a4,").y);
}

#[test]
fn a_released_puzzle_that_was_half_done_is_finished_with_its_hints_counted() {
    // The first release marked an unfinished endless puzzle as only watched.
    let endless =
        released_saves()["shogi.record.0b45ef6b"].replace(",c3c4", "").replace("finished", "watched");
    let endless = Memory::holding([("shogi.record.0b45ef6b".to_owned(), endless)].into());
    for (storage, link, hints) in [
        (endless, "#/shogi?puzzle=1&win=3", 3),
        (released_storage("shogi.record.2b07f4df"), "#/shogi?puzzle=103", 4),
    ] {
        let mut tab = Tab::open_with(storage, link);
        tab.wait_for("That's right");
        solve_by_hints(&mut tab);
        tab.reload();
        tab.wait(2.0);
        assert_matches(tab.text(), &format!("0 wrong tries and {hints} hints"));
        assert_eq!(tab.keys_saved("shogi.record.").len(), 1);
        assert_matches(tab.records(), "Puzzles solved: 1\n");
    }
}

#[test]
fn an_import_unites_puzzles_adds_results_and_keeps_positions_and_the_later_choice() {
    let mut devices = [1, 2].map(|number| {
        let link = format!("#/shogi?puzzle={number}");
        let mut tab = Tab::open_on(Memory::default(), &link, |page| page.now += f64::from(number) * 3600.0);
        solve_by_hints(&mut tab);
        tab.lose_at_shogi(1);
        tab.go(EDITOR);
        tab.drag(&square(&format!("b{number}")), "box");
        tab.go("#/shogi");
        tab.taps(&["Options", &format!("Level: {}", number + 2), "Play"]);
        tab
    });
    let files = devices.each_mut().map(Tab::export);
    for (tab, file) in devices.iter_mut().zip(files.iter().rev()) {
        for _ in 0..2 {
            tab.import(file);
            assert_matches(tab.records(), "(?s)Mixed puzzles: 2 / .*Mochi: 0–2\n");
            let mut home = tab.second_tab(HOME);
            home.tap("Options");
            assert_matches(home.text(), "Level: 4 ✓");
            assert_eq!(tab.my_games().len(), 6);
        }
    }
}

#[test]
fn a_released_attempt_merges_into_the_same_attempt_played_on() {
    let open = |link| Tab::open_with(released_storage("shogi.record.2b07f4df"), link);
    let (mut behind, mut ahead) = (open("#/"), open("#/shogi?puzzle=103"));
    solve_by_hints(&mut ahead);
    let (earlier, later) = (behind.export(), ahead.export());
    for (tab, file) in [(&mut behind, later), (&mut ahead, earlier)] {
        tab.import(&file);
        assert_matches(tab.my_games().join("\n"), "^Animal Shogi: Puzzle 103, [^\n]*Solved[^\n]*$");
    }
}
