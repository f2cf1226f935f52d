//! The expedition's animals, and every upgrade.

use goraku::games::tactics::rules::*;

use crate::support::*;

fn targets(level: &str) -> String {
    let battle = battle(level);
    let squares = battle.board().targets(UnitId(0), battle.board().unit(UnitId(0)).square);
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_angler_reels_in_the_first_unit_of_a_line() {
    assert_eq!(after("..... / angler a1 / raider e1", "1xe1"), "a1:3 b1:2");
    assert_eq!(after("..~.. / angler a1 / raider e1", "1xe1"), "a1:3 -");
    assert_eq!(after("..... / angler a1 / ogre e1", "1xe1"), "a1:3 e1:4");
    assert_eq!(after("..... / angler a1 / archer d1 / raider e1", "1xd1"), "a1:3 b1:2 e1:3");
    assert_eq!(targets("...#..... / angler e1 / raider a1 / raider g1 / raider i1"), "g1");
    assert_eq!(targets("...... / angler a1 / raider f1"), "");
}

#[test]
fn the_trickster_swaps_with_anything_but_a_cottage() {
    assert_eq!(after(".#~. / trickster a1 / ogre d1", "1xd1"), "d1:3 a1:4");
    assert_eq!(after("u... / trickster a1 / raider d1", "1xd1"), "d1:3 -");
    assert_eq!(targets("..... / trickster a1 / cottage b1 / archer c1 / raider e1"), "c1");
}

#[test]
fn the_leaper_pushes_away_what_stands_round_its_landing() {
    assert_eq!(after(".#.... / leaper a1 / archer c1 / raider e1", "1xd1"), "d1:3 c1:1 f1:2");
    assert_eq!(targets("...~.. / leaper a1 / raider c1"), "");
}

#[test]
fn the_guard_s_shield_stops_one_blow_but_not_its_push() {
    let level = "....... / guard a1 / soldier d1 / raider e1 left / slinger g1 wait";
    assert_eq!(state(&struck(level, "1xd1")), "a1:5 c1:4 e1:3 g1:2");
    let twice = "...... / guard a1 / cottage c1 / kite d1 left / mortar f1 left 3";
    assert_eq!(state(&struck(twice, "1xc1")), "a1:5 c1:1 d1:2 f1:2");
    assert_eq!(after("... / guard a1 / raider b1", "1xb1"), "a1:5 c1:2");
    assert_eq!(targets("... / guard a1 / raider c1"), "");
}

#[test]
fn the_wrestler_throws_to_the_square_behind_it() {
    assert_eq!(after("... / wrestler b1 / ogre c1", "1xc1"), "b1:4 a1:3");
    assert_eq!(after("~.. / wrestler b1 / ogre c1", "1xc1"), "b1:4 -");
    assert_eq!(after(".... / wrestler b1 / archer c1 / raider d1", "1xc1"), "b1:4 a1:2 d1:3");
    assert_eq!(targets("#.. / wrestler b1 / raider c1"), "");
}

#[test]
fn upgrades_change_what_an_act_does() {
    for (level, actions, expected) in [
        (
            "... / ... / ... / soldier a2 sweep / raider b2 / raider b1 / archer b3",
            "1xb2",
            "a2:4 c2:1 c1:1 c3:2",
        ),
        (".sr... / soldier a1 dash / raider e1", "1xe1", "d1:4 f1:1"),
        ("..... / ..... / ..... / archer c1 gust / raider b3 / raider d3", "1xc3", "c1:2 a3:3 e3:3"),
        ("....... / rider d1 kick / raider e1 / raider c1", "1xe1", "d1:3 g1:2 a1:2"),
        ("...... / rider a1 bowl / raider b1 / raider d1", "1xb1", "a1:3 c1:1 f1:2"),
        (".#.. / engineer a1 pole / raider c1", "1xc1", "a1:3 d1:3"),
        ("....... / angler d1 twin / raider g1 / raider a1", "1xg1", "d1:3 e1:2 c1:2"),
        (".... / leaper a1 pond / raider b1", "1xc1", "c1:3 -"),
        ("..... / guard c1 spin / raider b1 / raider d1", "1xd1", "c1:5 a1:2 e1:2"),
        ("..... / wrestler d1 quake / raider e1 / raider b1", "1xe1", "d1:4 c1:1 a1:3"),
        ("... / wrestler b1 slam / ogre c1 / raider a1", "1xc1", "b1:4 c1:1 a1:1"),
        (".#r~. / archer a1 balloon / raider e1", "1-d1", "d1:2 e1:3"),
    ] {
        assert_eq!(after(level, actions), expected, "{level}");
    }
    let mut moat = battle("... / engineer a1 moat / raider c1");
    play(&mut moat, "1xb1");
    assert_eq!(rows(&moat), ".~.");
}

#[test]
fn upgrades_change_what_the_end_of_the_turn_does() {
    for (level, actions, expected) in [
        (".... / archer a1 flame / ogre c1 wait", "1xc1", "a1:2 c1:2"),
        ("... / trickster a1 foxfire / ogre c1 wait", "1xc1", "c1:3 a1:2"),
        ("... / angler a1 tangle / raider c1 left", "1xc1", "a1:3 b1:2"),
        ("... / trickster b1 muddle / raider c1 right / cottage a1", "1xc1", "c1:3 b1:2 a1:1"),
        ("..... / leaper a1 trample / raider b1 right / cottage c1", "1xd1", "d1:3 b1:3 c1:3"),
        (
            ".... / guard c1 canopy / raider a1 right / cottage b1 / ogre d1 wait",
            "1xd1",
            "c1:5 a1:3 b1:3 d1:4",
        ),
        ("~.. / soldier b1 anchor / raider c1 left", "", "b1:2 c1:3"),
        ("... / soldier b1 thorns / raider c1 left", "", "a1:2 c1:1"),
        (".. / soldier a1 parasol / ogre b1 left", "1xb1", "a1:4 b1:3"),
        ("... / soldier a1 parasol / ogre c1 left", "1-b1 1xc1", "b1:1 c1:3"),
    ] {
        assert_eq!(state(&struck(level, actions)), expected, "{level}");
    }
}

#[test]
fn an_upgrade_is_refused_on_a_unit_that_it_does_not_suit() {
    for line in ["archer a1 dash", "ogre a1 thorns"] {
        assert!(Level::draft(&format!("..\n{line}")).unwrap_err().to_string().contains("does not belong"));
    }
}
