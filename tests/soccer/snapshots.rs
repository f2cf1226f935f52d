//! The snapshots that links and saves carry.

use goraku::games::soccer::ai::{self, Button, Driver, Input};
use goraku::games::soccer::rules::{Match, point};
use goraku::play::{Game, Record};

use crate::staging::after;

fn open(link: &str) -> Option<Match> {
    Some(Record::<Match>::from_link(&link.parse().unwrap()).ok()?.state().clone())
}

fn link(game: &Match) -> String {
    format!("{}&state={}", game.fixture().link(), game.snapshot().unwrap())
}

#[test]
fn a_snapshot_of_any_tick_restores_the_whole_match() {
    let (mut game, mut driver, mut airborne) = (after(0, "seed=5&home=owls&away=bees"), Driver::default(), 0);
    while !game.is_over() {
        let button = game.now().is_multiple_of(70).then_some(Button::Loft);
        let input = (game.now() / 900 % 2 == 1).then_some(Input { steer: point(1.0, 0.1), button });
        driver.tick(&mut game, [input, None]);
        assert_eq!(open(&link(&game)).as_ref(), Some(&game));
        airborne += u32::from(game.ball().is_airborne());
    }
    assert!(airborne > 500, "{airborne}");
}

#[test]
fn a_match_restored_with_the_ball_in_the_air_ends_as_it_would_have() {
    let mut game = after(0, "seed=2");
    while game.ball().height < 20.0 {
        ai::tick(&mut game);
    }
    assert_eq!(ai::play_out(open(&link(&game)).unwrap()), ai::play_out(game));
}

/// Each line is a link written before the ball could fly, then its clock, goals and shots.
#[test]
fn snapshots_from_before_the_ball_could_fly_open_and_play_on() {
    let lines: Vec<_> = include_str!("older_snapshots.txt").lines().collect();
    assert_eq!(lines.len(), 3);
    for line in lines {
        let (older, counts) = line.split_once(' ').unwrap();
        let game = open(older).unwrap();
        assert_eq!(format!("{} {} {}", game.clock(), game.goals().len(), game.shots().len()), counts);
        assert!(!game.ball().is_airborne());
        assert_eq!(open(&link(&game)).as_ref(), Some(&game));
        assert!(ai::play_out(game).clock() >= 10_800);
    }
}

#[test]
fn a_snapshot_that_has_lost_its_last_byte_is_refused() {
    let whole = link(&after(3000, "seed=5"));
    assert!((1..9).all(|lost| open(&whole[..whole.len() - lost]).is_none()));
}
