//! Concentration's rules, links and command line.

use goraku::games::concentration::rules::{Concentration, Deck, Event, Place, Seat, Slip};
use goraku::play::{Game, Record};
use serde_json::json;

/// Deals the first line of `deals_are_pinned`.
const SMALL: &str = "seed=1043963674275361&cards=12";

pub fn open(keys: &str) -> Result<Record<Concentration>, String> {
    let link = format!("#/concentration?{keys}").parse().unwrap();
    Record::from_link(&link).map_err(|error| error.to_string())
}

pub fn small(keys: &str) -> Concentration {
    open(&format!("{SMALL}&{keys}")).unwrap().state().clone()
}

fn deal(keys: &str) -> String {
    open(keys).unwrap().state().faces().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

pub fn card(number: usize) -> Place {
    Place::new(number - 1)
}

#[test]
fn deals_are_pinned() {
    assert_eq!(deal(SMALL), "AD 2H 3C 2C 3D 2D AS AH AC 2S 3H 3S");
    assert_eq!(
        deal("seed=7"),
        "QS 4C 7H 6S 6D KD AD JC 9H 4H 2H 9S 3H 8C QH 3D 2D 7S JS 3S QC 9D 4D 4S 5D 10H \
         7D KS 8H 6H 2C 2S KC 5S 3C 6C 10C AH KH 8D 5C JH 10S AS AC 5H 8S QD 9C JD 10D 7C"
    );
    assert_eq!(deal("seed=7&deck=pictures"), "P7 P1 P7 P14 P14 P6 P8 P13 P6 P4 P10 P4 P10 P13 P8 P1");
}

#[test]
fn every_size_is_whole_ranks_or_plain_pairs() {
    for deck in Deck::ALL {
        for &size in deck.sizes() {
            let faces = open(&format!("deck={deck}&cards={size}")).unwrap().state().faces().to_vec();
            assert_eq!(faces.len(), size);
            for face in &faces {
                let kin = faces.iter().filter(|other| other.kind() == face.kind()).count();
                let twins = faces.iter().filter(|&other| other == face).count();
                assert_eq!((kin, twins), if deck == Deck::Standard { (4, 1) } else { (2, 2) });
            }
        }
    }
}

#[test]
fn a_miss_passes_the_turn_and_shows_until_the_next_flip() {
    let mut game = small("players=2&moves=1");
    let (first, second, cards) = (Seat::new(0), Seat::new(1), [card(1), card(2)]);
    assert_eq!(
        game.apply(&card(2)).unwrap(),
        [
            Event::Flipped { seat: first, place: card(2), face: game.face(card(2)) },
            Event::Missed { seat: first, cards: cards.to_vec(), slip: None },
            Event::TurnPassed { to: second },
        ]
    );
    assert_eq!((game.showing_miss(), game.first_up(), game.turns()), (Some(&cards[..]), None, 1));
    assert_eq!(
        game.apply(&card(2)).unwrap(),
        [
            Event::TurnedBack { cards: cards.to_vec() },
            Event::Flipped { seat: second, place: card(2), face: game.face(card(2)) }
        ]
    );
    assert_eq!((game.showing_miss(), game.first_up()), (None, Some(card(2))));
    assert_eq!(
        game.apply(&card(4)).unwrap()[1..],
        [Event::Matched { seat: second, cards: [card(2), card(4)] }]
    );
    assert_eq!((game.to_move(), game.scores(), game.cards_left()), (second, vec![0, 1], 10));
}

#[test]
fn a_slip_needs_a_seen_mate_of_the_first_card_in_play() {
    let slip = Slip { turn: 2, seat: Seat::new(0), cards: vec![card(4), card(5)], mate: card(2) };
    assert_eq!(small("moves=1,2,4,5").slips(), [slip]);
    for moves in ["1,2,3,4", "1,2,1,2", "2,4,6,1"] {
        assert_eq!(small(&format!("moves={moves}")).slips(), [], "{moves}");
    }
}

#[test]
fn the_last_pair_clears_the_table_and_a_tie_is_shared() {
    let mut game = small("players=3&moves=1,7,8,9,2,4,3,6,6,10,3,5,11");
    assert_eq!(game.winners(), []);
    let winners = vec![Seat::new(0), Seat::new(1)];
    assert_eq!(game.apply(&card(12)).unwrap().last(), Some(&Event::Cleared { winners }));
    assert_eq!((game.is_over(), game.scores()), (true, vec![3, 3, 0]));
    assert_eq!(game.apply(&card(1)).unwrap_err().to_string(), "The game is over.");
}

#[test]
fn an_illegal_flip_changes_nothing() {
    let before = small("moves=1,7,2");
    for (number, reason) in [(2, "already face up"), (7, "already matched"), (13, "from 1 to 12")] {
        let mut game = before.clone();
        assert!(game.apply(&card(number)).unwrap_err().to_string().contains(reason));
        assert_eq!(game, before);
    }
}

#[test]
fn the_report_has_its_fields() {
    assert_eq!(
        small("players=human,cpu2&moves=1,7,2,3,4,5").report(),
        json!({
            "deal": ["AD", "2H", "3C", "2C", "3D", "2D", "AS", "AH", "AC", "2S", "3H", "3S"],
            "players": ["human", "cpu2"],
            "matched_by": [0, null, null, null, null, null, 0, null, null, null, null, null],
            "peek": [], "third": [], "together": false,
            "first_up": null, "second_up": null, "miss": [4, 5], "cards_left": 10, "turns": 3, "par": 8,
            "slips": [{ "turn": 3, "seat": 1, "cards": [4, 5], "mate": 2 }],
            "scores": [1, 0], "to_move": 0, "over": false, "winners": [],
        })
    );
}

#[test]
fn links_are_read_loosely_and_written_one_way() {
    for (typed, written) in [
        ("v=1", "seed=0&cards=52"),
        ("deck=Pictures&players=1", "seed=0&cards=16&deck=pictures"),
        ("players=2&cards=24&moves=1, 2", "seed=0&cards=24&players=human,human&moves=1,2"),
        (
            "players=human,Duck,human&together=1&third=3,1,3&peek=3",
            "seed=0&cards=52&players=human,duck,human&peek=3&third=1,3&together=1",
        ),
        ("players=Human%2C CPU3,&seed=9", "seed=9&cards=52&players=human,cpu3"),
    ] {
        let record = open(typed).unwrap();
        assert_eq!(record.link().to_string(), format!("#/concentration?v=1&{written}"));
        assert_eq!(open(written).unwrap().state(), record.state());
    }
}

#[test]
fn a_bad_link_names_the_cause() {
    for (keys, cause) in [
        ("cards=13", "12, 16, 24, 36 or 52, not “13”"),
        ("cards=many", "not “many”"),
        ("deck=pictures&cards=52", "picture deck, the number of cards must be 12, 16, 24 or 36, not “52”"),
        ("deck=tarot", "standard or pictures"),
        ("players=0", "from 1 to 4"),
        ("players=99999999999999999999", "from 1 to 4"),
        ("players=,", "from 1 to 4"),
        ("players=cpu1,cpu1,cpu1,cpu1,cpu1", "from 1 to 4, not “5”"),
        ("players=human,cpu1&peek=2", "“2” is not a person"),
        ("third=0", "“0” is not a person"),
        ("third=1,18446744073709551615", "is not a person"),
        ("peek=all", "“all” is not a person"),
        ("players=human,duck&together=1", "two or more people and a rival"),
        ("players=2&together=1", "two or more people and a rival"),
        ("players=human,3", "cpu4, not “3”"),
        ("players=cpu5", "cpu4, not “cpu5”"),
        ("seed=-1", "seed must be a whole number"),
        ("moves=0", "from 1 to 52"),
        ("moves=1,1", "Move 2, “1”: Card 1 is already face up."),
    ] {
        let error = open(keys).err().unwrap();
        assert!(error.contains(cause), "{keys}: {error}");
    }
}

#[cfg(feature = "cli")]
#[test]
fn simulate_prints_deals_that_links_can_open() {
    let simulate = |cards| {
        let arguments = ["concentration", "simulate", "--games", "5", "--seed", "3", "--cards", cards];
        std::process::Command::new(env!("CARGO_BIN_EXE_goraku")).args(arguments).output().unwrap()
    };
    let output = String::from_utf8(simulate("24").stdout).unwrap();
    assert_eq!(output.lines().collect::<std::collections::BTreeSet<_>>().len(), 5);
    for line in output.lines() {
        let line: serde_json::Value = serde_json::from_str(line).unwrap();
        let report = open(&format!("cards=24&seed={}", line["seed"])).unwrap().state().report();
        assert_eq!((&line["deal"], &line["turns"]), (&report["deal"], &report["par"]));
    }
    let refused = simulate("13");
    assert_eq!((refused.status.code(), refused.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(refused.stderr).unwrap().contains("36 or 52"));
}
