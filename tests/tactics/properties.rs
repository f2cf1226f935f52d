//! What holds for any level and any play.

use goraku::games::tactics::rules::*;
use goraku::games::tactics::study::{Setup, Tactics};
use goraku::play::{Game, Record, Rng};
use proptest::prelude::*;

use crate::support::*;

/// Plays a random battle out, and shows `check` the record before each action.
fn each_step(seed: u64, mut check: impl FnMut(&Record<Tactics>, &Action)) {
    let mut rng = Rng::new(seed);
    let mut record = Record::<Tactics>::new(Setup::new(random_level(&mut rng)).unwrap());
    while !record.state().is_over() {
        let action = random_action(record.state(), &mut rng);
        check(&record, &action);
        record.play(action).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_forecast_is_the_outcome(seed: u64) {
        each_step(seed, |record, action| {
            let (before, mut after) = (record.state(), Battle::clone(record.state()));
            let events = after.apply(action).unwrap();
            let forecast = before.forecast(std::slice::from_ref(action)).unwrap();
            assert_eq!((&forecast.events, &forecast.after), (&events, &after));
            if let Action::End(_) = action {
                let strikes = before.forecast_strikes();
                assert!(events.starts_with(&strikes.events));
                let health = |battle: &Battle| battle.board().units().map(|it| (it.id, it.health)).collect::<Vec<_>>();
                assert_eq!((health(&strikes.after), strikes.after.outcome()), (health(&after), after.outcome()));
            }
        });
    }

    #[test]
    fn every_square_struck_was_shown_as_dangerous(seed: u64) {
        each_step(seed, |record, _| {
            let battle = record.state();
            for event in battle.forecast_strikes().events {
                if let Event::Attacked { unit, strike } = event {
                    let (own, all) = (danger(battle, Some(unit)), danger(battle, None));
                    assert!(strike.hits().iter().all(|&square| own.contains(square) && all.contains(square)));
                }
            }
        });
    }

    #[test]
    fn every_next_intent_lies_within_the_shown_reach(seed: u64) {
        each_step(seed, |record, action| {
            let (Action::End(_), battle) = (action, record.state()) else { return };
            let (after, all) = (battle.forecast(std::slice::from_ref(action)).unwrap().after, battle.reach(None));
            for enemy in after.board().enemies().filter(|_| !after.is_over()) {
                let (own, mut aimed) = (battle.reach(Some(enemy.id)), Squares::default());
                after.board().intended_strike(enemy.id).inspect(|strike| strike.mark(&mut aimed));
                assert!(aimed.iter().all(|square| own.contains(square) && all.contains(square)));
            }
        });
    }

    #[test]
    fn events_tell_the_whole_story_and_leave_a_sound_board(seed: u64) {
        each_step(seed, |record, action| {
            let Forecast { events, after } = record.state().forecast(std::slice::from_ref(action)).unwrap();
            let mut shown = record.state().board().clone();
            events.iter().for_each(|event| shown.apply_event(event));
            assert_eq!(&shown, after.board());
            for square in shown.map().squares() {
                let here: Vec<&Unit> = shown.units().filter(|unit| unit.square == square).collect();
                assert_eq!(here, Vec::from_iter(shown.unit_at(square)));
            }
            for unit in shown.units() {
                let terrain = shown.map().get(unit.square);
                assert!(unit.health > 0 && terrain != Terrain::Wall && !unit.drowns_in(terrain), "{unit:?}");
            }
        });
    }

    #[test]
    fn the_tide_the_fire_and_the_arrivals_come_as_announced(seed: u64) {
        each_step(seed, |record, _| {
            let (battle, board) = (record.state(), record.state().board());
            let Forecast { events, after } = battle.forecast_strikes();
            assert_eq!(events.contains(&Event::TideTurned), board.next_tide() == Some(battle.turn()));
            let spread = events.iter().skip_while(|&event| *event != Event::FireSpread).skip(1);
            let lit = spread.map_while(|event| match *event {
                Event::Reshaped { square, to: Terrain::Fire, .. } => Some(square),
                _ => None,
            });
            assert_eq!(lit.collect::<Vec<_>>(), board.catching_fire());
            let tried = events.iter().filter_map(|event| match *event {
                Event::Arrived { unit, at } | Event::Blocked { unit, at, .. } => Some((unit, at)),
                _ => None,
            });
            let (tried, marked): (Vec<_>, Vec<_>) = (tried.collect(), battle.arrivals().map(|it| (it.id, it.square)).collect());
            assert!(tried == marked || (tried.is_empty() && after.is_over()));
        });
    }

    #[test]
    fn the_village_pays_for_cottages_and_fallen_animals_and_nothing_else(seed: u64) {
        each_step(seed, |record, _| {
            let (battle, cottages) = (record.state(), record.state().board().roster().iter().filter(|it| it.kind == Kind::Cottage));
            let cost = cottages.map(|it| it.stats.health - it.health).sum::<u8>() + battle.losses() as u8;
            assert_eq!(battle.board().village(), record.setup().level().village.map(|health| health - cost));
        });
    }

    #[test]
    fn undo_gives_back_the_earlier_states_of_this_turn_and_the_last(seed: u64) {
        let mut states: Vec<Tactics> = Vec::new();
        each_step(seed, |record, _| {
            states.push(record.state().clone());
            let (mut undone, now) = (record.clone(), record.actions().len());
            let is_recent = |state: &Tactics| state.turn() + 1 >= record.state().turn();
            let first = states.iter().position(is_recent).unwrap();
            for count in (first..now).rev() {
                undone.seek(count);
                assert_eq!(undone.state(), &states[count]);
            }
        });
    }

    #[test]
    fn a_refused_action_changes_nothing(
        seed: u64, text in "[0-9][-x][a-i][1-9]|end(/[a-h][1-8]([udlr][0-9]?)?){1,4}",
    ) {
        each_step(seed, |record, _| {
            let mut battle = record.state().clone();
            if battle.read_action(&text).and_then(|action| battle.apply(&action)).is_err() {
                assert_eq!(&battle, record.state());
            }
        });
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_record_comes_back_from_its_link(seed: u64) {
        each_step(seed, |record, _| {
            let back = open(&record.link().to_string()).unwrap();
            assert_eq!((back.setup(), back.actions()), (record.setup(), record.actions()));
        });
    }
}
