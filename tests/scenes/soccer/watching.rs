//! Watching, joining, sharing and returning.

use goraku::platform::Phase;
use goraku::ui::vec2;

use super::*;

#[test]
fn a_goal_is_announced_and_replayed_and_a_reload_resumes_the_match() {
    let mut tab = Tab::open(MISMATCH);
    for size in SIZES {
        tab.resize(size);
        tab.assert_touchable();
    }
    tab.taps(&["Speed: 1×", "Speed: 2×"]);
    while !tab.has("Skip the replay") {
        tab.wait_in_steps(0.1, 0.1);
    }
    tab.tap("Pause");
    assert_matches(tab.status(), r"^Paused\. Goal! .* (1, \D+ 0|0, \D+ 1)\.$");
    let before = (clock(&tab), score(&tab));
    assert!(before.0 > 0);

    tab.reload();
    assert_matches(tab.status(), "^Paused");
    assert_eq!((clock(&tab), score(&tab)), before);
    tab.tap("Resume");
    tab.wait_in_steps(5.0, 0.25);
    assert!(clock(&tab) > before.0);
    assert_eq!(tab.my_games(), [""; 0]);
}

#[test]
fn a_drag_takes_over_a_side_and_the_computer_takes_it_back() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    assert_lacks(tab.status(), "You are playing");
    tab.pointer(1, Phase::Down, vec2(160.0, 380.0));
    tab.pointer(1, Phase::Move, vec2(160.0, 330.0));
    assert_matches(tab.status(), "You are playing for Plum Owls.");
    tab.pointer(1, Phase::Up, vec2(160.0, 330.0));
    watch_until(&mut tab, 6);
    assert_lacks(tab.status(), "You are playing");

    tab.taps(&["Join", "Play as: Bees", "Play"]);
    assert_matches(tab.status(), "You are playing for Honey Bees.");
    tab.set_hidden(true);
    tab.set_hidden(false);
    assert_matches(tab.status(), "^Paused");
    assert_matches(tab.text_at("#/"), r"Continue.*Owls v Bees, \d–\d, 0:06");
}

#[test]
fn with_the_ball_a_tap_passes_and_a_flick_shoots() {
    let at = vec2(160.0, 380.0);
    let strokes: [fn(&mut Tab); 2] =
        [|tab| tab.tap(vec2(100.0, 380.0)), |tab| tab.drag(vec2(160.0, 380.0), vec2(160.0, 280.0))];
    for (seed, (stroke, expected)) in strokes.into_iter().zip([(1, 0), (0, 1)]).enumerate() {
        let mut tab = Tab::open(&format!("#/soccer?seed={seed}&home=foxes&away=whales"));
        tab.pointer(1, Phase::Down, at);
        tab.wait(0.6);
        tab.pointer(1, Phase::Cancel, at);
        stroke(&mut tab);
        tab.wait(0.1);
        let game = game(&mut tab);
        assert_eq!((game.stats()[0].passes, game.shots().len()), expected);
    }
}

#[test]
fn a_match_starts_at_once_and_teams_can_be_chosen() {
    let mut tab = Tab::open("#/soccer");
    assert_matches(tab.address(), r"^#/soccer\?v=1&seed=\d+&home=[a-z]+&away=[a-z]+$");
    tab.taps(&["More", "Teams", "Home: Rain Frogs", "Away: Moon Hares", "Kick off"]);
    assert_matches(tab.address(), "home=frogs&away=hares");
}

#[test]
fn matches_that_follow_one_another_share_a_step_of_the_history_and_keep_the_speed() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["Speed: 1×", "Speed: 2×"]);
    let opened = tab.address();
    watch_until(&mut tab, 170);
    assert_eq!(tab.address(), opened);
    watch_to_the_end(&mut tab);
    tab.wait_for("Welcome");
    assert_matches(tab.address(), r"^#/soccer\?v=1&seed=\d+&home=[a-z]+&away=[a-z]+$");
    assert_ne!(tab.address(), opened);
    assert!(tab.has("Speed: 4×"));
    assert_eq!((tab.page.borrow().history.len(), tab.keys_saved("soccer.").len()), (1, 0));
}

#[test]
fn share_gives_the_match_as_it_stands_and_says_that_it_will_not_count() {
    let mut tab = Tab::open(MISMATCH);
    tab.wait_for("Goal!");
    tab.tap("More");
    let link = tab.shared("Share");
    let mut friend = Tab::open(&format!("{link})."));
    assert_eq!((clock(&friend), score(&friend)), (clock(&tab), score(&tab)));
    friend.keys(&["ArrowUp"]);
    friend.wait(0.1);
    assert_matches(friend.text(), "won't count: moves came from a link");
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    let mut tab = Tab::open(MISMATCH);
    tab.wait(1.0);
    let link = tab.link();
    for (link, message) in [
        ("#/soccer?home=dragons", "Unknown style or team “dragons”.*balanced.*foxes"),
        (&link[..link.len() - 40], "state is cut short"),
        (&link.replace("seed=7", "seed=8"), "from another match"),
    ] {
        let tab = Tab::open(link);
        assert_matches(tab.status(), message);
        assert_eq!(tab.address(), "#/");
    }
}

#[test]
fn a_double_tap_skips_a_replay_and_does_not_join_the_match() {
    for gap in [0.06, 0.25, 0.5] {
        let mut tab = Tab::open(MISMATCH);
        while !tab.has("Skip the replay") {
            tab.wait_in_steps(0.1, 0.1);
        }
        tab.double_tap("Skip the replay", gap);
        tab.wait(0.5);
        assert!(!tab.has("Skip the replay"));
        assert_lacks(tab.status(), "You are playing");
    }
}

#[test]
fn a_thumb_that_lifts_can_tap_a_pass_at_once() {
    let (mut tab, at) = (Tab::open("#/soccer?seed=0&home=foxes&away=whales"), vec2(160.0, 380.0));
    tab.pointer(1, Phase::Down, at);
    tab.wait(0.6);
    tab.pointer(1, Phase::Cancel, at);
    tab.tap_blindly(at);
    tab.wait(0.1);
    assert_eq!(game(&mut tab).stats()[0].passes, 1);
}
