//! The tests of Concentration, in one program because each program is slow to build.

mod habits;
mod handicaps;
mod ladder;
mod play;
mod rules;
