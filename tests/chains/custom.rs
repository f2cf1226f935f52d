//! Other people's puzzles and match records: their links, their goals and the solver.

use goraku::games::chains::rules::Pair;
use goraku::games::chains::rules::field::{Cell, Colour, Field, Rows, Spot};
use goraku::games::chains::study::custom::{Answers, CustomAttempt, Goal, GoalKind, Solver, Subject};
use goraku::games::chains::study::{LabPosition, Move, export, puzzles};
use goraku::games::{read_text, replay};
use goraku::play::{Language, Link, Record, Step, Thinker};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

const PUZZLE: &str = "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__v03";

fn found(text: &str) -> Link {
    let found = read_text(text, None).unwrap_or_else(|problem| panic!("{text}: {problem}"));
    assert_eq!(found.remarks, [], "{text}");
    found.link
}

fn report(text: &str, keys: &[&str]) -> Value {
    let report = replay(&found(text)).unwrap();
    keys.iter().map(|key| report[key].clone()).collect()
}

fn record(text: &str) -> Record<CustomAttempt> {
    Record::from_link(&found(text)).unwrap()
}

fn own(keys: &str) -> String {
    format!("#/chains?puzzle=custom&{keys}")
}

fn answers(text: &str, wanted: usize, budget: u32) -> Answers {
    Solver::new(record(text).state(), wanted, budget).unwrap().finish()
}

#[test]
fn a_link_brings_its_pairs_moves_and_garbage() {
    let ishikawa = |code: &str| format!("https://ishikawapuyo.net/simu/ps.html?{code}");
    for (text, expected) in [
        (PUZZLE.to_owned(), json!(["..#.BR/.#GBRR/.GG###", "RB,GB", 0, false])),
        ("puyop.com/s/_ni4c8woq".to_owned(), json!(["...P../R.PY../PPYG..", "", 0, null])),
        ("puyop.com/s/_3U00".to_owned(), json!(["##....", "RR", 0, null])),
        ("puyop.com/s/_08wV".to_owned(), json!(["#...../R....#/R#####", "", 0, null])),
        ("puyop.com/s/_[U".to_owned(), json!([".#####", "", 0, null])),
        ("puyop.com/s/_0W00".to_owned(), json!(["######/######", "RR", 0, null])),
        (ishikawa("a3M_G1OC"), json!(["RG.B#.", "YY,GP", 0, null])),
        (ishikawa("_0c0c"), json!(["-", "", 1, null])),
        (ishikawa("_ax01"), json!(["#....#", "RR", 0, null])),
        (ishikawa("_00m1"), json!(["#...../R....#/R#####", "", 0, null])),
        (ishikawa("_a."), json!(["#####.", "", 0, null])),
        (ishikawa("Mp6j92mS_oGqc__v03"), json!(["-", "", 3, true])),
    ] {
        for text in [format!("#/chains?field={}", text.replace('?', "%3F")), format!("see {text}."), text] {
            assert_eq!(report(&text, &["field", "pairs", "best_chain", "solved"]), expected, "{text}");
            let link = found(&text).to_string();
            assert!(link.ends_with(|c: char| c.is_ascii_alphanumeric()), "{link}");
        }
    }
    for link in
        ["https://www.puyop.com/s/_%5DU00", "https://www.puyop.com/s/_]U00", "[puyop.com/s/_%5DU00] is it"]
    {
        assert_eq!(report(link, &["field", "pairs"]), json!(["######", "RR"]), "{link}");
    }
    assert_eq!(found(&ishikawa("a3M_G1OC")).get("record"), Some("x,2l"));
    assert_eq!(report(&format!("{}&moves=4l,1r", found(PUZZLE)), &["solved", "score"]), json!([true, 1000]));
}

#[test]
fn every_goal_of_ishikawapuyo_is_read_and_told_in_both_languages() {
    for (code, goal, words) in [
        ("260", "clear-garbage", "Leave no garbage blobs."),
        ("a01", "colours-1", "Pop exactly 1 colour in all."),
        ("d18", "blobs-red-min-8", "Pop at least 8 red blobs in all."),
        ("c61", "blobs-garbage-1", "Pop exactly 1 garbage blob in all."),
        ("u03", "chain-3", "Make a chain of exactly 3."),
        ("x72", "chainclear-coloured-min-2", "Make a chain of at least 2 that leaves no coloured blobs."),
        ("F02", "linkcolours-min-2", "Pop at least 2 colours at once."),
        ("G2a", "linkblobs-green-10", "Pop exactly 10 green blobs at once."),
        ("J32", "linkgroups-blue-min-2", "Pop at least 2 groups of blue blobs at once."),
        ("Q0.", "group-all-62", "Pop a group of exactly 62 blobs of any kind."),
    ] {
        let read = record(&format!("ishikawapuyo.net/simu/pn.html?_01__{code}")).setup().goal.unwrap();
        assert_eq!((read.to_string().as_str(), read.words().to_string().as_str()), (goal, words));
        assert!(
            !read.words().get(Language::Japanese).contains(|c: char| c.is_ascii_alphabetic() || c == '{')
        );
    }
}

#[test]
fn each_kind_of_goal_is_met_only_by_what_it_asks_for() {
    // The first link pops five reds and a garbage, and the second four blues and four yellows. A green is left.
    let play = |goal: &str| own(&format!("field=BY..../BY..../BY..../RRR%23../BYRG..&pairs=RG&goal={goal}"));
    let fired = |goal: &str| format!("{}&moves=3u", play(goal));
    assert_eq!(report(&fired("chain-2"), &["field", "best_chain"]), json!(["..GG..", 2]));
    let met = "chain-2 chain-min-1 chainclear-red-2 clear-garbage colours-3 blobs-all-14 blobs-coloured-13 \
        blobs-garbage-1 linkcolours-2 linkcolours-1 linkblobs-all-6 linkblobs-blue-4 linkgroups-all-2 group-red-5 \
        group-all-min-5";
    let missed = "chain-1 chain-min-3 chainclear-green-2 chainclear-red-1 clear-all colours-2 blobs-all-13 \
        blobs-red-min-6 linkcolours-min-3 linkblobs-all-14 linkgroups-blue-2 group-red-4 group-blue-min-5";
    for (goals, expected) in [(met, true), (missed, false)] {
        for goal in goals.split_whitespace() {
            assert_eq!(report(&fired(goal), &["solved"]), json!([expected]), "{goal}");
        }
    }
    let twice = own("field=RR..BB&pairs=RR,BB&goal=colours-2&moves=1u,6u");
    assert_eq!(report(&twice, &["solved"]), json!([true]));
}

#[test]
fn a_bad_link_says_what_is_wrong_with_it() {
    for (text, cause) in [
        ("puyop.com/s/_ni41".to_owned(), "Step 2 of this link, “41”"),
        ("puyop.com/s/_z0".to_owned(), "Step 1"),
        ("puyop.com/s/_001Z".to_owned(), "Step 2 of this link, “1Z”"),
        ("puyop.com/s/_0e".to_owned(), "pair 1 into the wall"),
        ("ishikawapuyo.net/simu/pn.html?_01__z03".to_owned(), "goal, “z03”"),
        (format!("puyop.com/s/_{}", "00".repeat(100_000)), "1000 pairs"),
        (own(&format!("pairs={}", "RB,".repeat(50_000))), "1000 pairs"),
        (own("pairs=RB,900000"), "six digits"),
        (own("pairs=RB&record=1u,2u"), "more moves than"),
        (own("pairs=RB&goal=chain-64"), "A goal looks like"),
        (own("pairs=RB&moves=1u,1u"), "No more pairs"),
    ] {
        let problem = read_text(&text, None).and_then(|found| replay(&found.link)).unwrap_err().to_string();
        assert!(problem.contains(cause), "{problem}");
    }
}

#[test]
fn whatever_is_left_out_of_a_link_is_remarked_on() {
    for (text, key) in [
        ("#/chains?pairs=RB&field=puyop.com/s/_ni", "pairs"),
        ("#/chains?puzzle=custom&pairs=RB&seed=4", "seed"),
        ("puyop.com/s/_ni4", "half way through its last pair"),
        ("#/chains?puzzle=3&goal=chain-2", "goal"),
    ] {
        assert!(read_text(text, None).unwrap().remarks[0].to_string().contains(key), "{text}");
    }
}

#[test]
fn the_solver_counts_answers_and_admits_what_it_has_not_tried() {
    let count = |text: &str, budget| {
        let found = answers(text, 2, budget);
        (found.lines.len(), found.is_complete)
    };
    assert_eq!(count(&own("field=R...../R.G...&pairs=RR&goal=chain-1"), 1000), (2, false));
    assert_eq!(count(&own("field=RRR%23BB/%23%23%23%23%23B&pairs=RG&goal=clear-all"), 1000), (0, true));
    assert_eq!(count(PUZZLE, 1000), (1, true));
    assert_eq!(count(PUZZLE, 5), (0, false));
}

#[test]
fn a_puzzle_of_forty_pairs_is_solved_however_the_work_is_sliced() {
    let text = own(&format!("pairs={}&goal=chain-min-7", ["RB,YG,RR,100001,BY,GR,YY,BG,RY"; 5].join(",")));
    let mut solver = Solver::new(record(&text).state(), 1, Solver::BUDGET).unwrap();
    let sliced = std::iter::repeat_with(|| solver.step(500)).find(|step| *step != Step::Working);
    let whole = answers(&text, 1, Solver::BUDGET);
    assert_eq!(sliced, Some(Step::Done(whole.clone())));
    let mut record = record(&text);
    whole.lines[0].iter().for_each(|&placement| drop(record.play(Move(placement)).unwrap()));
    assert!(record.state().is_solved() && record.state().best >= 7);
}

#[test]
fn long_chains_with_six_pairs_missing_are_solved() {
    for puzzle in puzzles::all().iter().filter(|puzzle| puzzle.goal >= 6) {
        let (mut field, mut pairs) = (puzzle.field, puzzle.pairs.clone());
        while pairs.len() < 6 {
            let column = (0..6).max_by_key(|&column| field.heights()[usize::from(column)]).unwrap();
            let [partner, pivot] = [(); 2].map(|()| {
                let spot = Spot { column, row: field.heights()[usize::from(column)] - 1 };
                let Cell::Blob(colour) = field.get(spot) else {
                    panic!("a puzzle of the list has no garbage")
                };
                field.set(spot, Cell::Empty);
                colour
            });
            pairs.insert(0, Pair { pivot, partner });
        }
        let goal = format!("chain-{}", puzzle.goal).parse().ok();
        let mut record =
            Record::<CustomAttempt>::new(LabPosition::new(field, 0).with_task(&pairs, goal).puzzle());
        let found = Solver::new(record.state(), 1, Solver::BUDGET).unwrap().finish();
        assert!(!found.is_complete);
        found.lines.concat().into_iter().for_each(|placement| drop(record.play(Move(placement)).unwrap()));
        assert!(record.state().is_solved(), "{}", puzzle.number);
    }
}

#[test]
fn what_the_lab_writes_for_each_site_is_read_back() {
    let colour = || select(&Colour::ALL[..]);
    let pairs = prop::collection::vec(
        (colour(), colour()).prop_map(|(pivot, partner)| Pair { pivot, partner }),
        1..=64,
    );
    let goal = (select(&GoalKind::ALL[..]), select(&Subject::ALL[..]), 0..=Goal::MOST, any::<bool>())
        .prop_map(|(kind, subject, number, or_more)| Goal { kind, subject, number, or_more });
    let cases = (prop::collection::vec(select(&Cell::ALL[..]), 0..=78), pairs, prop::option::of(goal));
    let config = Config { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&cases, |(cells, pairs, goal)| {
        let mut field = Field::empty(Rows::Twelve);
        (0..).zip(cells).for_each(|(at, cell)| field.set(Spot { column: at % 6, row: at / 6 }, cell));
        let lab = LabPosition::new(field, 0).with_task(&pairs, goal);
        let (pairs, mut puzzle) = (lab.chosen_pairs(), lab.puzzle());
        assert_eq!(LabPosition::from_link(&found(&lab.link().to_string())), Ok(lab));
        assert_eq!(record(&Record::<CustomAttempt>::new(puzzle.clone()).link().to_string()).setup(), &puzzle);
        assert_eq!(record(&export::ishikawa(&field, &pairs, lab.goal())).setup(), &puzzle);
        puzzle.goal = None;
        assert_eq!(record(&export::puyop(&field, &pairs)).setup(), &puzzle);
        assert_eq!(LabPosition::from_link(&found(&export::puyo_nexus(&field))).unwrap().field, field);
        Ok(())
    });
    outcome.unwrap();
}
