//! The three ways of writing a position.

use goraku::games::shogi::rules::Position;
use goraku::play::Rng;

fn read(text: &str) -> String {
    text.parse::<Position>().map_or_else(|error| error.to_string(), |position| position.to_string())
}

fn solved_fens() -> impl Iterator<Item = &'static str> {
    include_str!("../data/shogi/values.tsv").lines().skip(1).filter_map(|row| row.split('\t').next())
}

#[test]
fn every_solved_position_is_written_as_it_was_read_and_reads_alike_in_all_notations() {
    let swap = |text: &str, from: &str, to: &str| -> String {
        text.chars().map(|c| from.find(c).map_or(c, |index| to.as_bytes()[index].into())).collect()
    };
    assert_eq!(solved_fens().count(), 3000);
    for fen in solved_fens() {
        let [board, hands, rest] = fen.split(['[', ']']).collect::<Vec<_>>()[..] else { panic!("{fen}") };
        let hands = if hands.is_empty() { "-" } else { hands };
        let turn = rest.split_whitespace().next().unwrap();
        let lishogi = swap(&format!("{board} {turn} {hands} 1"), "LGEClgecwb", "KRBPkrbpbw");
        let cells = board.replace("+C", "R").replace("+c", "r");
        let cells = cells.replace('1', "-").replace('2', "--").replace('3', "---");
        let clausecker = format!("{}/{cells}/{hands}", swap(turn, "wb", "SG"));
        for text in [fen, &lishogi, &clausecker] {
            assert_eq!(read(text), fen, "{text}");
        }
    }
}

#[test]
fn typed_and_pasted_forms_read_like_the_clean_one() {
    for text in [
        "gle/1c1/1C1/ELG[-] w",
        "gle/1c1/1C1/ELG[] w 0 1",
        "\u{feff} gle/1c1/1C1/ELG [ ]\tW  -  -  12  7\r\n",
        "“gle/1c1/1C1/ELG[]\u{a0}w – – 0 1”",
        "gle%2F1c1/1C1/ELG%5B%5d%20w",
        "rkb/1p1/1P1/BKR b",
        "rkb/1p1/1P1/BKR_b_-_1",
        "s/gle/-c-/-C-/ELG/-",
        "S/gle/-c-/-C-/ELG/",
        "S/gle/-c-/-C-/ELG",
    ] {
        assert_eq!(read(text), "gle/1c1/1C1/ELG[] w - - 0 1", "{text}");
    }
    assert_eq!(read("1k1/3/3/1K1 w 2Pb2r 9"), "1l1/3/3/1L1[CCgge] b - - 0 1");
}

#[test]
fn a_bad_position_says_what_is_wrong() {
    for (text, reason) in [
        ("", "“” is not a position"),
        ("gle/1c1/1C1/ELG/3[] w", "4 ranks, not 5"),
        ("gle/1c/1C1/ELG[] w", "Rank 3 of the position has 2 squares"),
        ("gle/1c1/1C1/ELG9[] w", "Rank 1 of the position has 12 squares"),
        ("S/gle/-c-/-C/ELG/-", "Rank 2 of the position has 2 squares"),
        ("gle/1p1/1C1/ELG[] w", "“p” is not a piece"),
        ("gle/1c1/1C1/EL+G[] w", "“+G” is not a piece"),
        ("gle/1c1/1C1/ELあ[] w", "“あ” is not a piece"),
        ("gle/1c1/1C1/ELG b - 1", "hands in brackets"),
        ("gle/1c1/1C1/ELG[]", "who is to move"),
        ("gle/1c1/1C1/ELG[] w - - 0 1 moves", "ends with “moves”"),
        ("g1e/1c1/1C1/ELG[] w", "second player's lion is missing"),
        ("g1e/1c1/1C1/ELG[l] w", "lion cannot be in a hand"),
        ("gle/1c1/3/ELG[+C] w", "hen cannot be in a hand"),
        ("gle/1c1/1CL/ELG[] w", "first player has more than one lion"),
        ("gle/1c1/1C+C/ELG[] w", "too many chicks"),
        ("rkb/1p1/1P1/BKR b 9R 1", "too many giraffes"),
        ("1k1/3/3/1K1 b 2 1", "ends with a count"),
    ] {
        assert!(read(text).contains(reason), "{text}: {}", read(text));
    }
}

#[test]
fn a_damaged_position_is_refused_or_survives_a_round_trip() {
    let mut rng = Rng::new(2);
    let marks: Vec<char> = "LGECRKBPlgecrkbpSw+-/[]% 0139é\0".chars().collect();
    let samples = ["g+C1/l2/3/1L+c[GEe] w - - 0 1", "1k1/+P2/3/1K1 w P2r 9", "G/-l-/R--/---/-L-/Cgg"];
    for _ in 0..20_000 {
        let mut text: Vec<char> = rng.pick(&samples).unwrap().chars().collect();
        for _ in 0..=rng.below(3) {
            let (place, inserted) = (rng.below(text.len()), rng.below(2));
            text.splice(place..place + rng.below(2), rng.pick(&marks).copied().into_iter().take(inserted));
        }
        if let Ok(position) = String::from_iter(text).parse::<Position>() {
            assert_eq!(position.to_string().parse(), Ok(position));
        }
    }
}
