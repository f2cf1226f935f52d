//! What the first release saved of Chains.

use goraku::play::Day;
use goraku::play::saves::Storage;
use goraku::play::saves::backup::Backup;

use super::*;

/// The first release's saves of Chains, as they were left on this device and as they arrive in a backup.
fn on_device_and_imported() -> [Tab; 2] {
    let mut imported = Tab::open("#/");
    let backup = Backup { made: Day(20_000), saves: released_storage("chains.").texts() };
    (0..2).for_each(|_| imported.import(&backup.write()));
    [Tab::open_with(released_storage("chains."), "#/"), imported]
}

#[test]
fn its_records_and_choices_are_all_there() {
    for mut tab in on_device_and_imported() {
        assert_matches(tab.records(), "(?s)High score: 25.*Puzzles solved: 1 / 30.*Fuwa: 0–1");
        tab.go("#/chains?options=1");
        tab.taps(&["^Rules", "Controls"]);
        assert_matches(tab.text(), "(?s)Touch: Buttons ✓.*Left: J");
        tab.taps(&["Done", "Done", "Play"]);
        assert_matches(tab.address(), "colours=5&rows=10&players=human,cpu1&wins=1$");
        assert_eq!(tab.keys_saved("aside."), [""; 0]);
    }
}

#[test]
fn its_games_are_listed_and_the_unfinished_one_plays_on_and_counts() {
    for mut tab in on_device_and_imported() {
        let rows = tab.my_games().join("\n");
        for row in ["Endless, 29 points", "Endless, 25 points, Game over", "Fuwa, 0–1, ", "Puzzle, .*Solved"]
        {
            assert_matches(&rows, row);
        }
        assert_eq!(rows.lines().count(), 5, "{rows}");
        tab.taps(&["^Continue Chains", "Resume"]);
        tab.wait_for("^Pair 4.*Score: 29");
        drop_until(&mut tab, "^New high score!");
    }
}

#[test]
fn its_lab_becomes_a_document_with_its_undo() {
    for mut tab in on_device_and_imported() {
        assert_eq!(tab.keys_saved("chains.lab"), [""; 0]);
        tab.go("#/chains?options=1");
        tab.tap("Lab");
        for field in [".#..../RRR...", "RRR...", "-"] {
            assert_eq!(link_key(&mut tab, "field").unwrap(), field);
            tab.keys(&["KeyU"]);
        }
    }
}

#[test]
fn the_stars_that_it_noted_for_an_unfinished_daily_still_bind() {
    let mut tab = Tab::open("#/daily");
    tab.tap("^Chains");
    let hinted = released_record(&tab.address(), "unfinished").replace("null", "1");
    tab.back();
    tab.storage.write("chains.record.0badcafe", &hinted).unwrap();
    tab.reload();
    tab.tap("^Chains");
    puzzles::solve(&mut tab);
    assert_matches(tab.text_at("#/daily"), "Chains: 1 of 3 stars");
}

#[test]
fn the_best_chain_is_found_in_the_matches_that_it_saved() {
    let mut player = Tab::open("#/chains?seed=775&players=human,cpu1&wins=1");
    fire_two_links(&mut player);
    drop_until(&mut player, "^\\w+ wins");
    let mut storage = released_storage("chains.");
    storage.write("chains.record.0badcafe", &released_record(&player.address(), "finished")).unwrap();
    assert_matches(Tab::open_with(storage, "").records(), "Best chain: 2-chain");
}

#[test]
fn a_game_between_computers_that_it_saved_can_be_watched_to_its_end() {
    let mut watcher = Tab::open("#/chains?seed=1&colours=5&rows=10&players=cpu1,cpu2&wins=1");
    watcher.wait_for("^Pair 3");
    let saves = [("chains.record.0badcafe".to_owned(), released_record(&watcher.link(), "unfinished"))];
    let mut tab = Tab::open_with(Memory::holding(saves.into()), "#/");
    tab.taps(&["^Continue Chains", "Resume"]);
    tab.wait_for(r"^\w+ wins");
    assert_lacks(tab.text_at("#/"), "Continue");
    assert_eq!((tab.my_games().len(), tab.keys_saved("chains.tally").len()), (1, 0));
}
