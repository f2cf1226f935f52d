//! Ice, tides, fire, reinforcements, objectives and the village's shared health.

use goraku::games::tactics::rules::*;

use crate::support::*;

#[test]
fn each_terrain_has_its_cost_for_each_gait() {
    let costs = |gait| Terrain::ALL.map(|terrain| terrain.cost(gait).unwrap_or(0));
    assert_eq!(costs(Gait::Foot), [1, 2, 3, 0, 0, 1, 1, 3, 2, 3]);
    assert_eq!(costs(Gait::Mounted), [1, 3, 5, 0, 0, 1, 1, 5, 3, 5]);
    assert_eq!(costs(Gait::Clockwork), [1, 2, 3, 0, 0, 1, 1, 0, 2, 3]);
    assert_eq!(costs(Gait::Flying), [1; 10]);
}

#[test]
fn what_is_pushed_slides_until_the_ice_ends() {
    assert_eq!(after("..iii.. / soldier a1 / raider b1", "1xb1"), "a1:4 f1:1");
    assert_eq!(after("..iii~. / guard a1 / raider b1", "1xb1"), "a1:5 -");
    assert_eq!(after("..iii / guard a1 / raider b1", "1xb1"), "a1:5 e1:1");
    assert_eq!(after("..iii / guard a1 / kite b1", "1xb1"), "a1:5 c1:1");
}

#[test]
fn the_tide_drowns_toys_before_they_strike_and_spares_animals() {
    let level = "ttu. / soldier a1 / raider b1 left / raider d1 wait";
    let flooded = struck(&format!("tide 1 / {level}"), "");
    assert_eq!((state(&flooded), rows(&flooded)), ("a1:4 - d1:3".into(), "uut.".into()));
    assert_eq!((battle(level).board().next_tide(), rows(&struck(level, ""))), (Some(2), "ttu.".into()));
}

#[test]
fn fire_burns_then_spreads_to_brush_and_leaves_grass() {
    let burnt = struck("bbf.b / soldier c1 / raider b1 wait", "");
    assert_eq!((state(&burnt), rows(&burnt)), ("c1:2 b1:3".into(), "bf..b".into()));
}

#[test]
fn a_reinforcement_shows_a_turn_ahead_and_waits_while_it_is_blocked() {
    let mut battle = battle("...#. / soldier a1 / raider b1 turn 3 / raider e1");
    assert_eq!(battle.arrivals().count(), 0);
    play(&mut battle, "1-b1 end");
    assert_eq!(battle.arrivals().map(|unit| unit.square).collect::<Vec<_>>(), [at("b1")]);
    play(&mut battle, "end");
    assert_eq!(state(&battle), "b1:3 - e1:3");
    play(&mut battle, "1-a1 end");
    assert_eq!(state(&battle), "a1:3 b1:3 e1:3");
    assert!(danger(&battle, None).contains(at("a1")));
}

#[test]
fn a_rout_waits_for_the_reinforcements_which_break_walls_and_drown_in_water() {
    let level = "...~ / engineer b1 / raider c1 wait / raider a1 turn 2";
    assert_eq!(struck(level, "1xc1").outcome(), None);
    assert_eq!(rows(&struck(level, "1xa1")), "r..~");
    assert_eq!(
        struck(&level.replace("b1", "b1 moat"), "1xa1").board().unit(UnitId(2)).status,
        Status::Fallen
    );
}

#[test]
fn a_village_outlives_a_cottage_but_not_its_health() {
    let level = |health| {
        format!("goal defend 1 / village {health} / ... / soldier a1 / ogre b1 right / cottage c1 h2")
    };
    let held = struck(&level(3), "");
    assert_eq!((held.outcome(), held.board().village()), (Some(Outcome::Held), Some(1)));
    assert_eq!(struck(&level(2), "").outcome(), Some(Outcome::Ruined));
}

#[test]
fn when_time_runs_out_the_village_pays_for_what_is_left() {
    let rout = struck("goal rout 1 / village 5 / ..... / soldier a1 / raider d1 / raider e1", "");
    assert_eq!((rout.outcome(), rout.board().village()), (Some(Outcome::Held), Some(3)));
    let escape =
        struck("goal escape 1 / village 5 / ..... / soldier b1 / archer c1 / raider e1 / flag a1", "1-a1");
    assert_eq!((escape.outcome(), escape.board().village()), (Some(Outcome::Escaped), Some(4)));
    let boss = struck("goal rout 1 / village 5 / ..... / soldier a1 / dredger e1 wait", "");
    assert_eq!(boss.outcome(), Some(Outcome::OutOfTime));
}

#[test]
fn each_objective_is_met_or_failed_by_what_it_names() {
    let level = "goal defend 2 / ~...... / soldier c1 / raider b1 wait / ogre f1 s0 right / raider d1 turn 2 / cottage g1 h9";
    for (objective, actions, expected) in [
        ("sink 1", "1xb1", (1, true, false)),
        ("sink 2", "1xb1", (1, false, false)),
        ("defeat 2", "1xb1 end end", (1, false, true)),
        ("hunt", "1xb1", (1, true, false)),
        ("block 1", "1-d1 end", (1, true, false)),
        ("shelter", "1xb1", (1, false, false)),
        ("shelter", "end", (0, false, true)),
        ("unhurt", "1xb1 end 1-b1 end", (1, true, false)),
    ] {
        let mut battle = battle(&format!("{level} / objective {objective}"));
        play(&mut battle, actions);
        let Progress { done, is_met, is_failed } = battle.progress().unwrap();
        assert_eq!((done, is_met, is_failed), expected, "{objective}: {actions}");
    }
}
