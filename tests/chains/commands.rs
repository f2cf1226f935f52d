//! `goraku chains …` as it is run.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

use goraku::games::chains::ai::Form;
use goraku::games::chains::rules::field::Field;
use serde_json::Value;

/// The output of a command that works, or the message of one that fails.
fn run(arguments: &str, input: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goraku"));
    command.arg("chains").args(arguments.split(' '));
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn games(arguments: &str) -> Vec<Value> {
    run(arguments, "").unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn resolve_answers_each_line_and_knows_which_row_is_hidden() {
    assert_eq!(run("resolve", "-\r\n\r\n#rrrr#\n").unwrap(), "0\t0\t-\n1\t40\t-\n");
    let tower = ["R....."; 4].join("/") + &"/#.....".repeat(7);
    assert!(run("resolve", &tower).unwrap().starts_with("1\t40\t"));
    assert!(run("resolve --rows 10", &tower).unwrap().starts_with("0\t0\t"));
}

#[test]
fn bad_input_names_its_line_and_cause() {
    let floating = run("resolve", "-\n.R..../R.....").unwrap_err();
    assert!(floating.contains("line 2: Row 2 from the floor is floating"), "{floating}");
    assert!(run("resolve --rows 11", "").unwrap_err().contains("10 or 12"));
    assert!(run("solo --games 1 --level 6", "").unwrap_err().contains("from 1 to 5"));
    assert!(
        run("solo --games 1 --level 1 --form tower", "").unwrap_err().contains("gtr, stairs or sandwich")
    );
    assert!(run("versus --games 1 --levels 3", "").unwrap_err().contains("two levels"));
    assert!(run("versus --games 1 --rivals fox", "").unwrap_err().contains("two rivals"));
    for rivals in ["fox,14", "0,1", "fox,wolf"] {
        let error = run(&format!("versus --games 1 --rivals {rivals}"), "").unwrap_err();
        assert!(error.contains("from 1 to 13 or one of lamb, mouse"), "{error}");
    }
    assert!(
        run("versus --games 1 --rivals 2,1 --levels 2,1", "").unwrap_err().contains("cannot be used with")
    );
}

#[test]
fn solo_prints_the_field_that_fires_its_chain_or_scores_nothing() {
    let fired = games("solo --games 2 --seed 1 --level 4");
    assert_eq!(fired.len(), 2);
    for game in fired {
        let chain = game["field"].as_str().unwrap().parse::<Field>().unwrap().resolve();
        assert!(chain.score >= 10_000 && game["score"] == chain.score && game["chain"] == chain.length);
    }
    let game = &games("solo --games 1 --seed 1 --level 1")[0];
    assert_eq!((&game["pairs"], &game["score"]), (&60.into(), &0.into()));
}

#[test]
fn solo_reports_on_a_form_only_when_it_is_held_to_one() {
    for form in Form::ALL {
        let game = &games(&format!("solo --games 1 --seed 1 --level 4 --form {}", form.name()))[0];
        let field: Field = game["field"].as_str().unwrap().parse().unwrap();
        assert!(form.fires_in(&field) && game["score"] == { field }.resolve().score, "{game}");
        assert!(game["form"] == form.name() && game["form_stands"] == true && game["form_fires"] == true);
    }
    let free = &games("solo --games 1 --seed 1 --level 1")[0];
    assert!(free.as_object().unwrap().keys().all(|key| !key.starts_with("form")), "{free}");
}

#[test]
fn versus_names_the_winner_by_seat() {
    assert_eq!(games("versus --games 1 --seed 1 --levels 3,1")[0]["winner"], 0);
    assert_eq!(games("versus --games 1 --seed 1 --levels 1,3")[0]["winner"], 1);
}

#[test]
fn versus_takes_a_rival_by_name_or_number_and_says_what_each_did() {
    let by_level = games("versus --games 2 --seed 1 --levels 3,1");
    assert_eq!(games("versus --games 2 --seed 1 --rivals tanuki,1"), by_level);
    assert_ne!(games("versus --games 2 --seed 1 --rivals bee,1"), by_level);
    let winner = &by_level[0]["players"][0];
    let last = winner["chains"].as_array().unwrap().last().unwrap();
    assert!(
        last["links"].as_u64() > Some(0) && last["pair"].as_u64() <= winner["pairs"].as_u64(),
        "{winner}"
    );
}
