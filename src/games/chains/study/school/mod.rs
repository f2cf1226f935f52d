//! The school: lessons that are built over the ghost of a form, and then tested on random pairs.

mod dealer;
mod lesson;
mod shape;

pub use dealer::{Deal, deal};
pub use lesson::{Attack, Lesson, LessonGoal, Stage};
pub use shape::{FormGhost, Shape};

/// The key of the link to the list of lessons.
pub const KEY: &str = "school";
