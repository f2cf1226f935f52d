//! The first match, and the ladder of captains.

use goraku::play::saves::Storage;

use super::*;

#[test]
fn the_first_match_waits_for_a_touch_and_then_never_stops() {
    for size in SIZES {
        let mut tab = Tab::open_on(Default::default(), "", |page| page.size = size);
        tab.taps(&["^Soccer", "Skip the drill"]);
        tab.wait(0.7);
        tab.screenshot(&format!("soccer-first-{}", size.0));
        tab.assert_touchable();
        tab.wait_in_steps(20.0, 0.25);
        tab.reload();
        assert!(clock(&tab) == 0 && tab.has("Mochi the hare"));
        tab.hold(if size.0 > size.1 { "ArrowRight" } else { "ArrowUp" }, true);
        tab.wait_in_steps(8.0, 0.25);
        let game = game(&mut tab);
        assert!(game.now() >= 470 && game.difficulty() == goraku::play::Difficulty::Easy, "{}", game.now());
        tab.tap("Ladder");
        tab.wait(1.0);
        tab.screenshot(&format!("soccer-ladder-{}", size.0));
        tab.assert_touchable();
        tab.tap("Cup");
        assert!(tab.has("Start the cup"));
    }
}

#[test]
fn a_rival_is_counted_by_name_and_after_three_losses_goes_easy() {
    let mut tab = Tab::open("#/soccer?rival=8");
    for losses in 1..=3 {
        play_until(&mut tab, u32::MAX);
        tab.wait_in_steps(30.0, 0.25);
        assert_eq!(tab.page.borrow().wake_at, None);
        if losses == 3 {
            look(&mut tab, "lost");
        }
        assert!(tab.has("Highlights"));
        assert_eq!(results(&tab, "Ume"), losses);
        assert_eq!(tab.has("Try again with a handicap"), losses == 3, "{}", tab.text());
        tab.tap(if losses == 3 { "Try again with a handicap" } else { "Try again" });
    }
    play_until(&mut tab, 2);
    assert_eq!(game(&mut tab).difficulty(), goraku::play::Difficulty::Easy);
}

#[test]
fn a_win_at_a_difficulty_beats_its_first_captain() {
    let mut tab = Tab::open("");
    tab.storage.write("soccer.results", r#"{"version":1,"data":[[0,1,0],[1,0,0]]}"#).unwrap();
    tab.tap("^Soccer");
    assert!(
        tab.has("Momo the boar, 1 star") && tab.has("Mochi the hare, not beaten yet") && tab.has("Play: Kon")
    );
}

#[test]
fn the_champion_is_the_last_rung_and_saved_stars_and_results_keep_their_places() {
    let mut tab = Tab::open("");
    tab.storage.write("soccer.ladder", r#"{"version":1,"data":{"owls":2}}"#).unwrap();
    tab.storage.write("soccer.tally", r#"{"version":1,"data":{"games":{"a":[1,[10,"won"]]}}}"#).unwrap();
    tab.tap("^Soccer");
    assert!(tab.has("Ume the owl, 2 stars") && tab.has("Tatsu the dragon, not beaten yet"));
    tab.tap("Play: Tatsu");
    assert_matches(tab.address(), "away=champion");
    play_until(&mut tab, u32::MAX);
    tab.wait_in_steps(2.0, 0.25);
    assert_eq!(game(&mut tab).difficulty(), goraku::play::Difficulty::Hard);
    assert_eq!((results(&tab, "Ume"), results(&tab, "Tatsu")), (1, 1));
}

#[test]
fn closing_the_cup_or_the_options_returns_to_the_ladder() {
    let mut tab = Tab::open("#/soccer?ladder=1");
    for mode in ["Cup", "Options"] {
        tab.taps(&[mode, "Close"]);
        assert_eq!(tab.address(), "#/soccer?ladder=1");
    }
    tab.taps(&["Cup", "Start the cup", "Cup", "Close"]);
    assert_matches(tab.address(), "knockout=1");
}
