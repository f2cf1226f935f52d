//! The expedition's enemies and bosses.

use goraku::games::tactics::ai::end_turn;
use goraku::games::tactics::rules::*;

use crate::support::*;

#[test]
fn each_toy_strikes_in_its_own_way() {
    for (level, expected) in [
        ("...... / soldier a1 / magnet f1 left", "e1:3 f1:3"),
        ("..~... / soldier a1 / magnet f1 left", "- f1:3"),
        ("..... / soldier b1 / archer d1 / spinner c1 up", "a1:3 e1:1 c1:3"),
        (".... / soldier a1 / soldier b1 / soldier c1 / lancer d1 left", "a1:4 b1:2 c1:2 d1:3"),
        (".#. / soldier a1 / lancer c1 left", "a1:4 c1:3"),
        ("..... / soldier a1 / slinger d1 left / drummer e1", "a1:2 d1:2 e1:2"),
    ] {
        assert_eq!(state(&struck(level, "")), expected, "{level}");
    }
    let stoked = struck(".... / soldier a1 / stoker d1 left 3", "");
    assert_eq!((state(&stoked), rows(&stoked)), ("a1:3 d1:2".into(), "f...".into()));
}

#[test]
fn a_kite_crosses_walls_and_hovers_over_water() {
    assert_eq!(end_turn(&battle(".~#r. / soldier a1 / kite e1 wait")).to_string(), "end/b1l");
    assert_eq!(end_turn(&battle(".#.. / soldier a1 / kite d1 wait")).to_string(), "end/c1");
    assert_eq!(after("..~ / rider a1 / kite b1 h5", "1xb1"), "a1:3 c1:3");
}

#[test]
fn every_enemy_but_the_drummer_finds_an_attack() {
    for kind in Kind::TOYS.into_iter().chain(Kind::BOSSES) {
        let mut battle = battle(&format!("..... / ..... / soldier a1 / {} c2 wait", kind.name()));
        play(&mut battle, "end");
        assert_eq!(danger(&battle, None).contains(at("a1")), kind != Kind::Drummer, "{kind:?}");
    }
}

#[test]
fn blows_bumps_and_water_do_nothing_to_a_boss() {
    for boss in Kind::BOSSES {
        assert_eq!(after(&format!(".. / soldier a1 / {} b1", boss.name()), "1xb1"), "a1:4 b1:3");
        assert_eq!(after(&format!("~.. / wrestler b1 / {} c1", boss.name()), "1xc1"), "b1:4 a1:3");
    }
}

#[test]
fn the_snowplough_is_hurt_by_running_into_a_wall_or_a_toy() {
    let crashed = struck("#.... / soldier e1 / snowplough d1 left", "");
    assert_eq!((state(&crashed), rows(&crashed)), ("e1:4 b1:2".into(), "r....".into()));
    assert_eq!(
        state(&struck("..... / soldier e1 / snowplough d1 left / ogre a1 wait", "")),
        "e1:4 b1:2 a1:3"
    );
    assert_eq!(state(&struck("..... / soldier e1 / snowplough d1 left", "")), "e1:4 a1:3");
}

#[test]
fn the_dredger_digs_water_and_is_hurt_by_each_toy_that_drowns() {
    assert_eq!(after("..~. / soldier a1 / raider b1 / dredger d1", "1xb1"), "a1:4 - d1:2");
    assert_eq!(rows(&struck(".... / soldier a1 / dredger d1 left 2", "")), ".~..");
}

#[test]
fn the_furnace_is_smothered_by_three_blocked_sides_and_its_fall_wins() {
    let open = struck("..... / ..... / soldier b1 / furnace c1 left / raider e2 wait", "");
    assert_eq!((state(&open), rows(&open)), ("b1:3 c1:3 e2:3".into(), "ff... / .....".into()));
    let level = "..... / ..#.. / soldier b1 / furnace c1 left / raider e2 wait";
    assert_eq!(state(&struck(level, "")), "b1:4 c1:2 e2:3");
    assert_eq!(struck(&level.replace("left", "h1"), "").outcome(), Some(Outcome::Toppled));
}
