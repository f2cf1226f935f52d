//! What the screen says is coming: the cost of a turn, the enemies' numbers, and a battle that is lost.

use super::*;

fn look(tab: &mut Tab, name: &str) {
    for size in [PHONE, SIDEWAYS, SMALL] {
        tab.resize(size);
        tab.wait(1.0);
        tab.screenshot(&format!("tactics-{name}-{}", size.0));
    }
}

/// Whether the panel that gives the cost of ending the turn is green, as it is for good news.
fn is_cost_green(tab: &mut Tab) -> bool {
    let (panel, picture) = (tab.rect("^If you end now"), tab.paint());
    let [red, green, ..] =
        picture.pixels[panel.center().y as usize * picture.width as usize + panel.x as usize + 3];
    green > red
}

#[test]
fn a_last_turn_that_wins_shows_who_falls_or_is_left_behind() {
    let defence =
        "#/tactics?map=goal_defend_1/..../..../..../archer_a1_health_1/soldier_a3/cottage_d3/raider_b1_left";
    let mut tab = Tab::open(defence);
    assert!(tab.has("If you end now: Archer falls. The village is safe."), "{}", tab.text());
    look(&mut tab, "falls");
    assert!(!is_cost_green(&mut tab));
    tap_squares(&mut tab, "a1 a2 a2");
    tab.wait(1.0);
    assert!(is_cost_green(&mut tab));

    let mut tab = Tab::open(
        "#/tactics?map=goal_escape_1/..../..../..../flag_a1/soldier_a2/archer_d3/raider_d1_wait&moves=1-a1",
    );
    assert!(tab.has("If you end now: Archer is left behind. You got away."), "{}", tab.text());
    look(&mut tab, "left");
    assert!(!is_cost_green(&mut tab));
}

#[test]
fn an_enemy_keeps_its_number_when_another_falls() {
    let mut tab = Tab::open(POND);
    tap_squares(&mut tab, "d1 c2 b2 b2");
    assert_matches(name_of(&tab, "b4"), "slinger 2");
    assert!(tab.has("Enemy: slinger 2"));
    look(&mut tab, "numbers");
}

#[test]
fn from_a_lost_position_the_hint_sends_the_player_back_to_where_there_is_a_win() {
    let mut tab = Tab::open("#/tactics?seed=147309&difficulty=hard");
    tab.wait_for("^Turn 1");
    end_turn(&mut tab);
    tab.tap("Hint");
    tab.wait_for(r"No win found from here\. Press Undo to go back, or Retry\.");
    assert_lacks(tab.text(), "tap to confirm|no par medal");
    look(&mut tab, "lost");
    tab.tap("Hint");
    assert_matches(tab.status(), r"the best try\..*(takes|falls|Stop here|pushed)");
    look(&mut tab, "best-try");
    tab.tap("Undo");
    follow_hints(&mut tab);
}

#[test]
fn a_defeat_can_be_undone_from_its_result() {
    let mut tab = Tab::open("#/tactics?map=goal_rout_1/..x./soldier_a1/raider_d1");
    end_turn(&mut tab);
    assert_matches(tab.status(), r"^Defeat\.");
    look(&mut tab, "defeat");
    tab.tap("Undo");
    assert_matches(tab.status(), "^Turn 1");
}
