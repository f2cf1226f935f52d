//! Runs a review between frames, where the screen can read it as it grows.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use crate::games::chains::rules::Chains;
use crate::games::chains::study::review::Review;
use crate::play::{Record, Step, Thinker};
use crate::ui::{Clock, Task};

/// How often the graph is drawn while it grows.
const REDRAW_SECONDS: f64 = 0.1;

struct SharedReview(Rc<RefCell<Review>>);

impl Thinker for SharedReview {
    type Answer = ();

    fn step(&mut self, nodes: u32) -> Step<()> {
        self.0.borrow_mut().step(nodes)
    }
}

pub struct Analysis {
    review: Rc<RefCell<Review>>,
    task: Option<Task<SharedReview>>,
}

impl Analysis {
    pub fn start(record: &Record<Chains>) -> Self {
        let review = Rc::new(RefCell::new(Review::new(record)));
        Self { task: Some(Task::start(SharedReview(review.clone()))), review }
    }

    pub fn review(&self) -> Ref<'_, Review> {
        self.review.borrow()
    }

    /// Returns whether the review has just finished.
    pub fn update(&mut self, clock: &Clock) -> bool {
        let has_finished = self.task.take_if(|task| task.take().is_some()).is_some();
        if self.task.is_some() {
            clock.wake_in(REDRAW_SECONDS);
        }
        has_finished
    }
}
