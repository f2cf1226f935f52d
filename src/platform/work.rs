//! Long work, run in short slices between frames.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use macroquad::miniquad::window;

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

/// Advances all jobs in turn while there is time, or until one ends. Returns whether one did.
pub fn run_while(has_time: impl Fn() -> bool) -> bool {
    JOBS.with_borrow_mut(|jobs| {
        let count = jobs.len();
        while count > 0 && jobs.len() == count && has_time() {
            jobs.retain(|job| job.upgrade().is_some_and(|job| job.borrow_mut().advance()));
        }
        jobs.len() < count
    })
}

/// Works for about this many seconds, and asks the window for a frame if a job has ended.
pub(super) fn run_for(seconds: f64, clock: fn() -> f64) {
    let end = clock() + seconds;
    if run_while(|| clock() < end) {
        window::schedule_update();
    }
}
