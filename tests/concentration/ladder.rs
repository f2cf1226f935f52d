//! The ladder rises smoothly. The ignored test is the long sample of `scripts/measures`.

use goraku::games::concentration::ai::{Mind, Opponent, SharedTable};
use goraku::games::concentration::rules::{
    Concentration, Handicaps, Place, Player, Rival, Seat, Setup, View,
};
use goraku::games::concentration::study::ladder::{rung, stars};
use goraku::play::{Game, Rng, Thinker};

use crate::rules::open;

#[derive(Clone, Copy)]
enum Who {
    Rival(Rival),
    /// A model of a person, who at every flip keeps each card in mind with this chance.
    Person(f32),
}

const CHILD: Who = Who::Person(0.8);
const ADULT: Who = Who::Person(0.97);

/// It takes a pair that it has in mind, and otherwise flips by lot a card that it has not.
fn person_flips(view: &View, keeps: f32, seed: u64) -> Place {
    let kind = |place: Place| view.sighting(place).map(|seen| seen.face.kind());
    let is_in_mind = |place: &Place| {
        view.sighting(*place).is_some_and(|seen| {
            let fate = Rng::stream(!seed, (seen.flip * 64 + place.index()) as u64).unit();
            fate < keeps.powi((view.flips() - seen.flip) as i32)
        })
    };
    let (known, unknown): (Vec<Place>, Vec<Place>) =
        view.in_play().filter(|place| !view.up().contains(place)).partition(is_in_mind);
    let others = if view.up().is_empty() { &known } else { view.up() };
    let mate =
        known.iter().find(|&&card| others.iter().any(|&other| other != card && kind(other) == kind(card)));
    *mate.or(Rng::stream(!seed, 1 << 40 | view.flips() as u64).pick(&unknown)).unwrap_or_else(|| &known[0])
}

/// The first seat's share of wins in per cent, with ties split.
fn share(setup: &Setup, seats: [Who; 2], games: u64, table: &SharedTable) -> f64 {
    // As an upright phone lays them.
    let columns = [(12, 3), (24, 4), (52, 6)].into_iter().find(|&(most, _)| setup.cards() <= most).unwrap().1;
    let score = |seed| {
        let mut game = Concentration::start(&setup.with_seed(seed));
        while !game.is_over() {
            let view = game.view_of(game.to_move());
            let place = match seats[game.to_move().index()] {
                Who::Rival(rival) => {
                    Opponent::new(&view, Mind { rival, seed: !seed, columns }, table).finish()
                }
                Who::Person(keeps) => person_flips(&view, keeps, seed ^ 1 << 50),
            };
            game.apply(&place).unwrap();
        }
        f64::from(game.winners().contains(&Seat::new(0))) / game.winners().len() as f64
    };
    100.0 * (0..games).map(score).sum::<f64>() / games as f64
}

fn against(person: Who, rival: Rival, handicaps: Handicaps, games: u64) -> f64 {
    let setup = rung(rival, 0).with_handicaps(handicaps).unwrap();
    share(&setup, [person, Who::Rival(rival)], games, &SharedTable::default())
}

/// A rival's share against the one below, at its own table, starting half of the games.
fn over_the_one_below(rival: Rival, games: u64) -> Option<f64> {
    let below = Who::Rival(Rival::ALL.into_iter().find(|below| below.above() == Some(rival))?);
    let (setup, table, own) = (rung(rival, 0), SharedTable::default(), Who::Rival(rival));
    Some(
        (share(&setup, [own, below], games / 2, &table) + 100.0
            - share(&setup, [below, own], games / 2, &table))
            / 2.0,
    )
}

fn handicap(peek: bool, third: bool) -> Handicaps {
    let seats = |is_on: bool| Vec::from_iter(is_on.then_some(Seat::new(0)));
    Handicaps { peek: seats(peek), third: seats(third), together: false }
}

#[test]
fn a_forgetful_child_beats_pip_more_often_than_not() {
    assert!(against(CHILD, Rival::LastTwo, Handicaps::default(), 500) > 55.0);
}

#[test]
fn each_handicap_helps_that_child() {
    let with = |peek, third| against(CHILD, Rival::Excitable, handicap(peek, third), 300);
    let plain = with(false, false);
    assert!(with(true, false) > plain + 10.0 && with(false, true) > plain + 10.0);
}

#[test]
fn each_rival_beats_the_one_below_but_not_always() {
    for rival in &Rival::ALL[1..] {
        let share = over_the_one_below(*rival, 600).unwrap();
        assert!((52.0..88.0).contains(&share), "{rival:?}: {share}");
    }
}

#[test]
fn stars_go_by_pairs_and_only_a_rungs_own_game_earns_more_than_one() {
    // Pip is handed so many pairs, and the person takes the rest.
    let earned = |keys: &str, given: usize| {
        let record = open(&format!("seed=3&cards=12&{keys}")).unwrap();
        let mut game = record.state().clone();
        let mut places: Vec<Place> = game.places().collect();
        places.sort_by_key(|&place| game.face(place).kind());
        let miss = [places[0], places[11]];
        let mut flips = Vec::new();
        if given > 0 {
            flips = [&miss, &places[..given * 2]].concat();
            flips.extend([places[given * 2], places[11]]);
        }
        flips.extend(&places[given * 2..]);
        flips.iter().for_each(|place| drop(game.apply(place).unwrap()));
        assert_eq!((game.scores(), game.players()[0]), (vec![6 - given, given], Player::Human));
        stars(record.setup(), &game)
    };
    let rung = "deck=pictures&players=human,duck";
    assert_eq!([0, 1, 2, 3, 4].map(|given| earned(rung, given)), [3, 2, 1, 0, 0]);
    assert_eq!(earned(&format!("{rung}&peek=1"), 0), 1);
    assert_eq!(earned(&format!("{rung}&third=1"), 0), 1);
    assert_eq!(earned("players=human,duck", 0), 1);
}

#[test]
#[ignore = "scripts/measures/concentration-levels"]
fn measure_the_ladder() {
    const GAMES: u64 = 2_000;
    println!("rival, table: over the one below; child; with a peek; with a third flip; adult");
    for rival in Rival::ALL {
        let (setup, below) = (rung(rival, 0), over_the_one_below(rival, GAMES).unwrap_or(f64::NAN));
        let people =
            [(CHILD, false, false), (CHILD, true, false), (CHILD, false, true), (ADULT, false, false)];
        let shares = people.map(|(who, peek, third)| against(who, rival, handicap(peek, third), GAMES));
        println!("{}, {} {}: {below:.0}; {shares:.0?}", rival.key(), setup.cards(), setup.deck());
    }
}
