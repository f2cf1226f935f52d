//! A gamepad's stick and buttons, as the page reports them.

use goraku::games::soccer::rules::Match;
use goraku::platform::{Event, Key};

use super::game;
use crate::support::*;

const A: &str = "Enter";
const B: &str = "Escape";

/// The match after the home side has kicked off with the stick tilted toward its own goal.
fn play(seed: u64, tilt: f32, button: Option<&str>) -> Match {
    let mut tab = Tab::open(&format!("#/soccer?seed={seed}&home=foxes&away=whales"));
    // On an upright screen the pitch is turned, and left is not toward a goal.
    tab.resize(SIDEWAYS);
    tab.send(Event::Stick { player: 0, x: -tilt, y: 0.0 });
    tab.wait(0.6);
    if let Some(name) = button {
        for down in [true, false] {
            tab.send(Event::Key(Key { name: name.into(), down, pad: Some(0), ..Key::default() }));
        }
    }
    tab.wait(if button.is_some() { 0.15 } else { 0.45 });
    assert_matches(tab.status(), "You are playing for Ember Foxes");
    game(&mut tab)
}

#[test]
fn a_stick_sets_the_pace() {
    let pace = |game: Match| -game.player(game.carrier().unwrap()).velocity.x;
    let (gentle, full) = (pace(play(0, 0.5, None)), pace(play(1, 1.0, None)));
    assert!(gentle > 0.3 * full && gentle < 0.7 * full, "{gentle} against {full}");
}

#[test]
fn a_passes_and_b_shoots() {
    let kicks = |game: Match| (game.stats()[0].passes, game.shots().len());
    assert_eq!([kicks(play(2, 0.5, Some(A))), kicks(play(3, 0.5, Some(B)))], [(1, 0), (0, 1)]);
}
