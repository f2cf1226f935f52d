//! The tests of Soccer, in one program because each program is slow to build.

mod air;
mod commands;
mod figures;
mod people;
mod players;
mod rules;
mod snapshots;
mod staging;
