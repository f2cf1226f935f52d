//! The school and practice, played by what the status says.

use super::*;

const GTR: &str = "#/chains?practice=1&field=RBY.../RRBY../BBYY..&pairs=GY,GR,RB&seed=1";

/// Steers the pair in hand to where the status advises.
fn steer_as_advised(tab: &mut Tab) {
    if !tab.status().contains("Try ") {
        tab.keys(&["KeyH"]);
        tab.wait_for("Try ");
    }
    let status = tab.status();
    let found = regex(r"Try \w+ in column (\d), \w+ (above|to its right|below|to its left)")
        .captures(&status)
        .unwrap();
    let column: usize = found[1].parse().unwrap();
    let turns =
        ["above", "to its right", "below", "to its left"].iter().position(|side| **side == found[2]).unwrap();
    tab.keys(&vec!["KeyX"; turns]);
    tab.keys(&vec![if column < 3 { "ArrowLeft" } else { "ArrowRight" }; column.abs_diff(3)]);
}

fn follow_advice(tab: &mut Tab) {
    steer_as_advised(tab);
    tab.keys(&["ArrowDown"]);
    tab.wait_for("^[^0-9]");
}

fn follow_to_the_end(tab: &mut Tab) {
    while tab.status().contains("In hand") {
        follow_advice(tab);
    }
    tab.wait_in_steps(2.0, 0.25);
}

fn field(tab: &Tab) -> String {
    tab.node("^Field:").label
}

#[test]
fn a_lesson_is_built_over_its_ghost_and_then_tested_for_stars() {
    let mut tab = Tab::open("#/chains?ladder=1");
    tab.taps(&["School", "Play: Stairs"]);
    assert_eq!(field(&tab), "Field: -");
    assert_matches(tab.status(), "Column 2 wants a colour for link 1");
    follow_to_the_end(&mut tab);
    assert_matches(tab.text(), "You fired 3 links");
    tab.tap("Take the test");
    assert_matches(tab.status(), "^Fire 3 links from stairs");
    assert_lacks(tab.status(), "wants");
    follow_advice(&mut tab);
    let begun = field(&tab);

    tab.tap("School");
    assert!(tab.has("Stairs, not done yet"));
    tab.tap("Play: Stairs");
    assert_eq!(field(&tab), begun);
    follow_to_the_end(&mut tab);
    assert_matches(tab.text(), "1 of 3 stars");
    tab.tap("Next");
    assert_matches(tab.status(), "Slip one link");
    tab.back();
    assert!(tab.has("Stairs, 1 star") && tab.has("Play: Sandwich"));
    assert_matches(tab.records(), "Lessons passed\\W+1 / 9");
}

#[test]
fn a_test_earns_three_stars_unaided_two_after_an_undo_and_none_from_a_link() {
    let mut advised = Tab::open("#/chains?lesson=gtr&test=1&seed=4");
    follow_to_the_end(&mut advised);
    let moves = link_key(&mut advised, "moves").unwrap();
    for (undoes, stars) in [(false, "GTR, 3 stars"), (true, "GTR, 2 stars")] {
        let mut tab = Tab::open("#/chains?lesson=gtr&test=1&seed=4");
        if undoes {
            tab.keys(&["ArrowDown", "KeyU"]);
            tab.reload();
        }
        for played in moves.split(',') {
            let (column, turns) =
                (usize::from(played.as_bytes()[0] - b'0'), "urdl".find(&played[1..]).unwrap());
            tab.keys(&vec!["KeyX"; turns]);
            tab.keys(&vec![if column < 3 { "ArrowLeft" } else { "ArrowRight" }; column.abs_diff(3)]);
            tab.keys(&["ArrowDown"]);
        }
        assert!(tab.second_tab("#/chains?school=1").has(stars));
    }
    let mut copied = Tab::open(&advised.link());
    assert_matches(copied.text(), "earns no stars");
    copied.keys(&["Escape"]);
    copied.keys(&["KeyU"; 40]);
    copied.keys(&["KeyY"; 40]);
    assert!(copied.second_tab("#/chains?school=1").has("GTR, not done yet"));
}

#[test]
fn a_pair_that_spoils_the_shape_is_undone_with_one_tap() {
    let mut tab = Tab::open("#/chains?lesson=tail&seed=1");
    while tab.status().contains("In hand") {
        tab.keys(&["ArrowDown"]);
    }
    tab.wait(1.0);
    assert_matches(tab.status(), "^That pair spoils the shape");
    tab.screenshot("school-spoilt");
    tab.reload();
    tab.activate("Undo");
    follow_to_the_end(&mut tab);
    assert_matches(tab.text(), "You fired 5 links");
}

#[test]
fn a_lesson_warns_before_a_steered_pair_spoils_the_shape() {
    let mut tab = Tab::open("#/chains?lesson=stairs&seed=1&moves=4u,2u");
    assert_lacks(tab.status(), "Not there");
    tab.keys(&["ArrowRight"]);
    assert_matches(tab.status(), "Not there");
}

#[test]
fn the_meter_marks_the_trigger_and_warns_before_and_after_a_pair_breaks_the_chain() {
    let mut tab = Tab::open(GTR);
    assert_matches(tab.text(), "Longest chain in the field: 3 links");
    assert_matches(tab.status(), "Trigger: 1 red in column 1");
    tab.keys(&["ArrowLeft", "ArrowLeft"]);
    assert_matches(tab.status(), "That would cut your chain from 3 links to 0");
    tab.keys(&["ArrowDown"]);
    assert_matches(tab.status(), "That cut your chain from 3 links to 0");
    tab.tap("Undo");
    assert_matches(tab.text(), "Longest chain in the field: 3 links");
    tab.tap("Redo");
    assert_eq!(link_key(&mut tab, "moves").unwrap(), "1u");
}

#[test]
fn practice_is_returned_to_and_starts_again_with_the_same_pairs_or_new_ones() {
    let mut tab = Tab::open("#/chains?ladder=1");
    tab.taps(&["School", "Practice"]);
    let (first, seed) = (tab.status(), link_key(&mut tab, "seed"));
    tab.keys(&["ArrowDown", "ArrowLeft", "ArrowDown"]);
    let built = field(&tab);
    tab.reload();
    tab.back();
    tab.tap("Practice");
    assert_eq!(field(&tab), built);
    assert_eq!(field(&tab.second_tab("#/chains?practice=1")), built);

    tab.tap("Same pairs");
    assert!(tab.status().ends_with(&first));
    tab.keys(&["ArrowDown"]);
    tab.double_tap("New pairs", 0.1);
    assert_eq!(field(&tab), "Field: -");
    assert_ne!(link_key(&mut tab, "seed"), seed);
    assert_matches(tab.my_games().join("\n"), "(?s)Practice, 1 pair.*Practice, 2 pairs");
}

#[test]
fn advice_keeps_to_the_chosen_form_and_stays_while_it_is_followed() {
    let mut tab = Tab::open("#/chains?practice=1&seed=3");
    tab.taps(&["More", "Advice: Sandwich"]);
    tab.wait_for("This builds toward a sandwich. Try .* Then .* Then ");
    follow_advice(&mut tab);
    assert_matches(tab.status(), "Try .* Then ");
    tab.reload();
    tab.tap("Advice");
    tab.wait_for("a sandwich");
}

#[test]
fn whatever_a_screen_cannot_use_is_remarked_on() {
    for (keys, remark) in [
        ("lesson=gtr&colours=5", "no use for the link's “colours”"),
        ("lab=1&ghost=1a", "no use for the link's “ghost”"),
        ("seed=1&at=3", "no use for the link's “at”"),
        ("school=1&field=RR....&moves=1u", "no use for the link's “field, moves”"),
        ("puzzle=3&review=1", "no use for the link's “review”"),
        ("practice=1&field=RRRR..", "nothing floats or pops"),
    ] {
        let mut tab = Tab::open("");
        tab.tap("Open a link");
        tab.fill("Link", &format!("#/chains?{keys}"));
        tab.tap("Open");
        assert_matches(tab.text(), remark);
    }
}

#[test]
fn a_position_from_the_review_is_tried_afresh_each_time() {
    let mut tab = Tab::open(GTR);
    tab.keys(&["ArrowDown"]);
    assert_eq!(field(&tab.second_tab(GTR)), "Field: RBY.../RRBY../BBYY..");
}

#[test]
fn steering_away_from_advice_brings_the_warning_back() {
    let mut tab = Tab::open(GTR);
    tab.tap("Advice");
    tab.wait_for("Try ");
    tab.keys(&["ArrowLeft", "ArrowLeft"]);
    assert_matches(tab.status(), "Careful.*Try ");
}

#[test]
fn the_handling_is_set_from_practice() {
    let mut tab = Tab::open("#/chains?practice=1&seed=1");
    tab.taps(&["More", "Handling", "Drag sensitivity: 200%", "Done"]);
    swipe(&mut tab, &[(0.5, 0.0), (1.1, 0.0)]);
    assert_matches(tab.status(), r"In hand: \w+ in column 5");
}

#[test]
fn every_screen_of_the_school_fits() {
    for size in SIZES {
        let mut tab = open_sized(size, "#/chains?ladder=1");
        let check = |tab: &mut Tab, name: &str| {
            tab.wait(0.8);
            tab.assert_touchable();
            tab.screenshot(&format!("school-{name}-{}", size.0));
        };
        check(&mut tab, "home");
        tab.tap("School");
        check(&mut tab, "list");
        tab.go("#/chains?lesson=stairs&seed=2");
        check(&mut tab, "first");
        follow_to_the_end(&mut tab);
        check(&mut tab, "built");
        for (lesson, pairs) in [("floor", 7), ("dig", 7), ("counter", 10)] {
            tab.go(&format!("#/chains?lesson={lesson}&seed=2"));
            (0..pairs).for_each(|_| follow_advice(&mut tab));
            check(&mut tab, lesson);
        }
        tab.go("#/chains?lesson=cancel&test=1&seed=1");
        (0..4).for_each(|_| follow_advice(&mut tab));
        check(&mut tab, "test");
        follow_to_the_end(&mut tab);
        check(&mut tab, "passed");
        tab.go(GTR);
        tab.keys(&["ArrowLeft", "ArrowLeft"]);
        check(&mut tab, "warning");
        tab.go("#/chains?practice=1&seed=5");
        steer_as_advised(&mut tab);
        check(&mut tab, "advice");
    }
}
