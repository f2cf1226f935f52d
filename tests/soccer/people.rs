//! Soccer with a person on one side.

use goraku::games::soccer::ai::{Button, Driver, Input, NOBODY};
use goraku::games::soccer::rules::{
    Aim, Difficulty, Entrant, Event, Fixture, Match, PlayerId, Point, Side, Style, point,
};
use goraku::play::Rng;
use serde_json::json;

fn fixture(seed: u64, style: Style) -> Fixture {
    Fixture::new(seed, Entrant::Style(style), Entrant::Style(style))
}

fn tick(
    driver: &mut Driver,
    game: &mut Match,
    side: Side,
    steer: Point,
    button: Option<Button>,
) -> Vec<Event> {
    driver.tick(game, Side::BOTH.map(|seat| (seat == side).then_some(Input { steer, button })))
}

/// A person has just been given the ball on the centre spot.
fn at_kick_off(style: Style) -> (Driver, Match) {
    let (mut driver, mut game) = (Driver::default(), Match::new(fixture(1, style)));
    while !game.is_live() {
        tick(&mut driver, &mut game, Side::Home, Point::ZERO, None);
    }
    (driver, game)
}

/// A scripted player, who looks five times a second, runs at the goal or the ball, tackles when near it, and
/// shoots from near the goal.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Script {
    /// Never passes.
    Runner,
    /// Never passes, and chips the keeper in place of shooting.
    Chipper,
    /// Passes half the time when closed down, whoever is in the ring.
    Casual,
    /// Passes to a free team-mate before an opponent can tackle, shoots from nearer, and times its tackles.
    Passer,
}

/// Where the team-mate is who has most room, with a liking for those upfield.
fn freest_mate(game: &Match, carrier: PlayerId) -> Point {
    let (side, ball) = (carrier.side(), game.ball().at);
    let appeal = |at: &Point| {
        let gap = |rival: Point| rival.distance(rival.nearest_on(ball.lerp(*at, 0.15), *at));
        let room =
            side.other().outfielders().map(|id| gap(game.player(id).at)).into_iter().fold(25.0, f32::min);
        room + 0.05 * side.place(*at).x
    };
    let mates = side.outfielders().into_iter().filter(|&id| id != carrier).map(|id| game.player(id).at);
    mates.max_by(|a, b| appeal(a).total_cmp(&appeal(b))).unwrap()
}

fn play(
    script: Script,
    seed: u64,
    side: Side,
    difficulty: Difficulty,
    mut watch: impl FnMut(&Match),
) -> Match {
    let (mut game, mut rng, mut steer) =
        (Match::new(fixture(seed, Style::Balanced)), Rng::new(seed), Point::ZERO);
    let mut driver = Driver::new(difficulty);
    while !game.is_over() {
        let mut button = None;
        if let Some(id) = game.controlled(side).filter(|_| game.now().is_multiple_of(12)) {
            let (at, has_ball) = (game.player(id).at, game.carrier() == Some(id));
            let target =
                if has_ball { side.far_goal() } else { game.ball().at + game.ball().velocity * 10.0 };
            steer = at.toward(target).veered(rng.between(-0.3, 0.3));
            let is_closed = side
                .other()
                .players()
                .iter()
                .any(|&id| game.player(id).at.is_within(25.0, at + steer * 15.0));
            let is_passer = script == Script::Passer;
            if has_ball && at.is_within(if is_passer { 95.0 } else { 130.0 }, target) {
                let shot = Button::Shoot { direction: steer, power: rng.unit() };
                button = Some(if script == Script::Chipper { Button::Loft } else { shot });
            } else if is_passer && has_ball {
                let is_in_way = |id: &PlayerId| game.player(*id).at.is_within(28.0, at + steer * 22.0);
                if side.other().outfielders().iter().any(is_in_way) {
                    (steer, button) = (at.toward(freest_mate(&game, id)), Some(Button::PassOrTackle));
                }
            } else if is_passer {
                // It stays between the ball and its goal, and lunges only when it can reach the ball.
                let (ball, is_theirs) = (game.ball().at, game.carrier().is_some());
                steer =
                    at.toward(if is_theirs { target + ball.toward(side.own_goal()) * 8.0 } else { target });
                button = (is_theirs && at.is_within(18.0, ball)).then_some(Button::PassOrTackle);
            } else if is_closed && rng.chance(0.5) && (script == Script::Casual || !has_ball) {
                button = Some(Button::PassOrTackle);
            }
        }
        tick(&mut driver, &mut game, side, steer, button);
        watch(&game);
    }
    game
}

/// A script's mean goals for and against, on each difficulty.
fn ladder(script: Script, matches: u64) -> [[f64; 2]; 3] {
    Difficulty::ALL.map(|difficulty| {
        let mut goals = [0.0; 2];
        for seed in 0..matches {
            let side = Side::BOTH[seed as usize % 2];
            let score = play(script, seed, side, difficulty, |_| {}).score();
            goals[0] += f64::from(score[side.index()]) / matches as f64;
            goals[1] += f64::from(score[side.other().index()]) / matches as f64;
        }
        println!("{script:?} on {}: {:.1} for, {:.1} against", difficulty.name(), goals[0], goals[1]);
        goals
    })
}

fn assert_rises(ladder: [[f64; 2]; 3]) {
    let [easy, normal, hard] = ladder.map(|[scored, conceded]| scored - conceded);
    assert!(easy > normal && normal > hard && easy > 0.0 && normal < 0.0, "{ladder:?}");
}

#[test]
fn a_casual_player_beats_easy_and_loses_to_normal_and_hard() {
    assert_rises(ladder(Script::Casual, 10));
}

#[test]
fn running_straight_at_the_goal_beats_only_easy() {
    assert_rises(ladder(Script::Runner, 10));
}

#[test]
#[ignore = "a measure"]
fn measure_difficulties() {
    for script in [Script::Runner, Script::Chipper, Script::Casual] {
        assert_rises(ladder(script, 200));
    }
    let passer = ladder(Script::Passer, 200);
    let [easy, normal, hard] = passer.map(|[scored, conceded]| scored - conceded);
    assert!(easy > normal && normal > hard && normal > 0.0, "{passer:?}");
}

#[test]
fn the_carrier_goes_where_a_person_steers_whatever_the_style() {
    for style in Style::ALL {
        let (mut driver, mut game) = at_kick_off(style);
        let carrier = game.carrier().unwrap();
        for _ in 0..40 {
            tick(&mut driver, &mut game, Side::Home, point(-3.0, -3.0), None);
        }
        assert_eq!((game.carrier(), game.controlled(Side::Home)), (Some(carrier), Some(carrier)));
        assert!(game.ball().at.x < 275.0 && game.ball().at.y < 130.0, "{:?}", game.ball());
        driver.tick(&mut game, NOBODY);
        assert_eq!(game.controlled(Side::Home), None);
    }
}

#[test]
fn a_tap_passes_once_to_the_player_steered_at_and_control_follows() {
    for (steer, slot) in [(point(-0.4, -1.0), 2), (point(-0.4, 1.0), 3), (point(-1.0, 0.0), 1)] {
        let (mut driver, mut game) = at_kick_off(Style::Balanced);
        let mate = Side::Home.players()[slot];
        tick(&mut driver, &mut game, Side::Home, steer, None);
        assert_eq!(driver.aimed_pass(&game, Side::Home), Some(mate));
        tick(&mut driver, &mut game, Side::Home, steer, Some(Button::PassOrTackle));
        while game.carrier().is_none() {
            tick(&mut driver, &mut game, Side::Home, steer, None);
            assert_eq!(game.controlled(Side::Home), Some(mate));
        }
        assert_eq!((game.carrier(), game.stats()[0].passes), (Some(mate), 1));
    }
}

#[test]
fn a_rough_flick_is_put_toward_the_goal_and_a_backward_one_is_not_a_shot() {
    let flick = |direction| {
        let (mut driver, mut game) = at_kick_off(Style::Balanced);
        tick(&mut driver, &mut game, Side::Home, Point::ZERO, Some(Button::Shoot { direction, power: 1.0 }));
        (game.shots().len(), game.ball().velocity)
    };
    let (shots, velocity) = flick(point(1.0, 1.0));
    assert!(shots == 1 && velocity.x > 7.0 && velocity.y.abs() < 1.6, "{velocity:?}");
    let (shots, velocity) = flick(point(-1.0, 0.0));
    assert!(shots == 0 && velocity.x < -7.0, "{velocity:?}");
}

#[test]
fn control_does_not_flicker_in_defence() {
    let (mut held, mut since, mut switches, mut was_defending) = (None, 0, 0, false);
    play(Script::Casual, 3, Side::Away, Difficulty::Hard, |game| {
        if game.controlled(Side::Away) != held {
            if was_defending && held != Some(Side::Away.keeper()) {
                assert!(game.now() - since >= 30, "at {}", game.now());
                switches += 1;
            }
            (held, since) = (game.controlled(Side::Away), game.now());
        }
        was_defending = game.carrier().is_some_and(|id| id.side() == Side::Home);
    });
    assert!((1..90).contains(&switches), "{switches}");
}

#[test]
fn a_person_who_stands_on_the_ball_is_robbed_even_by_a_side_that_sits_deep() {
    let (mut driver, mut game) = at_kick_off(Style::Counter);
    let is_robbed = (0..900).any(|ticks| {
        tick(
            &mut driver,
            &mut game,
            Side::Home,
            if ticks < 120 { point(-1.0, 0.0) } else { Point::ZERO },
            None,
        );
        game.stats()[1].tackles > 0
    });
    assert!(is_robbed);
}

#[test]
fn wild_input_from_two_people_leaves_a_match_that_can_be_saved() {
    let (mut game, mut rng) = (Match::new(fixture(2, Style::Press)), Rng::new(2));
    let (mut driver, mut inputs) = (Driver::default(), NOBODY);
    while !game.is_over() {
        if rng.chance(0.1) {
            let mut wild = || *rng.pick(&[0.0, 1.0, -1.0, 0.3, -1e30, f32::NAN, f32::INFINITY]).unwrap();
            let shot = Button::Shoot { direction: point(wild(), wild()), power: wild() };
            let steer = point(wild(), wild());
            let button =
                *rng.pick(&[None, None, Some(Button::PassOrTackle), Some(Button::Loft), Some(shot)]).unwrap();
            inputs[rng.below(2)] = Some(Input { steer, button });
            serde_json::from_str::<Match>(&serde_json::to_string(&game).unwrap()).unwrap();
        }
        driver.tick(&mut game, inputs);
    }
}

#[test]
fn a_deflected_pass_frees_the_thumb_and_lets_control_move_on() {
    // A pass to a far team-mate is about to hit an opponent and glance back toward the others.
    let mut save = json!(at_kick_off(Style::Balanced).1);
    for (index, x) in [(2, 560.0), (6, 262.0)] {
        save["players"][index][0] = json!([x, 20.0]);
    }
    save["ball"] = json!([[248.0, 20.0], [9.0, 0.0]]);
    save["motion"].take();
    (save["owner"], save["is_carried"], save["pass_to"]) = (1.into(), false.into(), 2.into());
    let mut game: Match = serde_json::from_value(save).unwrap();
    let mut driver = Driver::default();
    let (far, steer) = (Side::Home.players()[2], point(0.0, 1.0));
    let events = tick(&mut driver, &mut game, Side::Home, steer, None);
    assert!(matches!(events[..], [Event::Deflection { .. }]), "{events:?}");
    assert_eq!(game.controlled(Side::Home), Some(far));
    for _ in 0..31 {
        tick(&mut driver, &mut game, Side::Home, steer, None);
        assert_eq!(game.player(game.controlled(Side::Home).unwrap()).intent.aim, Aim::Steered);
    }
    assert_eq!(game.carrier(), None);
    assert_ne!(game.controlled(Side::Home), Some(far));
}

#[test]
fn a_fixture_and_its_orders_replay_a_match_without_the_ai() {
    let (mut game, mut driver) = (Match::new(fixture(3, Style::Press)), Driver::new(Difficulty::Easy));
    let mut replayed = game.clone();
    let mut ticks = Vec::new();
    while !game.is_over() {
        // A person joins and leaves every ten seconds, and the difficulty changes on the way.
        let button = game.now().is_multiple_of(50).then_some(Button::PassOrTackle);
        let input = (game.now() / 600 % 2 == 1).then_some(Input { steer: point(1.0, 0.2), button });
        driver.difficulty = Difficulty::ALL[game.now() as usize / 2000 % 3];
        let orders = driver.orders(&game, [input, None]);
        ticks.push((orders, game.tick(&orders)));
    }
    for (orders, events) in &ticks {
        assert_eq!(&replayed.tick(orders), events);
    }
    assert_eq!(replayed, game);
}
