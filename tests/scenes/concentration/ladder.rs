//! The first minute, the home screen and the rivals.

use super::*;

pub const PIP: &str = "#/concentration?deck=pictures&cards=12&players=human,duck";

#[test]
fn a_first_visit_plays_pip_at_once_and_a_win_leads_up_the_ladder() {
    for size in SIZES {
        let mut tab = open_sized(size, "#/");
        tab.tap("^Concentration");
        tab.wait(0.9);
        tab.screenshot(&format!("concentration-first-{}", size.0));
        tab.assert_touchable();
        assert_eq!(cards(&tab), ["face down"; 12]);
        assert_matches(tab.text(), "(?s)Your turn.*Pip: 0 pairs");
        take_every_pair(&mut tab);
        tab.wait(1.5);
        tab.screenshot(&format!("concentration-won-{}", size.0));
        tab.reload();
        assert_matches(tab.text(), "(?s)You win! 6–0.*3 of 3 stars");
        tab.double_tap("Next", 0.1);
        assert_eq!(cards(&tab), ["face down"; 16]);
        tab.tap("Ladder");
        tab.wait(1.0);
        tab.screenshot(&format!("concentration-home-{}", size.0));
        tab.assert_touchable();
        assert!(tab.has("Pip the duckling, 3 stars") && tab.has("Play: Fuwa"));
        assert_matches(tab.records(), "Pip: 1–0");
    }
}

#[test]
fn the_classic_game_is_two_taps_from_the_menu_on_any_visit() {
    let mut tab = Tab::open("#/");
    for screen in ["Pip: 0 pairs", "Play: Pip"] {
        tab.tap("^Concentration");
        assert_matches(tab.text(), screen);
        tab.tap("52 cards");
        assert_matches(tab.status(), "^52 cards left");
        by_touch(&mut tab, 1);
        tab.go("#/");
    }
}

#[test]
fn the_bare_link_opens_the_first_rung_only_until_something_is_played() {
    let mut tab = Tab::open("#/concentration");
    by_touch(&mut tab, 1);
    let mut home = tab.second_tab("#/concentration");
    for (mode, shown) in
        [("Pictures", "Par for this deal"), ("Two players", "Player 2: 0"), ("Together", "Team: 0")]
    {
        home.tap(mode);
        assert_matches(home.text(), shown);
        home.back();
        home.reload();
    }
    assert!(home.has("Play: Pip"));
}

#[test]
fn a_win_against_a_released_level_is_a_star_on_its_rivals_rung() {
    let mut tab = Tab::open("#/concentration?cards=12&players=human,cpu3");
    take_every_pair(&mut tab);
    assert_matches(tab.text(), "(?s)1 of 3 stars.*Win on the ladder");
    assert_matches(tab.text_at("#/concentration?ladder=1"), "Kon the fox, 1 star");
    assert_matches(&tab.my_games()[0], "^Concentration: Kon, ");
}

#[test]
fn three_losses_running_offer_a_third_flip() {
    let mut tab = Tab::open("#/concentration?deck=pictures&cards=12&players=human,cpu4");
    for losses in 1..=3 {
        let deal = deal(&mut tab);
        while !tab.status().contains("Clear!") {
            let in_play = numbers(&tab, |state| state != "matched");
            let last = *in_play.last().unwrap();
            let miss =
                in_play.iter().find(|&&number| deal[number - 1] != deal[last - 1]).unwrap_or(&in_play[0]);
            tab.wait(0.6);
            tab.tap(vec2(195.0, 56.0));
            [last, *miss].into_iter().for_each(|number| by_touch(&mut tab, number));
            tab.wait_for("Your turn|Clear!");
        }
        tab.wait(1.5);
        assert_eq!(tab.has("Try with a third flip"), losses == 3);
        if losses < 3 {
            tab.tap("Try again");
        }
    }
    tab.screenshot("concentration-lost");
    tab.tap("Try with a third flip");
    assert_matches(tab.link(), "players=human,cpu4&third=1$");
}

#[test]
fn par_and_the_best_show_during_solo_play() {
    for size in SIZES {
        let mut tab =
            Tab::open_on(released_storage("concentration.best"), SHORT_DEAL, |page| page.size = size);
        by_touch(&mut tab, 1);
        tab.wait(0.9);
        tab.screenshot(&format!("concentration-solo-{}", size.0));
        assert_matches(tab.text(), r"Par for this deal: \d+ turns\nBest: 9 turns");
    }
    open_sized(SMALL, DEAL).assert_touchable();
}

#[test]
fn a_match_in_japanese_and_the_dark_comes_to_rest() {
    for (name, keys) in [
        ("home", "ladder=1"),
        ("match", "deck=pictures&cards=12&players=human,duck"),
        ("peek", "players=human,cat,human&peek=3"),
    ] {
        let mut tab = Tab::open_on(Default::default(), &format!("#/concentration?{keys}"), |page| {
            (page.device.locale, page.device.dark) = ("ja".into(), true)
        });
        tab.wait(12.0);
        tab.screenshot(&format!("concentration-dark-{name}"));
        // The frame that has just been drawn may have begun a blink.
        tab.wait(0.5);
        assert_eq!(tab.page.borrow().wake_at, None, "{name}");
    }
}

#[test]
fn every_kind_of_table_fits_every_screen_and_names_its_rivals() {
    let tables = [
        (
            "edges",
            "deck=pictures&cards=24&players=human,crane&moves=1,3,6,7,9,10,12,15,21,23",
            "Yuki to play",
        ),
        (
            "team",
            "deck=pictures&cards=16&players=human,human,human,hare&together=1&third=1&moves=1,3,2,4",
            "Team: 1 pair",
        ),
        ("four", "cards=24&players=human,cpu1,human,cpu1&moves=1,2", r"Player 2 \(Fuwa\) to play"),
        ("peek", "cards=24&players=2&peek=2", "A peek for Player 2"),
    ];
    for ((name, keys, shown), size) in tables.into_iter().flat_map(|table| SIZES.map(|size| (table, size))) {
        let mut tab = open_sized(size, &format!("#/concentration?seed=7&{keys}"));
        tab.wait(1.0);
        tab.screenshot(&format!("concentration-{name}-{}", size.0));
        tab.assert_touchable();
        assert_matches(tab.text(), shown);
        assert_lacks(tab.text(), "Level|omputer");
    }
}
