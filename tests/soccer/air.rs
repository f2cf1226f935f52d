//! The ball in the air: its flight, the crossbar, headers, lobs and lofting by a person.

use goraku::games::soccer::ai::{self, Button, Driver, Input};
use goraku::games::soccer::rules::pitch::BAR_HEIGHT;
use goraku::games::soccer::rules::{Event, HEAD_HEIGHT, Match, Orders, Point, Pose, Side, Technique, point};
use serde_json::json;

use crate::staging::{Stage, after};

fn press(game: &mut Match, steer: Point, button: Option<Button>) -> Vec<Event> {
    Driver::default().tick(game, [Some(Input { steer, button }), None])
}

#[test]
fn a_dropped_ball_bounces_lower_each_time_and_comes_to_rest() {
    let mut game = Stage::new(0).loose([300.0, 20.0], [0.0, 0.0]).flying(60.0, 0.0).start();
    let mut heights = Vec::new();
    for _ in 0..150 {
        game.tick(&Orders::default());
        heights.push(game.ball().height);
    }
    let peaks: Vec<f32> =
        heights.windows(3).filter(|run| run[0] < run[1] && run[1] >= run[2]).map(|run| run[1]).collect();
    assert!(peaks.len() >= 2 && peaks[0] < 20.0 && peaks.is_sorted_by(|a, b| a > b), "{peaks:?}");
    assert!(!game.ball().is_airborne());
}

#[test]
fn a_ball_scores_under_the_bar_rings_it_or_comes_back_off_the_netting() {
    for height in (0..60).map(|step| step as f32) {
        let mut game = Stage::new(0).loose([594.0, 120.0], [11.0, 0.0]).flying(height, 0.0).start();
        let events = game.tick(&Orders::default());
        match height - BAR_HEIGHT {
            ..=-4.0 => assert_eq!(game.score(), [1, 0], "{height}"),
            -1.0..=2.0 => assert!(matches!(events[..], [Event::Bar { .. }]), "{height}: {events:?}"),
            4.0.. => assert!(matches!(events[..], [Event::Board { .. }]), "{height}: {events:?}"),
            _ => {}
        }
        assert!(height < BAR_HEIGHT || game.ball().velocity.x < 0.0, "{height}");
    }
}

#[test]
fn a_ball_over_a_standing_player_s_head_passes_and_a_lower_one_does_not() {
    let is_stopped = |height| {
        let stage = Stage::new(0).player(6, [300.0, 40.0]).loose([286.0, 40.0], [3.0, 0.0]);
        let mut game = stage.flying(height, 0.5).start();
        (0..9).for_each(|_| _ = game.tick(&Orders::default()));
        game.carrier().is_some()
    };
    assert_eq!([HEAD_HEIGHT - 3.0, HEAD_HEIGHT + 1.0].map(is_stopped), [true, false]);
}

#[test]
fn a_forward_jumps_to_head_a_cross_at_the_goal() {
    let is_headed = |seed: &u64| {
        let stage = Stage::new(*seed).player(4, [545.0, 150.0]).loose([545.0, 60.0], [0.0, 3.6]);
        let mut game = stage.flying(30.0, 1.1).pass(2, 4).start();
        (0..40).any(|_| {
            let is_header = |event: &Event| matches!(event, Event::Shot { technique: Technique::Header, .. });
            ai::tick(&mut game).iter().any(is_header) && game.players()[4].height(game.now() as f32) > 2.0
        })
    };
    let headed = (0..20).filter(is_headed).count();
    assert!(headed >= 15, "{headed}");
}

#[test]
fn a_chip_beats_a_keeper_who_is_off_the_line_more_often_than_one_who_is_on_it() {
    let chips = |keeper: f32| {
        let (mut goals, mut jumps) = (0, 0);
        for seed in 0..60 {
            let mut game = Stage::new(seed).player(5, [keeper, 150.0]).carrying(4, [495.0, 150.0]).start();
            let events = press(&mut game, point(1.0, 0.0), Some(Button::Loft));
            assert!(matches!(events[..], [Event::Shot { technique: Technique::Loft, .. }]), "{events:?}");
            let mut has_jumped = false;
            for _ in 0..55 {
                ai::tick(&mut game);
                has_jumped |= game.player(Side::Away.keeper()).pose == Pose::Jumping;
            }
            (goals, jumps) = (goals + game.score()[0], jumps + u32::from(has_jumped));
        }
        (goals, jumps)
    };
    let [(stranded, _), (at_home, jumps)] = [540.0, 590.0].map(chips);
    assert!(stranded >= 30 && at_home <= 15 && jumps >= 15, "{stranded}, {at_home} and {jumps}");
}

#[test]
fn a_person_s_loft_goes_over_an_opponent_to_the_team_mate_beyond() {
    let arrives = |seed: &u64| {
        let stage = Stage::new(*seed).player(2, [250.0, 30.0]).player(6, [160.0, 30.0]);
        let mut game = stage.player(4, [60.0, 270.0]).carrying(1, [100.0, 30.0]).start();
        press(&mut game, point(1.0, 0.0), Some(Button::Loft));
        while game.ball().at.x < game.players()[6].at.x {
            press(&mut game, Point::ZERO, None);
        }
        assert!(game.ball().height > HEAD_HEIGHT, "{:?}", game.ball());
        (0..60).for_each(|_| _ = press(&mut game, Point::ZERO, None));
        game.stats()[0].completed > 0
    };
    let arrived = (0..30).filter(arrives).count();
    assert!(arrived >= 24, "{arrived}");
}

#[test]
fn a_person_who_flicks_as_a_cross_comes_heads_it() {
    let stage = Stage::new(1).player(4, [545.0, 150.0]).loose([545.0, 60.0], [0.0, 3.6]);
    let (mut game, mut driver) = (stage.flying(30.0, 1.1).pass(2, 4).start(), Driver::default());
    for tick in 0..40 {
        let button = (tick == 12).then_some(Button::Shoot { direction: point(1.0, 0.0), power: 1.0 });
        driver.tick(&mut game, [Some(Input { steer: Point::ZERO, button }), None]);
    }
    assert_eq!(game.shots().first().map(|shot| shot.technique), Some(Technique::Header));
}

#[test]
fn a_ball_that_no_kick_could_send_so_high_is_refused() {
    for (height, climb) in [(-1.0, 0.0), (500.0, 0.0), (10.0, 50.0), (10.0, 1e39)] {
        let mut save = json!(after(60, "seed=5"));
        (save["motion"]["height"], save["motion"]["climb"]) = (height.into(), climb.into());
        assert!(serde_json::from_value::<Match>(save).is_err(), "{height} {climb}");
    }
}
