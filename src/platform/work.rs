//! Long work, run in short slices between frames.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

/// Work that can be done a little at a time.
pub trait Job {
    /// Does well under a millisecond of work, and returns whether more is left.
    fn advance(&mut self) -> bool;
}

thread_local! {
    static JOBS: RefCell<Vec<Weak<RefCell<dyn Job>>>> = const { RefCell::new(Vec::new()) };
}

/// Runs a job until it ends or its owner drops it. A frame follows its end.
pub fn spawn(job: &Rc<RefCell<impl Job + 'static>>) {
    let job: Rc<RefCell<dyn Job>> = job.clone();
    JOBS.with_borrow_mut(|jobs| jobs.push(Rc::downgrade(&job)));
}

pub fn is_waiting() -> bool {
    JOBS.with_borrow(|jobs| !jobs.is_empty())
}

/// Advances all jobs in turn for about `seconds`, or until one ends.
pub fn run_for(seconds: f64) {
    let start = super::now();
    JOBS.with_borrow_mut(|jobs| {
        let count = jobs.len();
        while count > 0 && jobs.len() == count && (0.0..seconds).contains(&(super::now() - start)) {
            jobs.retain(|job| job.upgrade().is_some_and(|job| job.borrow_mut().advance()));
        }
        if jobs.len() < count {
            macroquad::miniquad::window::schedule_update();
        }
    });
}
