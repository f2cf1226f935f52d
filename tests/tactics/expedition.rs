//! Expeditions: their routes, their generated battles, and what carries from one battle to the next.

use std::collections::HashSet;

use goraku::games::tactics::ai::{end_turn, pass};
use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::Difficulty;
use goraku::games::tactics::study::expedition::*;
use goraku::play::{Day, Game, Record, Rng, Thinker};

use crate::support::*;

type Run = Record<Expedition>;

/// A route whose stops are all defences in the pass. In each row they offer repairs, an upgrade and shields, in that
/// order, for sinking one enemy.
fn set_out() -> String {
    let route = "0e1001e11010e1001e1101e1201".repeat(3);
    format!("#/tactics?mode=expedition&seed=1&squad=soldier-archer-rider&route={route}")
}

/// A rout of two turns, with water on a1 and a raider on b1 that aims at a cottage below it.
fn pond(lane: u8, village: u8) -> String {
    format!("go{lane}/0-2-{village}-1-0-1/w{}/ac1442/bh8231/cg8361/kb2200/eb1341d", "g".repeat(63))
}

fn after(moves: &str) -> Result<Run, String> {
    let link = format!("{}&moves={moves}", set_out());
    Record::from_link(&link.parse().unwrap()).map_err(|error| error.to_string())
}

fn state_after(moves: &str) -> Expedition {
    after(moves).unwrap().state().clone()
}

#[test]
fn every_route_has_all_regions_and_a_way_to_and_from_each_stop() {
    let mut bosses = HashSet::new();
    for seed in 0..30 {
        let route = Route::new(seed);
        let rows = route.rows();
        assert_eq!(rows.iter().map(|row| row[0].region).collect::<HashSet<_>>().len(), 3);
        for (row, pair) in rows.windows(2).enumerate() {
            let ways: Vec<_> = (0..pair[0].len()).map(|lane| Route::leads_to(row, lane)).collect();
            assert!(ways.iter().all(|lanes| !lanes.is_empty()));
            assert_eq!(ways.into_iter().flatten().collect::<HashSet<_>>(), (0..pair[1].len()).collect());
        }
        let record = Run::new(Plan::new(seed, Difficulty::Hard, [Kind::Guard, Kind::Rider, Kind::Angler]));
        assert_eq!(Run::from_link(&record.link()).unwrap().setup(), record.setup());
        bosses.insert(rows[Route::ROWS - 1][0].foe);
    }
    assert_eq!(bosses, Kind::BOSSES.into());
}

#[test]
fn a_win_leads_to_an_upgrade_that_the_next_battle_has() {
    let won = format!("{},1xb1", pond(1, 7));
    let run = state_after(&won);
    assert_eq!((run.phase(), run.picks(), run.battles_won()), (Phase::Reward, 1, 1));
    assert_eq!(run.offers().iter().map(|offer| offer.animal).collect::<Vec<_>>(), [0, 1, 2]);
    let run = state_after(&format!("{won},2-gust,{}", pond(2, 7)));
    assert!(run.battle().unwrap().board().unit(UnitId(1)).has(Upgrade::Gust));
}

#[test]
fn damage_to_the_village_carries_over_and_at_none_the_run_is_lost() {
    let hurt = state_after(&format!("{},end,end,1-dash", pond(1, 7)));
    assert_eq!((hurt.phase(), hurt.village(), hurt.prize()), (Phase::Choosing, 4, None));
    let RunAction::Begin { level, .. } = Generator::new(&hurt, 0).finish() else { panic!() };
    assert_eq!(level.village, Some(4));
    assert_eq!(state_after(&format!("{},end", pond(1, 1))).phase(), Phase::Lost);
}

#[test]
fn an_objective_earns_the_prize_of_its_stop() {
    let won = |lane, village| format!("{},1xb1", pond(lane, village));
    assert_eq!([3, 6].map(|village| state_after(&won(1, village)).village()), [5, 7]);
    assert_eq!((state_after(&won(2, 3)).picks(), state_after(&won(2, 3)).village()), (2, 3));
    let shielded = state_after(&format!("{},1-dash,2-gust,{},3-kick", won(2, 7), won(3, 7)));
    let RunAction::Begin { level, .. } = Generator::new(&shielded, 1).finish() else { panic!() };
    assert!(level.units.iter().filter(|unit| unit.kind.side() != Side::Theirs).all(|unit| unit.shield));
}

#[test]
fn one_turn_of_each_battle_can_be_rewound() {
    let begun = pond(1, 7);
    let start = state_after(&begun);
    for played in ["end", "1-d1,end,2-h7"] {
        let run = state_after(&format!("{begun},{played},rewind"));
        assert_eq!((run.battle(), run.village()), (start.battle(), 7));
    }
    assert!(after(&format!("{begun},rewind")).is_err());
    assert!(after(&format!("{begun},end,rewind,end,rewind")).is_err());
    assert!(after(&format!("{begun},end,rewind,1xb1,1-dash,{begun},end,rewind")).is_ok());
    assert_eq!(["1-d1", "end"].map(|last| state_after(&format!("{begun},{last}")).can_undo()), [true, false]);
}

#[test]
fn a_link_that_breaks_the_rules_is_refused_with_its_cause() {
    let won = format!("{},1xb1", pond(1, 7));
    for (moves, message) in [
        ("end".into(), "cannot be done at this point"),
        (pond(3, 7), "No path"),
        (format!("{won},1-dash,{}", pond(3, 7)), "No path"),
        (pond(1, 7).replace("/ac1", "/dc1"), "not for this squad"),
        (pond(1, 7).replace("wg", "w"), "cannot be read"),
        (pond(1, 7).replace("eb1341d", "éé"), "cannot be read"),
        (format!("{won},1-gust"), "must be new to an animal that it suits"),
        (format!("{won},1-dash,2-gust"), "cannot be done at this point"),
    ] {
        let error = after(&moves).err().unwrap_or_default();
        assert!(error.contains(message), "{moves}: {error}");
    }
}

#[test]
fn every_battle_of_a_run_is_proved_and_each_step_comes_back_from_its_link() {
    for (seed, difficulty) in (0..).zip(Difficulty::ALL) {
        let Playthrough { mut record, battles } =
            Playthrough::new(Player::Solver, difficulty, &mut Rng::new(seed));
        assert_eq!((record.state().phase(), battles.len()), (Phase::Won, Route::ROWS));
        assert_eq!(battles[Route::ROWS - 1].state().outcome(), Some(Outcome::Toppled));
        for battle in &battles {
            let (start, mut idle) = (battle.setup().battle(), battle.setup().battle());
            assert!(battle.state().is_flawless_win_from(&start), "{}", battle.link());
            while !idle.is_over() {
                pass(&mut idle);
            }
            assert!(!idle.medals().won || idle.board().village() < start.board().village());
        }
        for count in (0..=record.actions().len()).rev().step_by(5) {
            record.seek(count);
            let back = Run::from_link(&record.link().to_string().parse().unwrap()).unwrap();
            assert_eq!((back.actions(), back.state().report()), (record.actions(), record.state().report()));
        }
    }
}

#[test]
fn after_a_defeat_and_a_reload_the_proof_is_a_win_from_that_battles_start() {
    let mut record =
        Run::new(Plan::new(5, Difficulty::Normal, [Kind::Engineer, Kind::Guard, Kind::Trickster]));
    let begin = Generator::new(record.state(), 1).finish();
    assert_eq!(in_slices(Generator::new(record.state(), 1), 7), begin);
    record.play(begin).unwrap();
    let start = record.state().battle().unwrap().clone();
    while record.state().phase() == Phase::Battle {
        record.play(RunAction::Play(end_turn(record.state().battle().unwrap()))).unwrap();
    }
    let lost = Run::from_link(&record.link()).unwrap();
    assert_eq!(lost.state().phase(), Phase::Lost);
    let line = in_slices(Proof::new(lost.state().level().unwrap()), 500).line;
    assert!(start.forecast(&line).unwrap().after.is_flawless_win_from(&start));
}

#[test]
fn a_stop_whose_objective_is_impossible_still_gets_a_battle_that_can_be_won() {
    // Each stop is an escape, which has too few arrivals to block nine.
    let link = set_out().replace("e1001", "e2019");
    let run = Run::from_link(&link.parse().unwrap()).unwrap();
    let RunAction::Begin { level, .. } = Generator::new(run.state(), 0).finish() else { panic!() };
    assert!(Proof::new(&level).finish().medals.won);
}

#[test]
fn the_weekly_seed_changes_on_monday() {
    // Day 20,815 is Monday 28 December 2026.
    let [sunday, monday, next_sunday] = [20_814, 20_815, 20_821].map(|day| weekly_seed(Day(day)));
    assert!(sunday != monday && monday == next_sunday);
}

#[test]
fn won_battles_unlock_every_animal_in_turn() {
    assert_eq!(unlocked(0).collect::<Vec<_>>(), Kind::BASIC_ANIMALS);
    let mut wins = 0;
    while let Some((animal, more)) = next_unlock(wins) {
        wins += more;
        assert!(unlocked(wins).any(|it| it == animal) && unlocked(wins - 1).all(|it| it != animal));
    }
    assert_eq!(unlocked(wins).collect::<Vec<_>>(), Kind::ANIMALS);
}
