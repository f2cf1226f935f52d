//! The following camera, its map, and the switch to the whole pitch.

use goraku::games::soccer::rules::{Phase as MatchPhase, Side, Team};
use goraku::platform::Phase;
use goraku::play::saves::Memory;
use goraku::ui::vec2;

use super::*;

const MAP: &str = "Show the whole pitch";
const FOLLOW: &str = "Follow the ball";

#[test]
fn a_tap_on_the_map_shows_the_whole_pitch_without_joining_and_is_remembered() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    watch_until(&mut tab, 7);
    look(&mut tab, "following");
    tab.tap(MAP);
    look(&mut tab, "whole");
    assert_lacks(tab.status(), "You are playing");
    tab.go(MISMATCH);
    tab.reload();
    assert!(!tab.has(MAP));
    watch_until(&mut tab, 2);
    tab.taps(&["Plans", "Pause", FOLLOW]);
    look(&mut tab, "plans");
    assert!(tab.has(MAP) && tab.has("Resume"));
}

#[test]
fn with_reduced_motion_the_camera_follows_only_when_asked() {
    let mut tab = Tab::open_on(Memory::default(), OWLS_AND_BEES, |page| page.device.reduced_motion = true);
    assert!(!tab.has(MAP));
    tab.tap(FOLLOW);
    tab.reload();
    assert!(tab.has(MAP));
}

#[test]
fn a_slanting_drag_allows_for_the_tilt() {
    let mut tab = Tab::open("#/soccer?seed=0&home=foxes&away=whales");
    tab.resize(SIDEWAYS);
    tab.pointer(1, Phase::Down, vec2(200.0, 250.0));
    tab.pointer(1, Phase::Move, vec2(150.0, 200.0));
    tab.wait(1.2);
    let game = game(&mut tab);
    let run = game.player(game.controlled(Side::Home).unwrap()).velocity;
    // The pitch's width is foreshortened, so a run that looks diagonal goes more across it than along.
    assert!(run.x < 0.0 && (1.2..2.0).contains(&(run.y / run.x)), "{run:?}");
    look(&mut tab, "playing");
}

#[test]
fn the_map_stays_for_each_animal_s_celebration() {
    for team in Team::ALL {
        let mut tab = open_when(|game| {
            let scorers = game.goals().last().map(|goal| game.fixture().teams().unwrap()[goal.side.index()]);
            matches!(game.phase(), MatchPhase::Celebration(_))
                && game.phase_age() == 55
                && scorers == Some(team)
        });
        tab.wait(0.3);
        tab.screenshot(&format!("soccer-celebration-{}", team.key()));
        assert!(tab.has(MAP));
    }
}

#[test]
fn a_replay_and_the_screensaver_have_no_map() {
    let mut tab = Tab::open(MISMATCH);
    while !tab.has("Skip the replay") {
        tab.wait_in_steps(0.1, 0.1);
    }
    tab.wait_in_steps(4.0, 0.1);
    look(&mut tab, "replay");
    assert!(tab.has("Skip the replay") && !tab.has(MAP));
    let mut tab = Tab::open("#/soccer?open=screensaver");
    watch_until(&mut tab, 5);
    look(&mut tab, "screensaver");
    assert!(tab.has("Show the controls") && !tab.has(MAP));
}
