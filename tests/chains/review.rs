//! All that a review says about a game is checked by playing it through the rules.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::LazyLock;

use goraku::games::chains::rules::field::{Cell, Chain, Field, Spot};
use goraku::games::chains::rules::placements;
use goraku::games::chains::rules::*;
use goraku::games::chains::study::Move;
use goraku::games::chains::study::practice::Practice;
use goraku::games::chains::study::review::{Finding, Moment, Review, practice_link};
use goraku::games::chains::study::{Potential, write_pairs};
use goraku::play::{Game, Record, Step, Thinker};

use crate::careless_games::{careless_game, played_by};

/// Every kind of game, finished or not.
static GAMES: LazyLock<Vec<Record<Chains>>> = LazyLock::new(|| {
    let game = |seed: usize| {
        let (computers, players) = [
            ("cpu3", "human"),
            ("cpu2,cpu3", "human,cpu3"),
            ("cpu3,cpu2", "human,human"),
            ("cpu3,cpu3", "cpu3,cpu3"),
            ("cpu2,cpu1", "cpu2,human"),
        ][seed % 5];
        let (colours, rows) = (3 + seed % 3, [12, 10][seed % 2]);
        let keys = format!("seed={seed}&players={computers}&colours={colours}&rows={rows}");
        played_by(&careless_game(&keys, if seed.is_multiple_of(7) { 3000 } else { 16_000 }), players)
    };
    (0..100).map(game).collect()
});

fn reviewed(record: &Record<Chains>) -> Review {
    let mut review = Review::new(record);
    review.finish();
    review
}

/// The game at the tick of one of its actions, just before that action.
fn before(record: &Record<Chains>, action: usize) -> Chains {
    let mut record = record.clone();
    record.seek(action);
    let mut game = record.state().clone();
    game.run_to(game.tick() + u32::from(record.line()[action].delay), &mut Vec::new());
    game
}

/// What the rules make of a placement, up to the end of its chain.
struct Tried {
    chain: Chain,
    garbage_made: u32,
    field: Field,
}

/// Returns `None` if the round ends before the chain does.
fn attempt(record: &Record<Chains>, action: usize, placement: Placement) -> Option<Tried> {
    let (mut game, Action { delay, lock }) = (before(record, action), record.line()[action]);
    let mut lock = lock.unwrap();
    lock.placement = placement;
    let mut events = game.apply(&Action { delay, lock: Some(lock) }).expect("the move is legal");
    let mut field = *game.board(lock.seat).field();
    let (chain, mut garbage_made) = (field.resolve(), 0);
    while chain.length > 0 && !events.contains(&Event::Board(lock.seat, BoardEvent::ChainEnded(chain))) {
        if game.board(lock.seat).phase() == Phase::Ended {
            return None;
        }
        game.run_to(game.tick() + 1, &mut events);
    }
    for event in events {
        match event {
            Event::Board(seat, BoardEvent::GarbageMade { offset, sent }) if seat == lock.seat => {
                garbage_made += offset + sent
            }
            _ => {}
        }
    }
    Some(Tried { chain, garbage_made, field })
}

/// What really happened to a player from an action to the end of its round.
fn sequel(record: &Record<Chains>, action: usize, seat: Seat) -> Vec<BoardEvent> {
    let mut game = before(record, action);
    let events = record.line()[action..].iter().flat_map(|action| game.apply(action).unwrap());
    let own = |event| match event {
        Event::Board(whose, event) if whose == seat => Some(event),
        _ => None,
    };
    events.take_while(|event| !matches!(event, Event::RoundOver { .. })).filter_map(own).collect()
}

fn check(record: &Record<Chains>, review: &Review, Moment { turn, finding, links, better }: Moment) {
    let (action, seat) = (review.turns()[turn].action, review.turns()[turn].seat);
    let (game, placement) = (before(record, action), record.line()[action].lock.unwrap().placement);
    let (field, pair) = (*game.board(seat).field(), game.board(seat).pair().unwrap());
    let mut after = place(&field, pair, placement);
    let fired = after.resolve().length;
    let Some(better) = better else {
        assert_eq!((finding, fired), (Finding::Best, links));
        return assert!(links >= record.state().board(seat).best_chain().length);
    };
    let Some(better) = attempt(record, action, better) else { return };
    let sequel = sequel(record, action, seat);
    assert!(!is_lost(&better.field));
    match finding {
        Finding::Best => panic!("the best chain has no better move"),
        Finding::Missed => {
            assert!(better.chain.length == links && fired < links);
            let later = review.turns()[turn..]
                .iter()
                .filter(|later| later.seat == seat && later.round == game.round());
            let until_gone = later.take_while(|later| later.waiting >= links || later.fired >= links);
            assert!({ until_gone }.all(|later| later.fired < links), "the chain was fired after all");
        }
        Finding::Covered { left } | Finding::Broke { left } => {
            let Potential { chain, trigger } = Potential::of(&field).unwrap();
            assert_eq!((chain.length, fired.max(Potential::links(&after))), (links, left));
            assert!(left < links && better.chain.length.max(Potential::links(&better.field)) >= links);
            let mut column = (field.heights()[usize::from(trigger.column)]..14)
                .map(|row| after.get(Spot { column: trigger.column, row }));
            let is_covered = column.any(|cell| ![Cell::Empty, Cell::Blob(trigger.colour)].contains(&cell));
            assert!(matches!(finding, Finding::Broke { .. }) || (is_covered && fired == 0));
        }
        Finding::Counter { cancelled } => {
            assert!(better.chain.length == links && better.garbage_made >= cancelled);
            assert!((6..=review.position(turn).incoming()).contains(&cancelled));
            assert!(sequel.iter().any(|event| matches!(event, BoardEvent::GarbageFell(_))));
        }
        Finding::Fatal => assert!(is_lost(&after) && sequel.contains(&BoardEvent::Lost)),
    }
}

#[test]
fn every_moment_is_true_and_its_better_move_is_legal() {
    let mut kinds = HashSet::new();
    for record in GAMES.iter() {
        let review = reviewed(record);
        for &moment in review.moments() {
            println!("seed {}: {moment:?}", record.setup().seed);
            check(record, &review, moment);
            kinds.insert(discriminant(&moment.finding));
        }
    }
    assert_eq!(kinds.len(), 6, "every kind of finding has been checked");
}

#[test]
fn the_moments_are_few_and_are_the_people_s_with_praise_for_each_one_s_best_chain() {
    for record in GAMES.iter() {
        let (review, setup) = (reviewed(record), record.setup());
        let moments = review.moments();
        assert!(moments.len() <= 6 && moments.is_sorted_by(|a, b| a.turn < b.turn), "{moments:?}");
        for &seat in setup.seats() {
            let own: Vec<_> =
                moments.iter().filter(|moment| review.turns()[moment.turn].seat == seat).collect();
            if setup.has_people() && !setup.people().any(|person| person == seat) {
                assert!(own.is_empty());
            } else if record.state().board(seat).best_chain().length >= 2 {
                assert_eq!(own.iter().filter(|moment| moment.finding == Finding::Best).count(), 1);
            }
        }
    }
}

#[test]
fn each_turn_has_the_field_the_pair_and_the_potential_that_the_player_had() {
    for record in &GAMES[..10] {
        let review = reviewed(record);
        assert_eq!(review.turns().len(), review.total_turns());
        for (index, turn) in review.turns().iter().enumerate() {
            let (game, position) = (before(record, turn.action), review.position(index));
            let board = game.board(turn.seat);
            assert_eq!((position.field, position.number), (*board.field(), board.placed() + 1));
            assert_eq!(position.pairs[..3], [board.pair().unwrap(), board.next()[0], board.next()[1]]);
            let mut after = place(board.field(), position.pair(), position.played);
            let fired = after.resolve().length;
            assert_eq!(
                (turn.round, turn.fired, turn.waiting),
                (game.round(), fired, Potential::links(&after))
            );
        }
    }
}

#[test]
fn a_review_grows_a_few_pairs_a_step_and_ends_the_same_however_it_is_sliced() {
    for record in &GAMES[..10] {
        let (whole, mut sliced, mut steps) = (reviewed(record), Review::new(record), 1);
        while sliced.step(500) == Step::Working {
            assert!(sliced.turns().len() <= 4 * steps && sliced.moments().is_empty());
            steps += 1;
        }
        assert_eq!((sliced.turns(), sliced.moments()), (whole.turns(), whole.moments()));
    }
}

#[test]
fn a_game_with_no_pairs_has_nothing_to_review() {
    for link in ["#/chains?seed=1", "#/chains?seed=1&players=2&moves=0,50"] {
        let review = reviewed(&Record::from_link(&link.parse().unwrap()).unwrap());
        assert!(review.is_finished() && review.turns().is_empty() && review.moments().is_empty());
    }
}

#[test]
fn practice_gets_the_pairs_that_really_came_and_garbage_that_falls_when_it_really_did() {
    let mut timed_attacks = 0;
    for record in &GAMES[..15] {
        let review = reviewed(record);
        for (index, turn) in review.turns().iter().enumerate() {
            let (link, position) = (practice_link(&review, index), review.position(index));
            let own = (index..review.turns().len()).filter(|&later| {
                (review.turns()[later].seat, review.turns()[later].round) == (turn.seat, turn.round)
            });
            let own: Vec<_> = own.take(32).collect();
            let pairs: Vec<_> = own.iter().map(|&later| review.position(later).pair()).collect();
            assert!(link.get("pairs").unwrap().starts_with(&write_pairs(&pairs)));
            assert_eq!(link.get("pairs").unwrap().split(',').count(), 32);
            assert_eq!(link.get("field"), Some(&*position.field.to_string()));
            let options = Chains::read_setup(&link).unwrap();
            let setup = record.setup();
            assert_eq!(
                (options.seed, options.colours, options.rows),
                (setup.seed, setup.colours, setup.rows)
            );

            let practice = Record::<Practice>::from_link(&link).unwrap();
            for placement in placements(&position.field).filter(|_| position.incoming() > 0 && index % 4 == 0)
            {
                let mut tried = practice.state().clone();
                tried.apply(&Move(placement)).unwrap();
                let left = position.incoming() - position.cancelled_by(position.outcome(placement).chain);
                let fell = if practice.setup().attack.after == 1 { left.min(30) } else { 0 };
                assert_eq!(tried.waiting, left - fell, "{link}");
            }

            let number = |key| link.number(key, 1..=u64::MAX).unwrap().map(|number| number as usize);
            assert_eq!(number("attack").is_some(), number("after").is_some());
            assert!(
                number("attack").unwrap_or(0)
                    >= before(record, turn.action).board(turn.seat).waiting() as usize
            );
            // If the player fired nothing meanwhile, the game shows after which pair the garbage fell.
            let Some(after) = number("after").filter(|&after| after < own.len()) else { continue };
            if own[..=after].iter().all(|&later| review.turns()[later].fired == 0) {
                let sequel = sequel(record, turn.action, turn.seat);
                let unharmed = sequel.iter().take_while(|event| !matches!(event, BoardEvent::GarbageFell(_)));
                assert_eq!(unharmed.filter(|event| matches!(event, BoardEvent::Locked(..))).count(), after);
                timed_attacks += usize::from(after > 1);
            }
        }
    }
    assert!(timed_attacks > 10, "{timed_attacks}");
}
