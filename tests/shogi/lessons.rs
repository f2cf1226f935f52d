//! The one-move boards, judged by playing their moves out under the rules.

use goraku::games::shogi::rules::{Action, Move, Shogi, Side};
use goraku::games::shogi::study::{Goal, Lesson};
use goraku::play::Game;

const ANSWERS: [&str; Lesson::COUNT] = [
    "a2a3", "b2a2", "b2a3", "b1c2", "a2a3", "b2c3", "b2b3", "a3a4+", "b2c3", "C@a2", "a1b1", "c2b2", "c3c4",
    "c4b4", "G@b3",
];

fn after(game: &Shogi, played: Move) -> Shogi {
    let mut next = game.clone();
    next.apply(&Action::Move(played)).unwrap();
    next
}

fn has_won(game: &Shogi, side: Side) -> bool {
    game.ending().is_some_and(|ending| ending.winner == Some(side))
}

fn wins_next(game: &Shogi, side: Side) -> bool {
    has_won(game, side) || game.legal_moves().into_iter().any(|legal| has_won(&after(game, legal), side))
}

#[test]
fn each_board_has_just_the_intended_answer() {
    for (lesson, intended) in Lesson::all().zip(ANSWERS) {
        let game = Shogi::new(lesson.position());
        assert!(!game.is_over() && game.position().turn() == Side::First && game.legal_moves().len() > 1);
        for legal in game.legal_moves() {
            let next = after(&game, legal);
            let is_met = !wins_next(&next, Side::Second)
                && match lesson.goal() {
                    Goal::Reach(square) => legal.to() == square,
                    Goal::Survive => true,
                    Goal::Win => has_won(&next, Side::First),
                    Goal::Mate => next
                        .legal_moves()
                        .into_iter()
                        .all(|reply| wins_next(&after(&next, reply), Side::First)),
                };
            let is_intended = legal.to_string() == intended;
            assert_eq!((is_met, lesson.is_answer(legal)), (is_intended, is_intended), "{lesson:?} {legal}");
            assert!(is_intended || !next.is_over(), "{lesson:?}: {legal} wins, and would be called wrong");
        }
    }
}

#[test]
fn a_wrong_move_is_refuted_by_a_reply_that_wins_or_escapes() {
    for lesson in Lesson::all() {
        let game = Shogi::new(lesson.position());
        for wrong in game.legal_moves().into_iter().filter(|&legal| !lesson.is_answer(legal)) {
            let next = after(&game, wrong);
            match lesson.refutation(wrong).map(|reply| after(&next, reply)) {
                Some(end) if wins_next(&next, Side::Second) => assert!(has_won(&end, Side::Second)),
                Some(end) => assert!(lesson.goal() == Goal::Mate && !wins_next(&end, Side::First)),
                None => assert!(lesson.goal() != Goal::Mate && !wins_next(&next, Side::Second)),
            }
        }
    }
}
