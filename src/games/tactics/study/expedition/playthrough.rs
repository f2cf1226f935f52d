//! A whole expedition played by the computer, for `goraku tactics expedition`.

use super::{Expedition, Generator, Phase, Plan, Proof, RunAction};
use crate::games::tactics::ai::Planner;
use crate::games::tactics::rules::{Action, Kind};
use crate::games::tactics::study::{Difficulty, Tactics};
use crate::play::{Game, Record, Rng, Thinker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Solves each battle from its start, and plays that line.
    Solver,
    /// Plans each whole turn, but not the next.
    Careful,
    /// Takes the best-looking single act.
    Greedy,
}

impl Player {
    pub const ALL: [Self; 3] = [Self::Solver, Self::Careful, Self::Greedy];

    pub fn word(self) -> &'static str {
        ["solver", "careful", "greedy"][self as usize]
    }

    fn actions(self, battle: &Record<Tactics>) -> Vec<Action> {
        match self {
            Self::Solver => Proof::new(battle.setup().level()).finish().line,
            Self::Careful => Planner::CAREFUL.turn(battle.state(), || 0),
            Self::Greedy => Planner::GREEDY.turn(battle.state(), || 0),
        }
    }
}

pub struct Playthrough {
    pub record: Record<Expedition>,
    /// Each battle as it was played.
    pub battles: Vec<Record<Tactics>>,
}

impl Playthrough {
    /// Plays to the end. The seed, the squad, the path and the upgrades are picked by chance, and nothing is rewound.
    pub fn new(player: Player, difficulty: Difficulty, rng: &mut Rng) -> Self {
        let mut animals = Kind::ANIMALS;
        rng.shuffle(&mut animals);
        let plan = Plan::new(rng.next_u32().into(), difficulty, [animals[0], animals[1], animals[2]]);
        let (mut record, mut battles) = (Record::<Expedition>::new(plan), Vec::new());
        while !record.state().is_over() {
            let run = record.state();
            let actions = match (run.phase(), run.battle_record()) {
                (Phase::Battle, Some(battle)) => {
                    player.actions(battle).into_iter().map(RunAction::Play).collect()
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
                battles.extend(record.state().battle_record().cloned());
            }
        }
        Self { record, battles }
    }
}
