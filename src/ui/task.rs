//! A thinker at work in the background.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::platform::{Job, spawn};
use crate::play::{Step, Thinker};

/// Few enough that a slice ends on time on a slow phone.
const NODES_A_STEP: u32 = 500;

/// Thinks between frames and wakes the scene when done. Dropping it stops the thinking.
pub struct Task<T: Thinker>(Rc<RefCell<Work<T>>>);

struct Work<T: Thinker> {
    thinker: T,
    answer: Option<T::Answer>,
}

impl<T: Thinker> Job for Work<T> {
    fn advance(&mut self) -> bool {
        if let Step::Done(answer) = self.thinker.step(NODES_A_STEP) {
            self.answer = Some(answer);
        }
        self.answer.is_none()
    }
}

impl<T: Thinker + 'static> Task<T> {
    pub fn start(thinker: T) -> Self {
        let work = Rc::new(RefCell::new(Work { thinker, answer: None }));
        spawn(&work);
        Self(work)
    }

    /// The thinker as it stands between steps, for showing how far it has got.
    pub fn thinker(&self) -> Ref<'_, T> {
        Ref::map(self.0.borrow(), |work| &work.thinker)
    }

    /// Gives the answer once, when it is there.
    pub fn take(&mut self) -> Option<T::Answer> {
        self.0.borrow_mut().answer.take()
    }
}
