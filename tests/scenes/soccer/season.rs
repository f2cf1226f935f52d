//! A season, and the screensaver's own.

use goraku::games::soccer::rules::Entrant;
use goraku::games::soccer::study::seasons::{Season, Seasons};
use goraku::play::Store;
use goraku::play::saves::{Memory, Storage};
use serde_json::json;

use super::*;

const SEASON: &str = "#/soccer?open=season";

fn start(storage: Memory, club: &str) -> Tab {
    let mut tab = Tab::open_with(storage, SEASON);
    tab.taps(&[club, "Start the season"]);
    tab
}

fn saved(tab: &Tab) -> Vec<Season> {
    Seasons::load(&mut Store::new(tab.storage.clone(), 0)).all().cloned().collect()
}

fn simulate(tab: &mut Tab) {
    tab.tap("^Simulate");
    tab.wait(0.1);
}

/// The table's rows, as a screen reader hears them.
fn table(tab: &mut Tab) -> Vec<String> {
    tab.tap("Table");
    tab.all(r"^\d\. ").into_iter().map(|node| node.label).collect()
}

/// How many matches each team has played, by the table.
fn played(tab: &mut Tab) -> Vec<u32> {
    let counts = regex(r"won (\d), drawn (\d), lost (\d)");
    let sum =
        |row: &String| (1..=3).map(|at| counts.captures(row).unwrap()[at].parse::<u32>().unwrap()).sum();
    table(tab).iter().map(sum).collect()
}

fn look_at_pages(tab: &mut Tab, name: &str) {
    for page in ["Results", "Scorers", "Cup", "Table"] {
        tab.tap(page);
        tab.wait(0.3);
        look(tab, &format!("{name}-{page}"));
    }
    tab.resize(PHONE);
}

#[test]
fn a_season_is_seven_rounds_and_a_cup_and_is_saved_at_every_step() {
    let mut tab = Tab::open("#/soccer?ladder=1");
    tab.tap("Season");
    tab.wait(0.5);
    look(&mut tab, "season-choose");
    assert_eq!(tab.keys_saved("soccer."), [""; 0]);
    tab.taps(&["Plum Owls", "Start the season"]);
    for round in 1..=7 {
        assert_matches(tab.status(), &format!("Next: Round {round} of 7: .*Plum Owls"));
        tab.double_tap("Simulate", 0.2);
        tab.wait(0.1);
        let rows = table(&mut tab);
        tab.reload();
        assert_eq!((table(&mut tab), played(&mut tab)), (rows, vec![round; 8]));
        if round == 3 {
            look_at_pages(&mut tab, "season");
        }
    }
    let top = regex(r"^1\. (\D+):").captures(&table(&mut tab)[0]).unwrap()[1].to_owned();
    assert_matches(tab.status(), &format!("{top} win the league! Next: Quarter-final: .*Plum Owls"));
    while tab.has("Simulate") {
        simulate(&mut tab);
    }
    look_at_pages(&mut tab, "season-over");
    assert_matches(tab.status(), "win the cup!$");
    tab.tap("Cup");
    assert_eq!(tab.all(r"^(Quarter-final|Semi-final|Final): \D+ \d+, ").len(), 7);
    tab.tap("Scorers");
    assert_eq!(tab.all(r"^\w+, \D+: \d+ goals?$").len(), 8);
    assert!(tab.has("New season") && tab.my_games().is_empty());
    tab.back();
    assert!(tab.has("Play: Mochi"));
}

#[test]
fn a_played_match_waits_for_a_touch_is_continued_from_my_games_and_leads_back_to_the_table() {
    let mut tab = start(Memory::default(), "Honey Bees");
    simulate(&mut tab);
    tab.tap("Play");
    tab.wait_in_steps(3.0, 0.25);
    tab.reload();
    assert_matches(tab.status(), "^Drag anywhere to run");
    play_until(&mut tab, 3);
    assert_matches(tab.status(), "You are playing for Honey Bees");
    assert_eq!(game(&mut tab).fixture().clubs()[1].name().to_string(), "Honey Bees");
    tab.tap("Season");
    assert!(tab.has("Continue the match") && !tab.has("Play"));

    tab.go("#/games");
    tab.tap("^Soccer.*Bees.*Season");
    tab.unpause();
    watch_to_the_end(&mut tab);
    let ended = score(&tab);
    tab.wait_in_steps(30.0, 0.25);
    tab.tap("On with the season");
    tab.wait(0.1);
    assert_eq!(played(&mut tab), [2; 8]);
    tab.tap("Results");
    assert!(tab.has(&format!(r"^Round 2 of 7: \D+ {}$", ended.trim_end_matches('.'))), "{ended}");
    assert_eq!(tab.my_games().len(), 1);
}

#[test]
fn simulating_a_half_watched_match_finishes_that_match() {
    let mut tab = start(Memory::default(), "Rain Frogs");
    tab.tap("Watch");
    watch_until(&mut tab, 20);
    tab.back();
    tab.tap("Simulate the rest");
    tab.wait(0.2);
    let [home, away] = saved(&tab)[0].pairings()[0].played.unwrap().score;
    assert_matches(&tab.my_games()[0], &format!("Season, {home}–{away}.*Full time"));
    assert_eq!(played(&mut tab), [1; 8]);
    assert_lacks(tab.text_at("#/"), "Continue");
}

#[test]
fn simulating_holds_up_no_frame_and_a_reload_half_way_loses_nothing() {
    let mut tab = start(Memory::default(), "Rain Frogs");
    tab.thinking_steps = Some(10);
    simulate(&mut tab);
    assert_matches(tab.status(), "Playing the matches");
    tab.tap("Scorers");
    assert!(tab.has("Nobody has scored yet."));
    tab.reload();
    assert_matches(tab.status(), "^Next: Round 1 of 7");
}

#[test]
fn two_tabs_a_new_season_and_a_backup_lose_no_result() {
    let mut tab = start(Memory::default(), "Moon Hares");
    let (mut stale, backup) = (tab.second_tab(SEASON), tab.second_tab("#/").export());
    simulate(&mut tab);
    simulate(&mut tab);
    simulate(&mut stale);
    assert_eq!((table(&mut stale), saved(&tab).len()), (table(&mut tab), 1));
    simulate(&mut stale);
    tab.hear_other_tabs();
    assert_eq!(played(&mut tab), [3; 8]);

    let old = table(&mut tab);
    tab.taps(&["More", "New season", "Peach Boars", "Start the season"]);
    assert_eq!(played(&mut tab), [0; 8]);
    let mut other = start(Memory::default(), "Snow Cranes");
    other.import(&tab.export());
    other.import(&backup);
    other.go(SEASON);
    assert_eq!(saved(&other).len(), 3);
    other.taps(&["More", "New season"]);
    other.activate("Back to Hares: Round 4 of 7");
    assert_eq!(table(&mut other), old);
}

#[test]
fn titles_are_in_the_album_and_stay_there_after_a_new_season() {
    // The club opens each round, and is at home in every other one. The first seed is at home in every tie.
    let nobody = [[0; 5]; 2];
    let result = |index| json!({ "score": if index < 28 && index % 8 == 4 { [0, 1] } else { [1, 0] }, "scorers": nobody });
    let season = json!({ "seed": 1, "club": "owls", "is_made": false, "results": (0..35).map(result).collect::<Vec<_>>() });
    let mut storage = Memory::default();
    let save = json!({ "version": 1, "data": [{ "season": season, "touched": 1 }] });
    storage.write(Seasons::KEY, &save.to_string()).unwrap();
    let mut tab = Tab::open_with(storage, SEASON);
    assert_matches(tab.status(), "Plum Owls win the league! Plum Owls win the cup!");
    tab.taps(&["New season", "Start the season"]);
    assert_matches(tab.records(), "(?s)League titles: 1.*Season cups: 1");
}

#[test]
fn my_team_takes_a_club_s_place_as_it_stands_when_each_match_starts() {
    let storage = Memory::default();
    give_team(&storage, LONGEST_NAME);
    let mut tab = start(storage, &format!("My team: {LONGEST_NAME}"));
    simulate(&mut tab);
    look_at_pages(&mut tab, "season-made");
    let results = saved(&tab)[0].pairings();
    assert_eq!(table(&mut tab).iter().filter(|row| row.contains(LONGEST_NAME)).count(), 1);

    let changed = give_team(&tab.storage, "Comets");
    tab.hear_other_tabs();
    tab.tap("Watch");
    watch_until(&mut tab, 2);
    assert_eq!(game(&mut tab).fixture().away, Entrant::Made(changed));
    give_team(&tab.storage, "Pebbles");
    tab.taps(&["Season", "Continue the match"]);
    watch_to_the_end(&mut tab);
    assert_matches(tab.status(), "Comets");
    tab.tap("On with the season");
    tab.wait(0.1);
    assert_eq!(played(&mut tab), [2; 8]);
    assert_eq!(saved(&tab)[0].pairings()[..4], results[..4]);
}

#[test]
fn the_screensaver_follows_a_season_of_its_own_with_highlights_and_saves_nothing() {
    let mut tab = start(Memory::default(), "Plum Owls");
    let saves = tab.storage.texts();
    tab.go("#/soccer?open=screensaver");
    let (mut rounds, mut has_highlights) = (Vec::new(), false);
    while rounds.last().is_none_or(|last| last != "cup") {
        while !tab.has(r"^(1\. |Quarter-final: )") {
            tab.wait_in_steps(2.0, 0.25);
            if tab.status().starts_with("Highlight 1") && !std::mem::replace(&mut has_highlights, true) {
                tab.screenshot("soccer-screensaver-highlight");
            }
        }
        let counts = regex(r"won (\d), drawn (\d), lost (\d)");
        let sum = |it: regex_lite::Captures| {
            (1..=3).map(|at| it[at].parse::<u32>().unwrap()).sum::<u32>().to_string()
        };
        rounds.push(match counts.captures(&tab.text()) {
            Some(counts) => sum(counts),
            None if tab.status().contains("win the cup") => "cup".into(),
            None => "tie".into(),
        });
        tab.screenshot(&format!("soccer-screensaver-after-{}", rounds[rounds.len() - 1]));
        tab.wait_in_steps(10.0, 0.25);
    }
    rounds.dedup();
    assert_eq!(rounds, ["1", "2", "3", "4", "5", "6", "7", "tie", "cup"]);
    assert!(has_highlights && !game(&mut tab).fixture().knockout);
    assert_eq!(tab.storage.texts(), saves);
}

#[test]
fn the_season_and_the_drill_fit_in_japanese_in_the_dark() {
    let open = |link| {
        Tab::open_on(Memory::default(), link, |page| {
            (page.device.locale, page.device.dark) = ("ja".into(), true)
        })
    };
    for (link, name) in [("#/soccer?open=drill", "ja-drill"), ("#/soccer?ladder=1", "ja-home")] {
        let mut tab = open(link);
        tab.wait(0.7);
        look(&mut tab, name);
    }
    let mut tab = open(SEASON);
    tab.wait(0.5);
    look(&mut tab, "ja-choose");
    tab.taps(&["シーズンをはじめる", "結果だけ"]);
    for (index, page) in ["順位", "結果", "ゴール", "カップ戦"].into_iter().enumerate() {
        tab.tap(page);
        tab.wait(0.3);
        look(&mut tab, &format!("ja-season-{index}"));
    }
    assert_matches(tab.status(), "つぎは第2戦");
}

#[test]
fn a_season_that_went_two_ways_can_be_followed_either_way() {
    let way = |scores: Vec<[u8; 2]>, touched: u64| {
        let nobody = [[0; 5]; 2];
        let results: Vec<_> =
            scores.iter().map(|score| json!({ "score": score, "scorers": nobody })).collect();
        json!({ "season": { "seed": 1, "club": "owls", "is_made": false, "results": results }, "touched": touched })
    };
    let mut storage = Memory::default();
    let save = json!({ "version": 1, "data": [way(vec![[0, 1]; 4], 2), way(vec![[1, 0]; 24], 1)] });
    storage.write(Seasons::KEY, &save.to_string()).unwrap();
    let mut tab = Tab::open_with(storage, SEASON);
    for (round, matches) in [(7, 6), (2, 1)] {
        tab.taps(&["More", "New season"]);
        tab.activate(&format!("Back to Owls: Round {round} of 7"));
        tab.reload();
        assert_eq!(played(&mut tab), [matches; 8]);
    }
}

#[test]
fn a_result_that_storage_refused_is_entered_from_its_saved_match() {
    let mut tab = start(Memory::default(), "Plum Owls");
    let before = tab.storage.texts()[Seasons::KEY].clone();
    tab.tap("Watch");
    watch_to_the_end(&mut tab);
    let score = game(&mut tab).score();
    tab.storage.write(Seasons::KEY, &before).unwrap();
    tab.go(SEASON);
    assert_eq!(saved(&tab)[0].pairings()[0].played.unwrap().score.map(u32::from), score);
}
