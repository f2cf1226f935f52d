//! `goraku replay`, and what all subcommands share.

use std::io::Write;
use std::process::{Command, Output, Stdio};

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

fn piped(arguments: &[&str], input: &[u8]) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goraku"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let Output { stdout, stderr, .. } = child.wait_with_output().unwrap();
    [stdout, stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn stdin_may_be_utf_16_and_have_any_line_ends() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let level = utf_16("\u{feff}goal rout\r\n....\r\nsoldier a1\r\nraider c1\r\n");
    assert!(piped(&["tactics", "check", "-"], &level)[0].starts_with("The level is valid."));
    assert!(piped(&["replay", "-"], &level)[0].contains(r#""map":["...."]"#));
    let [answers, errors] = piped(&["chains", "resolve"], b"RRRR..\rpuyop.com/s/pg0ra09i0\r\nRR\n");
    assert_eq!(answers, "1\t40\t-\n0\t0\tBRG.../BBRG../RRGG..\n");
    assert!(errors.contains("line 3"), "{errors}");
}

#[test]
fn replay_tells_on_stderr_of_what_it_left_out() {
    let [report, remark] =
        piped(&["replay", "-"], b"Look: https://example.org/#/shogi?moves=b2b3&colour=red\n");
    assert!(report.contains(r#""plies":1"#) && remark.contains("“colour”"), "{report}{remark}");
}
