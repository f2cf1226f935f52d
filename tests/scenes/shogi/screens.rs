//! Each screen at each size.

use super::*;

#[test]
fn every_screen_fits_every_size() {
    let mut tab = Tab::open_with(released_storage("shogi."), "#/");
    let screens: [(&str, &str, &[&str]); 10] = [
        ("start", HOME, &["Options", "Opponent: Computer"]),
        ("series", "#/shogi", &["Puzzles"]),
        ("game", "#/shogi?opponent=2&coach=1&moves=b2b3,c4b3", &[]),
        ("result", "#/shogi?opponent=1&moves=b2b3,a4a3,b3b4", &[]),
        ("review", "#/shogi?moves=b2b3,a4a3,b3b4&review=0", &[]),
        ("puzzle", "#/shogi?puzzle=2&win=5", &["Hint"]),
        ("daily", "#/daily", &["^Animal Shogi"]),
        ("solved", "#/games", &["^Animal Shogi: Puzzle 1,"]),
        ("editor", EDITOR, &["^b2,", "box"]),
        ("paste", EDITOR, &["More", "Paste or copy"]),
    ];
    for (name, link, buttons) in screens {
        tab.go(link);
        for button in buttons {
            tab.wait(1.0);
            tab.activate(button);
        }
        for size in SIZES {
            tab.resize(size);
            tab.wait(1.0);
            tab.screenshot(&format!("shogi-{name}-{}", size.0));
            tab.assert_touchable();
        }
    }
    tab.go("#/games");
    for size in SIZES {
        tab.resize(size);
        tab.wait(1.0);
        tab.screenshot(&format!("shogi-rows-{}", size.0));
    }
    assert_matches(tab.text(), r"Animal Shogi: Win in 5, no\. 2, 0 of 5 moves");
}

#[test]
fn the_review_and_the_sheets_fit_every_size_in_both_languages() {
    const GAME: &str = "#/shogi?opponent=human&moves=b2b3,c4b3,C@a2,b4c3,a2a3,C@b2,a3a4,b2b1";
    const LOSS: &str = "#/shogi?opponent=perfect&moves=b1c2,a4a3,c2b3,b4b3&review=0";
    let more = ["More", "その他"];
    let screens: [(&str, &str, &[[&str; 2]]); 7] = [
        ("start", HOME, &[["Options", "くわしく"]]),
        ("defence", LOSS, &[]),
        ("export", LOSS, &[more, ["Export", "棋譜を出力"]]),
        ("result", GAME, &[]),
        ("resign", "#/shogi?opponent=human&moves=b2b3", &[more, ["Resign", "投了"]]),
        ("paste", EDITOR, &[more, ["Paste or copy", "貼り付け・コピー"]]),
        ("moves", GAME.trim_end_matches(",b2b1"), &[["Moves", "棋譜"]]),
    ];
    for (language, locale) in ["en", "ja"].into_iter().enumerate() {
        for (name, link, buttons) in screens {
            let mut tab = Tab::open_on(Default::default(), link, |page| page.device.locale = locale.into());
            for button in buttons {
                tab.wait(1.0);
                tab.activate(button[language]);
            }
            for size in SIZES.into_iter().chain([(568.0, 320.0)]) {
                tab.resize(size);
                tab.wait(1.0);
                tab.screenshot(&format!("shogi-{locale}-{name}-{}", size.0));
                if SIZES.contains(&size) {
                    tab.assert_touchable();
                } else if name == "defence" {
                    assert!(tab.rect("^.*(Better|おすすめ)").h >= 36.0);
                }
            }
        }
    }
}

#[test]
fn the_ladder_s_screens_fit_every_size_in_both_languages() {
    const EXPOSED: &str = "#/shogi?rival=1&moves=c1c2,b3b2,b1b2,c4b3";
    // Each screen is reached by taps on the squares with these English and Japanese names.
    let screens: [(&str, &str, &[[&str; 2]]); 12] = [
        ("home", HOME, &[]),
        ("lesson", "#/shogi?lesson=1", &[]),
        ("escape", "#/shogi?lesson=11", &[]),
        ("ready", "#/shogi?lesson=15", &[["^hand", "^持ち駒"], ["^b3", "^B2"]]),
        ("match", "#/shogi?rival=8", &[]),
        ("hand", "#/shogi?rival=8&fen=1l1/3/3/1L1[GGCCEE] w", &[]),
        ("fatal", EXPOSED, &[["^b2", "^B3"]]),
        ("held", EXPOSED, &[["^b2", "^B3"], ["^a2", "^A3"]]),
        ("coach", "#/shogi?rival=1&moves=c1c2,b3b2,b1b2,c4b3&coach=1&plain=1", &[["^b2", "^B3"]]),
        ("plain", "#/shogi?rival=2&moves=b1c2,a4a3,c2b3,b4b3&review=0&plain=1", &[]),
        ("send", "#/shogi?opponent=post&moves=c1c2", &[["^a4", "^A1"], ["^a3", "^A2"]]),
        ("more", EXPOSED, &[["More", "その他"]]),
    ];
    for (language, locale) in ["en", "ja"].into_iter().enumerate() {
        for (name, link, buttons) in screens {
            let mut tab = Tab::open_on(Default::default(), link, |page| {
                (page.device.locale, page.device.dark) = (locale.into(), locale == "ja");
            });
            buttons.iter().for_each(|button| tab.tap(button[language]));
            for size in SIZES {
                tab.resize(size);
                tab.wait(0.6);
                tab.screenshot(&format!("ladder-{locale}-{name}-{}", size.0));
                tab.assert_touchable();
            }
        }
    }
}
