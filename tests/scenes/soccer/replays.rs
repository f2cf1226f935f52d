//! A goal's replay, and the highlights at full time.

use goraku::games::soccer::rules::{CELEBRATION_TICKS, Phase};

use super::*;

const SKIP: &str = "Skip the replay";

fn open_just_before_a_goal() -> Tab {
    open_when(|game| {
        game.now() > 0 && game.now().is_multiple_of(60) && game.is_live() && {
            let mut later = game.clone();
            (0..60).for_each(|_| _ = ai::tick(&mut later));
            later.goals().len() > game.goals().len()
        }
    })
}

/// What the computer makes of a match by a later tick.
fn played_on(mut game: Match, now: u32) -> Match {
    while game.now() < now {
        ai::tick(&mut game);
    }
    game
}

/// What is compared of two matches. It leaves out the difficulty, which does nothing between two computers.
fn picture(game: &Match) -> impl PartialEq + std::fmt::Debug + use<> {
    (game.now(), game.clock(), game.phase(), *game.players(), *game.ball(), game.score())
}

#[test]
fn a_tab_that_shows_a_replay_and_one_that_does_not_have_the_same_match_at_the_same_tick() {
    let mut shown = open_just_before_a_goal();
    shown.wait_for("Goal!");
    // A tab that takes the match up after the goal has no footage of it.
    let mut unshown = Tab::open(&shown.link());
    let starts = [game(&mut shown).now(), game(&mut unshown).now()];
    let mut replays = [false; 2];
    for _ in 0..12 {
        for (tab, has_replayed) in [&mut shown, &mut unshown].into_iter().zip(&mut replays) {
            tab.wait_in_steps(1.0, 0.25);
            *has_replayed |= tab.has(SKIP);
        }
    }
    assert_eq!(replays, [true, false]);
    let games = [game(&mut shown), game(&mut unshown)];
    for (game, start) in games.iter().zip(starts) {
        // Each frame of a test takes a millisecond more than it is asked to.
        assert!((715..=730).contains(&(game.now() - start)), "{} ticks in 12 s", game.now() - start);
    }
    let now = games[0].now().max(games[1].now());
    let [first, second] = games.map(|game| played_on(game, now));
    assert_eq!(picture(&first), picture(&second));
}

#[test]
fn a_skip_by_tap_or_key_ends_the_stoppage_and_changes_nothing_else() {
    let skips: [fn(&mut Tab); 2] = [|tab| tab.tap(SKIP), |tab| tab.keys(&["KeyZ"])];
    for skip in skips {
        let mut tab = open_just_before_a_goal();
        while !tab.has(SKIP) {
            tab.wait_in_steps(0.1, 0.1);
        }
        let before = game(&mut tab);
        assert!(matches!(before.phase(), Phase::Celebration(_)) && before.phase_age() >= CELEBRATION_TICKS);
        skip(&mut tab);
        tab.wait(0.2);
        let after = game(&mut tab);
        assert!(!tab.has(SKIP) && matches!(after.phase(), Phase::Lineup(_)));
        assert_eq!(picture(&played_on(before, after.now())), picture(&after));
    }
}

#[test]
fn a_drag_on_a_replay_skips_it_and_joins() {
    let mut tab = open_just_before_a_goal();
    while !tab.has(SKIP) {
        tab.wait_in_steps(0.1, 0.1);
    }
    tab.drag(SKIP, goraku::ui::vec2(100.0, 200.0));
    tab.wait(0.2);
    assert_matches(tab.status(), "You are playing");
    assert!(matches!(game(&mut tab).phase(), Phase::Lineup(_)));
}

/// Opens a match of a few goals at its kick-off.
fn open_a_close_match() -> Tab {
    let has_a_few = |fixture: &Fixture| (2..=6).contains(&ai::play_out(Match::new(*fixture)).goals().len());
    Tab::open(&(0..).map(Fixture::drawn).find(has_a_few).unwrap().link().to_string())
}

#[test]
fn the_highlights_show_every_goal_in_order_and_hold_the_next_match_back() {
    let mut tab = open_a_close_match();
    watch_to_the_end(&mut tab);
    look(&mut tab, "report");
    let ended = game(&mut tab);
    tab.tap("Highlights");
    tab.wait_in_steps(3.0, 0.25);
    look(&mut tab, "highlight");
    let mut captions = Vec::new();
    while tab.has("Next highlight") {
        captions.push(tab.status());
        tab.wait_in_steps(1.0, 0.25);
    }
    captions.dedup();
    let count = captions.len();
    assert_matches(
        &captions[count - 1],
        &format!(r"^Highlight {count} of {count}: \d:\d\d .*[A-Z]\w+ \(\w+\)"),
    );
    captions.retain(|caption| caption.contains("oal by"));
    assert_eq!(captions.len(), ended.goals().len());
    for (caption, goal) in captions.iter().zip(ended.goals()) {
        assert_matches(caption, &format!(": {}:{:02} ", goal.clock / 3600, goal.clock / 60 % 60));
    }
    assert!(captions[captions.len() - 1].ends_with(&format!("{}–{}", ended.score()[0], ended.score()[1])));
    assert!(is_over(&tab) && tab.has("Next match"));
}

#[test]
fn the_highlights_can_be_stepped_through_or_left_and_are_not_offered_once_they_are_gone() {
    let mut tab = open_a_close_match();
    watch_to_the_end(&mut tab);
    let exits: [fn(&mut Tab); 3] = [|tab| tab.tap("Close"), Tab::back, |tab| tab.keys(&["Escape"])];
    for exit in exits {
        tab.double_tap("Highlights", 0.1);
        assert_matches(tab.status(), "^Highlight 1 of");
        tab.tap("Next highlight");
        assert_matches(tab.status(), "^Highlight 2 of");
        exit(&mut tab);
        assert!(is_over(&tab) && tab.has("Highlights"), "{}", tab.text());
    }
    tab.tap("Highlights");
    tab.reload();
    tab.wait_in_steps(2.0, 0.25);
    assert!(tab.has("Next match") && !tab.has("Highlights"));
}
