//! Every screen is found as it was left, however it was left.

use super::*;

type Play = fn(&mut Tab);

/// A link to each screen, and something to do there.
const SCREENS: [(&str, Play); 5] = [
    ("#/shogi?opponent=2", |tab| play(tab, "c1c2")),
    ("#/shogi?puzzle=1", |tab| play(tab, FIRST_SOLUTION[0])),
    ("#/shogi?puzzle=1&win=5", |tab| {
        tab.tap("Hint");
        follow(tab, "Hint");
    }),
    ("#/shogi?moves=c1c2,a4a3,b2b3&review=1", |tab| tab.tap("Next")),
    (EDITOR, |tab| play(tab, "c1a3")),
];

fn assert_each_screen_survives(leave_and_return: Play) {
    for (link, act) in SCREENS {
        let mut tab = Tab::open("#/");
        tab.go(link);
        tab.wait(2.0);
        let start = pieces(&tab);
        act(&mut tab);
        tab.wait(2.0);
        let (left, rows) = (pieces(&tab), tab.my_games());
        assert_ne!(left, start, "{link}");
        leave_and_return(&mut tab);
        tab.wait(2.0);
        assert_eq!((pieces(&tab), tab.my_games()), (left, rows), "{link}");
    }
}

#[test]
fn each_screen_survives_a_reload() {
    assert_each_screen_survives(Tab::reload);
}

#[test]
fn each_screen_survives_back_and_forward() {
    assert_each_screen_survives(|tab| {
        tab.back();
        tab.forward();
    });
}

#[test]
fn each_screen_opens_as_it_stands_in_a_second_tab() {
    assert_each_screen_survives(|tab| {
        let link = tab.link();
        *tab = tab.second_tab(&link);
    });
}

#[test]
fn a_puzzle_survives_a_reload_with_storage_full() {
    let mut tab = Tab::open("#/shogi?puzzle=1");
    tab.storage.limit(Some(0));
    play(&mut tab, FIRST_SOLUTION[0]);
    tab.reload();
    assert_matches(tab.status(), "win in 1");
}

#[test]
fn options_remember_their_choices_and_close_to_the_ladder() {
    let mut tab = Tab::open(HOME);
    tab.taps(&["Options", "Level: 3", "You move: Second", "Play"]);
    assert_eq!(tab.address(), "#/shogi?v=1&opponent=3&side=second");
    tab.back();
    tab.tap("Options");
    assert_matches(tab.text(), "(?s)Level: 3 ✓.*You move: Second ✓");
    tab.tap("Close");
    assert_eq!(tab.address(), HOME);
}
