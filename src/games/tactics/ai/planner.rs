//! Players who look no further than this turn's strikes. They stand in for people when difficulty is measured.

use super::end_turn;
use super::evaluation::Evaluator;
use super::play::Play;
use crate::games::tactics::rules::{Action, Battle, Unit};

/// Plans a turn play by play, scoring each as the solver does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Planner {
    /// How many of the best-looking beginnings of the turn it keeps in mind.
    pub ideas: usize,
}

#[derive(Clone)]
struct Idea {
    /// Whether it wins, and its score.
    rank: (bool, i32),
    result_hash: u32,
    battle: Battle,
    actions: Vec<Action>,
}

impl Idea {
    fn is_whole(&self) -> bool {
        self.battle.is_over() || !self.battle.board().units().any(Unit::can_act)
    }
}

impl Planner {
    /// Takes the best-looking single act of any animal, and repeats.
    pub const GREEDY: Self = Self { ideas: 1 };
    /// Sees how the animals' acts combine within a turn.
    pub const CAREFUL: Self = Self { ideas: 6 };

    /// One whole turn, with its end. `misjudge` gives an error to add to each score, or 0.
    pub fn turn(self, start: &Battle, mut misjudge: impl FnMut() -> i32) -> Vec<Action> {
        let mut evaluator = Evaluator::new(start.board());
        while evaluator.prepare(start.board()).is_some() {}
        let mut ideas =
            vec![Idea { rank: (false, 0), result_hash: 0, battle: start.clone(), actions: Vec::new() }];
        while !ideas.iter().all(Idea::is_whole) {
            for idea in std::mem::take(&mut ideas) {
                if idea.is_whole() {
                    self.consider(&mut ideas, idea);
                    continue;
                }
                for unit in idea.battle.board().units().filter(|unit| unit.can_act()) {
                    Play::each(&idea.battle, unit.id, |play| {
                        let mut battle = idea.battle.clone();
                        play.make(&mut battle);
                        let seen = evaluator.evaluate(&battle);
                        let rank = (battle.medals().won, seen.score + misjudge());
                        if ideas.get(self.ideas - 1).is_none_or(|last| rank > last.rank) {
                            let actions = idea.actions.iter().cloned().chain(play.actions()).collect();
                            self.consider(
                                &mut ideas,
                                Idea { rank, result_hash: seen.result_hash, battle, actions },
                            );
                        }
                    });
                }
            }
        }
        let Idea { battle, mut actions, .. } = ideas.swap_remove(0);
        actions.extend((!battle.is_over()).then(|| end_turn(&battle)));
        actions
    }

    /// Keeps the best ideas in order, and only the better of two that have the same result.
    fn consider(self, ideas: &mut Vec<Idea>, idea: Idea) {
        ideas.retain(|held| held.result_hash != idea.result_hash || held.rank >= idea.rank);
        if ideas.iter().all(|held| held.result_hash != idea.result_hash) {
            ideas.insert(ideas.partition_point(|held| held.rank >= idea.rank), idea);
            ideas.truncate(self.ideas);
        }
    }
}
