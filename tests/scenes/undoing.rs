//! Whatever throws play away can be taken back at once.

use crate::support::games::{CHAINS, CONCENTRATION, SHOGI, SOCCER, Sample, TACTICS};
use crate::support::*;

const OFFER: &str = "^Undo: ";

fn playing(sample: &Sample) -> Tab {
    let mut tab = Tab::open("");
    tab.play_into(sample);
    tab
}

/// Presses some buttons that give up what is on screen, and then the notice's Undo, which must bring it back.
#[track_caller]
fn assert_undone(mut tab: Tab, buttons: &[&str]) -> Tab {
    let (link, steps) = (tab.link(), tab.page.borrow().history.len());
    tab.taps(buttons);
    tab.wait(0.5);
    assert_ne!(tab.link(), link, "{buttons:?}: {}", tab.text());
    tab.tap(OFFER);
    assert_eq!((tab.link(), tab.page.borrow().history.len()), (link.clone(), steps), "{buttons:?}");
    assert!(!tab.has(OFFER));
    tab.reload();
    assert_eq!(tab.link(), link, "{buttons:?}");
    tab
}

fn after(link: &str, taps: &[&str]) -> Tab {
    let mut tab = Tab::open(link);
    for name in taps {
        tab.tap(name);
        tab.wait(2.0);
    }
    tab
}

#[test]
fn a_new_game_can_be_undone_in_every_game() {
    let ways: [(&Sample, &[&str]); 7] = [
        (&SHOGI, &["More", "New game", "Play"]),
        (&CONCENTRATION, &["New game", "Play"]),
        (&CHAINS, &["Restart"]),
        (&CHAINS, &["New game", "Play"]),
        (&SOCCER, &["More", "Teams", "Kick off"]),
        (&SOCCER, &["Cup", "Start the cup"]),
        (&TACTICS, &["Retry"]),
    ];
    for (sample, buttons) in ways {
        let mut tab = assert_undone(playing(sample), buttons);
        tab.unpause();
        assert_matches(tab.text(), sample.kept);
    }
}

#[test]
fn a_rematch_a_resignation_and_another_skirmish_can_be_undone() {
    assert_undone(playing(&SHOGI), &["More", "Resign", "Resign"]);
    let mut resigned = playing(&SHOGI);
    resigned.resign();
    assert_undone(resigned, &["Close", "Rematch"]);

    let mut lost = Tab::open("#/tactics?seed=7&difficulty=hard");
    lost.wait_for("^Turn 1");
    while lost.has("End turn") && !lost.status().contains("Defeat.") {
        lost.tap("End turn");
        lost.wait_in_steps(15.0, 0.25);
    }
    assert_undone(lost, &["Another"]);
}

#[test]
fn a_puzzle_started_again_and_new_work_in_an_editor_can_be_undone() {
    assert_undone(after("#/chains?puzzle=30", &["Drop"]), &["Retry"]);
    assert_undone(after("#/chains?lab=1", &["^column 1, row 12"]), &["More", "New field"]);
    assert_undone(after("#/tactics?mode=editor", &["^Paint water", "^a9,"]), &["More", "New level"]);
    assert_undone(after("#/tactics?mode=training", &["^Paint water", "^a1,"]), &["Reset"]);
}

#[test]
fn the_tools_own_undo_takes_back_a_retry_after_the_notice_has_gone() {
    for mut tab in [playing(&TACTICS), after("#/chains?puzzle=30", &["Drop"])] {
        let link = tab.link();
        tab.tap("Retry");
        tab.wait(30.0);
        assert!(!tab.has(OFFER));
        tab.tap("Undo");
        assert_eq!(tab.link(), link);
    }
}

#[test]
fn undoing_a_retry_brings_back_the_cost_of_a_hint() {
    let mut tab = after("#/tactics?level=1", &["Hint", "End turn"]);
    tab.wait(10.0);
    tab.tap("Retry");
    assert_lacks(tab.text(), "no par medal");
    tab.keys(&["Control+KeyZ"]);
    assert_matches(tab.text(), "Turn 2.*no par medal");
}

#[test]
fn the_offer_goes_when_play_goes_on_and_is_not_made_for_an_untouched_game() {
    let mut tab = playing(&CONCENTRATION);
    tab.taps(&["New game", "Play"]);
    for size in [PHONE, SIDEWAYS, SMALL] {
        tab.resize(size);
        tab.wait(0.7);
        tab.screenshot(&format!("undo-offer-{}", size.0));
    }
    assert!(tab.has(OFFER));
    tab.tap("^card 52,");
    assert!(!tab.has(OFFER));

    let mut tab = Tab::open(CONCENTRATION.link);
    tab.taps(&["New game", "Play"]);
    assert!(!tab.has(OFFER));
}

#[test]
fn a_game_that_storage_has_refused_comes_back_too() {
    let mut tab = Tab::open("");
    tab.storage.limit(Some(0));
    tab.play_into(&SHOGI);
    tab.wait(30.0);
    assert_undone(tab, &["More", "New game", "Play"]);
}
