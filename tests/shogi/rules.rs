//! Animal Shogi's rules: perft, each edge case as a list of events, and links.

use goraku::games::shogi::ai::Level;
use goraku::games::shogi::rules::Event::{Captured, Ended, LionAttacked, Moved, Promoted};
use goraku::games::shogi::rules::Kind::{Chick, Elephant, Giraffe, Hen, Lion};
use goraku::games::shogi::rules::Side::{First, Second};
use goraku::games::shogi::rules::{
    Action, Ending, Event, Kind, Opponent, Origin, Piece, Position, Reason, Shogi, Side, Square, Strength,
};
use goraku::play::{Game, Record, Rng};
use serde_json::json;

const START: &str = "gle/1c1/1C1/ELG[] w";
const SHUFFLE: &str = "c1c2 a4a3 c2c1 a3a4";

/// The game after some moves, and the events of the last one.
fn play(fen: &str, moves: &str) -> (Shogi, Vec<Event>) {
    let mut game = Shogi::new(fen.parse().unwrap());
    let mut events = Vec::new();
    for text in moves.split_whitespace() {
        events = game.apply(&game.read_action(text).unwrap()).unwrap();
    }
    (game, events)
}

fn at(name: &str) -> Square {
    Square::all().find(|square| square.to_string() == name).unwrap()
}

fn stepped(side: Side, kind: Kind, from: &str, to: &str) -> Event {
    Moved { piece: Piece { side, kind }, from: Origin::Board(at(from)), to: at(to) }
}

fn dropped(side: Side, kind: Kind, to: &str) -> Event {
    Moved { piece: Piece { side, kind }, from: Origin::Hand(kind), to: at(to) }
}

fn captured(side: Side, kind: Kind, square: &str) -> Event {
    Captured { piece: Piece { side, kind }, at: at(square) }
}

fn won(winner: Side, reason: Reason) -> Event {
    Ended(Ending { winner: Some(winner), reason })
}

fn open(link: &str) -> Result<Record<Shogi>, String> {
    Record::from_link(&link.parse().unwrap()).map_err(|error| error.to_string())
}

#[test]
fn perft_matches_every_row() {
    let rows: Vec<&str> = include_str!("../data/shogi/perft.tsv").lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let [fen, depth, nodes] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let count = fen.parse::<Position>().unwrap().perft(depth.parse().unwrap());
        assert_eq!(count.to_string(), nodes, "{row}");
    }
}

#[test]
fn a_capture_goes_to_the_hand_and_may_attack_the_lion() {
    let (game, events) = play(START, "b2b3");
    assert_eq!(
        events,
        [stepped(First, Chick, "b2", "b3"), captured(Second, Chick, "b3"), LionAttacked(Second)]
    );
    assert_eq!(game.position().hand(First, Chick), 1);
    assert_eq!(game.position().attackers(at("b3"), Second).collect::<Vec<_>>(), [at("b4"), at("c4")]);
}

#[test]
fn a_chick_promotes_on_the_far_rank_with_or_without_its_plus() {
    for text in ["a2a1+", "A2A1"] {
        let (game, events) = play("2l/3/c2/G1L[] b", text);
        let promoted = Promoted { at: at("a1") };
        assert_eq!(events, [stepped(Second, Chick, "a2", "a1"), captured(First, Giraffe, "a1"), promoted]);
        assert_eq!(game.position().piece_at(at("a1")), Some(Piece { side: Second, kind: Hen }));
    }
}

#[test]
fn a_captured_hen_returns_as_a_chick() {
    let (game, events) = play("2l/3/+c2/G1L[] w", "a1a2");
    assert_eq!(events, [stepped(First, Giraffe, "a1", "a2"), captured(Second, Hen, "a2")]);
    assert_eq!(Kind::ALL.map(|kind| game.position().hand(First, kind)), [0, 0, 0, 1, 0]);
}

#[test]
fn a_chick_dropped_on_the_far_rank_stays_a_chick_and_never_moves() {
    assert_eq!(play("2l/3/3/2L[C] w", "c@a4").1, [dropped(First, Chick, "a4")]);
    let (game, _) = play("2l/3/3/2L[C] w", "C@a4 c4c3");
    assert!(game.legal_moves().iter().all(|legal| legal.origin() == Origin::Board(at("c1"))));
}

#[test]
fn a_chick_may_be_dropped_on_a_chicks_file_and_may_mate() {
    let (game, events) = play("lg1/3/CL1/3[C] w", "C@a3");
    assert_eq!(events, [dropped(First, Chick, "a3"), LionAttacked(Second)]);
    assert!(game.legal_moves().iter().all(|&reply| game.position().after(reply).is_lion_attacked(Second)));
}

#[test]
fn a_lion_may_be_left_attacked_and_is_captured_without_entering_a_hand() {
    assert_eq!(play(START, "b2b3 a4a3").1, [stepped(Second, Giraffe, "a4", "a3"), LionAttacked(Second)]);
    let (game, events) = play(START, "b2b3 a4a3 b3b4");
    assert_eq!(
        events[1..],
        [captured(Second, Lion, "b4"), Promoted { at: at("b4") }, won(First, Reason::Capture)]
    );
    assert_eq!((game.position().lion(Second), game.position().hand(First, Lion)), (None, 0));
    assert_eq!(game.legal_moves(), []);
}

#[test]
fn lions_side_by_side_are_both_attacked() {
    assert_eq!(play("3/l2/3/1L1[] w", "b1b2").1[1..], [LionAttacked(Second), LionAttacked(First)]);
}

#[test]
fn a_try_on_a_safe_square_wins_at_once() {
    assert_eq!(play("3/L2/2l/3[] w", "a3a4").1, [stepped(First, Lion, "a3", "a4"), won(First, Reason::Try)]);
}

#[test]
fn a_try_on_an_attacked_square_wins_unless_the_lion_is_captured() {
    let after = |moves| play("1g1/L2/2l/3[] w", moves).1;
    assert_eq!(after("a3a4"), [stepped(First, Lion, "a3", "a4"), LionAttacked(First)]);
    assert_eq!(after("a3a4 b4a4").last(), Some(&won(Second, Reason::Capture)));
    assert_eq!(after("a3a4 b4b3").last(), Some(&won(First, Reason::Try)));
    assert_eq!(after("a3a4 c2c1"), [stepped(Second, Lion, "c2", "c1"), won(First, Reason::Try)]);
}

#[test]
fn a_position_without_history_may_already_be_won() {
    let winner = |fen| play(fen, "").0.ending().and_then(|ending| ending.winner);
    assert_eq!(winner("Lg1/3/2l/3[] w"), Some(First));
    assert_eq!(winner("L2/3/2l/3[] b"), Some(First));
    assert_eq!(winner("L2/3/3/2l[] b"), Some(Second));
    assert_eq!(winner("Lg1/3/2l/3[] b"), None);
}

#[test]
fn a_side_walled_in_by_its_own_pieces_has_no_move_and_loses() {
    let (game, _) = play("GE1/LGE/CCl/3[] w", "");
    assert_eq!(game.ending(), Some(Ending { winner: Some(Second), reason: Reason::NoMove }));
    assert_eq!(play("GE1/LGE/CCl/3[] b", "").0.ending(), None);
}

#[test]
fn the_third_occurrence_draws_and_the_start_counts_as_the_first() {
    assert_eq!(play(START, &format!("{SHUFFLE} c1c2 a4a3 c2c1")).0.ending(), None);
    let draw = Ended(Ending { winner: None, reason: Reason::Repetition });
    assert_eq!(play(START, &format!("{SHUFFLE} {SHUFFLE}")).1, [stepped(Second, Giraffe, "a3", "a4"), draw]);
}

#[test]
fn the_same_board_with_the_other_side_to_move_is_no_repetition() {
    let triangle = "a1b1 c4b4 b1a2 b4c4 a2a1";
    let (game, _) = play("2l/3/3/L2[] w", &format!("{triangle} c4b4 a1b1 b4c4 b1a1"));
    assert_eq!((game.position().to_string().as_str(), game.ending()), ("2l/3/3/L2[] b - - 0 1", None));
}

#[test]
fn either_side_may_resign_and_then_nothing_more_happens() {
    let (mut game, events) = play(START, "Resign-Second");
    assert_eq!(events, [won(First, Reason::Resignation)]);
    assert_eq!(game.legal_moves(), []);
    assert!(game.apply(&Action::Resign(First)).is_err());
}

#[test]
fn an_illegal_move_says_why() {
    let (game, _) = play("gl1/1c1/1C1/ELG[E] w", "");
    for (text, reason) in [
        ("a2a3", "no piece on a2"),
        ("b3b2", "first player's turn"),
        ("a1a2", "elephant cannot step from a1 to a2"),
        ("a1b2", "already a piece on b2"),
        ("E@b3", "already a piece on b3"),
        ("G@a2", "no giraffe in hand"),
        ("L@a2", "no lion in hand"),
        ("b2b3+", "nothing else does"),
        ("b2b5", "looks like b2b3"),
        ("あb2", "looks like b2b3"),
        ("", "looks like b2b3"),
    ] {
        let error = game.read_action(text).unwrap_err().to_string();
        assert!(error.contains(reason), "{text}: {error}");
    }
    assert_eq!(play("gl1/1c1/1C1/ELG[E] w", "E@a2").1, [dropped(First, Elephant, "a2")]);
}

#[test]
fn a_move_from_another_position_fails_and_changes_nothing() {
    let promotion = play("2l/C2/3/2L[] w", "").0.read_action("a3a4").unwrap();
    for fen in ["2l/G2/3/2L[] w", START] {
        let (mut game, _) = play(fen, "");
        assert!(game.apply(&promotion).is_err());
        assert_eq!(game, play(fen, "").0);
    }
}

#[test]
fn random_games_agree_with_the_steps_and_survive_their_links() {
    let mut rng = Rng::new(1);
    for _ in 0..200 {
        let mut record = open("#/shogi?opponent=3&side=second").unwrap();
        while let Some(&legal) = rng.pick(&record.state().legal_moves()) {
            let position = *record.state().position();
            for (side, square) in Square::all().flat_map(|square| Side::ALL.map(|side| (side, square))) {
                let is_attacked = position.attackers(square, side).next().is_some();
                assert_eq!(position.attacks(side).contains(square), is_attacked, "{position} {square}");
            }
            record.play(Action::Move(legal)).unwrap();
        }
        assert_eq!(open(&record.link().to_string()).unwrap().state(), record.state());
    }
}

#[test]
fn a_link_names_the_persons_side_and_leaves_out_what_is_usual() {
    let record = open("#/shogi?opponent=4&side=Second&moves=B2B3,resign-first").unwrap();
    let strength = Strength::Rival(Level::new(4).unwrap().rival());
    assert_eq!(record.setup().opponent, Opponent::Computer { strength, side: First });
    assert_eq!(record.link().to_string(), "#/shogi?v=1&opponent=4&side=second&moves=b2b3,resign-first");
    let written = |link| open(link).unwrap().link().to_string();
    assert_eq!(written("#/shogi?opponent=Perfect"), "#/shogi?v=1&opponent=perfect&side=first");
    assert_eq!(written("#/shogi?side=second&fen=rkb/1p1/1P1/BKR b - 1"), "#/shogi?v=1&opponent=human");
    assert_eq!(
        written("#/shogi?fen=2l/C2/3/2L[] w&moves=a3a4"),
        "#/shogi?v=1&opponent=human&fen=2l/C2/3/2L%5B%5D%20w%20-%20-%200%201&moves=a3a4%2B"
    );
}

#[test]
fn a_bad_link_says_what_is_wrong() {
    for (keys, reason) in [
        ("opponent=6", "from 1 to 5, not “6”"),
        ("opponent=1&side=left", "first or second, not “left”"),
        ("fen=gle/1c1/1C1[] w", "4 ranks, not 3"),
        ("moves=b2b3,b3b4", "Move 2, “b3b4”"),
        ("moves=resign-first,b2b3", "already over"),
    ] {
        let error = open(&format!("#/shogi?{keys}")).err().unwrap();
        assert!(error.contains(reason), "{keys}: {error}");
    }
}

#[test]
fn the_report_gives_the_position_and_the_result() {
    assert_eq!(
        play(START, "b2b3").0.report(),
        json!({"fen": "gle/1C1/3/ELG[C] b - - 0 1", "turn": "second", "plies": 1, "over": false,
            "winner": null, "reason": null})
    );
    let report = play(START, "b2b3 a4a3 b3b4").0.report();
    assert_eq!(
        [&report["over"], &report["winner"], &report["reason"]],
        [&json!(true), &json!("first"), &json!("capture")]
    );
}
