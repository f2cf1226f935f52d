//! The tests of Tactics, in one program because each program is slow to build.

mod ai;
mod animals;
mod campaign;
mod commands;
mod expedition;
mod hazards;
mod levels;
mod properties;
mod range;
mod rules;
mod support;
mod toys;
