//! The ladder of rivals: stars, Next, and handicaps.

use super::*;

/// Wins by the moves that a hint would give, without asking for one.
fn win(tab: &mut Tab) {
    use goraku::games::shogi::ai::{Level, Search};
    use goraku::games::shogi::rules::{Origin, Shogi};
    use goraku::play::{Record, Thinker};
    loop {
        tab.wait_for("Your|win|Catch");
        let record = Record::<Shogi>::from_link(&tab.link().parse().unwrap()).unwrap();
        if record.state().ending().is_some() {
            assert_matches(tab.status(), "You win!");
            return tab.wait(1.5);
        }
        let best = Search::new(record.state(), Level::ALL[3], 0).finish();
        let from = match best.origin() {
            Origin::Board(from) => square(&from.to_string()),
            Origin::Hand(kind) => format!("^hand, first player's {}", kind.name()),
        };
        tab.drag(&from, &square(&best.to().to_string()));
    }
}

#[test]
fn a_win_earns_stars_and_next_climbs_the_ladder() {
    let mut tab = Tab::open(HOME);
    tab.tap("Pip the duckling, not beaten yet");
    assert!(tab.has("Second player: Pip"));
    win(&mut tab);
    assert_matches(tab.text(), "3 of 3 stars");
    tab.screenshot("shogi-won");
    tab.double_tap("Next", 0.15);
    assert_eq!(key(&mut tab, "rival").as_deref(), Some("2"));
    tab.tap("Ladder");
    assert!(tab.has("Pip the duckling, 3 stars") && tab.has("Play: Fuwa"));
    assert_matches(tab.records(), "Pip: 1–0");
}

#[test]
fn advice_costs_two_stars_and_taking_back_costs_one_even_through_a_reload() {
    for (buttons, expected) in [
        (&["Hint"][..], "(?s)1 of 3 stars.*no hint or coach"),
        (&["Coach", "Coach"], "(?s)1 of 3 stars.*no hint or coach"),
        (&["Undo"], "(?s)2 of 3 stars.*take no move back"),
    ] {
        let mut tab = Tab::open("#/shogi?rival=1");
        play(&mut tab, "c1c2");
        tab.wait_for("Your");
        tab.taps(buttons);
        tab.wait(2.0);
        tab.reload();
        win(&mut tab);
        assert_matches(tab.text(), expected);
    }
}

#[test]
fn three_losses_running_offer_a_handicap_whose_win_earns_one_star_and_no_result() {
    const OFFER: &str = "Take away Fuwa's elephant";
    let mut tab = Tab::open("#/shogi?rival=2");
    for loss in 1..=3 {
        play(&mut tab, "c1c2");
        tab.wait_for("Your");
        tab.resign();
        assert_eq!(tab.has(OFFER), loss == 3);
        tab.wait(10.0);
        tab.screenshot("shogi-lost");
        tab.tap(if loss == 3 { OFFER } else { "Try again" });
    }
    assert!(tab.has("c4, empty"));
    assert_lacks(tab.text(), "won't count");
    win(&mut tab);
    assert_matches(tab.text(), "(?s)1 of 3 stars.*no handicap");
    assert_matches(tab.text_at(HOME), "Fuwa the lamb, 1 star");
    assert_matches(tab.records(), "Fuwa: 0–3");
}

#[test]
fn options_start_any_rival_with_a_handicap_and_back_returns_to_the_ladder() {
    let mut tab = Tab::open(HOME);
    tab.taps(&["Options", "Level: 1", "Stronger rival", "You move: Second"]);
    tab.taps(&["Handicap: without elephant, giraffe", "Play"]);
    assert!(tab.has("First player: Potsu") && tab.has("a1, empty") && tab.has("c1, empty"));
    tab.back();
    assert_matches(tab.status(), "^Next: ");
}

#[test]
fn a_game_from_a_link_earns_no_stars() {
    let mut tab = Tab::open("#/shogi?rival=1&moves=b2b3,a4a3");
    play(&mut tab, "b3b4");
    tab.wait(1.5);
    assert_lacks(tab.text(), "of 3 stars");
    assert_matches(tab.text_at(HOME), "Pip the duckling, not beaten yet");
}

#[test]
fn the_tools_that_are_out_of_view_are_under_more() {
    let mut tab = Tab::open("#/shogi?rival=1&moves=c1c2,a4a3");
    assert!(!tab.has("Redo") && !tab.has("Share") && !tab.has("Moves"));
    tab.taps(&["Undo", "More", "Redo", "More", "Moves", "Back", "Close", "More"]);
    assert_matches(tab.shared("Share"), "rival=1&side=first&moves=c1c2,a4a3$");
}
