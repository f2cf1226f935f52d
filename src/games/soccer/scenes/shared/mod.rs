//! What Soccer's screens share.

pub mod errand;
pub mod ladder;
pub mod records;
pub mod session;
pub mod words;
