//! The opening peek, the third flip, and playing together.

use goraku::games::concentration::rules::{
    Concentration, Deck, Event, Handicaps, Place, Player, Rival, Seat, Setup, people,
};
use goraku::play::{Game, Record, Rng};
use serde_json::json;

use crate::rules::{card, small};

#[test]
fn a_third_flip_matches_either_card_and_the_odd_one_goes_back() {
    let mut game = small("players=2&third=1&moves=1,2");
    assert_eq!(
        (game.report()["second_up"].clone(), game.turns(), game.to_move()),
        (json!(2), 0, Seat::new(0))
    );
    assert!(game.apply(&card(2)).unwrap_err().to_string().contains("already face up"));
    for (third, mate) in [(7, 1), (4, 2)] {
        let mut game = game.clone();
        let matched = Event::Matched { seat: Seat::new(0), cards: [card(mate), card(third)] };
        assert_eq!(game.apply(&card(third)).unwrap()[1..], [matched]);
        assert_eq!((game.first_up(), game.showing_miss(), game.turns()), (None, None, 1));
        assert_eq!((game.scores(), game.to_move()), (vec![1, 0], Seat::new(0)));
    }
}

#[test]
fn only_its_owner_has_a_third_flip() {
    assert_eq!(small("players=2&third=1&moves=1,2,3").report()["miss"], json!([1, 2, 3]));
    let report = small("players=2&third=1&moves=1,2,3,4,5").report();
    assert_eq!(
        [&report["miss"], &report["to_move"], &report["turns"]],
        [&json!([4, 5]), &json!(0), &json!(2)]
    );
}

#[test]
fn together_the_peoples_pairs_add_up() {
    // The people take two pairs each, and so does the rival.
    let keys = "players=human,duck,human&moves=1,7,2,4,3,6,3,5,11,12,6,8,6,10,8,9";
    let (apart, together) = (small(keys), small(&format!("{keys}&together=1")));
    assert_eq!((apart.scores(), apart.is_tied()), (vec![2, 2, 2], true));
    assert_eq!((together.report()["winners"].clone(), together.is_tied()), (json!([0, 2]), false));
}

fn random_table(rng: &mut Rng) -> Setup {
    let kinds = [Player::Human, Player::Human, Player::Computer(Rival::LastTwo)];
    let players: Vec<Player> = (0..1 + rng.below(4)).map(|_| *rng.pick(&kinds).unwrap()).collect();
    let mut some = || people(&players).into_iter().filter(|_| rng.chance(0.5)).collect();
    let (peek, third) = (some(), some());
    let together = Handicaps::can_be_together(&players) && rng.chance(0.5);
    let setup = Setup::new(rng.next_u64(), Deck::ALL[rng.below(2)], 12, &players).unwrap();
    setup.with_handicaps(Handicaps { peek, third, together }).unwrap()
}

#[test]
fn any_levelled_game_keeps_the_rules_and_survives_its_link() {
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let setup = random_table(&mut rng);
        let (handicaps, mut record) = (setup.handicaps(), Record::<Concentration>::new(setup.clone()));
        while !record.state().is_over() {
            let before = record.state().clone();
            let Ok(events) = record.play(Place::new(rng.below(12))) else {
                assert_eq!(*record.state(), before);
                continue;
            };
            let (game, allowed) =
                (record.state(), 2 + usize::from(handicaps.third.contains(&before.to_move())));
            assert!(game.view().up().len() < allowed);
            for event in events {
                match event {
                    Event::Missed { cards, .. } => assert_eq!(cards.len(), allowed),
                    Event::Matched { cards: [a, b], .. } => {
                        assert_eq!(game.face(a).kind(), game.face(b).kind())
                    }
                    _ => {}
                }
            }
            for seat in (0..setup.players().len()).map(Seat::new) {
                let view = game.view_of(seat);
                for place in game.places() {
                    let is_seen = handicaps.peek.contains(&seat) || record.actions().contains(&place);
                    assert_eq!(view.sighting(place).map(|seen| seen.face), is_seen.then(|| game.face(place)));
                }
            }
        }
        let (game, winners) = (record.state(), record.state().winners());
        assert_eq!(game.sides().iter().map(|(_, pairs)| pairs).sum::<usize>(), 6);
        let people_winning = people(setup.players()).iter().filter(|seat| winners.contains(seat)).count();
        assert!(!handicaps.together || [0, people(setup.players()).len()].contains(&people_winning));
        assert_eq!(Record::<Concentration>::from_link(&record.link()).unwrap().state(), game);
    }
}
