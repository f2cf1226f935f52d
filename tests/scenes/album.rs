//! The sticker album, the ladder and the player's own animal.

use crate::support::*;

#[test]
fn the_first_releases_results_are_stickers_with_their_figures_one_tap_deeper() {
    for size in SIZES {
        let mut tab = Tab::open_on(released_storage(""), "#/records", |page| page.size = size);
        tab.wait(1.0);
        tab.screenshot(&format!("album-{}", size.0));
        assert_matches(tab.text(), "Battle 1, First Push, Won");
        assert_lacks(tab.text(), "–");
        tab.tap("Animal Shogi: figures");
        tab.wait(1.0);
        tab.screenshot(&format!("figures-{}", size.0));
        assert_matches(tab.text(), r": \d+–\d+");
        assert_lacks(tab.text(), "(?m): (–|0|)$");
    }
}

#[test]
fn an_empty_album_offers_the_first_sticker_of_each_game() {
    let mut tab = Tab::open("#/records");
    tab.wait(1.0);
    tab.screenshot("album-empty");
    assert_eq!((tab.status().as_str(), tab.all("^Next sticker").len()), ("Your album has 0 stickers.", 5));
    assert!(!tab.has("^.*: figures"));
}

#[test]
fn the_players_animal_is_picked_on_a_ladder_and_kept() {
    for size in SIZES {
        let mut tab = Tab::open_on(released_storage(""), "#/tactics?ladder=1", |page| page.size = size);
        tab.wait(1.0);
        tab.screenshot(&format!("ladder-{}", size.0));
        tab.assert_touchable();
        tab.taps(&["Your animal: Kinako the dog", "Ume the owl"]);
        tab.wait(1.0);
        tab.screenshot(&format!("animals-{}", size.0));
        tab.assert_touchable();
        tab.tap("Done");
        tab.reload();
        assert!(tab.has("Your animal: Ume the owl"));
    }
}

#[test]
fn a_rung_that_was_left_half_played_carries_on() {
    type Play = fn(&mut Tab);
    let ways: [(&str, &str, Play); 4] = [
        ("shogi", "^Pip the", |tab| tab.drag("^c1", "^c2")),
        ("concentration", "^Pip the", |tab| tab.tap("^card 1,")),
        ("chains", "^Fuwa the", |tab| _ = (tab.hold("ArrowDown", true), tab.wait_for("Pair 2"))),
        ("soccer", "^Potsu the", |tab| _ = (tab.keys(&["ArrowUp"]), tab.wait_in_steps(3.0, 0.25))),
    ];
    for (game, rival, play) in ways {
        let mut tab = Tab::open(&format!("#/{game}?ladder=1"));
        tab.tap(rival);
        play(&mut tab);
        let played = tab.page.borrow().address().record.clone();
        tab.go(&format!("#/{game}?ladder=1"));
        tab.tap(rival);
        assert_eq!((&tab.page.borrow().address().record, 1), (&played, tab.my_games().len()), "{game}");
    }
}
