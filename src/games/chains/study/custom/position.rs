//! A custom puzzle between two pairs, and the judging of its goal. Play and the solver both step through this.

use super::{Goal, GoalKind, Turn};
use crate::games::chains::rules::field::{Cell, Field};
use crate::games::chains::rules::{Pair, Placement, place};

#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub field: Field,
    /// The index of the next turn.
    pub turn: usize,
    /// What the goal adds up over the attempt: a bit for each colour popped, or the number of blobs.
    pub tally: u32,
}

/// How a chain stands against a goal.
pub(super) struct Judgement {
    pub is_met: bool,
    /// The most that the chain reached of whatever the goal counts.
    pub count: u32,
}

impl Position {
    /// The position with the next pair landed, before anything pops.
    pub fn with_pair(self, pair: Pair, placement: Placement) -> Self {
        Self { field: place(&self.field, pair, placement), turn: self.turn + 1, ..self }
    }

    /// Runs the field's chain and judges it.
    pub fn fire(&mut self, goal: Goal) -> Judgement {
        let before = self.field;
        let links = self.field.count_links();
        let is_clear = goal.subject.cells(&self.field).is_empty();
        let of = |count| Judgement { is_met: goal.accepts(count), count };
        match goal.kind {
            GoalKind::Chain => return of(links),
            GoalKind::ChainClear => {
                return Judgement { is_met: is_clear && goal.accepts(links), count: links };
            }
            GoalKind::Clear => return Judgement { is_met: is_clear, count: 0 },
            _ => {}
        }
        let mut best = Judgement { is_met: false, count: 0 };
        let mut note = |count: u32| {
            best = Judgement { is_met: best.is_met || goal.accepts(count), count: best.count.max(count) };
        };
        for pop in before.pops() {
            let popped = (pop.blobs | pop.garbage) & goal.subject.cells(&pop.before);
            let colours = pop.groups.iter().fold(0_u32, |bits, group| bits | 1 << group.colour.index());
            let groups = pop.groups.iter().filter(|group| !(group.blobs & popped).is_empty());
            match goal.kind {
                GoalKind::Colours => self.tally |= colours,
                GoalKind::Blobs => self.tally += popped.count(),
                GoalKind::LinkColours => note(colours.count_ones()),
                GoalKind::LinkBlobs => note(popped.count()),
                GoalKind::LinkGroups => note(groups.count() as u32),
                _ => groups.for_each(|group| note(group.size())),
            }
        }
        self.total(goal).map_or(best, of)
    }

    /// The count so far, for a goal that adds up over the attempt.
    pub fn total(&self, goal: Goal) -> Option<u32> {
        match goal.kind {
            GoalKind::Colours => Some(self.tally.count_ones()),
            GoalKind::Blobs => Some(self.tally),
            _ => None,
        }
    }

    /// Lands all the garbage that comes before the next pair.
    pub fn take_garbage(&mut self, turns: &[Turn]) {
        while let Some(&Turn::Garbage(counts)) = turns.get(self.turn) {
            for (column, count) in (0..).zip(counts) {
                (0..count).for_each(|_| self.field.stack(column, Cell::Garbage));
            }
            self.turn += 1;
        }
    }
}
