//! Soccer's match, links, saves and cup.

use std::collections::HashSet;

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::statistics;
use goraku::games::soccer::rules::{
    Entrant, Event, Fixture, FixtureError, HALF_TICKS, Match, Orders, Period, REPLAY_TICKS, ShotOutcome,
    Side, Team, pitch,
};
use goraku::games::soccer::study::Cup;
use serde_json::{Value, json};

use crate::staging::after;

fn fixture(keys: &str) -> Result<Fixture, FixtureError> {
    Fixture::from_link(&format!("#/soccer?{keys}").parse()?)
}

/// A match just begun, with a loose ball put somewhere by editing its save.
fn with_ball(keys: &str, at: [f32; 2], velocity: [f32; 2]) -> Match {
    let mut save = json!(after(30, keys));
    save["is_carried"] = false.into();
    save["ball"] = json!([at, velocity]);
    serde_json::from_value(save).unwrap()
}

#[test]
fn a_seed_gives_one_match_and_another_seed_another() {
    assert_eq!(after(3000, "seed=7"), after(3000, "seed=7"));
    assert_ne!(after(3000, "seed=7").ball(), after(3000, "seed=8").ball());
}

#[test]
fn the_events_tell_the_same_story_as_the_statistics() {
    for keys in ["seed=1", "seed=2&home=press&away=counter", "seed=3&away=classic"] {
        let (mut game, mut events) = (after(0, keys), Vec::new());
        while !game.is_over() {
            events.extend(ai::tick(&mut game));
        }
        let count = |is: fn(&Event) -> bool| events.iter().filter(|event| is(event)).count() as u32;
        let [home, away] = game.stats();
        let scored = game.shots().iter().filter(|shot| shot.outcome == ShotOutcome::Goal).count();
        assert_eq!(count(|event| matches!(event, Event::Pass { .. })), home.passes + away.passes);
        assert_eq!(count(|event| matches!(event, Event::Completed { .. })), home.completed + away.completed);
        assert_eq!(count(|event| matches!(event, Event::Goal(_))), game.score().iter().sum::<u32>());
        assert_eq!(
            count(|event| matches!(event, Event::Shot { .. })),
            count(|event| matches!(event, Event::ShotEnded(_)))
        );
        assert_eq!(scored, game.goals().iter().filter(|goal| !goal.is_own_goal()).count());
        assert_eq!((count(|event| *event == Event::HalfTime), events.last()), (1, Some(&Event::FullTime)));
        assert!((2 * HALF_TICKS..2 * HALF_TICKS + 120).contains(&game.clock()));
    }
}

#[test]
fn nothing_jumps_and_each_kick_off_finds_everyone_at_home() {
    let (mut game, mut kicking) = (after(0, "seed=4"), Side::Home);
    while !game.is_over() {
        let before = game.clone();
        for event in ai::tick(&mut game) {
            match event {
                Event::Goal(goal) => kicking = goal.side.other(),
                Event::HalfTime => kicking = Side::Away,
                Event::KickOff { side } => {
                    assert_eq!((side, game.ball().at), (kicking, pitch::CENTRE));
                    let is_home = |side: Side| {
                        side.players().iter().all(|&id| side.place(game.player(id).at).x < 300.0)
                    };
                    assert!(is_home(Side::Home) && is_home(Side::Away));
                }
                _ => {}
            }
        }
        assert!(game.ball().at.is_within(9.0, before.ball().at), "at {}", game.now());
        assert!(
            game.players().iter().zip(before.players()).all(|(now, then)| now.at.is_within(4.0, then.at))
        );
    }
    assert!(!game.goals().is_empty());
}

#[test]
fn the_hardest_ball_scores_only_between_the_posts() {
    for y in (0..=120).map(|step| 90.0 + step as f32) {
        let mut game = with_ball("", [594.0, y], [11.0, 0.0]);
        let events = [ai::tick(&mut game), ai::tick(&mut game)].concat();
        let is_touched = game.carrier().is_some() || (y - 150.0).abs() < 15.0;
        match y as u32 {
            ..=107 | 193.. => assert!(matches!(events[..], [Event::Board { .. }]), "{y}: {events:?}"),
            109..=111 | 189..=191 => assert!(matches!(events[..], [Event::Post { .. }]), "{y}: {events:?}"),
            114..=186 if !is_touched => assert_eq!(game.score(), [1, 0], "{y}"),
            _ => {}
        }
    }
}

#[test]
fn classic_boots_the_ball_first_time_and_shoots_only_near_the_goal() {
    let speed_after = |at, velocity| {
        let mut game = with_ball("home=classic&away=classic", at, velocity);
        ai::tick(&mut game);
        (game.ball().speed().round(), game.ball().velocity.x > 0.0)
    };
    assert_eq!(speed_after([136.0, 150.0], [-1.9, 0.0]), (4.0, true));
    let mut game = after(0, "home=classic&away=classic");
    let shot =
        (0..20_000).flat_map(|_| ai::tick(&mut game)).find(|event| matches!(event, Event::Shot { .. }));
    let Some(Event::Shot { by, from, .. }) = shot else { panic!("no shot") };
    assert!(by.side().place(from).x >= 420.0);
}

#[test]
fn a_save_from_any_moment_resumes_where_it_was() {
    let mut game = after(0, "seed=5&home=owls&away=classic");
    while !game.is_over() {
        ai::tick(&mut game);
        if game.now().is_multiple_of(37) || game.is_over() {
            let save = serde_json::to_string(&game).unwrap();
            let mut resumed: Match = serde_json::from_str(&save).unwrap();
            assert_eq!(serde_json::to_string(&resumed).unwrap(), save);
            assert_eq!(
                (statistics::report(&resumed), resumed.carrier()),
                (statistics::report(&game), game.carrier())
            );
            ai::tick(&mut resumed);
            assert!(resumed.ball().at.is_within(9.0, game.ball().at));
        }
    }
    let resumed: Match = serde_json::from_value(json!(after(5000, "seed=5"))).unwrap();
    assert!(ai::play_out(resumed).clock() >= 2 * HALF_TICKS);
}

#[test]
fn an_impossible_save_is_refused() {
    let damages: [(&str, Value); 9] = [
        ("/ball/0/0", json!(-5.0)),
        ("/ball/1/1", json!(1e39)),
        ("/players/3/0/1", json!(301.0)),
        ("/players/3/2", json!([0.0, 0.0])),
        ("/owner", json!(10)),
        ("/now", json!(u32::MAX)),
        ("/stats/0/completed", json!(9999)),
        ("/fixture", json!("#/soccer?home=dragons")),
        ("/players", json!([])),
    ];
    for (path, value) in damages {
        let mut save = json!(after(60, "seed=5"));
        *save.pointer_mut(path).unwrap() = value;
        assert!(serde_json::from_value::<Match>(save).is_err(), "{path}");
    }
}

#[test]
fn links_name_a_fixture_and_a_bad_one_lists_the_choices() {
    let clean = fixture("seed=7&home=classic&away=owls").unwrap();
    assert_eq!(clean.link().to_string(), "#/soccer?v=1&seed=7&home=classic&away=owls");
    assert_eq!(fixture("Seed=7&home=%20Classic&away=OWLS\r\n"), Ok(clean));
    assert_eq!(fixture(""), fixture("seed=0&home=balanced&away=balanced"));
    let error = fixture("home=dragons").unwrap_err().to_string();
    assert!(error.contains("“dragons”") && error.contains("balanced, possession, counter, press, classic"));
    assert!(Team::ALL.iter().all(|team| error.contains(team.key())));
    assert!(fixture("v=2").unwrap_err().to_string().contains("newer"));
}

#[test]
fn the_sides_never_wear_the_same_colours_or_pattern() {
    let entrants = || Entrant::built_in().chain([Entrant::Made(Team::Cranes.into())]);
    for (home, away) in entrants().flat_map(|home| entrants().map(move |away| (home, away))) {
        let clubs = Fixture::new(0, home, away).clubs();
        assert!(clubs[0].kit.pattern != clubs[1].kit.pattern && clubs[0].kit.colours != clubs[1].kit.colours);
        for (entrant, club) in [home, away].into_iter().zip(clubs) {
            let is_borrowing = matches!(entrant, Entrant::Style(_)) || entrants().last() == Some(home);
            assert!(is_borrowing || home == away || entrant.club().name == club.name);
        }
    }
}

#[test]
fn a_cup_is_seven_decided_ties_and_survives_saving() {
    let (mut cup, mut beaten) = (Cup::new(3), HashSet::new());
    while let Some(fixture) = cup.next_fixture() {
        assert!(!cup.enter_result(&Match::new(fixture)) && cup.champion().is_none());
        let game = ai::play_out(Match::new(fixture));
        assert!(cup.enter_result(&game) && !cup.enter_result(&game));
        assert!(beaten.insert(fixture.teams().unwrap()[game.leader().unwrap().other().index()]));
        cup = serde_json::from_value(json!(cup)).unwrap();
    }
    assert!(beaten.len() == 7 && !beaten.contains(&cup.champion().unwrap()));
    for (path, value) in [("/results/0/score", json!([1, 1])), ("/draw/0", json!(cup)["draw"][1].clone())] {
        let mut save = json!(cup);
        *save.pointer_mut(path).unwrap() = value;
        assert!(serde_json::from_value::<Cup>(save).is_err(), "{path}");
    }
}

#[test]
fn a_drawn_tie_is_played_on_to_one_more_goal() {
    let mut results = (0..).map(|seed| ai::play_out(after(0, &format!("seed={seed}"))));
    let drawn = results.find(|game| game.leader().is_none()).unwrap();
    let tie = ai::play_out(Match::new(Fixture { knockout: true, ..*drawn.fixture() }));
    assert_eq!((tie.period(), tie.goals().len()), (Period::GoldenGoal, drawn.goals().len() + 1));
}

#[test]
fn a_link_to_a_cup_tie_is_still_a_knockout() {
    let tie = Cup::new(3).next_fixture().unwrap();
    assert!(tie.link().to_string().ends_with("&knockout=1"));
    assert_eq!(Fixture::from_link(&tie.link().to_string().parse().unwrap()), Ok(tie));
    assert!(!fixture("").unwrap().knockout && !fixture("knockout=0").unwrap().knockout);
    assert!(fixture("knockout=2").unwrap_err().to_string().contains("knockout"));
}

#[test]
fn the_passes_considered_stay_until_the_chosen_one_is_touched() {
    let (mut game, mut flying, mut with_others) = (after(0, "seed=1"), None, 0);
    while !game.is_over() {
        let before = game.clone();
        for event in ai::tick(&mut game) {
            match event {
                Event::Pass { by, to, target, .. } => {
                    let (side, from) = game.considered_from().unwrap_or((by.side(), before.ball().at));
                    assert!(side == by.side() && from.is_within(9.0, before.ball().at));
                    flying = Some((side, from, to, target));
                }
                Event::Deflection { .. } | Event::Shot { .. } | Event::Clearance { .. } => flying = None,
                _ => {}
            }
        }
        // A keeper's parry of a pass has no event, but it halves the ball's speed.
        let is_parried = before.chosen_pass().is_some() && game.ball().speed() < 0.51 * before.ball().speed();
        let is_over =
            game.carrier().is_some() || !game.is_live() || (is_parried && game.chosen_pass().is_none());
        flying = flying.filter(|_| !is_over);
        assert_eq!(
            game.chosen_pass().map(|pass| (pass.to, pass.target)),
            flying.map(|pass| (pass.2, pass.3))
        );
        let carried = game.carrier().filter(|_| game.considered().count() > 0);
        let start = flying.map(|pass| (pass.0, pass.1)).or(carried.map(|id| (id.side(), game.ball().at)));
        assert_eq!(game.considered_from(), start);
        with_others += u32::from(flying.is_some() && game.considered().count() == 4);
    }
    assert!(with_others > 1000, "{with_others}");
}

#[test]
fn skipping_the_replays_changes_nothing_in_a_match() {
    let (mut game, mut driver, mut steps) = (after(0, "seed=4"), ai::Driver::default(), 0);
    while !game.is_over() {
        let orders = Orders { skips_replay: true, ..driver.orders(&game, ai::NOBODY) };
        game.tick(&orders);
        steps += 1;
    }
    assert_eq!(game, ai::play_out(after(0, "seed=4")));
    assert!(game.now() > steps + REPLAY_TICKS);
}
