//! The opening peek, the third flip, and playing together.

use super::ladder::PIP;
use super::*;

#[test]
fn options_give_each_person_their_own_handicaps_and_remember_them() {
    for size in SIZES {
        let mut tab = open_sized(size, "#/concentration?ladder=1");
        let mut page = |name: &str, taps: &[&str]| {
            tab.taps(taps);
            tab.wait(0.4);
            tab.screenshot(&format!("concentration-options-{name}-{}", size.0));
            tab.assert_touchable();
        };
        page("table", &["Options", "Deck: Pictures", "Players: 3"]);
        page("seat", &["Player 2: Nori", "Mochi"]);
        page(
            "handicaps",
            &["Done", "Handicaps", "Opening peek: Player 3", "Third flip: Player 1", "Together: On"],
        );
        tab.taps(&["Done", "Play"]);
        assert_matches(tab.link(), "deck=pictures&players=human,hare,human&peek=3&third=1&together=1$");
        tab.taps(&["More", "New game", "Players: 2", "Play"]);
        assert_matches(tab.link(), "players=human,hare&third=1$");
    }
}

#[test]
fn a_peek_shows_every_card_once_however_the_game_is_opened_again() {
    let link = format!("{PIP}&seed=7&peek=1");
    let mut tab = Tab::open(&link);
    let mut earlier = tab.second_tab(&link);
    by_touch(&mut tab, 1);
    assert_eq!(showing(&tab), [0; 0]);
    tab.double_tap("Peek", 0.1);
    tab.wait(1.0);
    tab.screenshot("concentration-peeking");
    assert_eq!(showing(&tab).len(), 12);
    earlier.hear_other_tabs();
    assert!(!earlier.has("Peek"));
    let mut reloaded = tab.duplicate();
    reloaded.reload();
    tab.wait(4.0);
    for mut tab in [tab.second_tab(&link), reloaded, tab] {
        assert!(showing(&tab).is_empty() && !tab.has("Peek"));
        assert_lacks(tab.text(), "won't count");
        by_touch(&mut tab, 1);
        assert_eq!(showing(&tab), [1]);
    }
}

#[test]
fn a_deal_that_was_peeked_at_counts_only_in_that_game_and_for_one_star() {
    let mut tab = Tab::open(&format!("{PIP}&seed=7&peek=1"));
    tab.tap("Peek");
    assert_matches(
        tab.text_at(SHORT_DEAL.replace("12", "12&deck=pictures").as_str()),
        "you have seen this deal",
    );
    tab.wait(5.0);
    take_every_pair(&mut tab);
    assert_matches(tab.text(), "(?s)1 of 3 stars.*no handicap");
}

#[test]
fn a_rival_waits_for_the_peek() {
    let mut tab = Tab::open("#/concentration?seed=7&cards=12&players=duck,human&peek=2");
    tab.wait(10.0);
    tab.tap("Peek");
    tab.wait(4.0);
    assert_lacks(tab.link(), "moves");
    tab.wait_for("^Card");
}

#[test]
fn a_third_flip_is_announced_and_alone_sets_no_best() {
    let mut tab = Tab::open(&format!("{SHORT_DEAL}&third=1"));
    assert_matches(tab.text(), "handicap sets no best");
    let deal = deal(&mut tab);
    let [other, mate] =
        [false, true].map(|is_mate| (2..=12).find(|n| (deal[n - 1] == deal[0]) == is_mate).unwrap());
    [1, other].into_iter().for_each(|number| by_touch(&mut tab, number));
    tab.reload();
    assert_matches(tab.status(), r"Flip a third card\. 12 cards left, 0 turns");
    by_touch(&mut tab, mate);
    assert_matches(tab.status(), r"^(Card \d+ is the [^.]+\. ){3}A pair! 10 cards left, 1 turn");
    take_every_pair(&mut tab);
    assert_matches(tab.text(), "(?s)Clear!.*handicap sets no best");
    assert!(tab.keys_saved("concentration.best").is_empty());
}

#[test]
fn a_team_wins_one_star_and_goes_on_together() {
    let mut tab = Tab::open("#/concentration?ladder=1");
    tab.tap("Together");
    take_every_pair(&mut tab);
    assert_matches(tab.text(), "(?s)You all win!.*1 of 3 stars");
    assert_matches(&tab.my_games()[0], "Together against Pip");
    tab.tap("Next");
    assert_matches(tab.link(), "players=human,human,cpu1&together=1$");
}
