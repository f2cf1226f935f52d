//! Lofting by thumb, key and gamepad, and how a high ball and the honours look.

use goraku::games::soccer::rules::{HEAD_HEIGHT, Pose, Technique};
use goraku::platform::{Event, Key, Phase};
use goraku::ui::vec2;

use super::*;

#[test]
fn a_held_thumb_a_key_and_a_gamepad_each_loft_a_pass() {
    let lofts: [fn(&mut Tab); 3] = [
        |tab| {
            tab.pointer(2, Phase::Down, vec2(100.0, 380.0));
            tab.wait(0.35);
            tab.screenshot("soccer-hold");
            tab.pointer(2, Phase::Up, vec2(100.0, 380.0));
        },
        |tab| tab.keys(&["KeyC"]),
        |tab| {
            for down in [true, false] {
                tab.send(Event::Key(Key { name: "Space".into(), down, pad: Some(0), ..Key::default() }));
            }
        },
    ];
    for loft in lofts {
        let mut tab = Tab::open("#/soccer?seed=0&home=foxes&away=whales");
        tab.hold("ArrowDown", true);
        tab.wait(0.6);
        loft(&mut tab);
        tab.wait(0.25);
        let game = game(&mut tab);
        assert!(game.stats()[0].passes == 1 && game.ball().height > HEAD_HEIGHT, "{:?}", game.ball());
    }
}

#[test]
fn a_ball_in_the_air_is_still_there_after_a_reload() {
    let mut tab = open_when(|game| game.ball().height > 35.0);
    look(&mut tab, "lofted");
    tab.tap("Pause");
    let before = *game(&mut tab).ball();
    tab.reload();
    assert!(before.is_airborne() && *game(&mut tab).ball() == before, "{before:?}");
}

#[test]
fn a_headed_goal_is_named_and_replayed() {
    let mut tab = open_when(|game| {
        let is_up = game.players().iter().any(|it| it.pose == Pose::Jumping && game.now() == it.since + 7);
        is_up && {
            let mut later = game.clone();
            (0..30).for_each(|_| _ = ai::tick(&mut later));
            later.goals().len() > game.goals().len()
                && later.shots().last().unwrap().technique == Technique::Header
        }
    });
    look(&mut tab, "header");
    tab.wait_for("Goal! A header from");
    tab.wait_in_steps(2.2, 0.1);
    assert!(tab.has("Skip the replay"));
    tab.screenshot("soccer-header-replay");
}

#[test]
fn full_time_names_the_scorers_and_the_player_of_the_match() {
    let mut tab = open_when(|game| game.is_over() && game.score().iter().all(|&goals| goals > 2));
    tab.wait_in_steps(2.5, 0.25);
    look(&mut tab, "honours");
    assert_matches(tab.text(), r"Player of the match: [A-Z]\w+");
    for team in game(&mut tab).fixture().clubs().map(|team| team.name().to_string()) {
        assert!(tab.has(&format!("^{}: [A-Z]", team.split(' ').nth(1).unwrap())), "{}", tab.text());
    }
}

#[test]
fn how_to_play_teaches_the_loft() {
    let mut tab = Tab::open(OWLS_AND_BEES);
    tab.taps(&["More", "How to play", "^Next", "^Next", "^Next"]);
    tab.wait(0.5);
    look(&mut tab, "loft-lesson");
    assert_matches(tab.text(), "Hold, then let go, to loft");
}
