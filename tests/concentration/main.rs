//! The tests of Concentration, in one program because each program is slow to build.

mod habits;
mod ladder;
mod levellers;
mod play;
mod rules;
