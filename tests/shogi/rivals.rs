//! The rivals: that each has the habit that its note tells of. `scripts/measure shogi-rivals` has their strengths.

use goraku::games::shogi::ai::{Level, Rival, Search, Style};
use goraku::games::shogi::rules::{Action, Handicap, Kind, Move, Origin, Position, Shogi, Side};
use goraku::games::shogi::study::is_fatal;
use goraku::play::{Game, Record, Rng, Thinker};

fn style(number: u8) -> Style {
    Style::of_rival(Rival::new(number).unwrap())
}

fn think(game: &Shogi, style: Style, seed: u64) -> Move {
    Search::with_style(game, style, seed).finish()
}

/// Positions from level 2's games against itself, in which the side to move cannot win at once.
fn positions(count: usize) -> Vec<Shogi> {
    let (mut all, mut rng, mut game) = (Vec::new(), Rng::new(1), Shogi::new(Position::start()));
    while all.len() < count {
        let played = think(&game, Style::of(Level::ALL[1]), rng.next_u64());
        let before = game.clone();
        game.apply(&Action::Move(played)).unwrap();
        if game.is_over() {
            game = Shogi::new(Position::start());
        } else if before.plies() >= 4 {
            all.push(before);
        }
    }
    all
}

/// How often a style makes a move of some sort, where moves of that sort and of another are both safe.
fn share(style: Style, count: usize, is_of_sort: impl Fn(&Position, Move) -> bool) -> f32 {
    let has_choice = |game: &Shogi| {
        let safe: Vec<Move> =
            game.legal_moves().into_iter().filter(|&legal| !is_fatal(game, legal)).collect();
        [true, false].iter().all(|&sort| safe.iter().any(|&legal| is_of_sort(game.position(), legal) == sort))
    };
    let games: Vec<Shogi> = positions(count).into_iter().filter(has_choice).collect();
    let chosen =
        games.iter().zip(0..).filter(|(game, seed)| is_of_sort(game.position(), think(game, style, *seed)));
    chosen.count() as f32 / games.len() as f32
}

fn is_drop(_: &Position, legal: Move) -> bool {
    matches!(legal.origin(), Origin::Hand(_))
}

fn advances_lion(position: &Position, legal: Move) -> bool {
    let rank = |position: &Position, side| position.lion(side).unwrap().rank();
    let (from, to) = (rank(position, position.turn()), rank(&position.after(legal), position.turn()));
    if position.turn() == Side::First { to > from } else { to < from }
}

/// A rival's moves over many seeds.
fn moves(number: u8, fen: &str) -> Vec<String> {
    let game = Shogi::new(fen.parse().unwrap());
    (0..50).map(|seed| think(&game, style(number), seed).to_string()).collect()
}

fn solved_wins(plies: &str) -> impl Iterator<Item = (Shogi, Vec<&'static str>)> {
    let rows =
        include_str!("../data/shogi/values.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    rows.filter(move |row| row[1] == "win" && row[2] == plies)
        .map(|row| (Shogi::new(row[0].parse().unwrap()), row[4].split(' ').collect()))
}

/// The share of some wins of a length that a rival keeps.
fn wins_kept(number: u8, plies: &str, count: usize) -> f32 {
    let kept = |(game, keeping): (Shogi, Vec<&str>)| {
        keeping.contains(&think(&game, style(number), 1).to_string().as_str())
    };
    let results: Vec<bool> = solved_wins(plies).take(count).map(kept).collect();
    results.iter().filter(|&&is_kept| is_kept).count() as f32 / results.len() as f32
}

#[test]
fn the_duckling_takes_only_what_is_straight_ahead() {
    assert!(moves(1, "3/1l1/1G1/L2[] w").iter().all(|played| played == "b2b3"));
    assert!(moves(1, "3/2l/1E1/L2[] w").iter().all(|played| played != "b2c3"));
    assert!(moves(1, "l2/3/1Gc/L2[] w").iter().all(|played| played != "b2c2"));
}

#[test]
fn the_lamb_grabs_a_piece_while_its_lion_is_attacked() {
    let count = |fen, grab: &str| moves(2, fen).iter().filter(|played| *played == grab).count();
    assert!(count("l2/2c/1gG/ELE[] w", "c2c3") > 10);
    assert!(count("3/l2/c2/L1G[] w", "a1a2") > 35);
}

#[test]
fn the_mouse_notices_every_attacker_but_the_elephant() {
    let ignored = |fen: &str| {
        let position: Position = fen.parse().unwrap();
        let after =
            |text: &String| position.moves().into_iter().find(|legal| legal.to_string() == *text).unwrap();
        moves(3, fen).iter().filter(|text| position.after(after(text)).is_lion_attacked(Side::First)).count()
    };
    assert!(ignored("3/l2/e2/1L1[G] w") > 25);
    assert_eq!(ignored("3/l2/1g1/1L1[G] w"), 0);
}

#[test]
fn the_hare_often_misses_an_attack_on_its_lion_and_the_boar_never_does() {
    let can_escape = |game: &Shogi| game.legal_moves().into_iter().any(|legal| !is_fatal(game, legal));
    let mut games = positions(2_000);
    games.retain(|game| game.position().is_lion_attacked(game.position().turn()) && can_escape(game));
    let misses = |number| games.iter().filter(|game| is_fatal(game, think(game, style(number), 3))).count();
    assert!(misses(4) * 3 > games.len(), "{} of {}", misses(4), games.len());
    assert_eq!(misses(7), 0);
}

#[test]
fn the_boar_gives_pieces_away() {
    let is_gift = |position: &Position, legal: Move| {
        let (after, side) = (position.after(legal), position.turn());
        position.piece_at(legal.to()).is_none()
            && after.attacks(side.other()).contains(legal.to())
            && !after.attacks(side).contains(legal.to())
    };
    let [boar, tanuki] = [7, 10].map(|number| share(style(number), 1_000, is_gift));
    assert!(boar > 0.05 && boar > 1.5 * tanuki, "{boar} and {tanuki}");
}

#[test]
fn each_liking_shows_against_the_same_rival_without_it() {
    type Sort = fn(&Position, Move) -> bool;
    let habits: [(u8, Sort, bool); 8] = [
        (5, |position, legal| position.after(legal).is_lion_attacked(position.turn().other()), false),
        (6, is_drop, true),
        (8, |position, legal| position.mover(legal).kind == Kind::Chick, true),
        (9, advances_lion, true),
        (11, is_drop, false),
        (12, |position, legal| position.mover(legal).kind == Kind::Elephant, true),
        (13, |position, legal| position.mover(legal).kind == Kind::Giraffe, true),
        (15, advances_lion, false),
    ];
    let shares = habits.map(|(number, sort, is_liked)| {
        // Fewer nodes keep the test quick, and do not change what a rival likes.
        let style = Style { nodes: style(number).nodes.min(3_000), ..style(number) };
        let [with, without] = [style, Style { habit: None, ..style }].map(|style| share(style, 800, sort));
        (number, with, without, if is_liked { with / without } else { without / with })
    });
    assert!(shares.iter().all(|&(.., ratio)| ratio > 1.4), "{shares:?}");
}

#[test]
fn the_tanuki_the_crane_and_the_owl_see_as_far_as_they_say() {
    assert_eq!(wins_kept(10, "3", 100), 1.0);
    let is_seen = |(game, _): &(Shogi, _)| {
        let mut search = Search::with_style(game, style(10), 1);
        search.finish();
        search.score().is_win()
    };
    assert!(solved_wins("13").filter(is_seen).count() * 2 < solved_wins("13").count());
    assert_eq!(wins_kept(14, "5", 100), 1.0);
    assert_eq!(wins_kept(16, "13", 10), 1.0);
}

#[test]
fn every_rival_varies_its_play_with_the_seed() {
    let game = Shogi::new(Position::start());
    for number in 1..Rival::COUNT {
        let first = think(&game, style(number), 0);
        assert!((1..20).any(|seed| think(&game, style(number), seed) != first), "{number}");
    }
}

#[test]
fn a_link_names_a_level_by_opponent_and_any_other_rival_by_number() {
    let read = |keys: &str| Record::<Shogi>::from_link(&format!("#/shogi?{keys}").parse().unwrap());
    let written = |keys: &str| read(keys).unwrap().link().to_string();
    assert_eq!(written("rival=4"), "#/shogi?v=1&opponent=1&side=first");
    assert_eq!(written("rival=3&side=second"), "#/shogi?v=1&rival=3&side=second");
    assert_eq!(written("opponent=post"), "#/shogi?v=1&opponent=post");
    for keys in ["rival=0", "rival=17", "rival=duck", "rival=2&opponent=1"] {
        assert!(read(keys).err().unwrap().to_string().contains("rival"), "{keys}");
    }
    assert_eq!(read("rival=1&fen=1l1/1c1/1C1/ELG[] w").unwrap().setup().handicap(), Some(Handicap::ALL[2]));
    assert_eq!(read("rival=1&side=second&fen=1l1/1c1/1C1/ELG[] w").unwrap().setup().handicap(), None);
}
