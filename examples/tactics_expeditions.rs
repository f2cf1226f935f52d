//! The balance of expeditions, for `scripts/measure tactics-expeditions`. The runs are those that
//! `goraku tactics expedition --seed 1` plays. The argument is how many each player plays on normal, which is
//! three times as many as on easy or hard.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::process::ExitCode;

use goraku::games::tactics::ai::pass;
use goraku::games::tactics::rules::{Event, Kind, Side, Terrain, Upgrade};
use goraku::games::tactics::study::expedition::{Member, Phase, Player, Playthrough};
use goraku::games::tactics::study::{Difficulty, Tactics};
use goraku::play::{Record, Rng};

const SEED: u64 = 1;

/// Prints figures, and remembers whether any has missed its target.
#[derive(Default)]
struct Report {
    has_missed: bool,
}

impl Report {
    /// Prints the percentage of the answers that are true.
    fn share(&mut self, name: &str, target: RangeInclusive<f64>, answers: impl Iterator<Item = bool>) {
        let (count, all) = answers.fold((0, 0), |(count, all), answer| (count + u32::from(answer), all + 1));
        let percent = 100.0 * f64::from(count) / f64::from(all);
        let miss = if target.contains(&percent) { String::new() } else { format!(", MISSING {target:?}") };
        println!("{name}: {percent:.1}% of {all}{miss}");
        self.has_missed |= !miss.is_empty();
    }

    /// No animal or upgrade may be in every winning squad, or in none.
    fn squads(&mut self, runs: &[Playthrough]) {
        let winners = || runs.iter().filter(|run| is_won(run)).map(|run| run.record.state().squad());
        let mut check = |name: &str, has: &dyn Fn(&Member) -> bool| {
            let answers = winners().map(|squad| squad.iter().any(has));
            self.share(&format!("  winning squads with {name}"), 0.1..=99.9, answers);
        };
        for kind in Kind::ANIMALS {
            check(&kind.name().to_string(), &|member| member.kind == kind);
        }
        for upgrade in Upgrade::ALL {
            check(upgrade.word(), &|member| member.upgrades.has(member.kind, upgrade));
        }
    }

    fn battles(&mut self, runs: &[Playthrough]) {
        let battles = || runs.iter().flat_map(|run| &run.battles);
        self.share("  battles won by ending every turn", 0.0..=2.0, battles().map(is_won_idly));
        self.share("  wins that use the ground", 90.0..=100.0, battles().map(uses_ground));
        let is_flawless = |it: &Record<Tactics>| it.state().is_flawless_win_from(&it.setup().battle());
        self.share("  flawless wins", 98.0..=100.0, battles().map(is_flawless));
        for kind in Kind::TOYS {
            let answers = battles().map(|it| it.setup().level().units.iter().any(|unit| unit.kind == kind));
            self.share(&format!("  battles with the {}", kind.name()), 10.0..=90.0, answers);
        }
        let turns: usize = battles().map(|battle| usize::from(battle.state().turn())).sum();
        println!("  turns in a run: {:.1}", turns as f64 / runs.len() as f64);
    }

    fn bosses(&mut self, runs: &[Playthrough]) {
        let mut results: BTreeMap<String, Vec<bool>> =
            Kind::BOSSES.iter().map(|boss| (boss.name().to_string(), Vec::new())).collect();
        for run in runs {
            let boss =
                run.record.state().stop().and_then(|stop| results.get_mut(&stop.foe.name().to_string()));
            boss.into_iter().for_each(|results| results.push(is_won(run)));
        }
        for (boss, results) in results {
            self.share(&format!("  wins against the {boss}"), 0.1..=100.0, results.into_iter());
        }
    }
}

fn is_won(run: &Playthrough) -> bool {
    run.record.state().phase() == Phase::Won
}

fn is_won_idly(record: &Record<Tactics>) -> bool {
    let mut battle = record.setup().battle();
    while !battle.is_over() {
        pass(&mut battle);
    }
    battle.medals().won
}

/// Whether a toy drowns, burns or slides, or an animal's walk takes in slow ground.
fn uses_ground(record: &Record<Tactics>) -> bool {
    let mut battle = record.setup().battle();
    record.actions().iter().any(|action| {
        let board = battle.board().clone();
        battle.apply(action).expect("it was played").iter().any(|event| match event {
            Event::Splashed { .. } | Event::Burned { .. } => true,
            Event::Pushed { from, to, .. } => {
                from.toward(*to).is_some_and(|way| board.map().get(from.step(way)) == Terrain::Ice)
            }
            Event::Walked { unit, path } if board.unit(*unit).side() == Side::Ours => {
                path[1..].iter().any(|&at| board.map().get(at).cost(board.unit(*unit).gait()) > Some(1))
            }
            _ => false,
        })
    })
}

fn main() -> ExitCode {
    let count = std::env::args().nth(1).and_then(|count| count.parse().ok()).unwrap_or(300);
    let mut report = Report::default();
    for difficulty in Difficulty::ALL {
        for player in Player::ALL {
            let play = |run| Playthrough::new(player, difficulty, &mut Rng::stream(SEED, run));
            let count = if difficulty == Difficulty::Normal { count } else { count / 3 };
            let runs: Vec<Playthrough> = (0..count).map(play).collect();
            let target = match (player, difficulty) {
                (Player::Solver, _) => 95.0..=100.0,
                (Player::Greedy, Difficulty::Normal) => 5.0..=25.0,
                _ => 0.0..=100.0,
            };
            report.share(
                &format!("{}, {} wins", difficulty.word(), player.word()),
                target,
                runs.iter().map(is_won),
            );
            if difficulty == Difficulty::Normal {
                report.bosses(&runs);
                report.squads(&runs);
                if player == Player::Solver {
                    report.battles(&runs);
                }
            }
        }
    }
    if report.has_missed { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
