//! Every reader on text that is nearly right, and on text that is far too long.

use goraku::games::chains::{Chains, rules::field::Rows, study::import};
use goraku::games::concentration::Concentration;
use goraku::games::replay;
use goraku::games::shogi::rules::Shogi;
use goraku::games::tactics::{rules::Level, study::Tactics};
use goraku::play::{Game, Link, MAX_ACTIONS, MAX_TEXT_BYTES, Text};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::{fixtures, pasted, playouts, readers};

/// Marks that mean something to a reader, numbers at the edges of their types, and characters whose
/// length changes with their case or encoding.
const ODDITIES: &str = "|0|1|9|-1|255|256|65536|4294967295|4294967296|18446744073709551615|1e39|null|\
    ,|/|&|=|?|#|%|%00|%ff|+|.|-|[|]|\"|_|~| |\n|\r\n|\t|\0|İ|ß|é|五|１|😀|\u{feff}|\u{202e}";

/// A sample in which up to three stretches are each replaced, by an oddity or a stretch from elsewhere.
fn mangled(samples: Vec<String>) -> impl Strategy<Value = String> {
    let oddity = select(ODDITIES.split('|').collect::<Vec<_>>());
    let edit = (any::<[Index; 2]>(), 0..4_usize, prop::option::of(oddity));
    (select(samples), prop::collection::vec(edit, 1..4)).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (places, length, oddity) in edits {
            let [here, there] = places.map(|place| place.index(text.len() + 1));
            let stretch = |start: usize| start..text.len().min(start + length);
            let new = oddity.map_or_else(|| text[stretch(there)].to_vec(), |oddity| oddity.chars().collect());
            text.splice(stretch(here), new);
        }
        text.into_iter().collect()
    })
}

/// Some must be accepted and some refused, or the cases would say little.
fn withstands(reader: fn(&str) -> bool, samples: Vec<String>, cases: u32) {
    let config =
        Config { cases, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() };
    let accepted = std::cell::Cell::new(0);
    let outcome = TestRunner::new(config).run(&mangled(samples), |text| {
        accepted.set(accepted.get() + u32::from(reader(&text)));
        Ok(())
    });
    outcome.unwrap();
    assert!((cases / 100..cases * 99 / 100).contains(&accepted.get()), "{} of {cases}", accepted.get());
}

#[test]
fn the_link_of_any_legal_game_opens_that_game() {
    for (link, _) in (0..20).flat_map(playouts::assortment) {
        assert!(link.actions().count() > 0 && readers::link(&link.to_string()), "{link}");
    }
}

#[test]
fn a_mangled_message_is_refused_or_gives_a_link_that_can_be_shared() {
    withstands(readers::pasted, pasted::samples(), 4000);
}

#[test]
fn a_mangled_link_is_refused_or_opens_a_game_that_can_be_shared() {
    let played = playouts::assortment(1).into_iter().map(|(link, _)| link.to_string());
    withstands(readers::link, fixtures::lines("links.txt").into_iter().chain(played).collect(), 4000);
}

#[test]
fn a_mangled_position_is_refused_or_can_be_played_from() {
    withstands(readers::fen, fixtures::lines("positions.txt"), 4000);
}

#[test]
fn a_mangled_shogi_record_is_refused_or_can_be_written_and_read_again() {
    let rows = include_str!("../data/shogi/records.tsv").lines().skip(1);
    withstands(
        readers::record,
        rows.filter_map(|row| Some(row.split_once('\t')?.0.replace("\\n", "\n"))).collect(),
        4000,
    );
}

#[test]
fn a_mangled_field_is_refused_or_opens_in_the_lab() {
    withstands(readers::field, fixtures::lines("fields.txt"), 4000);
}

#[test]
fn a_mangled_puzzle_or_match_record_is_refused_or_can_be_played() {
    let samples = [
        "https://ishikawapuyo.net/simu/pn.html?Mp6j92mS_o1q1__v03",
        "https://ishikawapuyo.net/simu/pn.html?6E004g031_E1ahce0c0cW-G1__J32",
        "http://www.puyop.com/s/1o01po3so_ni4c8woq00",
        "#/chains?puzzle=custom&rows=10&field=RRB...&pairs=RB,100001,BB,YG,RR&goal=blobs-all-min-8&record=1u,x,3r&moves=1u",
        "#/chains?field=RRB...&pairs=RB,BB,YG,RR&goal=group-red-5",
    ];
    withstands(readers::custom_puzzle, samples.map(str::to_owned).into(), 4000);
}

#[test]
fn a_mangled_level_is_refused_or_can_be_played() {
    withstands(readers::level, fixtures::folder("../../../assets/tactics"), 1000);
}

#[test]
fn a_mangled_save_is_refused_or_can_be_played_on() {
    withstands(readers::save, [fixtures::folder("saves"), fixtures::folder("later-saves")].concat(), 4000);
}

#[test]
fn text_past_the_limit_is_refused_for_its_length_before_it_is_read() {
    let long = "1".repeat(MAX_TEXT_BYTES + 1);
    let problems: [Option<Text>; 3] = [
        format!("#/shogi?fen={long}").parse::<Link>().err().map(Text::from),
        import::read(&long, Rows::Twelve).err().map(Text::from),
        long.parse::<Level>().err().map(Text::from),
    ];
    for problem in problems {
        assert!(
            problem.as_ref().is_some_and(|problem| problem.to_string().contains("256 KB")),
            "{problem:?}"
        );
    }
    assert!(!readers::fen(&long));
}

#[test]
fn too_many_moves_are_refused_before_the_first_is_tried() {
    for game in [Shogi::NAME, Concentration::NAME, Chains::NAME, Tactics::NAME] {
        let link = format!("#/{game}?moves={}", "!,".repeat(MAX_ACTIONS + 1)).parse().unwrap();
        assert_eq!(replay(&link).unwrap_err().to_string(), "A game can hold 100000 moves at most.");
    }
}

#[test]
fn a_long_game_opens() {
    assert!(readers::link(&playouts::prolonged::<Shogi>("#/shogi", 300).to_string()));
}

#[test]
fn a_mangled_team_is_refused_or_can_play() {
    let mut teams = fixtures::folder("../../../src/games/soccer/rules/club/teams");
    teams.push(goraku::games::soccer::rules::Club::champion().code());
    withstands(readers::team, teams, 1000);
}
