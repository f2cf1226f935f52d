//! Perfect play, the coach, reviews and puzzles.

use std::collections::{BTreeMap, BTreeSet};

use goraku::games::shogi::rules::{Action, Position, Reason, Shogi, Side};
use goraku::games::shogi::study::{
    BundledPuzzle, Grade, MoveValue, Review, ReviewedPosition, judge, mine_puzzle, move_values, perfect_move,
};
use goraku::games::shogi::tablebase::{Outcome, Tablebase, Value};
use goraku::play::{Game, Link, Rng, Thinker};

use crate::solved::{FOLDER, after, ask, rows};

fn coach(game: &Shogi) -> Vec<MoveValue> {
    ask(|tablebase| move_values(tablebase, game))
}

fn bundled() -> impl Iterator<Item = BundledPuzzle> {
    (1..).map_while(BundledPuzzle::numbered)
}

fn perfect(game: &Shogi, seed: u64) -> MoveValue {
    ask(|tablebase| perfect_move(tablebase, game, seed))
}

fn played(moves: &str) -> (Shogi, Vec<Action>) {
    let mut game = Shogi::new(Position::start());
    let actions = moves.split_whitespace().map(|text| {
        let action = game.read_action(text).unwrap();
        game.apply(&action).unwrap();
        action
    });
    let actions = actions.collect();
    (game, actions)
}

fn review(actions: &[Action]) -> Vec<ReviewedPosition> {
    let (tablebase, mut review) = (Tablebase::default(), Review::new(Position::start(), actions));
    while let Some(query) = review.next_query(&tablebase) {
        review.push(FOLDER.answer(&tablebase, query).unwrap().unwrap());
    }
    assert!(review.reviewed().len() == review.total() && review.files(&tablebase).is_empty());
    review.reviewed().to_vec()
}

#[test]
fn the_perfect_move_is_always_one_of_the_best() {
    for (seed, row) in rows().step_by(23).enumerate() {
        let choice = perfect(&row.game, seed as u64);
        assert!(row.best.contains(&choice.played.to_string().as_str()), "{}", row.game.position());
        assert!(choice.verdict.is_exact && choice.verdict.value == row.value);
    }
}

#[test]
fn perfect_play_from_the_start_is_a_loss_in_78() {
    let mut game = Shogi::new(Position::start());
    while !game.is_over() {
        game = after(&game, perfect(&game, 1).played);
    }
    assert_eq!((game.plies(), game.ending().unwrap().winner), (78, Some(Side::Second)));
}

#[test]
fn the_seed_varies_the_choice_among_equals() {
    let tied = rows().filter(|row| row.value >= Value::Draw && row.best.len() >= 3).take(10);
    let varied = tied.filter(|row| (1..8).any(|seed| perfect(&row.game, seed) != perfect(&row.game, 0)));
    assert!(varied.count() >= 4);
}

#[test]
fn a_lost_player_leaves_the_fewest_winning_replies() {
    let mut mattered = 0;
    for row in rows().filter(|row| matches!(row.value, Value::Loss(4..)) && row.best.len() > 1).take(10) {
        let wins = |played| {
            coach(&after(&row.game, played)).iter().filter(|each| each.verdict.value > Value::Draw).count()
        };
        let longest = coach(&row.game).into_iter().filter(|each| each.verdict.value == row.value);
        let counts: BTreeSet<usize> = longest.map(|each| wins(each.played)).collect();
        assert_eq!(Some(&wins(perfect(&row.game, 0).played)), counts.first());
        mattered += usize::from(counts.len() > 1);
    }
    assert!(mattered > 0);
}

#[test]
fn a_lost_player_takes_a_draw_by_repetition() {
    let (game, _) = played("c1c2 a4a3 b1a2 a3a4 a2b1 a4a3 b1a2 a3a4");
    assert!(coach(&Shogi::new(*game.position()))[0].verdict.value < Value::Draw);
    let MoveValue { played, verdict } = perfect(&game, 0);
    assert_eq!(
        (verdict.value, after(&game, played).ending().unwrap().reason),
        (Value::Draw, Reason::Repetition)
    );
}

/// Whether `side` wins within so many plies, by the rules alone.
fn wins_within(
    game: &Shogi,
    side: Side,
    position: Position,
    plies: u8,
    known: &mut BTreeMap<(Position, u8), bool>,
) -> bool {
    if let Some(ending) = position.ending() {
        return ending.winner == Some(side);
    }
    if plies == 0 || game.seen_twice().contains(&position) {
        return false;
    }
    if position.is_lion_attacked(position.turn().other()) {
        return position.turn() == side;
    }
    if plies == 1 && position.turn() != side {
        return false;
    }
    if let Some(&wins) = known.get(&(position, plies)) {
        return wins;
    }
    let mut results = position
        .moves()
        .into_iter()
        .map(|legal| wins_within(game, side, position.after(legal), plies - 1, known));
    let wins = if position.turn() == side { results.any(|wins| wins) } else { results.all(|wins| wins) };
    known.insert((position, plies), wins);
    wins
}

#[test]
fn values_after_repetitions_agree_with_a_search_of_the_rules() {
    const PLIES: u8 = 5;
    let (mut rng, mut changed) = (Rng::new(2), 0);
    for row in rows().filter(|row| (3..=5).contains(&row.value.plies())).take(16) {
        // Both sides shuffle about, going back whenever they can.
        let (mut game, mut seen) = (row.game.clone(), vec![*row.game.position()]);
        for _ in 0..10 {
            let mut next: Vec<Shogi> =
                game.legal_moves().into_iter().map(|legal| after(&game, legal)).collect();
            let is_calm =
                |next: &Shogi| next.position().occupied().count() == game.position().occupied().count();
            next.retain(|next| !next.is_over() && is_calm(next));
            rng.shuffle(&mut next);
            let is_near = |next: &&Shogi| {
                seen.iter().any(|old| {
                    old == next.position()
                        || next.legal_moves().iter().any(|&legal| next.position().after(legal) == *old)
                })
            };
            let Some(next) = next.iter().find(is_near).or(next.first()) else { break };
            game = next.clone();
            seen.push(*game.position());
            if game.seen_twice().is_empty() || game.plies() % 3 != 0 {
                continue;
            }
            let (plain, mut known) =
                (coach(&Shogi::new(*game.position())), [BTreeMap::new(), BTreeMap::new()]);
            for each in coach(&game) {
                let mover = game.position().turn();
                let next = game.position().after(each.played);
                let soonest = (1..=PLIES).find_map(|plies| {
                    let wins =
                        |side: &Side| wins_within(&game, *side, next, plies - 1, &mut known[side.index()]);
                    Some((plies, Side::ALL.into_iter().find(wins)?))
                });
                let value = each.verdict.value;
                let claimed = Some(value.plies()).filter(|&plies| plies <= PLIES).zip(value.winner(mover));
                if each.verdict.is_exact {
                    assert_eq!(claimed, soonest, "{each:?} in {}", game.position());
                } else {
                    assert!(soonest.is_none_or(|soonest| {
                        claimed.is_some_and(|claimed| claimed.0 <= soonest.0 && claimed.1 == soonest.1)
                    }));
                }
                changed += usize::from(!plain.contains(&each) && !after(&game, each.played).is_over());
            }
            assert_eq!(perfect(&game, 0).verdict.value, coach(&game)[0].verdict.value);
        }
    }
    assert!(changed > 5, "{changed}");
}

#[test]
fn a_review_marks_just_the_moves_that_threw_something_away() {
    let (mut game, mut rng, mut actions) = (Shogi::new(Position::start()), Rng::new(4), Vec::new());
    let mut expected = Vec::new();
    while !game.is_over() {
        let moves = coach(&game);
        // Now and then a side plays the best of the moves that throw its result away.
        let slip = moves.iter().find(|each| each.verdict.value.outcome() < moves[0].verdict.value.outcome());
        let chosen = *slip.filter(|_| rng.chance(0.3)).unwrap_or(&moves[0]);
        expected.push((moves[0].verdict, chosen));
        actions.push(Action::Move(chosen.played));
        game = after(&game, chosen.played);
    }
    let reviewed = review(&actions);
    for (entry, (best, chosen)) in reviewed.iter().zip(expected) {
        assert_eq!((entry.verdict.value, entry.played), (best.value, Some(chosen)));
        let better = (chosen.verdict.value.outcome() < best.value.outcome()).then_some(best);
        assert_eq!(entry.mistake.map(|mistake| mistake.better.verdict), better);
    }
    assert!(reviewed.iter().filter(|entry| entry.mistake.is_some()).count() >= 2);
    assert_eq!(reviewed.last().map(|last| (last.verdict.value, last.played)), Some((Value::Loss(0), None)));
}

#[test]
fn a_review_ends_on_the_true_value_after_a_resignation_and_on_a_draw_after_a_repetition() {
    let values = |moves| review(&played(moves).1).iter().map(|entry| entry.verdict.value).collect::<Vec<_>>();
    assert_eq!(values("b2b3 resign-second"), [Value::Loss(78), Value::Win(75)]);
    assert_eq!(values("c1c2 a4a3 c2c1 a3a4 c1c2 a4a3 c2c1 a3a4").last(), Some(&Value::Draw));
}

#[test]
fn a_mined_puzzle_has_one_winning_move_and_is_won_in_its_grade_against_the_best_defence() {
    for grade in Grade::ALL {
        let puzzle = ask(|tablebase| mine_puzzle(tablebase, grade, 1));
        let mut game = Shogi::new(puzzle.position);
        let moves = coach(&game);
        assert_eq!((moves[0].played, moves[0].verdict.value), (puzzle.solution, Value::Win(grade.plies())));
        let wrong = ask(|tablebase| judge(tablebase, &game, moves[1].played));
        assert!(!wrong.is_best && wrong.verdict.value.outcome() < Outcome::Win && wrong.reply.is_some());
        while !game.is_over() {
            let best = coach(&game)[0].played;
            let judgement = ask(|tablebase| judge(tablebase, &game, best));
            assert!(judgement.is_best);
            game = judgement.reply.into_iter().fold(after(&game, best), |game, reply| after(&game, reply));
        }
        assert_eq!((game.plies(), game.ending().unwrap().winner), (grade.plies().into(), Some(Side::First)));
    }
}

#[test]
fn a_seed_fixes_the_puzzle() {
    let puzzle = |seed| ask(|tablebase| mine_puzzle(tablebase, Grade::ALL[1], seed));
    assert_eq!(puzzle(1), puzzle(1));
    assert_ne!(puzzle(1), puzzle(2));
}

#[test]
fn every_bundled_puzzle_is_different_and_its_line_is_the_only_best_one() {
    assert_eq!(bundled().count(), BundledPuzzle::COUNT);
    assert_eq!(
        bundled().map(|bundled| bundled.puzzle.position).collect::<BTreeSet<_>>().len(),
        BundledPuzzle::COUNT
    );
    for (index, bundled) in bundled().enumerate() {
        assert_eq!(bundled.puzzle.grade, Grade::ALL[index % 4]);
        let mut game = Shogi::new(bundled.puzzle.position);
        assert!(coach(&game)[1].verdict.value.outcome() < Outcome::Win);
        for (played, left) in bundled.line.into_iter().zip((1..=bundled.puzzle.grade.plies()).rev()) {
            let best: Vec<_> =
                coach(&game).into_iter().take_while(|each| each.verdict.value.plies() == left).collect();
            assert!(best.iter().any(|each| each.played == played), "puzzle {index}");
            assert!(best.len() == 1 || left == 1 || left % 2 == 0, "puzzle {index}");
            game = after(&game, played);
        }
        assert_eq!(game.ending().unwrap().winner, Some(Side::First));
    }
}

#[test]
fn the_reply_to_a_wrong_move_in_a_bundled_puzzle_spoils_the_win() {
    // The first four have a grade each.
    for BundledPuzzle { puzzle, line } in bundled().take(4) {
        let mut game = Shogi::new(puzzle.position);
        for (ply, &right) in line.iter().enumerate() {
            let others = game.legal_moves().into_iter().filter(|&legal| ply % 2 == 0 && legal != right);
            for wrong in others.map(|legal| after(&game, legal)).filter(|wrong| !wrong.is_over()) {
                let replied = after(&wrong, BundledPuzzle::refute(&wrong).finish());
                let in_time = |each: &MoveValue| matches!(each.verdict.value, Value::Win(plies) if ply + 2 + usize::from(plies) <= line.len());
                assert!(!coach(&replied).iter().any(in_time), "{}", wrong.position());
            }
            game = after(&game, right);
        }
    }
}

#[test]
fn a_puzzles_link_opens_the_position_that_it_always_has() {
    for row in include_str!("../data/fixtures/shogi-puzzles.tsv").lines() {
        let (link, fen) = row.split_once('\t').unwrap();
        let link: Link = link.parse().unwrap();
        let number = |key| link.get(key).map(|text| text.parse::<u64>().unwrap());
        let puzzle = match (number("puzzle").unwrap(), number("win")) {
            (number, None) => BundledPuzzle::numbered(number as usize).unwrap().puzzle,
            (seed, Some(plies)) => {
                ask(|tablebase| mine_puzzle(tablebase, Grade::new(plies as u8).unwrap(), seed))
            }
        };
        assert_eq!(puzzle.position.to_string(), fen, "{link}");
    }
}
