//! A test of My team, while it is played and once it is done.

use std::cell::Cell;
use std::rc::Rc;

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
    progress: Rc<Cell<Tally>>,
    task: Option<Task<Trial>>,
}

impl Test {
    pub fn start(club: Club, rival: Entrant, before: Option<Tested>) -> Self {
        let trial = Trial::new(club, rival);
        Self {
            club,
            rival,
            before,
            confetti: None,
            progress: trial.progress(),
            task: Some(Task::start(trial)),
        }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// The results so far.
    pub fn tally(&self) -> Tally {
        self.progress.get()
    }

    /// Gives the result once, when the last match has been played.
    pub fn take_result(&mut self) -> Option<Tally> {
        self.task.as_mut()?.take().inspect(|_| self.task = None)
    }
}
