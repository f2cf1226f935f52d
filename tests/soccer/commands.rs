//! `goraku soccer …` as a user runs it.
#![cfg(feature = "cli")]

use std::process::{Command, Output};

use serde_json::Value;

fn goraku(arguments: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_goraku")).args(arguments.split(' ')).output().unwrap()
}

fn lines(arguments: &str) -> Vec<Value> {
    let text = String::from_utf8(goraku(arguments).stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_simulated_match_replays_from_its_seed() {
    let matches = lines("soccer simulate --matches 2 --seed 7 --home Press --away owls");
    assert!(matches.len() == 2 && matches[0] != matches[1]);
    for mut line in matches {
        for field in ["goals", "shots", "passes", "completed", "turnovers"] {
            serde_json::from_value::<[u32; 2]>(line[field].clone()).unwrap();
        }
        line["game"] = "soccer".into();
        assert_eq!(lines(&format!("replay #/soccer?seed={}&home=press&away=owls", line["seed"])), [line]);
    }
}

#[test]
fn a_trace_has_a_line_for_each_tick_with_home_and_keepers_first() {
    let ticks = lines("soccer simulate --matches 1 --seed 7 --trace");
    assert!((10_800..11_000).contains(&ticks.len()), "{}", ticks.len());
    let players: [[f64; 2]; 10] = serde_json::from_value(ticks[0]["players"].clone()).unwrap();
    assert_eq!((players[0], players[5]), ([18.0, 150.0], [582.0, 150.0]));
    assert_eq!(ticks[0]["ball"], serde_json::json!([300.0, 150.0]));
    let heights: Vec<f64> = ticks.iter().map(|tick| tick["height"].as_f64().unwrap()).collect();
    assert!(heights[0] == 0.0 && heights.iter().any(|&height| height > 15.0));
}

#[test]
fn an_unknown_style_fails_and_lists_the_valid_ones() {
    let output = goraku("soccer simulate --away total");
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(1), 0));
    assert!(errors.contains("“total”") && errors.contains("counter") && errors.contains("foxes"), "{errors}");
}

#[test]
fn a_side_may_be_a_team_s_file_link_or_code_and_a_bad_one_names_the_card() {
    let file = format!("{}/owls.txt", env!("CARGO_TARGET_TMPDIR"));
    let text = String::from_utf8(goraku("soccer team owls").stdout).unwrap();
    let link = text.split_whitespace().last().unwrap();
    std::fs::write(&file, &text).unwrap();
    let simulate = |home: &str| lines(&format!("soccer simulate --seed 3 --away bees --home {home}"));
    for home in [&file, link, &format!("https://example.org/{link}"), link.split_once('=').unwrap().1] {
        assert_eq!(simulate(home), simulate("owls"), "{home}");
    }
    std::fs::write(&file, text.replace("one covers", "one flies")).unwrap();
    for (away, cause) in
        [(&*file, "of the outfield, “always: one flies”"), ("#/soccer", "no team"), ("lost.txt", "lost.txt")]
    {
        let output = goraku(&format!("soccer simulate --away {away}"));
        let errors = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && errors.contains(cause), "{errors}");
    }
}

#[test]
fn training_prints_a_team_s_file() {
    assert_eq!(
        goraku("soccer train --team hares --generations 0").stdout,
        goraku("soccer team hares").stdout
    );
}
