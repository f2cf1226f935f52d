//! Reviewing a game.

#[path = "../../chains/careless_games.rs"]
mod careless_games;

use std::sync::LazyLock;

use careless_games::{careless_game, played_by};
use goraku::games::chains::rules::Chains;
use goraku::games::chains::study::review::{Finding, Review};
use goraku::play::{Record, Thinker};
use goraku::ui::Vec2;

use super::tidy_player::tidy_moves;
use super::*;

/// The fourth pair fires two links.
const TWO_LINKS: &str = "#/chains?v=1&seed=775&moves=110b,60l,60b,60p";
const GRAPH: &str = "^Graph of the links waiting";

/// The review of a game that these computers played, as if these players had.
fn review_of(keys: &str, players: &str) -> String {
    format!("{}&review=1", played_by(&careless_game(keys, 16_000), players).link())
}

/// The first seeded match of several rounds in which the person covered a trigger and could have countered.
static MATCH: LazyLock<String> = LazyLock::new(|| {
    let game =
        |seed| played_by(&careless_game(&format!("seed={seed}&players=cpu2,cpu2"), 16_000), "human,cpu3");
    let is_eventful = |record: &Record<Chains>| {
        let mut review = Review::new(record);
        review.finish();
        let findings = || review.moments().iter().map(|moment| moment.finding);
        review.turns().last().is_some_and(|turn| turn.round > 1)
            && findings().any(|finding| matches!(finding, Finding::Covered { .. }))
            && findings().any(|finding| matches!(finding, Finding::Counter { .. }))
    };
    format!("{}&review=1", (0..200).map(game).find(is_eventful).unwrap().link())
});

fn open(link: &str) -> Tab {
    Tab::open(&format!("{link}&review=1"))
}

/// A point on the graph, by its shares of the width and the height.
fn on_graph(tab: &Tab, across: f32, down: f32) -> Vec2 {
    let graph = tab.rect(GRAPH);
    graph.point() + graph.size() * vec2(across, down)
}

/// The number of the pair on screen.
fn pair(tab: &Tab) -> usize {
    regex(r"[Pp]air ([\d,]+)\.").captures(&tab.status()).unwrap()[1].replace(',', "").parse().unwrap()
}

/// The status at each moment, from the first.
fn moments(tab: &mut Tab) -> Vec<String> {
    let count = regex(r"^Moment 1 of (\d)").captures(&tab.status()).unwrap()[1].parse().unwrap();
    let next = |_| {
        let status = tab.status();
        tab.tap("Next moment");
        status
    };
    (0..count).map(next).collect()
}

#[test]
fn a_review_opens_on_the_best_chain_plays_it_and_steps_by_button_key_and_screen_reader() {
    let mut tab = open(TWO_LINKS);
    assert_matches(tab.status(), r"^Moment 1 of 1\. Pair 4\. Best chain: 2 links! You scored 360 points");
    let sounds = tab.page.borrow().effects.len();
    tab.tap("Watch: Played, Fires 2 links");
    assert!(tab.has("Stop: Played, Fires 2 links"));
    tab.wait(4.0);
    assert!(tab.has("Watch: Played, Fires 2 links") && tab.page.borrow().effects.len() >= sounds + 3);

    tab.tap("Previous pair");
    assert_matches(
        tab.status(),
        r"^Pair 3\. You had no chain waiting\. Played: red in column 1, blue to its right\.$",
    );
    tab.keys(&["Comma"]);
    assert_eq!(pair(&tab), 2);
    tab.keys(&["Home", "Comma", "Period"]);
    assert_eq!(pair(&tab), 2);
    tab.activate("Next pair");
    assert_eq!(pair(&tab), 3);
    tab.keys(&["KeyN", "Period", "Digit1"]);
    assert!(pair(&tab) == 4 && tab.has("^Stop"));
    tab.taps(&["More", "First pair"]);
    assert!(pair(&tab) == 1 && !tab.has("^Stop"));
}

#[test]
fn next_moment_goes_round_the_moments_of_a_match_and_each_fault_has_a_better_move_to_watch() {
    let mut tab = Tab::open(&MATCH);
    let said = moments(&mut tab);
    assert!(said.len() >= 3 && tab.status() == said[0], "{said:?}");
    assert_matches(said.join("\n"), r"This covered the trigger\. \d+ links were waiting");
    for (number, status) in (1..).zip(&said) {
        assert_matches(status, &format!(r"^Moment {number} of \d\. Round \d, pair \d+\."));
        if !status.contains("Best chain") {
            assert_matches(status, r"Played: .* Better: \w+ in column \d");
            tab.tap("^Watch: Better");
            assert!(tab.has("^Stop: Better") && tab.has("^Watch: Played"));
        }
        if let Some(counter) = regex(r"You could have countered\. (\d+) garbage").captures(status) {
            let mut practice = tab.duplicate();
            practice.tap("Try from here");
            let attack = format!(r"practice=1.*&attack={}&after=[1-9]", &counter[1]);
            assert_matches(practice.page.borrow().links_shown.join("\n"), &attack);
        }
        tab.tap("Next moment");
    }
}

#[test]
fn the_graph_is_scrubbed_by_finger_or_mouse_and_either_player_can_be_followed() {
    for has_touch in [true, false] {
        let mut tab = Tab::open(&MATCH);
        tab.has_touch = has_touch;
        tab.drag(on_graph(&tab, 0.5, 0.6), on_graph(&tab, -0.1, 0.6));
        assert_matches(tab.status(), r"^Round 1, pair 1\. You had");
        tab.taps(&["Next pair", "Next pair", "^Follow: Kuri"]);
        assert_matches(tab.status(), r"^Round 1, pair \d+\. Kuri (had|fired)");
        tab.drag(on_graph(&tab, 0.01, 0.6), on_graph(&tab, 0.99, 0.6));
        assert_matches(tab.status(), r"^Round [2-9], pair \d+\. Kuri");
        let status = tab.status();
        tab.reload();
        assert_eq!(tab.status(), status);
    }
}

#[test]
fn a_large_screen_lists_the_moments() {
    let mut tab = open_sized(DESKTOP, &MATCH);
    tab.tap("You could have countered.");
    assert_matches(tab.status(), "You could have countered");
    assert_matches(tab.text(), r"You could have countered\. ✓");
}

#[test]
fn two_people_and_two_computers_each_get_their_own_moments() {
    for (players, names) in [("2", ["Player 1", "Player 2"]), ("cpu3,cpu2", ["Kuri", "Potsu"])] {
        let mut tab = Tab::open(&review_of("seed=4&players=cpu3,cpu2&colours=3&rows=10", players));
        let said = moments(&mut tab).join("\n");
        for name in names {
            assert_matches(&said, &format!(r"Best chain: \d+ links! {name} scored"));
        }
    }
}

#[test]
fn a_game_with_no_moves_or_no_moments_says_so() {
    let mut tab = open("#/chains?seed=1&players=human,cpu1");
    assert_matches(tab.status(), "^No pair has been placed yet");
    tab.tap(GRAPH);
    tab.keys(&["Period", "KeyN", "KeyT", "Digit2"]);
    assert_matches(tab.link(), "wins=2&review=1$");

    tab.go(&format!("{NEARLY_A_CHAIN}&review=1"));
    assert!(pair(&tab) == 2 && tab.has("^.*No moment stood out"));
    tab.go("#/chains?seed=1&players=human,cpu1&moves=110B&review=1&at=900");
    assert_matches(tab.status(), r"^Round 1, pair 1\. Fuwa");
    tab.go(&format!("{TWO_LINKS}&review=1&at=0"));
    assert_matches(tab.text(), "at must be a whole number from 1");
}

#[test]
fn the_place_survives_a_reload_a_second_tab_the_menu_and_a_visit_to_practice() {
    let mut tab = open(TWO_LINKS);
    tab.tap("Previous pair");
    let status = tab.status();
    tab.reload();
    assert_eq!(tab.status(), status);
    tab.tap("More");
    let link = tab.shared("Share");
    assert_eq!(
        (&link, tab.second_tab(&link).status()),
        (&format!("{TWO_LINKS}&review=1&at=3"), status.clone())
    );
    assert_eq!(tab.keys_saved("chains."), [""; 0]);

    tab.double_tap("Try from here", 0.1);
    let practice = regex(
        r"^#/chains\?v=1&practice=1&field=\.R\.{4}/BRB\.{3}&pairs=RB,BR,([RBYG]{2},){29}[RBYG]{2}&seed=775$",
    );
    assert!(practice.is_match(&tab.address()), "{}", tab.address());
    assert_eq!(tab.page.borrow().history.len(), 2);
    assert!(tab.has("Field: .R..../BRB..."));
    tab.tap("Back");
    assert_eq!(tab.status(), status);

    tab.tap("Menu");
    assert_eq!(tab.address(), "#/");
    tab.back();
    assert_eq!(tab.status(), status);
}

#[test]
fn closing_returns_to_the_result_and_nothing_more_is_saved_or_counted() {
    let mut tab = Tab::open(SHORT_GAME);
    drop_until(&mut tab, "^New high score!");
    tab.wait(3.0);
    let (game, saves, records) = (tab.link(), tab.storage.texts(), tab.records());
    tab.go(&format!("{game}&review=1"));
    assert_matches(tab.status(), r"Pair 5\. This pair filled the cross\..* Better: ");
    tab.screenshot("chains-review-fatal");
    tab.taps(&["Previous pair", "Next moment"]);
    tab.reload();
    assert_eq!(tab.storage.texts(), saves);
    tab.double_tap("Close", 0.1);
    tab.wait(3.0);
    assert!(tab.has("Play again"), "{}", tab.text());
    assert_eq!((tab.link(), tab.records(), tab.my_games().len()), (game, records, 1));
}

#[test]
fn a_very_long_game_fills_in_between_frames_and_every_pair_can_be_reached() {
    const PAIRS: usize = 20_000;
    let (seed, moves) = (1..20).find_map(|seed| Some((seed, tidy_moves(seed, PAIRS)?))).unwrap();
    let mut tab = Tab::open("#/");
    tab.thinking_steps = Some(200);
    tab.go(&format!("#/chains?seed={seed}&colours=3&moves={}&review=1", moves.join(",")));
    assert_matches(tab.status(), "^Going through the game");
    tab.tap(on_graph(&tab, 0.5, 0.5));
    let early = pair(&tab);
    assert!((50..100).contains(&early) && tab.has("^.*Going through the game"), "{}", tab.text());
    tab.wait(5.0);
    assert!(pair(&tab) == early && !tab.has("^.*Going through the game"));

    tab.drag(on_graph(&tab, 0.1, 0.9), on_graph(&tab, 0.5, 0.9));
    let middle = pair(&tab);
    assert!(middle.abs_diff(PAIRS / 2) < 100, "{middle}");
    tab.drag(on_graph(&tab, 0.5, 0.5), on_graph(&tab, 0.8, 0.5));
    assert!(pair(&tab).abs_diff(middle) < 150);
    tab.wait(0.5);
    tab.screenshot("chains-review-long");
    tab.keys(&["End", "PageUp", "Comma"]);
    tab.reload();
    assert_eq!(pair(&tab), PAIRS - 51);
    tab.tap("Next moment");
    assert_matches(tab.status(), "^Moment ");
}

#[test]
fn the_review_fits_every_screen_in_both_languages() {
    let solo = review_of("seed=10&players=cpu3", "human");
    for size in SIZES.into_iter().chain([(568.0, 320.0), (768.0, 1024.0)]) {
        for (locale, dark) in [("en", false), ("ja", true)] {
            for (name, link) in [("match", &*MATCH), ("solo", &solo)] {
                let mut tab = Tab::open_on(Memory::default(), link, |page| {
                    (page.size, page.device.locale, page.device.dark) = (size, locale.into(), dark);
                });
                for (picture, key) in
                    ["KeyN", "KeyN", "KeyN", "KeyN", "Comma", "KeyN"].into_iter().enumerate()
                {
                    tab.wait(0.5);
                    tab.assert_touchable();
                    tab.screenshot(&format!("chains-review-{name}-{locale}-{}-{picture}", size.0));
                    tab.keys(&[key]);
                }
            }
        }
    }
}
