//! Games of tens of thousands of pairs.

use std::sync::LazyLock;

use goraku::play::saves::envelope::aside_key;
use goraku::play::{MAX_ACTIONS, MAX_TEXT_BYTES};

use super::tidy_player::tidy_moves;
use super::*;

/// So many pairs make a link of over 256 KB.
const PAIRS: usize = 33_000;
const KEY: &str = "chains.record.0badcafe";

/// The link to one long game after so many pairs.
fn long_game(pairs: usize) -> String {
    static GAME: LazyLock<(u64, Vec<String>)> =
        LazyLock::new(|| (1..20).find_map(|seed| Some((seed, tidy_moves(seed, PAIRS)?))).unwrap());
    format!("#/chains?v=1&seed={}&colours=3&moves={}", GAME.0, GAME.1[..pairs].join(","))
}

/// Resumes a game of the player's own from the menu.
fn resume(link: &str) -> Tab {
    let saves = [(KEY.to_owned(), released_record(link, "unfinished"))];
    let mut tab = Tab::open_with(Memory::holding(saves.into()), "#/");
    tab.taps(&["^Continue Chains", "Resume"]);
    tab
}

#[test]
fn a_move_changes_no_more_of_storage_in_a_long_game_than_in_a_short_one() {
    let bytes_changed = |pairs: usize| {
        let mut tab = resume(&long_game(pairs));
        tab.wait_for(&format!("^Pair {}", pairs + 1));
        let before = tab.storage.texts();
        drop_until(&mut tab, &format!("^Pair {}", pairs + 2));
        let changed = tab.storage.texts().into_iter().filter(|(key, text)| before.get(key) != Some(text));
        changed.map(|(_, text)| text.len()).sum::<usize>()
    };
    let (short, long) = (bytes_changed(750), bytes_changed(20_250));
    assert!(short > 0 && long < short + 200, "{short} and {long}");
}

#[test]
fn a_game_past_256_kb_is_played_on_reloaded_shared_and_backed_up() {
    let mut tab = resume(&long_game(PAIRS));
    let next = format!("Pair {}", PAIRS + 2);
    drop_until(&mut tab, &next);
    tab.reload();
    let shared = tab.shared("Share");
    assert!(shared.len() > MAX_TEXT_BYTES);

    let mut other_device = Tab::open("#/");
    other_device.import(&tab.duplicate().export());
    other_device.tap("^Continue Chains");
    for mut tab in [tab, other_device, Tab::open(&shared)] {
        tab.tap("Resume");
        tab.wait_for(&next);
        assert_eq!((tab.keys_saved("aside.").len(), tab.my_games().len()), (0, 1));
    }
}

#[test]
fn the_copies_that_the_first_release_set_aside_come_back_as_one_game() {
    let copies = [PAIRS - 2, PAIRS, PAIRS - 1].map(|pairs| released_record(&long_game(pairs), "unfinished"));
    let saves = copies.map(|text| (aside_key(KEY, &text), text));
    let mut tab = Tab::open_with(Memory::holding(saves.into()), "#/");
    assert_eq!((tab.keys_saved("aside.").len(), tab.my_games().len()), (0, 1));
    tab.taps(&["^Continue Chains", "Resume"]);
    tab.wait_for(&format!("^Pair {}", PAIRS + 1));
    assert_lacks(tab.text(), "won't count");
}

#[test]
fn a_game_that_fills_its_record_ends_there_says_why_and_counts() {
    // A bare 0 is an action in which nothing happens.
    let mut tab = resume(&(long_game(PAIRS) + &",0".repeat(MAX_ACTIONS - PAIRS - 3)));
    drop_until(&mut tab, "^New high score!");
    let ending = format!(r"from {} pairs.* The game ends here, at the limit of 100,000 moves\.$", PAIRS + 2);
    assert_matches(tab.status(), &ending);
    tab.reload();
    assert_matches(tab.status(), &ending);
    assert_matches(tab.my_games().join("\n"), "^Chains: Endless, [0-9,]+ points, Game over[^\n]*$");

    tab.go("#/chains?options=1");
    tab.taps(&["^Rules", "Colours: 3", "Done", "Scores", "^Replay: "]);
    assert_matches(tab.status(), "^Replay");
    assert_eq!(tab.keys_saved("aside."), [""; 0]);
}
