use goraku::play::Day;
use goraku::play::saves::Memory;

use crate::support::*;

fn time(date: &str, hours: f64) -> f64 {
    f64::from(Day::read(date).unwrap().0) * DAY + hours * 3600.0
}

fn set_clock(tab: &mut Tab, date: &str, hours: f64) {
    let now = tab.page.borrow().now + tab.page.borrow().calendar_shift;
    tab.skip(time(date, hours) - now);
}

fn open_at(date: &str, hours: f64, link: &str) -> Tab {
    Tab::open_on(Memory::default(), link, |page| (page.now, page.size) = (time(date, hours), SMALL))
}

/// Places the pair in hand of a Chains puzzle where the hint says.
fn follow_hint(tab: &mut Tab) {
    tab.wait_for("In hand");
    tab.tap("Hint");
    for _ in 0..12 {
        let (status, pattern) = (tab.status(), regex(r"in column (\d), \w+ ([^.]+)"));
        let places: Vec<[&str; 2]> = pattern.captures_iter(&status).map(|found| found.extract().1).collect();
        let [[column, side], [wanted_column, wanted_side]] = places[..] else { panic!("{status}") };
        match () {
            () if side != wanted_side => tab.tap("Turn right"),
            () if column != wanted_column => tab.tap(if column < wanted_column { "Right" } else { "Left" }),
            () => break,
        }
    }
    tab.tap("Drop");
    tab.wait_in_steps(10.0, 0.25);
}

#[test]
fn a_challenge_begun_before_midnight_counts_for_its_day_and_the_streak_survives_a_clock_set_back() {
    let mut tab = open_at("2027-03-01", 23.0, "#/shogi?opponent=human&moves=c1c2");
    tab.tap("Menu");
    tab.assert_touchable();
    tab.tap("Daily challenge: 0 of 4 done");
    assert_matches(tab.status(), "1 March");
    tab.assert_touchable();
    tab.tap("^Chains");
    let first = tab.address();
    follow_hint(&mut tab);
    tab.back();
    tab.tap("^Chains: Carry on");

    set_clock(&mut tab, "2027-03-02", 0.2);
    tab.reload();
    follow_hint(&mut tab);
    tab.tap("Daily challenge");
    assert_matches(tab.status(), "^2 March: 0 of 4 done, 1-day streak");
    tab.tap("^Chains");
    assert_ne!(tab.address(), first);
    (0..2).for_each(|_| follow_hint(&mut tab));
    tab.tap("Daily challenge");
    assert!(tab.has("Chains: 1 of 3 stars"));

    tab.tap("Share result");
    let result = tab.node("Result").value;
    assert_eq!(result, format!("Goraku, 2 March: Chains ★☆☆, 2-day streak. {ORIGIN}#/daily"));
    tab.tap("Copy");
    assert_matches(tab.status(), "Copied");
    assert_eq!(tab.page.borrow().clipboard, result);

    set_clock(&mut tab, "2027-03-01", 12.0);
    tab.tap("Close");
    assert_matches(tab.status(), "1 March: 1 of 4 done, 2-day streak");
    // Left alone, the page turns over by itself.
    set_clock(&mut tab, "2027-03-03", 23.999);
    tab.wait(10.0);
    assert_eq!(tab.status(), "4 March: 0 of 4 done.");
}

#[test]
fn every_challenge_says_that_it_is_the_daily() {
    for game in ["Animal Shogi", "Concentration", "Chains", "Tactics"] {
        let mut tab = open_at("2027-03-01", 23.97, "#/daily");
        tab.tap(&format!("^{game}"));
        tab.wait(1.0);
        assert!(tab.has("Daily challenge"), "{game}");
        tab.screenshot(&format!("daily-{game}"));
        set_clock(&mut tab, "2027-03-02", 0.03);
        tab.reload();
        tab.wait(1.0);
        assert!(tab.has("Daily challenge"), "{game}, after midnight");
    }
}

#[test]
fn the_date_alone_makes_the_deal_and_only_the_player_who_clears_it_earns_its_stars() {
    let mut tab = open_at("2027-03-02", 22.0, "#/daily");
    tab.tap("^Concentration");
    assert_eq!(tab.address(), "#/concentration?v=1&seed=1734663257&cards=36");
    set_clock(&mut tab, "2027-03-03", 1.0);
    tab.back();
    let mut watching = tab.second_tab("#/daily");
    tab.tap("^Concentration");
    crate::concentration::play_out(&mut tab);
    let won = tab.address();
    tab.tap("Daily challenge");
    watching.hear_other_tabs();
    for tab in [&tab, &watching] {
        assert!(tab.has("^Concentration: [23] of 3 stars"), "{}", tab.text());
    }
    assert_matches(tab.text_at("#/records"), "Longest streak: 1");

    // Somebody who is sent the finished game has yet to win it.
    let mut friend = open_at("2027-03-03", 2.0, &won);
    friend.reload();
    assert_matches(friend.text_at("#/daily"), "^3 March: 0 of");

    // So has somebody who is sent all but its last flip, even after a reload.
    let (nearly, last) = won.rsplit_once(',').unwrap();
    let mut friend = open_at("2027-03-03", 2.0, nearly);
    friend.go("#/daily");
    friend.tap("^Concentration");
    assert_lacks(friend.link(), "moves=");
    friend.go(nearly);
    friend.reload();
    friend.tap(&format!("^card {last},"));
    assert_matches(friend.status(), "Clear!");
    assert_matches(friend.text_at("#/daily"), "^3 March: 0 of");
}
