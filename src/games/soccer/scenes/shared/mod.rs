//! What Soccer's screens share.

pub mod bearings;
pub mod bracket;
pub mod device;
pub mod errand;
pub mod ladder;
pub mod match_view;
pub mod newcomer;
pub mod people;
pub mod picker;
pub mod records;
pub mod roster;
pub mod scoreboard;
pub mod session;
pub mod standings;
pub mod thumb;
pub mod words;
