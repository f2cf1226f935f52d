//! The bit planes against a plain flood fill, and the notation.

use crate::flood::{FIELDS, Grid};
use goraku::games::chains::ai::{Trigger, triggers};
use goraku::games::chains::rules::field::*;
use goraku::games::chains::rules::{Routes, Skyline, is_lost, placements};
use goraku::play::Rng;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// Any field, floating or not. Few kinds of cell make big groups, and many make long chains.
fn any_field() -> impl Strategy<Value = Field> {
    any::<u64>().prop_map(|seed| {
        let mut rng = Rng::new(seed);
        let mut field = Field::empty(*rng.pick(&[Rows::Ten, Rows::Twelve]).unwrap());
        let mut kinds = Cell::ALL;
        rng.shuffle(&mut kinds);
        let kinds = &kinds[..2 + rng.below(6)];
        for (column, row) in (0..COLUMNS).flat_map(|column| (0..13).map(move |row| (column, row))) {
            field.set(Spot { column, row }, *rng.pick(kinds).unwrap());
        }
        field
    })
}

fn settled_field() -> impl Strategy<Value = Field> {
    any_field().prop_map(|mut field| (field.settle(), field).1)
}

fn grid(field: &Field) -> Grid {
    Grid::read(&field.to_string())
}

proptest! {
    #![proptest_config(Config { cases: 5000, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_resolver_equals_a_flood_fill(mut field in settled_field()) {
        let mut plain = grid(&field);
        let expected = plain.resolve(field.rows().visible().into());
        prop_assert_eq!({ field }.count_links(), expected.0);
        let chain = field.resolve();
        prop_assert_eq!(((chain.length, chain.score), grid(&field)), (expected, plain));
    }

    #[test]
    fn link_by_link_comes_to_the_same(mut field in settled_field()) {
        let pops: Vec<Pop> = field.pops().collect();
        let chain = field.resolve();
        prop_assert_eq!(chain, Chain { length: pops.len() as u32, score: pops.iter().map(|pop| pop.score.points()).sum() });
        prop_assert!(pops.last().is_none_or(|pop| pop.after == field));
        for pop in pops {
            prop_assert_eq!(pop.groups.iter().map(|group| group.size()).sum::<u32>(), pop.score.blobs);
            let mut moved = pop.before;
            moved.erase(pop.blobs | pop.garbage);
            for fall in pop.falls {
                moved.set(Spot { column: fall.column, row: fall.from }, Cell::Empty);
                moved.set(fall.end(), fall.cell);
            }
            prop_assert_eq!(moved, pop.after);
        }
    }

    #[test]
    fn any_field_survives_its_notation_and_settles(mut field in any_field()) {
        prop_assert_eq!(Field::read_unsettled(&field.to_string(), field.rows()), Ok(field));
        let (mut plain, was_settled) = (grid(&field), field.check_settled().is_ok());
        plain.settle();
        prop_assert_eq!((field.settle().is_empty(), grid(&field)), (was_settled, plain));
    }

    #[test]
    fn triggers_are_exactly_the_fewest_blobs_that_pop(mut field in settled_field()) {
        field.resolve();
        let fewest = |(colour, column)| {
            (1..=3).map(|blobs| Trigger { column, colour, blobs }).find(|trigger| trigger.triggered(&field).pop(1).is_some())
        };
        let tried = Colour::ALL.into_iter().flat_map(|colour| (0..COLUMNS).map(move |column| (colour, column)));
        prop_assert_eq!(triggers(&field), tried.filter_map(fewest).collect::<Vec<_>>());
    }

    #[test]
    fn remembered_placements_equal_a_fresh_search(field in settled_field()) {
        let skyline = Skyline::of(&field);
        let searched = (!is_lost(&field)).then(|| Routes::new(skyline, skyline.spawn()).placements());
        prop_assert_eq!(placements(&field), searched.unwrap_or_default());
    }

    #[test]
    fn any_text_is_a_settled_field_or_an_error_that_names_a_row(text in "[.RG#]([.RG#]{5}/|[/ \n…é-]|[.RG#]){0,40}") {
        match Field::read(&text, Rows::Ten) {
            Ok(field) => prop_assert!(field.floating().is_empty()),
            Err(error) => prop_assert!(error.to_string().starts_with("Row ")),
        }
    }
}

#[test]
fn every_reference_field_resolves_as_listed() {
    for line in FIELDS.lines().skip(1) {
        let (text, expected) = line.split_once('\t').unwrap();
        let mut field: Field = text.parse().unwrap();
        let chain = field.resolve();
        assert_eq!(format!("{}\t{}\t{field}", chain.length, chain.score), expected, "{text}");
    }
}

#[test]
fn only_the_four_joined_blues_pop_in_the_opening_field() {
    let field: Field = ".RB.../.RBRB./.BBYB.".parse().unwrap();
    let groups: Vec<_> = field.groups().iter().map(|group| (group.colour.letter(), group.size())).collect();
    assert_eq!(groups, [('R', 2), ('R', 1), ('B', 4), ('B', 2), ('Y', 1)]);
    assert_eq!(field.pops().map(|pop| pop.blobs.count()).collect::<Vec<_>>(), [4]);
}

#[test]
fn a_field_reads_as_people_type_it() {
    let clean: Field = ".RB.../.RBRB./.BBY#.".parse().unwrap();
    for typed in [
        "\u{feff} .rb.../.rbrb./.bby#.\r\n",
        ".RB...\r\n.RBRB.\r\n\r\n.BBY#.",
        ". R B . . . / . R B R B . / . B B Y # .",
        ".RB...\r.RBRB.\r.BBY#.",
        ".RB…/\n.RBRB./\n.BBY#./",
        "\"....../.RB.../.RBRB./.BBY#.\"",
    ] {
        assert_eq!(typed.parse(), Ok(clean), "{typed}");
    }
}

#[test]
fn a_bad_field_names_the_row() {
    let error = |text: &str, rows| Field::read(text, rows).unwrap_err().to_string();
    assert!(error("RR.../RRRBBB", Rows::Twelve).starts_with("Row 2 from the floor, “RR...”, has 5 cells"));
    assert!(error("R.....//R.....", Rows::Twelve).starts_with("Row 2 from the floor, “”, has 0 cells"));
    assert!(error("R...../RXRBBB", Rows::Twelve).starts_with("Row 1 from the floor has “X”"));
    assert!(
        error(".R..../R...../R.....", Rows::Twelve)
            .starts_with("Row 3 from the floor is floating in column 2")
    );
    assert!(error(&"R...../".repeat(30_000), Rows::Twelve).starts_with("Row 14 from the floor is too high"));
    assert!(error(&"R...../".repeat(12), Rows::Ten).starts_with("Row 12 from the floor is too high"));
    assert!(error("RRR... RRRR..", Rows::Twelve).contains("has 12 cells"));
    assert!(error(" ", Rows::Twelve).contains("written as -"));
}
