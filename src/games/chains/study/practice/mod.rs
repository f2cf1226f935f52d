//! Building with no clock: endless practice, the school's lessons, the meter and the teacher's advice.

mod game;
mod meter;
mod setup;
mod teacher;

pub use game::{Failure, Practice, Verdict};
pub use meter::Effect;
pub use setup::{KEY, KEYS, LESSON, LESSON_KEYS, PracticeError, PracticeSetup, TEST};
pub use teacher::{Plan, Reason, Teacher, form_in};
