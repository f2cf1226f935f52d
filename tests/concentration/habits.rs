//! What the ladder says of each rival is true. Each habit is checked against the list of flips.

use goraku::games::concentration::ai::{Memory, Mind, Opponent, SharedTable};
use goraku::games::concentration::rules::{Concentration, Deck, Event, Place, Player, Rival, Setup};
use goraku::play::{Game, Rng, Thinker};

const COLUMNS: usize = 6;

#[derive(Clone, Copy)]
struct Flip {
    place: Place,
    is_own: bool,
    takes_pair: bool,
}

/// Plays the rival against random flips at 36 pictures, and shows `look` each of its moments to flip.
fn watch(rival: Rival, mut look: impl FnMut(&Concentration, &[Flip], &Memory)) {
    let table = SharedTable::default();
    for seed in 0..20 {
        let setup = Setup::new(seed, Deck::Pictures, 36, &[Player::Human, Player::Computer(rival)]).unwrap();
        let (mut game, mut flips, mut rng) = (Concentration::start(&setup), Vec::new(), Rng::stream(seed, 9));
        let mind = Mind { rival, seed, columns: COLUMNS };
        while !game.is_over() {
            let is_own = game.player_to_move() != Player::Human;
            let mut place = Place::new(rng.below(36));
            if is_own {
                look(&game, &flips, &Memory::recall(game.view(), mind));
                place = Opponent::new(game.view(), mind, &table).finish();
            }
            if let Ok(events) = game.apply(&place) {
                let takes_pair = events.iter().any(|event| matches!(event, Event::Matched { .. }));
                flips.push(Flip { place, is_own, takes_pair });
            }
        }
    }
}

fn face_down(game: &Concentration) -> impl Iterator<Item = Place> {
    game.view().in_play().filter(|&place| Some(place) != game.first_up())
}

/// `keeps` is given a card and the flips of all finished turns.
fn assert_remembers_just(rival: Rival, keeps: impl Fn(Place, &[Flip]) -> bool) {
    let mut kept = 0;
    watch(rival, |game, flips, memory| {
        for place in face_down(game) {
            let is_kept = keeps(place, &flips[..flips.len() - game.view().up().len()]);
            assert_eq!(memory.belief(place), is_kept.then(|| game.face(place)), "{rival:?}, card {place}");
            kept += usize::from(is_kept);
        }
    });
    assert!(kept > 100);
}

fn looks(place: Place, flips: &[Flip]) -> usize {
    flips.iter().filter(|flip| flip.place == place).count()
}

#[test]
fn pip_and_minato_remember_only_the_last_cards() {
    for (rival, count) in [(Rival::LastTwo, 2), (Rival::LastForty, 40)] {
        assert_remembers_just(rival, |place, flips| {
            looks(place, &flips[flips.len().saturating_sub(count)..]) > 0
        });
    }
}

#[test]
fn mochi_forgets_everything_on_taking_a_pair() {
    assert_remembers_just(Rival::Excitable, |place, flips| {
        flips
            .iter()
            .rev()
            .take_while(|flip| !(flip.is_own && flip.takes_pair))
            .any(|flip| flip.place == place)
    });
}

#[test]
fn sasa_needs_two_looks() {
    assert_remembers_just(Rival::SecondLook, |place, flips| looks(place, flips) >= 2);
}

#[test]
fn tama_remembers_only_its_own_flips() {
    assert_remembers_just(Rival::OwnCards, |place, flips| {
        flips.iter().any(|flip| flip.is_own && flip.place == place)
    });
}

#[test]
fn yuki_remembers_only_the_edge() {
    let middle = [8, 9, 10, 11, 14, 15, 16, 17, 20, 21, 22, 23, 26, 27, 28, 29];
    assert_remembers_just(Rival::Edges, |place, flips| {
        looks(place, flips) > 0 && !middle.contains(&place.number())
    });
}

#[test]
fn ume_forgets_nothing() {
    assert_remembers_just(Rival::Perfect, |place, flips| looks(place, flips) > 0);
}

#[test]
fn kuri_muddles_a_card_with_the_next_in_its_row() {
    let (mut right, mut muddled) = (0, 0);
    watch(Rival::Muddler, |game, flips, memory| {
        for (place, face) in face_down(game).filter_map(|place| Some((place, memory.belief(place)?))) {
            let is_beside = |other: Place| {
                other.index().abs_diff(place.index()) == 1
                    && other.index() / COLUMNS == place.index() / COLUMNS
            };
            if face == game.face(place) {
                right += 1;
            } else {
                assert!(flips.iter().any(|flip| is_beside(flip.place) && game.face(flip.place) == face));
                muddled += 1;
            }
        }
    });
    assert!(muddled * 5 > right && right > muddled, "{muddled} muddled and {right} right");
}

#[test]
fn fuwa_soon_forgets_nori_keeps_a_few_turns_and_kon_keeps_most_cards() {
    // The share of the cards last shown this many flips ago that it has right.
    let kept = |rival, ages: std::ops::Range<usize>| {
        let (mut right, mut all) = (0.0, 0.0);
        watch(rival, |game, flips, memory| {
            for place in face_down(game) {
                if flips
                    .iter()
                    .rev()
                    .position(|flip| flip.place == place)
                    .is_some_and(|age| ages.contains(&age))
                {
                    right += f64::from(memory.belief(place) == Some(game.face(place)));
                    all += 1.0;
                }
            }
        });
        right / all
    };
    assert!(kept(Rival::ShortMemory, 2..8) < 0.4);
    assert!(kept(Rival::FairMemory, 2..8) > 0.5 && kept(Rival::FairMemory, 16..999) < 0.3);
    assert!(kept(Rival::LongMemory, 0..999) > 0.5);
}
