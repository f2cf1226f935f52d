//! Playing against the clock, by touch and by keyboard.

use goraku::platform::Phase;
use goraku::ui::{Vec2, vec2};

use super::*;

const KEYBOARD: Size = (568.0, 360.0);

/// Gives the point so many cells right of and below the top left corner of the player's field.
fn cells(tab: &Tab) -> impl Fn(f32, f32) -> Vec2 + use<> {
    let field = tab.rect("^Your field");
    move |right, down| field.point() + vec2(right, down) * field.w / 6.0
}

#[test]
fn a_chain_is_played_by_touch_and_a_pull_neither_drifts_nor_spills_into_the_next_pair() {
    let mut tab = open_sized(SMALL, NEARLY_A_CHAIN);
    tab.tap("Resume");
    tab.wait_for("^Pair 3: red in column 3, blue above");
    let at = cells(&tab);
    tab.tap(at(5.0, 6.0));
    tab.pointer(1, Phase::Down, at(4.0, 4.0));
    for point in [at(2.0, 4.0), at(2.4, 5.0), at(4.5, 7.0)] {
        tab.pointer(1, Phase::Move, point);
    }
    tab.wait_for("^Pair 4");
    assert_matches(own_field(&tab), r"Column 1: blue, red\. Column 2: red, red, blue\.");

    tab.pointer(1, Phase::Move, at(0.5, 7.0));
    tab.pointer(1, Phase::Up, at(0.5, 7.0));
    tab.tap(at(1.0, 6.0));
    tab.wait_for("^Pair 4: blue in column 3, red to its left");
    tab.pointer(1, Phase::Down, at(2.0, 4.0));
    for point in [at(3.0, 4.0), at(3.0, 7.0)] {
        tab.pointer(1, Phase::Move, point);
    }
    tab.pointer(1, Phase::Up, at(3.0, 7.0));
    tab.wait_for(r"^Pair 5.* Score: 3\d\d\. Last chain: 2\.");
}

#[test]
fn a_second_thumb_turns_the_pair_while_the_first_steers_it() {
    let mut tab = open_sized(SMALL, "#/chains?seed=775");
    tab.wait_for("^Pair 1");
    let at = cells(&tab);
    tab.pointer(1, Phase::Down, at(4.0, 4.0));
    tab.pointer(1, Phase::Move, at(3.0, 4.0));
    tab.pointer(2, Phase::Down, at(5.0, 8.0));
    tab.pointer(2, Phase::Up, at(5.0, 8.0));
    tab.wait_for(r"^Pair 1: \w+ in column 2, \w+ to its right");
}

#[test]
fn a_chain_is_played_by_keyboard_and_a_reload_resumes_it_paused() {
    let mut tab = open_sized(KEYBOARD, NEARLY_A_CHAIN);
    tab.keys(&["Escape"]);
    tab.wait_for("^Pair 3");
    tab.keys(&["KeyX", "ArrowLeft", "ArrowLeft"]);
    drop_until(&mut tab, "^Score");
    tab.wait_for("^Pair 4");
    let before = own_field(&tab);

    tab.reload();
    assert_matches(tab.status(), "^Paused");
    tab.tap("Resume");
    tab.wait_for("^Pair 4");
    assert_eq!(own_field(&tab), before);
    tab.keys(&["KeyZ", "ArrowRight"]);
    drop_until(&mut tab, "^Chain of 2!");
    tab.wait_for(r"^Pair 5.* Score: 3\d\d\. Last chain: 2\.");
}

#[test]
fn a_versus_match_is_chosen_from_the_menu_finished_and_tallied() {
    let mut tab = open_sized(SMALL, "");
    tab.taps(&["^Chains", "Ladder", "Options", "Mode: Versus"]);
    tab.wait(0.5);
    tab.assert_touchable();
    for name in ["^Rules", "First to: 1", "Colours: 5", "Field: 6 × 10", "Done", "Play"] {
        tab.tap(name);
    }
    assert_matches(tab.address(), r"seed=\d+&colours=5&rows=10&players=human,cpu1&wins=1$");
    drop_until(&mut tab, r"^\w+ wins! Rounds: 0–1\.");
    tab.taps(&["Result", "Ladder", "Options", "Scores"]);
    assert!(tab.has("Fuwa: 0–1"), "{}", tab.text());
}

#[test]
fn a_high_scores_link_opens_as_a_replay_which_sets_no_score_for_somebody_else() {
    let mut tab = open_sized(SMALL, SHORT_GAME);
    drop_until(&mut tab, "^New high score!");
    let (ending, link) = (tab.status().replace("New high score!", "Game over."), tab.address());
    tab.reload();
    assert_eq!(tab.status(), ending);

    let mut friend = open_sized(SMALL, &link);
    friend.wait_for(r"^Replay\. Pair 2");
    friend.assert_touchable();
    friend.tap("Back 10 seconds");
    assert_eq!(friend.status(), "Replay. Ready.");
    friend.taps(&["Speed: 1×", "Speed: 2×"]);
    friend.wait_for("^Game over");
    assert_eq!(friend.status(), ending);
    assert_eq!(friend.keys_saved("chains.scores"), [""; 0]);
}

#[test]
fn a_key_is_rebound_and_remembered() {
    let mut tab = open_sized(KEYBOARD, "#/chains?seed=775");
    tab.keys(&["Escape"]);
    tab.taps(&["Controls", "Left: ←"]);
    tab.keys(&["KeyJ"]);
    assert!(tab.has("Left: J"));

    tab.reload();
    tab.wait_for("^Pair 1");
    tab.keys(&["ArrowLeft", "KeyJ", "KeyX"]);
    tab.wait_for(r"^Pair 1: \w+ in column 2, \w+ to its right");
}

#[test]
fn two_thumbs_work_the_buttons_at_once_and_a_resize_plays_on_but_a_hidden_page_pauses() {
    let mut tab = open_sized(SMALL, "#/chains?seed=775");
    tab.taps(&["Pause", "Controls", "Touch: Buttons", "Done", "Resume"]);
    tab.assert_touchable();
    tab.wait_for("^Pair 1");
    tab.pointer(1, Phase::Down, "Left");
    tab.pointer(2, Phase::Down, "Turn right");
    tab.wait_for(r"^Pair 1: \w+ in column 1, \w+ to its right");
    tab.pointer(1, Phase::Up, "Left");
    tab.pointer(2, Phase::Up, "Turn right");

    tab.resize((SMALL.0, 520.0));
    assert_matches(tab.status(), "^Pair 1");
    tab.set_hidden(true);
    tab.set_hidden(false);
    assert_matches(tab.status(), "^Paused");
}

#[test]
fn a_turn_just_before_a_pair_appears_turns_it_and_one_just_too_late_for_the_last_does_not() {
    let turns: [fn(&mut Tab); 2] = [|tab| tab.keys(&["KeyX"]), |tab| tab.tap("Turn right")];
    for turn in turns {
        for (delay, is_turned) in [(0.0, false), (0.25, true), (0.42, true)] {
            let mut tab = Tab::open("#/chains?seed=775");
            tab.wait_for("^Pair 1");
            tab.hold("ArrowDown", true);
            while tab.status().starts_with("Pair 1") {
                tab.wait(1.0 / 60.0);
            }
            tab.hold("ArrowDown", false);
            tab.wait(delay);
            assert_lacks(tab.status(), "^Pair");
            turn(&mut tab);
            tab.wait(0.7);
            assert_eq!(!tab.status().contains("above"), is_turned, "{delay}: {}", tab.status());
            drop_until(&mut tab, "^Pair 3");
            let played = own_field(&tab);
            let mut replayed = Tab::open(&tab.link());
            replayed.tap("Resume");
            assert_eq!(own_field(&replayed), played);
        }
    }
}

#[test]
fn two_quick_taps_turn_a_pair_twice() {
    let mut tab = Tab::open("#/chains?seed=775");
    tab.wait_for("^Pair 1");
    tab.double_tap("Turn right", 0.1);
    tab.wait(0.1);
    assert_matches(tab.status(), "below");
}

#[test]
fn a_result_and_a_replay_lead_to_the_games_review_and_back() {
    for link in [SHORT_GAME, "#/chains?seed=1&rows=10&players=human,cpu1&wins=1"] {
        for way in [&["Review"][..], &["Replay", "Review"]] {
            let mut tab = Tab::open(link);
            drop_until(&mut tab, "^(New high score|Fuwa wins)");
            tab.wait(3.0);
            let (game, step) = (tab.address(), tab.page.borrow().index);
            tab.taps(way);
            let shown = tab.page.borrow().links_shown.clone();
            assert!(
                shown.iter().any(|link| link.contains("review=1") && link.contains("moves=")),
                "{shown:?}"
            );
            assert_eq!(tab.page.borrow().index, step + 1);
            tab.back();
            assert_eq!(tab.address(), game);
        }
    }
}
