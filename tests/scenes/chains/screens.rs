//! Every screen at every size. With `SCREENSHOTS` set, these draw their pictures.

use super::*;

fn check(tab: &mut Tab, name: &str) {
    tab.assert_touchable();
    picture(tab, name);
}

fn picture(tab: &mut Tab, name: &str) {
    tab.wait(0.5);
    let width = tab.page.borrow().size.0;
    tab.screenshot(&format!("chains-{name}-{width}"));
}

#[test]
fn every_screen_fits_and_everything_saved_has_a_row_of_its_own() {
    for size in SIZES {
        let mut tab = open_sized(size, "#/chains?options=1");
        tab.wait(0.5);
        check(&mut tab, "start");
        tab.go("#/chains?seed=775&players=human,cpu3&wins=1");
        fire_two_links(&mut tab);
        check(&mut tab, "versus");
        drop_until(&mut tab, "^\\w+ wins");
        tab.wait(3.0);
        check(&mut tab, "result");
        tab.tap("Replay");
        tab.wait(6.0);
        check(&mut tab, "replay");

        tab.go(NEARLY_A_CHAIN);
        tab.wait(0.5);
        check(&mut tab, "pause");
        tab.tap("Resume");
        drop_until(&mut tab, "^Pair 5");
        check(&mut tab, "borrowed");

        tab.go("#/chains?lab=1");
        tab.tap("^column 1, row 1,");
        picture(&mut tab, "lab");
        tab.go("#/chains?puzzle=all");
        picture(&mut tab, "puzzles");
        tab.go("#/daily");
        tab.activate("^Chains");
        check(&mut tab, "daily");
        puzzles::solve(&mut tab);
        check(&mut tab, "solved");

        tab.go("#/games");
        picture(&mut tab, "my-games");
        assert_matches(
            tab.my_games().join("\n"),
            "(?s)Endless.*Lab, 11 blobs.*Solved.*Daily challenge.*Kuri, 0–1",
        );
    }
}
