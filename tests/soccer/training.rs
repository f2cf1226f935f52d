//! Training, and the champion that it made. `scripts/measures/soccer-champion` runs the ignored test.
#![cfg(feature = "cli")]

use goraku::games::soccer::ai;
use goraku::games::soccer::rules::{Entrant, Fixture, Match, Side, Style, Team};
use goraku::games::soccer::study::Realism;
use goraku::games::soccer::study::training::Training;

/// A side's share of the points, at three for a win and one for a draw, and its goal difference a match.
fn record(team: Entrant, rival: Team, matches: u64, realism: &mut Realism) -> (f32, f32) {
    let (mut points, mut margins) = (0.0, 0.0);
    for seed in 0..matches {
        let (side, mut entrants) = (Side::BOTH[seed as usize % 2], [Entrant::Team(rival); 2]);
        entrants[side.index()] = team;
        let mut game = Match::new(Fixture::new(seed + 1000 * rival as u64, entrants[0], entrants[1]));
        while !game.is_over() {
            ai::tick(&mut game);
            realism.watch(&game, side);
        }
        realism.finish(&game, side);
        points += game.leader().map_or(1.0, |winner| if winner == side { 3.0 } else { 0.0 });
        margins += game.score()[side.index()] as f32 - game.score()[side.other().index()] as f32;
    }
    (100.0 * points / (3 * matches) as f32, margins / matches as f32)
}

fn champion_s_shares(matches: u64) -> [f32; 8] {
    let mut realism = Realism::default();
    let records = Team::ALL.map(|rival| record(Entrant::Champion, rival, matches, &mut realism));
    for (rival, (share, margin)) in Team::ALL.into_iter().zip(records) {
        println!("{share:.1}% of the points and {margin:+.2} goals a match against {}", rival.key());
    }
    for (name, value, range) in realism.figures() {
        println!("{value:.1} {name}");
        assert!(range.contains(&value), "{value} {name}");
    }
    records.map(|(share, _)| share)
}

#[test]
fn the_champion_beats_the_eight_and_looks_like_football() {
    assert!(champion_s_shares(6).iter().sum::<f32>() / 8.0 > 60.0);
}

#[test]
#[ignore = "a measure"]
fn measure_champion() {
    assert!(champion_s_shares(400).iter().all(|&share| share >= 70.0));
}

#[test]
fn one_generation_improves_classic() {
    let classic = Entrant::Style(Style::Classic).club();
    let mut training = Training::new(classic, 0);
    training.improve(|| {});
    let margin = |club| record(Entrant::Made(club), Team::Foxes, 10, &mut Realism::default()).1;
    assert!(margin(training.best()) > margin(classic), "{}", training.best());
}
