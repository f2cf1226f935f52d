//! Each screen at each size.

use super::*;

#[test]
fn every_screen_fits_every_size() {
    let mut tab = Tab::open_with(released_storage("shogi."), "#/");
    let screens: [(&str, &str, &[&str]); 10] = [
        ("start", "#/shogi", &["Opponent: Computer"]),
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
