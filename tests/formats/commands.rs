//! `goraku replay`, and what all subcommands share.

use std::process::{Command, Output};

fn goraku(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_goraku")).args(arguments).env_remove("DISPLAY").output().unwrap()
}

fn replay(link: &str) -> serde_json::Value {
    serde_json::from_slice(&goraku(&["replay", link]).stdout).unwrap()
}

#[test]
fn replay_prints_the_state_at_the_end() {
    let state = replay("https://example.org/goraku/#/shogi?opponent=human&moves=b2b3,a4a3,b3b4+");
    assert_eq!(
        (&state["game"], &state["winner"], &state["plies"]),
        (&"shogi".into(), &"first".into(), &3.into())
    );
}

#[test]
fn bad_input_fails_with_a_short_message() {
    let long = "x".repeat(5000);
    let flag = format!("--{long}");
    for (arguments, code, message) in [
        (&["replay", "#/chess"][..], 1, "Unknown game “chess”"),
        (&["replay", "#/shogi?moves=b2b4"], 1, "Move 1, “b2b4”"),
        (&["replay", &long], 1, "is not a Goraku link"),
        (&[&long], 2, "unrecognized subcommand"),
        (&["replay", &flag], 2, "unexpected argument"),
        (&["shogi", "perft", &long], 2, "invalid value"),
    ] {
        let output = goraku(arguments);
        let errors = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), &*output.stdout), (Some(code), &[][..]), "{errors}");
        assert!(errors.contains(message) && !errors.contains(&long[..81]), "{errors}");
    }
}
