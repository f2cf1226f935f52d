//! `goraku tactics …` as a user runs it.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Command, Stdio};

use crate::range::cases;

/// The exit code, and stdout followed by stderr.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goraku"));
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may refuse its input before reading all of it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn replay(link: &str) -> serde_json::Value {
    serde_json::from_str(&run(&format!("replay {link}"), "").1).unwrap()
}

#[test]
fn range_prints_every_reference_case() {
    for case in cases() {
        let cell = |&left: &i64| if left < 0 { ".".into() } else { left.to_string() };
        let rows = case.left.iter().map(|row| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n");
        let arguments =
            format!("tactics range - --from {},{} --steps {}", case.from.x, case.from.y, case.steps);
        assert_eq!(run(&arguments, case.map), (0, rows.collect()));
    }
}

#[test]
fn range_takes_any_number_of_steps_and_untidy_text() {
    let printed = run("tactics range - --from 0,0 --steps 10000000000", "\u{feff}.S# \r\n\r\nr.~\r\n");
    assert_eq!(printed, (0, "10000000000 9999999998 .\n9999999997 9999999997 .\n".into()));
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let range = "tactics range - --from 1,0 --steps 3";
    for (arguments, input, code, message) in [
        (range, "..\n.".into(), 1, "Line 2, column 2"),
        (range, ".#".into(), 1, "is on wall"),
        (range, ".".into(), 1, "from 0,0 to 0,0"),
        (range, "".into(), 1, "no map"),
        (range, "é".repeat(200_000).into_bytes(), 1, "256 KB"),
        (range, vec![0xff, 0xfe], 1, "UTF-8"),
        ("tactics range - --from 0,0 --steps many", "..".into(), 2, "invalid value"),
        ("tactics check no-such-file", "".into(), 1, "no-such-file"),
        ("tactics check -", "goal rout\n.#\nsoldier b1".into(), 1, "Line 3, column 9"),
        ("replay #/tactics?level=16", "".into(), 1, "from 1 to 15"),
        ("tactics expedition --runs 1 --player lucky", "".into(), 2, "solver, careful, greedy"),
        ("replay #/tactics?mode=expedition&squad=rider-rider-guard", "".into(), 1, "three different animals"),
        ("replay #/tactics?mode=expedition&route=12", "".into(), 1, "route cannot be read"),
        ("replay #/tactics?seed=1&difficulty=cruel", "".into(), 1, "easy, normal or hard"),
    ] {
        let (status, printed) = run(arguments, input);
        assert!(status == code && printed.contains(message), "{arguments}: {printed}");
    }
}

#[test]
fn check_prints_a_line_that_replays_to_a_win_or_says_that_it_found_none() {
    let (status, printed) = run("tactics check assets/tactics/01.txt", "");
    assert!(status == 0 && printed.starts_with("The level is valid.\nThe solver wins on turn"), "{printed}");
    assert_eq!(replay(printed.lines().last().unwrap())["outcome"], "routed");
    let (status, printed) = run("tactics check -", "goal rout\n.#.\nsoldier a1\nraider c1");
    assert!(status == 0 && printed.contains("found no win"), "{printed}");
}

#[test]
fn expedition_prints_links_that_replay_as_it_says() {
    for (player, runs) in [("solver", 1), ("greedy", 2)] {
        let (status, printed) =
            run(&format!("tactics expedition --runs {runs} --seed 3 --player {player}"), "");
        assert_eq!((status, printed.lines().count()), (0, runs));
        for line in printed.lines() {
            let line: serde_json::Value = serde_json::from_str(line).unwrap();
            let is_won = |link: &serde_json::Value| replay(link.as_str().unwrap())["won"] == true;
            let wins: Vec<bool> = line["battles"].as_array().unwrap().iter().map(is_won).collect();
            assert_eq!(line["won"], wins == [true; 7]);
            assert_eq!(line["won"], is_won(&line["link"]));
            assert!(line["won"] == true || player == "greedy");
        }
    }
}

#[test]
fn replay_reports_the_board() {
    let expected = serde_json::json!({
        "game": "tactics", "goal": "rout", "turn": 2, "over": false, "won": false, "outcome": null, "losses": 0,
        "map": ["...#"],
        "units": [
            { "number": 1, "kind": "soldier", "square": "a1", "health": 4, "intent": null },
            { "number": 2, "kind": "raider", "square": "b1", "health": 3, "intent": "left" },
        ],
    });
    assert_eq!(replay("#/tactics?map=goal_rout/...x/soldier_a1/raider_c1&moves=end"), expected);
}
