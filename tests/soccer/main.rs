//! The tests of Soccer, in one program because each program is slow to build.

mod air;
mod cards;
mod commands;
mod figures;
mod people;
mod players;
mod rules;
mod snapshots;
mod staging;
mod team_texts;
mod training;
