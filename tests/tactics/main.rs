//! The tests of Tactics, in one program because each program is slow to build.

mod ai;
mod campaign;
mod commands;
mod levels;
mod properties;
mod range;
mod rules;
mod support;
