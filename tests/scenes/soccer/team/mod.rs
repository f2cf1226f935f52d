//! My team.
