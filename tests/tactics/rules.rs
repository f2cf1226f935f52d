//! Attacks, pushes, turns and goals, each on the smallest board that shows it.

use goraku::games::tactics::ai::read_action;
use goraku::games::tactics::rules::*;

use crate::support::*;

fn struck(level: &str) -> String {
    state(&battle(level).forecast_strikes().after)
}

fn outcome(level: &str, actions: &str) -> Option<Outcome> {
    let mut battle = battle(level);
    play(&mut battle, actions);
    battle.outcome()
}

fn listed(squares: Squares) -> String {
    squares.iter().map(|square| square.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_blow_hurts_then_pushes_then_fells() {
    let mut battle = battle(".... / soldier a1 / raider b1 / slinger c1");
    let events = play(&mut battle, "1xb1");
    let (raider, slinger) = (UnitId(1), UnitId(2));
    assert!(matches!(events[0], Event::Attacked { unit: UnitId(0), strike } if strike.hits() == [at("b1")]));
    assert_eq!(
        events[1..],
        [
            Event::Hurt { unit: raider, at: at("b1"), damage: 2, health: 1 },
            Event::Bumped { unit: raider, at: at("b1"), toward: Direction::Right, other: Some(slinger) },
            Event::Hurt { unit: raider, at: at("b1"), damage: 1, health: 0 },
            Event::Hurt { unit: slinger, at: at("c1"), damage: 1, health: 1 },
            Event::Fell { unit: raider, at: at("b1") },
        ]
    );
}

#[test]
fn a_push_ends_on_ground_against_a_wall_or_in_water() {
    for (map, raider) in [("..r", "c1:7"), ("..#", "b1:6"), ("..", "b1:6"), ("..~", "-")] {
        assert_eq!(
            after(&format!("{map} / soldier a1 / raider b1 health 9"), "1xb1"),
            format!("a1:4 {raider}")
        );
    }
}

#[test]
fn a_lance_pushes_two_squares_and_never_across_water() {
    for (map, raider) in [(".....", "d1:2"), ("...#.", "c1:1"), ("...~.", "-"), ("..~..", "-")] {
        assert_eq!(after(&format!("{map} / rider a1 / raider b1"), "1xb1"), format!("a1:3 {raider}"));
    }
}

#[test]
fn an_arrow_flies_over_anything_from_two_to_four_squares() {
    let level = "..#.... / archer a1 / raider b1 / raider e1 / raider g1 / cottage d1";
    assert_eq!(battle(level).board().targets(UnitId(0), at("a1")), [at("e1")]);
    assert_eq!(after(level, "1xe1"), "a1:2 b1:3 f1:2 g1:3 d1:3");
}

#[test]
fn an_engineer_reshapes_empty_ground_and_shoves_units() {
    for (before, made) in [('.', '#'), ('s', '#'), ('r', '.'), ('#', '.'), ('~', 's')] {
        let mut battle = battle(&format!(".{before}. / engineer a1 / raider c1"));
        play(&mut battle, "1xb1");
        assert_eq!(battle.board().map().get(at("b1")).symbol(), made);
    }
    assert_eq!(after(".... / engineer a1 / archer b1 / raider d1", "1xb1"), "a1:3 c1:2 d1:3");
    let by_flag = battle("goal escape / .... / engineer a1 / flag b1 / raider d1");
    assert_eq!(by_flag.board().targets(UnitId(0), at("a1")), []);
}

#[test]
fn a_stone_crosses_water_and_hits_the_first_thing() {
    assert_eq!(struck(".~... / slinger a1 right / raider c1 wait / soldier e1"), "a1:2 c1:2 e1:4");
    assert_eq!(struck(".#. / slinger a1 right / soldier c1"), "a1:2 c1:4");
    assert_eq!(listed(danger(&battle(".~... / slinger a1 right / soldier d1"), None)), "b1 c1 d1");
}

#[test]
fn an_intent_moves_with_its_enemy() {
    let mut battle =
        battle(".#. / ... / ... / ... / mortar a2 right 2 / cottage c2 / archer a4 / slinger c1 wait");
    assert_eq!(listed(danger(&battle, None)), "c2");
    play(&mut battle, "3xa2");
    assert_eq!(listed(danger(&battle, Some(UnitId(0)))), "c1");
    assert_eq!(state(&battle.forecast_strikes().after), "a1:1 c2:3 a4:2 -");
}

#[test]
fn an_attack_off_the_map_hits_nothing() {
    for enemy in ["mortar b1 right 5", "ram b1 right", "slinger b1 up", "ogre b1 down", "raider b1 up"] {
        let battle = battle(&format!(".. / soldier a1 / {enemy}"));
        let strike = battle.board().intended_strike(UnitId(1)).unwrap();
        assert_eq!((strike.to, strike.hits()), (at("b1"), &[][..]), "{enemy}");
        assert_eq!(state(&battle.forecast_strikes().after), state(&battle));
    }
}

#[test]
fn a_ram_runs_until_it_hits_drowns_or_meets_the_edge() {
    assert_eq!(struck("..... / ram a1 right / soldier d1"), "c1:3 e1:2");
    assert_eq!(struck("..~.. / ram a1 right / soldier d1"), "- d1:4");
    assert_eq!(struck(".... / ram b1 right / soldier a1"), "d1:3 a1:4");
    let after = battle("..#. / ram a1 right / soldier d1").forecast_strikes().after;
    assert_eq!((state(&after), after.board().map().to_string()), ("b1:3 d1:4".into(), "..r.\n".into()));
}

#[test]
fn an_ogre_sweeps_three_squares_and_cannot_be_pushed() {
    let level = "... / ... / ogre b1 down / soldier b2 / raider a2 wait / soldier c1";
    assert_eq!(struck(level), "b1:5 b2:1 - c1:4");
    assert_eq!(after("..~ / soldier a1 / ogre b1", "1xb1"), "a1:4 b1:3");
}

#[test]
fn a_bomber_bursts_where_it_falls_and_sets_off_others_unless_it_drowns() {
    let level = "..... / ..... / soldier a1 / bomber b1 wait / bomber d2 wait / raider e1";
    assert_eq!(after(level, "1xb1"), "a1:4 - - e1:1");
    assert_eq!(after("..~. / soldier a1 / bomber b1 / raider d1", "1xb1"), "a1:4 - d1:3");
    assert_eq!(struck("... / ... / bomber b1 down / soldier a2 / raider c1 wait"), "- a2:2 c1:1");
}

#[test]
fn enemies_strike_in_order_and_danger_knows_it() {
    let (mortar, slinger) = ("mortar a1 right 2", "slinger c1 right");
    let level = |first, second| format!("..... / soldier e1 / {first} / {second}");
    assert_eq!(struck(&level(mortar, slinger)), "e1:4 a1:2 -");
    assert_eq!(struck(&level(slinger, mortar)), "e1:3 - a1:2");
    assert_eq!(listed(danger(&battle(&level(mortar, slinger)), None)), "c1");
    assert_eq!(listed(danger(&battle(&level(slinger, mortar)), None)), "c1 d1 e1");
}

#[test]
fn threat_is_what_an_enemy_could_strike_after_walking() {
    assert_eq!(
        listed(battle("....... / raider a1 steps 2 / soldier g1").board().threat(UnitId(0))),
        "a1 b1 c1 d1"
    );
}

#[test]
fn a_unit_moves_once_and_then_acts_once() {
    let mut battle = battle("...... / soldier a1 / ogre c1");
    let refusal = |battle: &Battle, text| {
        battle.forecast(&[read_action(battle, text).unwrap()]).unwrap_err().to_string()
    };
    assert_eq!(refusal(&battle, "1-d1"), "The soldier cannot move to d1.");
    assert_eq!(refusal(&battle, "1xc1"), "The soldier cannot aim there.");
    assert_eq!([refusal(&battle, "2-d1"), refusal(&battle, "99-d1")], ["That is not one of your units."; 2]);
    play(&mut battle, "1-b1");
    assert_eq!(
        (refusal(&battle, "1-a1").as_str(), battle.unused().count()),
        ("That unit has already moved.", 1)
    );
    play(&mut battle, "1xc1");
    assert_eq!(refusal(&battle, "1xc1"), "That unit has finished its turn.");
    assert_eq!(battle.unused().count(), 0);
    assert_eq!(refusal(&battle, "end/c1/d1"), "It must give 1 enemy move.");
    assert_eq!(refusal(&battle, "end/a1"), "The ogre cannot move to a1.");
    assert_eq!(refusal(&battle, "end/c1l3"), "The ogre cannot aim there.");
    play(&mut battle, "end/e1r");
    assert_eq!((battle.turn(), state(&battle).as_str()), (2, "b1:4 e1:3"));
}

#[test]
fn each_goal_is_won_and_lost() {
    let apart = "...#. / soldier a1 / raider e1";
    assert_eq!(outcome("..~ / soldier a1 / raider b1", "1xb1"), Some(Outcome::Routed));
    assert_eq!(outcome("~.. / soldier b1 / raider c1", "end"), Some(Outcome::Defeated));
    assert_eq!(outcome(&format!("goal rout 2 / {apart}"), "end"), None);
    assert_eq!(outcome(&format!("goal rout 2 / {apart}"), "end end"), Some(Outcome::OutOfTime));
    assert_eq!(outcome(&format!("goal defend 2 / {apart} / cottage b1"), "end end"), Some(Outcome::Held));
    assert_eq!(
        outcome("goal defend 1 / ... / soldier a1 / cottage b1 / ogre c1", "end"),
        Some(Outcome::Razed)
    );
    let escape = format!("goal escape 1 / {apart} / archer b1 / flag c1");
    assert_eq!(outcome(&escape, "end"), Some(Outcome::OutOfTime));
    assert_eq!(outcome(&escape, "1-c1 3-c1"), Some(Outcome::Escaped));
}

#[test]
fn a_loss_outweighs_a_win_in_the_same_blow() {
    assert_eq!(outcome("... / soldier a1 / raider b1 / cottage c1 health 1", "1xb1"), Some(Outcome::Razed));
    assert_eq!(outcome(".. / soldier a1 health 2 / bomber b1", "1xb1"), Some(Outcome::Defeated));
}

#[test]
fn medals_are_for_winning_losing_nobody_and_par() {
    let medals = |actions| {
        let mut battle = battle(
            "par 1 / ..~ / ..~ / soldier a1 / raider b1 steps 0 power 0 wait / soldier a2 / archer b2",
        );
        play(&mut battle, actions);
        let Medals { won, unbroken, par } = battle.medals();
        [won, unbroken, par]
    };
    assert_eq!(medals("3xb2"), [false; 3]);
    assert_eq!(medals("1xb1"), [true; 3]);
    assert_eq!(medals("3xb2 1xb1"), [true, false, true]);
    assert_eq!(medals("end 1xb1"), [true, true, false]);
}

#[test]
fn a_straggler_costs_an_escape_the_same_alive_or_dead() {
    for actions in ["1-d1 end end", "1xb1 end 1-d1"] {
        let mut battle = battle("goal escape 2 / ~...#. / soldier c1 / archer b1 / raider f1 / flag d1");
        play(&mut battle, actions);
        assert_eq!((battle.outcome(), battle.losses()), (Some(Outcome::Escaped), 1), "{actions}");
        assert!(!battle.medals().unbroken);
    }
}

#[test]
fn a_battle_without_a_last_turn_ends_after_the_latest_allowed() {
    let ends = |count| {
        open(&format!(
            "#/tactics?map=goal%20rout%0A.%23.%0Asoldier%20a1%0Araider%20c1&moves={}",
            "end,".repeat(count)
        ))
    };
    assert_eq!(ends(98).unwrap().state().outcome(), None);
    assert_eq!(ends(99).unwrap().state().outcome(), Some(Outcome::OutOfTime));
    assert_eq!(ends(60_000).err().unwrap(), "Move 100, “end”: The battle is over.");
}

#[test]
fn an_engineer_that_has_moved_is_unused_until_it_digs() {
    let mut battle = battle("...... / engineer a1 / raider f1");
    play(&mut battle, "1-b1");
    assert_eq!(battle.unused().count(), 1);
    play(&mut battle, "1xc1");
    assert_eq!(battle.unused().count(), 0);
}

#[test]
fn reach_starts_from_where_the_strikes_leave_the_enemies() {
    let reach = |level, enemy| listed(battle(level).reach(Some(UnitId(enemy))));
    assert_eq!(reach("..... / bomber a1 right / soldier e1", 0), "");
    assert_eq!(reach("..#.. / ram a1 steps 0 right / soldier e1", 0), "a1 c1 d1 e1");
    assert_eq!(reach("..... / raider b1 wait / raider a1 steps 1 wait / soldier e1", 1), "a1 b1 c1");
}
