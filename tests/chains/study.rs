//! The puzzles, and the lab's links and versions.

use goraku::games::chains::rules::field::Field;
use goraku::games::chains::rules::{Placement, Side};
use goraku::games::chains::study::puzzles::{self, Attempt, Chapter, Form, solve};
use goraku::games::chains::study::{LabPosition, LabVersion, Move, StudyLink};
use goraku::play::{Game, Link, Record};
use serde_json::{Value, json};

fn link(text: &str) -> Link {
    text.parse().unwrap()
}

fn field(text: &str) -> Field {
    text.parse().unwrap()
}

fn report(text: &str) -> Result<Value, String> {
    StudyLink::read(&link(text)).map(|study| study.report()).map_err(|problem| problem.to_string())
}

#[test]
fn there_are_thirty_puzzles_in_six_chapters_that_each_get_harder() {
    let all = puzzles::all();
    assert!(all.iter().map(|puzzle| puzzle.number).eq(1..=30));
    for (five, chapter) in all.chunks(5).zip(Chapter::ALL) {
        assert!(five.iter().all(|puzzle| puzzle.chapter == chapter && (1..=3).contains(&puzzle.pairs.len())));
        assert!(five.is_sorted_by_key(|puzzle| (puzzle.goal, puzzle.pairs.len())));
    }
    assert_eq!((all[0].goal, all[29].goal), (1, 10));
}

#[test]
fn following_the_hints_solves_every_puzzle_with_its_last_pair() {
    for puzzle in puzzles::all() {
        assert_eq!(puzzle.field.pop(1), None, "{puzzle:?}");
        let mut record = Record::<Attempt>::new(puzzle);
        while !record.state().is_over() {
            record.play(Move(record.state().hint().unwrap())).unwrap();
        }
        assert_eq!(record.actions().len(), puzzle.pairs.len(), "{puzzle:?}");
        assert_eq!(report(&record.link().to_string()).unwrap()["solved"], true, "{puzzle:?}");
    }
}

#[test]
fn after_the_first_chapter_few_ways_solve_a_puzzle_and_all_have_its_chapters_form() {
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.chapter != Chapter::Pops) {
        let found = solve(&puzzle.field, &puzzle.pairs, puzzle.goal);
        assert!(found.solutions.len() * 5 <= found.ways, "{puzzle:?}");
        assert!(
            found.solutions.iter().all(|solution| puzzle.chapter.form().fits(&solution.field)),
            "{puzzle:?}"
        );
    }
}

#[test]
fn stairs_and_sandwiches_are_told_apart() {
    let forms = |text| [Form::Stairs, Form::Sandwiches].map(|form| form.fits(&field(text)));
    assert_eq!(forms(".BY.../.RBY../.RBY../RRBY.."), [true, false]);
    assert_eq!(forms("B...../B...../RR..../BR..../BR...."), [false, true]);
    assert_eq!(forms("BB..../RR..../RRBB.."), [false, false]);
}

#[test]
fn a_puzzle_link_is_checked_move_by_move() {
    assert_eq!(report("#/chains?puzzle=1&moves=6U").unwrap()["solved"], false);
    assert_eq!(report("#/chains?puzzle=All").unwrap()["puzzles"].as_array().unwrap().len(), 30);
    for (text, message) in [
        ("#/chains?puzzle=31", "from 1 to 30"),
        ("#/chains?puzzle=1&moves=6r", "Move 1, “6r”: The pair cannot get there."),
        ("#/chains?puzzle=1&moves=7u", "Move 1, “7u”: A move is"),
        ("#/chains?puzzle=1&moves=6u,6u", "Move 2, “6u”: The puzzle is over."),
        ("#/chains?lab=1&pairs=RB,R%23", "not “R#”"),
        (&format!("#/chains?lab=1&pairs={}", ["RB"; 65].join(",")), "the link gives 65"),
        ("#/chains?field=RB/......", "Row 2 from the floor"),
        ("#/chains?v=9&field=-", "newer version"),
    ] {
        assert!(report(text).unwrap_err().contains(message), "{text}");
    }
}

#[test]
fn the_lab_opens_on_a_field_where_only_the_four_joined_blues_pop() {
    let expected = json!({
        "field": ".RB.../.RBRB./.BBYB.", "pairs": "RB,YY,GP", "floating": false,
        "chain": 1, "score": 40, "after": ".R.RB./.R.YB.",
    });
    assert_eq!(report("#/chains?lab=1&pairs=rb,yy,gp"), Ok(expected));
}

#[test]
fn nothing_pops_in_the_lab_while_anything_floats() {
    let text = "#/chains?field=R...../....../RRR...";
    assert_eq!(LabPosition::from_link(&link(text)).unwrap().pops(), []);
    let report = report(text).unwrap();
    assert_eq!((&report["floating"], &report["chain"]), (&json!(true), &json!(1)));
}

#[test]
fn a_lab_position_survives_its_link_as_pairs_are_placed() {
    let mut position = LabPosition::from_link(&link("#/chains?field=%23P....&rows=10")).unwrap();
    assert_eq!(position.link().to_string(), "#/chains?v=1&rows=10&field=%23P...%2E");
    for column in 0..6 {
        let next = position.placed(Placement { column, side: Side::Above });
        assert_eq!(next.pairs[..2], position.pairs[1..]);
        assert_eq!(LabPosition::from_link(&link(&next.link().to_string())), Ok(next));
        position = next;
    }
}

#[test]
fn a_version_of_the_lab_is_saved_with_its_step_which_cannot_pass_the_end_of_its_chain() {
    let version = LabVersion::new(LabPosition::new(field(".BY.../.RBY../.RBY../RRBY.."), 0)).at_step(2);
    let mut saved = json!(version);
    assert_eq!(serde_json::from_value(saved.clone()).ok(), Some(version));
    saved[1] = json!(99);
    assert_eq!(serde_json::from_value::<LabVersion>(saved).unwrap().step(), 3);
}

#[cfg(feature = "cli")]
#[test]
fn replay_prints_the_lab_or_the_puzzle_that_a_link_opens() {
    for (text, key, value) in [("#/chains?field=RRRR..", "score", 40), ("#/chains?puzzle=30", "goal", 10)] {
        let output =
            std::process::Command::new(env!("CARGO_BIN_EXE_goraku")).args(["replay", text]).output().unwrap();
        assert_eq!(serde_json::from_slice::<Value>(&output.stdout).unwrap()[key], value);
    }
}

#[test]
fn every_seed_makes_another_puzzle_that_needs_both_pairs_and_some_thought() {
    let (mut fields, mut digest) = (std::collections::BTreeSet::new(), 0_u32);
    for seed in 0..366 {
        let link = puzzles::random_link(seed);
        let record = Record::<Attempt>::from_link(&link).unwrap();
        let puzzle = record.setup();
        let found = solve(&puzzle.field, &puzzle.pairs, puzzle.goal);
        assert_eq!((record.link(), puzzle.field.pop(1)), (link, None));
        assert!((1..=found.ways / 25).contains(&found.solutions.len()), "{puzzle:?}");
        assert!(found.solutions.iter().all(|solution| solution.placements.len() == 2), "{puzzle:?}");
        assert!(fields.insert(puzzle.field.to_string()), "{puzzle:?}");
        let report = record.state().report().to_string();
        digest = report.bytes().fold(digest, |digest, byte| digest.wrapping_mul(31) ^ u32::from(byte));
    }
    assert_eq!(digest, 3_238_406_800, "links hold only the seed, so what it makes must never change");
    assert_eq!(
        report("#/chains?puzzle=Random&seed=7").unwrap()["field"],
        ".G.G../YGBG../BBGR../GGBGB./YYYBB."
    );
}
