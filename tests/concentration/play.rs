//! Concentration's par and opponents. The ignored tests are the long samples of `scripts/measures`.

use std::collections::BTreeMap;
use std::time::Instant;

use goraku::games::concentration::ai::{Mind, Opponent, SharedTable};
use goraku::games::concentration::rules::{Concentration, Deck, Place, Player, Rival, Setup, View, par};
use goraku::play::{Game, Record, Step, Thinker};

#[derive(Clone, Copy, Debug)]
enum Who {
    Computer(Rival),
    /// Forgets nothing, takes every pair it knows, and otherwise flips unseen cards.
    PlainMemory,
}

/// `cpu1` to `cpu4`.
const LEVELS: [Rival; 4] = [Rival::ShortMemory, Rival::FairMemory, Rival::LongMemory, Rival::Perfect];
const TOP: Who = Who::Computer(Rival::Perfect);

fn mind(rival: Rival, seed: u64) -> Mind {
    Mind { rival, seed, columns: 4 }
}

fn plain_memory(view: &View) -> Place {
    let mate = |of: Place| {
        let kind = view.sighting(of)?.face.kind();
        view.seen().find(|&(place, seen)| place != of && seen.face.kind() == kind).map(|(place, _)| place)
    };
    let known = view.first_up().map_or_else(|| view.in_play().find_map(mate), mate);
    known.or_else(|| view.in_play().find(|&place| view.sighting(place).is_none())).unwrap()
}

fn setup(seed: u64, deck: Deck, cards: usize, seats: usize) -> Setup {
    Setup::new(seed, deck, cards, &vec![Player::Human; seats]).unwrap()
}

fn play(setup: Setup, rivals: &[Who], table: &SharedTable) -> Record<Concentration> {
    let mut record = Record::<Concentration>::new(setup);
    while !record.state().is_over() {
        let view = record.state().view();
        let place = match rivals[view.to_move().index()] {
            Who::Computer(level) => Opponent::new(view, mind(level, record.setup().seed()), table).finish(),
            Who::PlainMemory => plain_memory(view),
        };
        record.play(place).unwrap();
    }
    record
}

fn play_alone(seed: u64, cards: usize, level: Rival) -> Concentration {
    play(setup(seed, Deck::Standard, cards, 1), &[Who::Computer(level)], &SharedTable::default())
        .state()
        .clone()
}

/// The mean over seeds from 0, and its standard error.
fn mean(seeds: u64, sample: impl FnMut(u64) -> f64) -> (f64, f64) {
    let (samples, count): (Vec<f64>, _) = ((0..seeds).map(sample).collect(), seeds as f64);
    let mean = samples.iter().sum::<f64>() / count;
    (mean, samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>().sqrt() / count)
}

/// Checks, prints and returns the hero's mean lead in pairs over the average rival. The hero takes
/// each seat in turn.
fn assert_ahead(hero: Who, rival: Who, setup: &Setup, games: u64) -> f64 {
    let (table, seats) = (SharedTable::default(), setup.players().len());
    let mut wins = 0.0;
    let (lead, error) = mean(games, |seed| {
        let seat = seed as usize % seats;
        let mut rivals = vec![rival; seats];
        rivals[seat] = hero;
        let record = play(setup.with_seed(seed), &rivals, &table);
        let (pairs, winners) = (record.state().scores()[seat], record.state().winners());
        wins += f64::from(winners.iter().any(|winner| winner.index() == seat)) / winners.len() as f64;
        pairs as f64 - (setup.cards() / 2 - pairs) as f64 / (seats - 1) as f64
    });
    let (deck, cards, share) = (setup.deck(), setup.cards(), 100.0 * wins / games as f64);
    println!(
        "{deck} {cards}, {seats} seats, {hero:?} v {rival:?}: {lead:+.2} ± {error:.2} pairs, {share:.1}%"
    );
    assert!(lead > 3.0 * error);
    lead
}

fn assert_ladder(setup: &Setup, games: u64) {
    for levels in LEVELS.map(Who::Computer).windows(2) {
        assert_ahead(levels[1], levels[0], setup, games);
    }
}

/// Each rank's unseen cards and known cards.
type Ranks = Vec<(u8, u8)>;

/// The misses that best solo play expects, by recursion over every next card.
fn expected_misses(mut ranks: Ranks, memo: &mut BTreeMap<Ranks, f64>) -> f64 {
    fn draw(ranks: &Ranks, mut then: impl FnMut(usize, Ranks) -> f64) -> f64 {
        let unseen: u8 = ranks.iter().map(|rank| rank.0).sum();
        let outcome = |rank: usize| {
            let mut after = ranks.clone();
            after[rank].0 -= 1;
            f64::from(ranks[rank].0) / f64::from(unseen) * then(rank, after)
        };
        (0..ranks.len()).filter(|&rank| ranks[rank].0 > 0).map(outcome).sum()
    }
    ranks.retain(|rank| rank.0 > 0);
    ranks.sort_unstable();
    if let Some(&misses) = memo.get(&ranks) {
        return misses;
    }
    let misses = draw(&ranks, |first, mut ranks| {
        if ranks[first].1 > 0 {
            ranks[first].1 -= 1;
            return expected_misses(ranks, memo);
        }
        draw(&ranks, |second, mut ranks| {
            let miss = u8::from(second != first);
            ranks[first].1 += miss;
            ranks[second].1 += miss;
            f64::from(miss) + expected_misses(ranks, memo)
        })
    });
    memo.insert(ranks, misses);
    misses
}

#[test]
fn par_averages_the_exact_expectation() {
    for (cards, documented) in [(52, "39.917"), (24, "17.980")] {
        let exact = (cards / 2) as f64 + expected_misses(vec![(4, 0); cards / 4], &mut BTreeMap::new());
        assert_eq!(format!("{exact:.3}"), documented);
        let (sampled, error) = mean(20_000, |seed| par(&setup(seed, Deck::Standard, cards, 1).deal()) as f64);
        assert!((sampled - exact).abs() < 4.0 * error, "{sampled} ± {error}");
    }
}

#[test]
fn the_top_level_alone_makes_no_slip_and_averages_par() {
    let (over_par, error) = mean(1_000, |seed| {
        let game = play_alone(seed, 24, Rival::Perfect);
        assert_eq!(game.slips(), []);
        game.turns() as f64 - game.par() as f64
    });
    assert!(over_par.abs() < 4.0 * error, "{over_par} ± {error}");
}

#[test]
fn the_top_level_never_stalls_against_anyone() {
    let table = SharedTable::default();
    for (deck, seats) in Deck::ALL.into_iter().flat_map(|deck| (2..=4).map(move |seats| (deck, seats))) {
        for seed in 0..40 {
            let mut rivals = vec![Who::Computer(Rival::ALL[seed % Rival::ALL.len()]); seats];
            rivals[0] = TOP;
            let record = play(setup(seed as u64, deck, 36, seats), &rivals, &table);
            let mut game = Concentration::start(record.setup());
            for turn in record.actions().chunks(2) {
                let shows = turn.iter().any(|&place| game.view().sighting(place).is_none());
                let takes = game.face(turn[0]).kind() == game.face(turn[1]).kind();
                assert!(shows || takes || game.to_move().index() > 0, "{}", record.link());
                turn.iter().for_each(|place| drop(game.apply(place).unwrap()));
            }
        }
    }
}

#[test]
fn a_reload_and_any_slicing_give_the_same_flips() {
    for level in Rival::ALL {
        let record =
            play(setup(5, Deck::Standard, 24, 2), &[Who::Computer(level); 2], &SharedTable::default());
        for (count, &flip) in record.actions().iter().enumerate() {
            let reloaded = Record::<Concentration>::from_link(&record.link_to(count)).unwrap();
            let mut opponent =
                Opponent::new(reloaded.state().view(), mind(level, 5), &SharedTable::default());
            let answer =
                std::iter::repeat_with(|| opponent.step(count as u32)).find(|step| *step != Step::Working);
            assert_eq!(answer, Some(Step::Done(flip)));
        }
    }
}

#[test]
fn the_table_is_kept_between_flips() {
    let (game, table) = (Concentration::start(&setup(0, Deck::Standard, 52, 2)), SharedTable::default());
    let opponent = || Opponent::new(game.view(), mind(Rival::Perfect, 0), &table);
    assert_eq!(opponent().step(2_000), Step::Working);
    let flip = opponent().finish();
    assert_eq!(opponent().step(1), Step::Done(flip));
}

#[test]
fn the_released_levels_take_the_turns_that_they_always_have() {
    let turns = LEVELS
        .map(|level| format!("{:.1}", mean(1_000, |seed| play_alone(seed, 52, level).turns() as f64).0));
    assert_eq!(turns, ["100.9", "59.0", "46.3", "39.9"]);
    assert_eq!(LEVELS.map(Rival::key), ["cpu1", "cpu2", "cpu3", "cpu4"]);
    assert_eq!(LEVELS.map(Rival::tally_index), [0, 1, 2, 3]);
}

#[test]
fn each_level_beats_the_one_below() {
    assert_ladder(&setup(0, Deck::Standard, 52, 2), 60);
}

#[test]
fn exact_play_beats_plain_perfect_memory() {
    assert_ahead(TOP, Who::PlainMemory, &setup(0, Deck::Standard, 52, 2), 400);
}

#[test]
#[ignore = "scripts/measures/concentration-levels"]
fn measure_the_levels() {
    for (deck, cards) in [(Deck::Standard, 52), (Deck::Standard, 24), (Deck::Pictures, 16)] {
        assert_ladder(&setup(0, deck, cards, 2), 2_000);
    }
}

#[test]
#[ignore = "scripts/measures/concentration-levels"]
fn measure_the_top_level_against_plain_perfect_memory() {
    let lead =
        |deck, cards, seats| assert_ahead(TOP, Who::PlainMemory, &setup(0, deck, cards, seats), 20_000);
    assert!(lead(Deck::Standard, 52, 2) > 2.5);
    lead(Deck::Pictures, 36, 2);
    for seats in [3, 4] {
        lead(Deck::Standard, 52, seats);
        lead(Deck::Pictures, 36, seats);
    }
}

#[test]
#[ignore = "scripts/measures/concentration-levels"]
fn measure_a_step() {
    let game = Concentration::start(&setup(0, Deck::Standard, 52, 2));
    let mut opponent = Opponent::new(game.view(), mind(Rival::Perfect, 0), &SharedTable::default());
    let timed_step = || {
        let start = Instant::now();
        (opponent.step(2_000) == Step::Working).then(|| start.elapsed())
    };
    let mut times: Vec<_> = std::iter::from_fn(timed_step).collect();
    times.sort_unstable();
    // The median, since another process may take the core during any one step.
    let median = times[times.len() / 2];
    println!("the first flip of 52 cards: {} steps of 2,000 nodes, median {median:.2?}", times.len() + 1);
    assert!(median.as_millis() < 1);
}
