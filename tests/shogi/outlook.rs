//! The guard and the plain coach, against the solved positions.

use goraku::games::shogi::rules::{Action, Move, Shogi};
use goraku::games::shogi::study::{MoveOutlook, Outlook, is_fatal};
use goraku::play::Game;

fn game(fen: &str, moves: &str) -> Shogi {
    let mut game = Shogi::new(fen.parse().unwrap());
    moves.split_whitespace().for_each(|text| drop(game.apply(&game.read_action(text).unwrap()).unwrap()));
    game
}

fn legal(game: &Shogi, text: &str) -> Move {
    let Ok(Action::Move(legal)) = game.read_action(text) else { panic!("{text} is not a move") };
    legal
}

#[test]
fn the_best_outlook_agrees_with_the_solved_value_and_its_reason_holds() {
    for row in include_str!("../data/shogi/values.tsv").lines().skip(1).step_by(3) {
        let row: Vec<&str> = row.split('\t').collect();
        let (game, plies) = (game(row[0], ""), row[2].parse::<u8>().unwrap());
        let all = MoveOutlook::all(&game);
        let expected = match (row[1], plies) {
            (_, 0) if game.is_over() => continue,
            ("win", ..=5) => Outlook::Winning,
            ("loss", ..=5) => Outlook::Danger,
            _ => Outlook::Safe,
        };
        assert_eq!(all[0].outlook(), expected, "{}", row[0]);
        for each in all {
            let has_reason =
                each.outlook() != Outlook::Safe && game.position().after(each.played).ending().is_none();
            assert_eq!(each.reason.is_some(), has_reason, "{} {}", row[0], each.played);
            if let Some((before, next)) = each.reason {
                assert_eq!(MoveOutlook::of(&Shogi::new(before), next).outlook(), Outlook::Winning);
            }
        }
    }
}

#[test]
fn a_move_is_fatal_if_it_allows_a_capture_or_a_try_whichever_piece_makes_it() {
    for (fen, text, expected) in [
        ("3/1l1/3/1L1[] w", "b1b2", true),
        ("3/1l1/3/1L1[] w", "b1a1", false),
        ("l2/3/1g1/1LG[] w", "c1c2", true),
        ("3/2L/l2/3[C] w", "C@c1", true),
        ("3/2L/l2/3[C] w", "c3c4", false),
        ("3/2L/3/lG1[] w", "c3c4", true),
        ("3/2L/3/lG1[] w", "b1a1", false),
    ] {
        let game = game(fen, "");
        assert_eq!(is_fatal(&game, legal(&game, text)), expected, "{fen} {text}");
    }
}

#[test]
fn a_move_that_draws_by_repetition_is_safe_even_with_the_lion_attacked() {
    let (fen, round) = ("l2/3/1g1/1LG[] b", "a4b4 c1c2 b4a4");
    let first = game(fen, round);
    assert!(is_fatal(&first, legal(&first, "c2c1")));
    let third = game(fen, &format!("{round} c2c1 {round}"));
    assert_eq!(MoveOutlook::of(&third, legal(&third, "c2c1")).outlook(), Outlook::Safe);
    assert!(!is_fatal(&third, legal(&third, "c2c1")));
}
