//! Medals, skirmishes won and the daily's stars.

use goraku::play::saves::Storage;

use super::*;

fn open_daily(tab: &mut Tab) {
    tab.go("#/daily");
    tab.tap("^Tactics");
    tab.wait_for("Turn ");
}

/// The moves with which the hints win a battle, found on a device of its own.
fn winning_line(link: &str) -> String {
    let mut tab = Tab::open(link);
    tab.wait_for("Turn ");
    follow_hints(&mut tab);
    moves(&mut tab)
}

fn win_at_par(tab: &mut Tab, number: usize) {
    tab.go(&format!("#/tactics?level={number}"));
    play(tab, par_line(number));
}

#[test]
fn hints_win_the_first_battle_without_its_par_medal_and_its_medals_join_another_tabs() {
    let mut tab = Tab::open("#/");
    tab.tap("^Tactics");
    tab.storage.write("tactics.medals", r#"{"version":1,"data":["3:won"]}"#).unwrap();
    assert!(tab.has(r"^.*Par 3\. A hint would forfeit it\.$"));
    tab.tap("Hint");
    tab.wait_for("^With a hint there is no par medal");
    tab.reload();
    assert!(tab.has(r"^.*Par 3\. With a hint there is no par medal"));
    follow_hints(&mut tab);
    tab.wait(3.0);
    assert_eq!(tab.status(), "Victory! The enemy is routed. With a hint there is no par medal.");
    assert!(tab.has("By turn 3: missed"));
    tab.taps(&["Next", "2. Line of Fire"]);
    assert_matches(tab.address(), "level=2");
    tab.tap("Battles");
    tab.reload();
    for name in ["^Battle 1, .*, Won, Nobody lost$", "^Battle 3, .*, Won$", "Play: Stampede"] {
        assert!(tab.has(name), "{}", tab.text());
    }
}

#[test]
fn a_retry_without_hints_earns_the_par_medal() {
    let mut tab = Tab::open("#/tactics?level=1");
    hint(&mut tab);
    end_turn(&mut tab);
    tab.tap("Retry");
    play(&mut tab, par_line(1));
    assert_matches(tab.text_at("#/tactics"), "Battle 1, .*, Won, Nobody lost, Par");
}

#[test]
fn somebodys_win_earns_no_medals_even_with_its_last_blow_struck_again() {
    let mut tab = Tab::open(&format!("#/tactics?level=1&moves={}", par_line(1)));
    assert_matches(tab.status(), "^Victory.*No medals are saved");
    tab.keys(&["KeyZ"]);
    tab.wait_for("^Turn");
    tab.reload();
    assert_matches(tab.text(), "won't count: moves came from a link");
    follow_hints(&mut tab);
    assert_matches(tab.status(), "No medals are saved");
    assert_eq!(tab.keys_saved("tactics.medals"), [""; 0]);
}

#[test]
fn another_version_of_a_campaign_level_says_at_once_that_it_earns_nothing() {
    let mut tab = Tab::open(&format!("{POND}&level=1"));
    assert!(tab.has("No medals: this is another version of the level."));
    tap_squares(&mut tab, POND_WIN);
    assert_matches(tab.status(), "^Victory.*No medals are saved");
    assert_eq!(tab.keys_saved("tactics.medals"), [""; 0]);
}

#[test]
fn a_battle_finished_in_two_tabs_counts_once() {
    let mut tab = Tab::open(SKIRMISH);
    tab.wait_for("Turn 1");
    let first = hint(&mut tab).unwrap();
    tab.tap(&at(&first));
    let mut other = tab.duplicate();
    for tab in [&mut tab, &mut other] {
        follow_hints(tab);
    }
    assert_matches(tab.records(), "Skirmishes won\nEasy: 1\n");
    assert_eq!(tab.my_games().len(), 1);
}

#[test]
fn medals_and_skirmishes_merge_on_import() {
    let mut phone = Tab::open_with(released_storage("tactics."), "#/");
    let mut laptop = Tab::open("#/tactics?seed=8&difficulty=easy");
    laptop.wait_for("Turn 1");
    follow_hints(&mut laptop);
    win_at_par(&mut laptop, 2);
    let files = [phone.export(), laptop.export()];
    for tab in [&mut phone, &mut laptop] {
        tab.go("#/tactics");
        files.iter().chain(&files).for_each(|file| tab.import(file));
        assert_matches(tab.status(), "6 of 45 stars");
        assert_matches(tab.records(), "Skirmishes won\nEasy: 2\n");
    }
    assert_eq!(phone.my_games(), laptop.my_games());
}

#[test]
fn a_daily_opened_before_midnight_and_reloaded_after_it_says_so_and_counts_for_its_own_day() {
    let mut tab = Tab::open_on(Default::default(), "#/", |page| page.now = START + DAY / 2.0 - 120.0);
    open_daily(&mut tab);
    assert!(tab.has("Daily challenge"));
    let (start, line) = (tab.address(), winning_line(&tab.address()));
    tab.skip(240.0);
    tab.reload();
    assert!(tab.has("Daily challenge"));
    play(&mut tab, &line);
    // Its moves would give the challenge away.
    assert_eq!(tab.shared("Share"), start);
    tab.tap("Daily challenge");
    assert_matches(tab.status(), "^2 January: 0 of . done, 1-day streak");
    assert_matches(&tab.storage.texts()["daily.2027-01-01"], r#""tactics":3"#);
}

#[test]
fn a_hint_caps_the_dailys_stars_at_one_in_every_later_attempt_and_the_screen_says_so() {
    let ways_to_start_again: [fn(&mut Tab); 2] = [
        |tab| tab.tap("Retry"),
        |tab| {
            while !tab.status().contains("Defeat.") {
                end_turn(tab);
            }
            open_daily(tab);
        },
    ];
    let mut line = None;
    for start_again in ways_to_start_again {
        let mut tab = Tab::open("#/");
        open_daily(&mut tab);
        let line = line.get_or_insert_with(|| winning_line(&tab.address()));
        hint(&mut tab);
        assert_matches(tab.status(), "^With a hint there is no par medal, and one star at most");
        end_turn(&mut tab);
        start_again(&mut tab);
        assert!(tab.has("^.*one star at most"));
        play(&mut tab, line);
        assert_matches(tab.status(), "^Victory.*one star at most");
        tab.screenshot("tactics-daily-won");
        tab.tap("Daily challenge");
        assert!(tab.has("Tactics: 1 of 3 stars"));
    }
}
