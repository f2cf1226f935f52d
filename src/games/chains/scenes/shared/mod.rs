//! What two or more screens use.

pub mod bindings;
pub mod buttons;
pub mod cards;
pub mod chain_animation;
pub mod handling;
pub mod handling_sheet;
pub mod held_pair;
pub mod ladder;
pub mod links;
pub mod school;
pub mod study_layout;
pub mod swipe;
pub mod timed;
pub mod untimed_well;
pub mod verdict;
pub mod words;
