//! The designed battles.

use goraku::games::tactics::ai::{Planner, Solver, attack_nearest, pass};
use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::Tactics;
use goraku::games::tactics::study::campaign::{MISSIONS, Mission, earned};
use goraku::play::{Record, Thinker};

use crate::support::*;

const ALL_MEDALS: Medals = Medals { won: true, unbroken: true, par: true };

/// The file has a line of moves for each battle, as `goraku tactics check` prints them.
fn par_win(mission: &Mission) -> String {
    let moves = include_str!("../data/tactics/par.txt").lines().nth(mission.number - 1).unwrap();
    todays(mission, moves)
}

fn todays(mission: &Mission, moves: &str) -> String {
    Record::<Tactics>::new(mission.setup()).link().with_actions(moves).to_string()
}

fn medals_by(mission: &Mission, turn: fn(&mut Battle)) -> Medals {
    let mut battle = mission.setup().battle();
    while !battle.is_over() {
        turn(&mut battle);
    }
    battle.medals()
}

#[test]
fn fifteen_battles_have_every_goal_and_unit_and_four_to_seven_enemies() {
    let levels: Vec<Level> = MISSIONS.iter().map(Mission::level).collect();
    assert_eq!(levels.len(), 15);
    for ((number, mission), level) in (1..).zip(MISSIONS).zip(&levels) {
        assert_eq!((mission.number, &mission.title.to_string()), (number, &level.name));
        assert!((4..=7).contains(&mission.setup().battle().board().enemies().count()), "{number}");
    }
    assert!(Goal::ALL.iter().all(|&goal| levels.iter().any(|level| level.goal == Some(goal))));
    assert!(
        Kind::BASIC_ANIMALS
            .into_iter()
            .chain(Kind::BASIC_TOYS)
            .chain([Kind::Cottage])
            .all(|kind| levels.iter().flat_map(|level| &level.units).any(|unit| unit.kind == kind))
    );
}

#[test]
fn a_stored_line_earns_every_medal_in_each_battle() {
    for mission in MISSIONS {
        let record = open(&par_win(mission)).unwrap();
        let earned = earned(&open(&record.link().to_string()).unwrap());
        assert_eq!(
            earned.map(|(mission, medals)| (mission.number, medals)),
            Some((mission.number, ALL_MEDALS))
        );
    }
}

#[test]
fn no_par_comes_free_with_a_win() {
    assert!(MISSIONS.iter().map(Mission::level).all(|level| level.par.is_some() && level.par < level.turns));
    let greedy =
        |battle: &mut Battle| *battle = battle.forecast(&Planner::GREEDY.turn(battle, || 0)).unwrap().after;
    assert_eq!(
        MISSIONS.iter().find(|mission| medals_by(mission, greedy).par).map(|mission| mission.number),
        None
    );
}

#[test]
fn a_win_on_a_level_as_it_was_released_replays_and_earns_its_medals() {
    for (mission, moves) in MISSIONS.iter().zip(include_str!("../data/tactics/earlier-par.txt").lines()) {
        let bare = open(&format!("#/tactics?level={}&moves={moves}", mission.number)).unwrap();
        assert_eq!(Some(bare.setup()), mission.editions().last(), "{}", mission.number);
        let first = moves.split(',').next().unwrap();
        let begun = open(&format!("#/tactics?level={}&moves={first}", mission.number)).unwrap();
        assert_eq!(begun.setup(), bare.setup(), "{}", mission.number);
        let whole = open(&bare.link().to_string()).unwrap();
        assert_eq!(earned(&whole).map(|(_, medals)| medals), Some(ALL_MEDALS), "{}", mission.number);
        assert_eq!(open(&format!("#/tactics?level={}", mission.number)).unwrap().setup(), &mission.setup());
    }
}

#[test]
fn passing_every_turn_loses_each_battle() {
    assert_eq!(
        MISSIONS.iter().find(|mission| medals_by(mission, pass).won).map(|mission| mission.number),
        None
    );
}

#[test]
fn attacking_the_nearest_enemy_loses_at_least_ten() {
    assert!(MISSIONS.iter().filter(|mission| !medals_by(mission, attack_nearest).won).count() >= 10);
    let mut duel = battle("....... / soldier a1 / raider g1");
    (0..3).for_each(|_| attack_nearest(&mut duel));
    assert_eq!(duel.outcome(), Some(Outcome::Routed), "the brawler does fight");
}

#[test]
fn following_hints_earns_every_medal_in_each_battle() {
    for mission in MISSIONS {
        let mut battle = mission.setup().battle();
        while !battle.is_over() {
            battle = battle.forecast(Solver::hint(&battle).finish().hint()).unwrap().after;
        }
        assert_eq!(battle.medals(), ALL_MEDALS, "{}", mission.number);
    }
}

#[test]
fn the_lessons_lead_unhurt_through_a_turn_and_leave_par_in_reach() {
    for mission in &MISSIONS[..3] {
        let mut record = Record::<Tactics>::new(mission.setup());
        while let Some(lesson) = mission.lesson(record.state(), record.actions()) {
            record.play(lesson.action).unwrap();
        }
        let battle = record.state();
        let is_hurt = |unit: &Unit| unit.side() != Side::Theirs && unit.health < unit.stats.health;
        assert!(battle.turn() == 2 && !battle.board().roster().iter().any(is_hurt), "{}", mission.number);
        assert_eq!(Solver::hint(battle).finish().medals, ALL_MEDALS, "{}", mission.number);
    }
    let strayed = open(&todays(&MISSIONS[0], "1-e6")).unwrap();
    assert_eq!(MISSIONS[0].lesson(strayed.state(), strayed.actions()), None);
}

#[test]
fn a_tampered_level_or_a_tame_enemy_earns_no_medal() {
    let link = open(&par_win(&MISSIONS[0])).unwrap().link().to_string();
    let stronger = open(&link.replacen("_h4", "_h9", 1)).unwrap();
    let renumbered = open(&link.replace("level=1", "level=15")).unwrap();
    let mut tamed = open("#/tactics?level=1&moves=1-d5,1xc5,2-f6,2xg6,end/e2/d3/g1").unwrap();
    for action in Solver::hint(tamed.state()).finish().line {
        tamed.play(action).unwrap();
    }
    for record in [stronger, renumbered, tamed] {
        assert!(record.state().medals().won && earned(&record).is_none());
    }
}
