//! Solving puzzles, and what that earns.

use goraku::games::chains::rules::{Placement, Side};
use goraku::games::chains::study::puzzles::Attempt;
use goraku::play::Record;

use super::*;

/// It has more than one pair.
const PUZZLE: &str = "#/chains?puzzle=30";

/// Where the solver would put the pair in hand.
fn next_of_solution(tab: &mut Tab) -> Placement {
    Record::<Attempt>::from_link(&tab.link().parse().unwrap()).unwrap().state().hint().unwrap()
}

/// Places the pair in hand as a player who knows the answer would, with no hint.
pub fn place_rightly(tab: &mut Tab) {
    tab.wait_for("In hand");
    let Placement { column, side } = next_of_solution(tab);
    (0..side as usize - Side::Above as usize).for_each(|_| tab.tap("Turn right"));
    for _ in 0..6 {
        let held: u8 = regex(r"in column (\d)").captures(&tab.status()).unwrap()[1].parse().unwrap();
        if held != column + 1 {
            tab.tap(if held <= column { "Right" } else { "Left" });
        }
    }
    tab.tap("Drop");
    tab.wait_in_steps(15.0, 0.25);
}

pub fn solve(tab: &mut Tab) {
    while tab.status() != "Solved!" {
        place_rightly(tab);
    }
}

fn open_daily() -> Tab {
    let mut tab = Tab::open("#/daily");
    tab.tap("^Chains");
    tab
}

fn daily_stars(tab: &Tab) -> String {
    tab.second_tab("#/daily").node("^Chains").label
}

#[test]
fn a_puzzle_is_failed_retried_and_solved_by_touch_and_stays_solved() {
    // Somebody else's solution is cheered, but not counted.
    let mut tab = open_sized(SMALL, "#/chains?puzzle=1&moves=1u");
    assert!(tab.has("1-chain!"));
    tab.tap("Puzzles");
    assert_eq!(tab.status(), "0 of 30 solved");
    tab.tap("Puzzle 1, 1-chain");
    assert_matches(tab.status(), r"^Pop a group with this pair\.");
    tab.assert_touchable();
    swipe(&mut tab, &[(1.5, 0.0), (3.0, 0.0), (2.7, 1.0), (2.3, 2.0)]);
    tab.wait_for("Nothing popped");
    assert_eq!(link_key(&mut tab, "moves").unwrap(), "6u");

    tab.taps(&["Retry", "Hint"]);
    assert_matches(tab.status(), r"Try red in column 1, red above\.");
    swipe(&mut tab, &[(-2.0, 0.0)]);
    swipe(&mut tab, &[(0.0, 2.0)]);
    tab.wait_for("Solved!");
    assert!(tab.has("1-chain! You have solved 1 of 30."));
    tab.tap("Next");
    assert!(tab.has("^Field:"));
    assert_eq!(link_key(&mut tab, "puzzle").unwrap(), "2");

    tab.reload();
    tab.tap("Puzzles");
    assert_eq!(tab.status(), "1 of 30 solved");
    assert!(tab.has("Puzzle 1, 1-chain, solved"));
}

#[test]
fn a_tap_turns_the_pair_and_one_pull_drops_only_one_pair() {
    let mut tab = Tab::open(PUZZLE);
    tab.tap(tab.rect("^Field:").point() + vec2(20.0, 100.0));
    swipe(&mut tab, &[(0.0, 2.0), (0.0, 4.0), (2.0, 4.0), (2.0, 6.0)]);
    assert_eq!(link_key(&mut tab, "moves").unwrap(), "3l");
    tab.tap("Undo");
    assert_eq!(link_key(&mut tab, "moves"), None);
}

#[test]
fn a_puzzle_is_marked_however_it_was_left_half_way() {
    let ways_back: [fn(&mut Tab); 5] = [
        Tab::reload,
        |tab| tab.taps(&["Menu", "^Continue Chains"]),
        |tab| {
            let link = tab.link();
            *tab = tab.second_tab(&link);
        },
        |tab| {
            tab.taps(&["More", "Open in the lab", "^column 1, row 11"]);
            tab.back();
        },
        |tab| {
            tab.tap("Puzzles");
            tab.activate("^Puzzle 30,");
        },
    ];
    for way_back in ways_back {
        let mut tab = Tab::open(PUZZLE);
        place_rightly(&mut tab);
        let half_way = tab.node("^Field:").label;
        way_back(&mut tab);
        assert_eq!(tab.node("^Field:").label, half_way);
        solve(&mut tab);
        assert_matches(
            tab.text_at("#/chains?puzzle=all"),
            "(?s)^1 of 30 solved.*Puzzle 30, 10-chain, solved",
        );
    }
}

#[test]
fn a_puzzle_begun_in_somebody_elses_link_says_that_it_will_not_count() {
    let mut sender = Tab::open(PUZZLE);
    place_rightly(&mut sender);
    let mut tab = Tab::open(&sender.shared("Share"));
    assert!(tab.has("^This game won't count"));
    solve(&mut tab);
    assert_matches(tab.text_at("#/chains?puzzle=all"), "^0 of 30 solved");
}

#[test]
fn a_puzzle_takes_no_games_place_on_continue() {
    let mut tab = Tab::open(SHORT_GAME);
    drop_until(&mut tab, "^Pair 2");
    tab.go(PUZZLE);
    place_rightly(&mut tab);
    assert_matches(tab.text_at("#/"), "Continue Chains.*Endless");
}

#[test]
fn sharing_a_solved_puzzle_gives_its_start_even_after_an_undo() {
    let mut tab = Tab::open(PUZZLE);
    solve(&mut tab);
    tab.keys(&["Escape"]);
    assert_eq!(tab.shared("Share"), "#/chains?v=1&puzzle=30");
    tab.tap("Undo");
    assert_eq!(tab.shared("Share"), "#/chains?v=1&puzzle=30");
}

#[test]
fn the_daily_says_that_it_is_one_and_a_first_try_earns_three_stars() {
    let mut tab = open_daily();
    assert!(tab.has("Daily challenge"));
    assert!(!Tab::open("#/chains?puzzle=random&seed=1").has("Daily challenge"));
    solve(&mut tab);
    assert!(!tab.has("Next"));
    tab.tap("Daily challenge");
    assert!(tab.has("Chains: 3 of 3 stars"));
}

#[test]
fn an_undo_costs_a_star() {
    let mut tab = open_daily();
    tab.taps(&["Drop", "Undo"]);
    tab.reload();
    solve(&mut tab);
    assert_eq!(daily_stars(&tab), "Chains: 2 of 3 stars");
}

#[test]
fn a_hint_cannot_be_shed() {
    let ways_back: [fn(&mut Tab); 4] = [
        Tab::reload,
        |tab| *tab = tab.second_tab(&tab.address()),
        |tab| {
            tab.go("#/games");
            tab.tap("^Delete ");
            tab.go("#/daily");
            tab.tap("^Chains");
        },
        |tab| {
            let file = tab.export();
            *tab = open_daily();
            tab.import(&file);
        },
    ];
    for way_back in ways_back {
        let mut tab = open_daily();
        tab.tap("Hint");
        way_back(&mut tab);
        solve(&mut tab);
        assert_eq!(daily_stars(&tab), "Chains: 1 of 3 stars");
    }
}

#[test]
fn a_hint_taken_in_another_tab_costs_its_stars_here_too() {
    let mut tab = open_daily();
    tab.duplicate().tap("Hint");
    solve(&mut tab);
    assert_eq!(daily_stars(&tab), "Chains: 1 of 3 stars");
}

#[test]
fn of_two_devices_that_won_the_daily_the_better_stars_stand() {
    let (mut home, mut away) = (open_daily(), open_daily());
    away.tap("Hint");
    [&mut home, &mut away].into_iter().for_each(solve);
    let files = [away.export(), home.export()];
    for (mut tab, file) in [home, away].into_iter().zip(files) {
        tab.import(&file);
        assert_eq!(daily_stars(&tab), "Chains: 3 of 3 stars");
    }
}

#[test]
fn a_double_tap_on_drop_drops_one_pair_and_two_keys_drop_two() {
    let link = "#/chains?puzzle=14";
    for gap in [0.06, 0.25, 0.5] {
        let mut tab = Tab::open(link);
        tab.double_tap("Drop", gap);
        assert_eq!(link_key(&mut tab, "moves").unwrap(), "3u");
        tab.wait(0.6);
        tab.tap("Drop");
        assert_eq!(link_key(&mut tab, "moves").unwrap(), "3u,3u");
    }
    let mut tab = Tab::open(link);
    tab.keys(&["ArrowDown", "ArrowDown"]);
    assert_eq!(link_key(&mut tab, "moves").unwrap(), "3u,3u");
}
