//! A test of My team, while it is played and once it is done.

use crate::games::soccer::rules::{Club, Entrant};
use crate::games::soccer::study::coaching::{Tally, Tested, Trial};
use crate::ui::{Confetti, Task};

/// Dropping it stops the test.
pub struct Test {
    pub club: Club,
    pub rival: Entrant,
    /// The other version that was last tested against this rival.
    pub before: Option<Tested>,
    pub confetti: Option<Confetti>,
    task: Task<Trial>,
    is_running: bool,
}

impl Test {
    pub fn start(club: Club, rival: Entrant, before: Option<Tested>) -> Self {
        let task = Task::start(Trial::new(club, rival));
        Self { club, rival, before, confetti: None, task, is_running: true }
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// The results so far.
    pub fn tally(&self) -> Tally {
        self.task.thinker().tally()
    }

    /// Gives the result once, when the last match has been played.
    pub fn take_result(&mut self) -> Option<Tally> {
        self.task.take().inspect(|_| self.is_running = false)
    }
}
