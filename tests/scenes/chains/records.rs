//! What counts, how often, and how it merges on import.

use super::*;

const MATCH: &str = "#/chains?seed=775&players=human,cpu1&wins=1";
const ENDED: &str = "^(New high score|Game over|\\w+ wins)";

fn records(tab: &Tab) -> String {
    tab.records()
}

/// The points of the high scores for five colours and ten rows.
fn high_scores(tab: &Tab) -> Vec<String> {
    let mut other = tab.second_tab("#/chains?options=1");
    other.taps(&["^Rules", "Colours: 5", "Field: 6 × 10", "Done", "Scores"]);
    other.all("^Replay: ").iter().map(|node| node.label["Replay: ".len()..].to_owned()).collect()
}

/// Loses a match after making a 2-chain in it.
fn lose_with_two_links(tab: &mut Tab) {
    tab.go(MATCH);
    fire_two_links(tab);
    drop_until(tab, r"^\w+ wins! Rounds: 0–1\. Longest chains: 2 and");
}

#[test]
fn the_best_chain_takes_in_matches_and_never_goes_down() {
    let mut tab = Tab::open("#/");
    lose_with_two_links(&mut tab);
    assert_matches(records(&tab), "Best chain: 2-chain");
    for seed in 1..=6 {
        tab.go(&format!("#/chains?seed={seed}&colours=5&rows=10"));
        drop_until(&mut tab, ENDED);
    }
    assert_eq!(high_scores(&tab).len(), 5);
    assert_matches(records(&tab), "Best chain: 2-chain");
}

#[test]
fn a_game_finished_in_two_tabs_counts_once_and_the_second_says_so_beforehand() {
    for link in [MATCH, SHORT_GAME] {
        let mut tab = Tab::open(link);
        drop_until(&mut tab, "^Pair 2");
        tab.tap("Pause");
        let (mut told, mut unaware) = (tab.duplicate(), tab.duplicate());
        tab.tap("Resume");
        drop_until(&mut tab, ENDED);
        let counted = (records(&tab), high_scores(&tab));
        assert!(counted.0.contains("Fuwa: 0–1") != (counted.1.len() == 1), "{counted:?}");

        told.hear_other_tabs();
        for (other, is_told) in [(&mut told, true), (&mut unaware, false)] {
            other.tap("Resume");
            assert_eq!(other.has("^This game won't count again"), is_told);
            other.keys(&["ArrowLeft"]);
            other.wait(1.0);
            drop_until(other, ENDED);
        }
        assert_eq!((records(&tab), high_scores(&tab)), counted);
    }
}

#[test]
fn a_game_carried_on_from_a_link_says_that_it_will_not_count_and_does_not() {
    let mut tab = Tab::open(NEARLY_A_CHAIN);
    tab.tap("Resume");
    tab.wait(0.5);
    let (ribbon, picture) = (tab.rect("^This game won't count: moves came from a link"), tab.paint());
    let row = &picture.pixels[ribbon.center().y as usize * picture.width as usize..];
    let is_ink = |pixel: &[u8; 4]| pixel[0] < 128;
    assert!(row[ribbon.left() as usize..ribbon.right() as usize].iter().any(is_ink), "it is painted over");
    let before = records(&tab);
    drop_until(&mut tab, "^Game over");
    assert_eq!(records(&tab), before);
}

#[test]
fn a_high_score_is_replayed_from_its_list() {
    let mut tab = Tab::open(SHORT_GAME);
    drop_until(&mut tab, "^New high score!");
    tab.go("#/chains?options=1");
    tab.taps(&["^Rules", "Colours: 5", "Field: 6 × 10", "Done", "Scores", "^Replay: "]);
    tab.wait_for(r"^Replay\. Pair 2");
    assert_eq!(tab.my_games().len(), 1);
}

#[test]
fn every_way_out_of_a_high_scores_replay_leads_back_to_the_scores() {
    let ways_out: [fn(&mut Tab); 4] = [
        |tab| tab.tap("Leave the replay"),
        |tab| tab.keys(&["Escape"]),
        Tab::back,
        |tab| tab.wait_for("^High scores"),
    ];
    let mut tab = Tab::open(SHORT_GAME);
    drop_until(&mut tab, "^New high score!");
    tab.go("#/chains?options=1");
    tab.taps(&["^Rules", "Colours: 5", "Field: 6 × 10", "Done", "Scores"]);
    let step = tab.page.borrow().index;
    for leave in ways_out {
        tab.tap("^Replay: ");
        tab.wait_for(r"^Replay\. Pair 2");
        leave(&mut tab);
        assert_eq!((tab.status().as_str(), tab.page.borrow().index), ("High scores.", step));
    }
    tab.tap("Close");
    assert!(tab.has("Play"));

    tab.go(NEARLY_A_CHAIN);
    tab.taps(&["New game", "Scores", "^Replay: ", "Leave the replay"]);
    assert_eq!(tab.status(), "High scores.");
    tab.back();
    assert_matches(tab.status(), "^Paused");
}

#[test]
fn scores_results_the_best_chain_and_solved_puzzles_merge_either_way_and_only_once() {
    let (mut home, mut away) = (Tab::open(SHORT_GAME), Tab::open(SHORT_GAME));
    drop_until(&mut home, ENDED);
    lose_with_two_links(&mut home);
    away.wait_for("^Pair 2");
    drop_until(&mut away, ENDED);
    away.go(MATCH);
    drop_until(&mut away, ENDED);
    for (tab, number) in [(&mut home, 1), (&mut away, 2)] {
        tab.go(&format!("#/chains?puzzle={number}"));
        puzzles::solve(tab);
    }
    let both = [high_scores(&home), high_scores(&away)].concat();
    assert_eq!(both.len(), 2);

    let files = [away.export(), home.export()];
    for (tab, file) in [&mut home, &mut away].into_iter().zip(&files) {
        for _ in 0..2 {
            tab.import(file);
            assert_matches(tab.records(), "(?s)Best chain: 2-chain.*Puzzles solved: 2 / 30.*Fuwa: 0–2");
            assert_eq!(high_scores(tab), both);
        }
    }
}
