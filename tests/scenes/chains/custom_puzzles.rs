//! Playing other people's puzzles and match records, and making puzzles in the lab.

use super::*;

const PUZZLE: &str = "#/chains?field=https://ishikawapuyo.net/simu/pn.html%3FMp6j92mS_o1q1__u03";
const RECORD: &str = "#/chains?field=http://www.puyop.com/s/_ni4c8woq";
const DRAFT: &str = "#/chains?field=..%23.BR/.%23GBRR/.GG%23%23%23&pairs=RB,GB,GB";

fn well(tab: &Tab) -> String {
    tab.node("^Field:").label
}

/// Places the first pair of [`PUZZLE`] as its answer does.
fn begin(tab: &mut Tab) {
    tab.taps(&["Turn left", "Right", "Drop"]);
    tab.wait(1.0);
}

#[test]
fn a_puzzle_is_failed_retried_and_solved_with_its_own_pairs() {
    let mut tab = open_sized(SMALL, PUZZLE);
    assert_matches(tab.status(), r"^Make a chain of exactly 3\. In hand: red in column 3, blue above");
    tab.keys(&["ArrowDown", "ArrowDown"]);
    tab.wait_for("The goal was not met");
    tab.wait(1.0);
    tab.screenshot("custom-missed");
    tab.keys(&["KeyR", "KeyH"]);
    tab.wait_for("Try red in column 4, blue to its left");
    begin(&mut tab);
    tab.tap("Hint");
    assert_matches(tab.status(), "Try green in column 1, blue to its right");
    tab.taps(&["Turn right", "Left", "Left", "Drop"]);
    tab.wait_for("Solved!");
    tab.wait(1.0);
    tab.screenshot("custom-solved");
    assert_matches(tab.my_games().concat(), "Custom puzzle.*Solved");
}

#[test]
fn an_attempt_is_kept_however_it_is_left() {
    let ways_back: [fn(&mut Tab); 4] = [
        Tab::reload,
        |tab| *tab = tab.second_tab(PUZZLE),
        |tab| {
            tab.back();
            tab.go(PUZZLE);
        },
        |tab| {
            tab.tap("Menu");
            tab.go("#/games");
            tab.tap("^Chains: Custom puzzle, 1 of 2 pairs");
        },
    ];
    for way_back in ways_back {
        let mut tab = Tab::open("#/chains?puzzle=all");
        tab.go(PUZZLE);
        begin(&mut tab);
        way_back(&mut tab);
        assert_matches(tab.status(), "exactly 3.*In hand: green");
        assert_eq!(link_key(&mut tab, "moves").unwrap(), "4l");
    }
}

#[test]
fn a_match_record_steps_both_ways_and_keeps_its_place() {
    let mut tab = Tab::open("#/chains?puzzle=all");
    tab.go(RECORD);
    assert_eq!(well(&tab), "Field: ...P../R.PY../PPYG..");
    assert_matches(tab.my_games().concat(), "Match record, 4 of 4 pairs");
    tab.taps(&["To the start", "Next move"]);
    assert_eq!(well(&tab), "Field: .PY...");
    tab.reload();
    tab.tap("Next move");
    assert_matches(tab.status(), "^2 of 4 pairs.*In the link: green in column 4, yellow above");
    let link = tab.link();
    assert_eq!(well(&tab.second_tab(&link)), "Field: R...../PPY...");
    tab.back();
    tab.forward();
    tab.taps(&["Back", "Drop"]);
    assert_lacks(tab.status(), "In the link");
    tab.tap("Menu");
    assert_matches(tab.my_games().concat(), "Match record, 2 of 4 pairs");
}

#[test]
fn the_lab_sets_a_goal_counts_its_answers_and_writes_links() {
    let mut tab = Tab::open(DRAFT);
    tab.taps(&["More", "Make a puzzle", "Number: next", "Pairs: previous", "Check"]);
    tab.wait_for(r"Make a chain of at least 3\. There is exactly one answer");
    tab.taps(&["Number: next", "Check"]);
    tab.wait_for("There is no answer");
    tab.tap("Number: previous");
    tab.back();
    assert!(!tab.has("Goal: next"));
    tab.reload();
    tab.taps(&["More", "Links to other sites"]);
    tab.tap("ishikawapuyo.net");
    assert_matches(&tab.page.borrow().clipboard, r"pn\.html\?0Mp6j92mS_o1q1__v03$");

    let mut other = tab.second_tab("#/chains?lab=1");
    other.taps(&["More", "Make a puzzle", "Play"]);
    assert_matches(other.status(), r"^Make a chain of at least 3\. In hand: red");
    other.taps(&["More", "Open in the lab"]);
    assert_eq!(["pairs", "goal"].map(|key| link_key(&mut other, key).unwrap()), ["RB,GB", "chain-min-3"]);
    other.tap("Menu");
    assert_matches(other.my_games().concat(), "Lab, 13 blobs");
}

#[test]
fn every_screen_fits_a_phone() {
    let pairs = ["RB,110001,YG,RR,BY,GP,YY,BG,RY"; 4].join(",");
    let long = format!("#/chains?puzzle=custom&field=RRBYG.&pairs={pairs}&goal=chainclear-coloured-min-10");
    for size in [PHONE, SIDEWAYS, SMALL] {
        for (name, link, taps) in [
            ("puzzle", long.as_str(), &[][..]),
            ("record", RECORD, &["Back", "Back"]),
            ("make", DRAFT, &["More", "Make a puzzle", "Goal: next", "Check"]),
            ("sites", DRAFT, &["More", "Links to other sites"]),
        ] {
            let mut tab = open_sized(size, link);
            tab.taps(taps);
            tab.wait(1.0);
            tab.screenshot(&format!("custom-{name}-{}", size.0));
            // The lab's sheet scrolls on the smaller screens.
            if name != "make" || size == PHONE {
                tab.assert_touchable();
            }
        }
    }
}

#[test]
fn a_hint_knows_the_author_s_answer_even_if_it_passes_over_a_wall() {
    let field = format!("{}R#..../R#..../R#....", ".#..../".repeat(10)).replace('#', "%23");
    let mut tab = Tab::open(&format!("#/chains?puzzle=custom&field={field}&pairs=RR&goal=chain-1&record=1u"));
    tab.tap("Hint");
    assert_matches(tab.status(), "Try red in column 1");
}

#[test]
fn the_maker_opens_with_a_goal_and_shows_the_pairs_on_a_sideways_phone() {
    let mut tab = open_sized(SIDEWAYS, DRAFT);
    tab.taps(&["More", "Make a puzzle"]);
    assert_matches(tab.status(), "Make a chain of at least 2");
    let pair = tab.rect("^Pair 1, lower");
    assert!(pair.h >= 44.0 && pair.bottom() < tab.rect("Check").y);
}

#[test]
fn the_offer_to_undo_leaves_the_pair_in_hand_in_view() {
    for size in [PHONE, SIDEWAYS, SMALL] {
        let mut tab = open_sized(size, "#/chains?puzzle=14");
        tab.keys(&["ArrowDown"]);
        tab.wait(1.0);
        tab.tap("Retry");
        tab.wait(0.5);
        tab.screenshot(&format!("puzzle-again-{}", size.0));
        let well = tab.rect("^Field: ");
        let undo = tab.rect("^Undo: Back at the start");
        assert!(!undo.overlaps(&goraku::ui::Rect { h: well.w / 2.0, ..well }));
    }
}
