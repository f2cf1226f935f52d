//! How hard each battle of the campaign is, for `scripts/measure tactics-campaign`.

use std::process::ExitCode;

use goraku::games::tactics::ai::Planner;
use goraku::games::tactics::rules::{Battle, Medals};
use goraku::games::tactics::study::Tactics;
use goraku::games::tactics::study::campaign::{MISSIONS, Mission};
use goraku::play::{Record, Rng};

/// The model players, from hasty to careful. Each keeps so many ideas in mind, and misjudges each play by up to so
/// many points, where a point of an enemy's health is worth 30.
const PLAYERS: [(usize, usize); 4] = [(1, 200), (1, 100), (3, 100), (6, 50)];
/// How often a battle is played, by each player in turn.
const TRIES: usize = 2000;
/// The most percentage points by which unbroken wins may rise, and fall, from one battle to the next.
const MOST_RISE: f64 = 4.0;
const MOST_FALL: f64 = 13.0;
/// The greatest percentage of wins that may make par.
const MOST_PAR: f64 = 60.0;

/// The percentages of tries that win, that win unbroken, and that make par.
fn medals_from(start: &Battle) -> [f64; 3] {
    let play = |index: usize| {
        let ((ideas, slip), mut rng) = (PLAYERS[index % PLAYERS.len()], Rng::new(index as u64));
        let mut battle = start.clone();
        while !battle.is_over() {
            let turn = Planner { ideas }.turn(&battle, || rng.below(slip) as i32);
            battle = battle.forecast(&turn).expect("the plays are legal").after;
        }
        let Medals { won, unbroken, par } = battle.medals();
        [won, unbroken, par]
    };
    let results: Vec<[bool; 3]> = (0..TRIES).map(play).collect();
    [0, 1, 2].map(|medal| 100.0 * results.iter().filter(|earned| earned[medal]).count() as f64 / TRIES as f64)
}

/// The percentage of unbroken wins, after any lesson, and the percentage of unaided wins that make par.
fn measure(mission: &Mission) -> (f64, f64) {
    let mut record = Record::<Tactics>::new(mission.setup());
    let unaided = medals_from(record.state());
    while let Some(lesson) = mission.lesson(record.state(), record.actions()) {
        record.play(lesson.action).expect("a lesson is legal");
    }
    let [won, unbroken, _] = if record.actions().is_empty() { unaided } else { medals_from(record.state()) };
    let at_par = 100.0 * unaided[2] / unaided[0];
    let name = format!("{}. {}", mission.number, mission.title);
    println!("{name:20} {won:3.0}% won, {unbroken:3.0}% unbroken; {at_par:2.0}% of wins make par");
    (unbroken, at_par)
}

fn main() -> ExitCode {
    let figures: Vec<_> = MISSIONS.iter().map(measure).collect();
    let is_smooth =
        figures.windows(2).all(|pair| (-MOST_FALL..=MOST_RISE).contains(&(pair[1].0 - pair[0].0)));
    let is_par_earned = figures.iter().all(|&(_, at_par)| at_par <= MOST_PAR);
    println!("The curve is smooth: {is_smooth}. No par is free: {is_par_earned}.");
    if is_smooth && is_par_earned { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
