//! A rival's next flip, and what it has in mind meanwhile.

use crate::games::concentration::ai::{Memory, Mind, Opponent, SharedTable};
use crate::games::concentration::rules::{Concentration, Face, Place};
use crate::ui::Task;

pub struct Thinking {
    task: Task<Opponent>,
    memory: Memory,
    choice: Option<Place>,
}

impl Thinking {
    pub fn start(game: &Concentration, mind: Mind, values: &SharedTable) -> Self {
        let view = game.view_of(game.to_move());
        let task = Task::start(Opponent::new(&view, mind, values));
        Self { task, memory: Memory::recall(&view, mind), choice: None }
    }

    /// The flip, once it has been chosen.
    pub fn poll(&mut self) -> Option<Place> {
        self.choice = self.choice.or_else(|| self.task.take());
        self.choice
    }

    pub fn remembers(&self, place: Place) -> bool {
        self.memory.belief(place).is_some()
    }

    /// The card that it expects to make a pair with, unless it is guessing. A rival has no peek, so
    /// everybody has seen that card.
    pub fn hope(&self, game: &Concentration) -> Option<Face> {
        let face = self.memory.belief(self.choice?)?;
        game.first_up().is_none_or(|first| game.face(first).kind() == face.kind()).then_some(face)
    }
}
