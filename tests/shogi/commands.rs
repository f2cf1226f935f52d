//! `goraku shogi …` as a user runs it.
#![cfg(feature = "cli")]

use std::io::Write;
use std::process::{Child, Command, Stdio};

fn spawn(arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_goraku"));
    command.arg("shogi").args(arguments);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// The exit code, stdout and stderr.
fn finish(mut child: Child, input: &[u8]) -> (i32, String, String) {
    // The command may refuse its input before reading all of it.
    let _ = child.stdin.take().unwrap().write_all(input);
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    finish(spawn(arguments), input.as_bytes())
}

fn printed(text: &str) -> (i32, String, String) {
    (0, text.to_owned(), String::new())
}

#[test]
fn perft_counts_from_the_start_or_from_a_fen_with_or_without_quotes() {
    assert_eq!(run(&["perft", "0"], ""), printed("1\n"));
    assert_eq!(run(&["perft", "4"], ""), printed("976\n"));
    assert_eq!(run(&["perft", "2", "1l1/3/3/1L1[GCEgce] w - - 0 1"], ""), printed("1135\n"));
    assert_eq!(run(&["perft", "2", "1k1/3/3/1K1", "b", "RPBrpb", "1"], ""), printed("1135\n"));
    assert_eq!(run(&["perft", "3", "gle/1c1/1C1/ELG[]", "w", "-", "-", "0", "1"], ""), printed("123\n"));
}

#[test]
fn move_answers_each_line_in_any_notation() {
    let input = "\u{feff}1l1/1C1/3/1L1[] w - - 0 1\r\n\r\n 1k1/3/1p1/1K1 w - 1 \nS/---/L-l/---/---/-";
    let (code, output, _) = run(&["move", "--level", "5"], input);
    assert!(code == 0 && output.starts_with("b3b4+\nb2b1+\na3a4\n"), "{output}");
}

#[test]
fn a_seed_fixes_the_move() {
    let answer =
        |seed: u64| run(&["move", "--level", "2", "--seed", &seed.to_string()], "1l1/3/3/1L1[GCEgce] w");
    assert_eq!(answer(7), answer(7));
    assert!((0..5).any(|seed| answer(seed) != answer(7)));
}

#[test]
fn a_bad_line_stops_the_answers_and_is_numbered() {
    let good = "1l1/1C1/3/1L1[] w\n\n";
    let long = "x".repeat(300_000);
    for (bad, reason) in [
        ("1l1/3/3/3[] w", "lion is missing"),
        ("L2/3/2l/3[] b", "already over"),
        (&long[..1_000], "is not a position"),
        (&long, "longer than the limit"),
    ] {
        let (code, output, error) = run(&["move", "--level", "1"], &format!("{good}{bad}\n{good}"));
        assert_eq!((code, output.as_str()), (1, "b3b4+\n"));
        assert!(error.contains("line 3") && error.contains(reason) && error.len() < 200, "{error}");
    }
    let (code, _, error) = finish(spawn(&["move", "--level", "1"]), b"\xff\xfe\n");
    assert!(code == 1 && error.contains("line 1"), "{error}");
}

#[test]
fn bad_arguments_are_refused_with_a_reason() {
    for (arguments, reason) in [
        (&["move", "--level", "6"][..], "from 1 to 5"),
        (&["move"], "--level"),
        (&["perft", "99"], "99"),
        (&["perft", "2", "gle/1c1/ELG[] w"], "4 ranks"),
    ] {
        let (code, output, error) = run(arguments, "");
        assert!(
            (1..=2).contains(&code) && output.is_empty() && error.contains(reason),
            "{arguments:?}: {error}"
        );
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child = spawn(&["move", "--level", "1"]);
    drop(child.stdout.take());
    assert_eq!(finish(child, "gle/1c1/1C1/ELG[] w\n".repeat(100).as_bytes()), printed(""));
}

#[test]
fn value_prints_the_outcome_the_plies_and_the_best_moves() {
    let input = "\u{feff}rkb/1p1/1P1/BKR b - 1\r\n\r\nl2/geL/1CG/E2[c] b - - 0 1\nL2/3/2l/3[GGEECC] b";
    assert_eq!(run(&["value"], input), printed("loss\t78\tb1a2 b1c2 c1c2\nwin\t3\tC@c4\nloss\t0\t-\n"));
}

#[test]
fn the_perfect_level_plays_the_only_winning_move() {
    assert_eq!(run(&["move", "--level", "Perfect"], "c1g/E1l/1G1/1L1[Ec] b - - 0 1"), printed("a4a3\n"));
}

#[test]
fn a_position_short_of_pieces_has_no_value() {
    for arguments in [&["value"][..], &["move", "--level", "perfect"]] {
        let (code, output, error) = run(arguments, "1l1/3/3/1L1[] w");
        assert!(code == 1 && output.is_empty() && error.contains("all eight pieces"), "{error}");
    }
}

#[test]
fn solve_prints_a_finished_folder_and_names_one_that_cannot_be_made() {
    assert_eq!(run(&["solve"], ""), printed(&format!("{}\n", crate::solved::FOLDER.path().display())));
    let inside_a_file = concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml/tablebase");
    let (code, _, error) = run(&["solve", "--out", inside_a_file], "");
    assert!(code == 1 && error.contains(inside_a_file), "{error}");
}

#[test]
fn each_level_is_a_rival_move_for_move_and_a_rival_past_the_last_is_refused() {
    let input = "gle/1c1/1C1/ELG[] w\n1l1/3/3/1L1[GCEgce] w\n";
    for (level, rival) in [("1", "4"), ("2", "7"), ("3", "10"), ("4", "14"), ("5", "16")] {
        let by_rival = run(&["move", "--rival", rival, "--seed", "9"], input);
        assert_eq!((by_rival.0, by_rival.1.lines().count()), (0, 2));
        assert_eq!(by_rival, run(&["move", "--level", level, "--seed", "9"], input));
    }
    for rival in ["0", "17", "-1", "duck"] {
        let (code, output, error) = run(&["move", "--rival", rival], input);
        assert!(code != 0 && output.is_empty() && error.contains("--rival must be from 1 to 16"), "{error}");
    }
    assert_ne!(run(&["move", "--rival", "1", "--level", "1"], input).0, 0);
    assert_ne!(run(&["move"], input).0, 0);
}
