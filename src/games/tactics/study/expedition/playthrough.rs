//! A whole expedition played by the computer, for `goraku tactics expedition`.

use super::{Expedition, Generator, Phase, Plan, Proof, RunAction};
use crate::games::tactics::ai::greedy_turn;
use crate::play::{Game, Link, Record, Rng, Thinker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Solves each battle from its start, and plays that line.
    Solver,
    /// Takes the best-looking single act.
    Greedy,
}

impl Player {
    pub const ALL: [Self; 2] = [Self::Solver, Self::Greedy];

    pub fn word(self) -> &'static str {
        ["solver", "greedy"][self as usize]
    }
}

pub struct Playthrough {
    pub record: Record<Expedition>,
    /// The link to each battle as it was played.
    pub battles: Vec<Link>,
}

impl Playthrough {
    /// Plays to the end. The path and the upgrades are picked by chance, and nothing is rewound.
    pub fn new(plan: Plan, player: Player, rng: &mut Rng) -> Self {
        let (mut record, mut battles) = (Record::<Expedition>::new(plan), Vec::new());
        while !record.state().is_over() {
            let run = record.state();
            let actions = match (run.phase(), run.battle_record()) {
                (Phase::Battle, Some(battle)) => {
                    let line = match player {
                        Player::Solver => Proof::new(battle.setup().level()).finish().line,
                        Player::Greedy => greedy_turn(battle.state(), || 0),
                    };
                    line.into_iter().map(RunAction::Play).collect()
                }
                (Phase::Reward, _) => {
                    vec![RunAction::Take(*rng.pick(&run.offers()).expect("an upgrade is left"))]
                }
                _ => vec![
                    Generator::new(run, run.next_stops().start + rng.below(run.next_stops().len())).finish(),
                ],
            };
            let was_fighting = run.phase() == Phase::Battle;
            for action in actions {
                record.play(action).expect("the computer keeps to the rules");
            }
            if was_fighting && record.state().phase() != Phase::Battle {
                battles.extend(record.state().battle_record().map(Record::link));
            }
        }
        Self { record, battles }
    }
}
