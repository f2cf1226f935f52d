//! The tests of Concentration, in one program because each program is slow to build.

mod play;
mod rules;
