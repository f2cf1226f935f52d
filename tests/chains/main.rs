//! The tests of Chains, in one program because each program is slow to build.

mod ai;
mod careless_games;
mod commands;
mod custom;
mod field;
mod flood;
mod forms;
mod import;
mod play;
mod review;
mod rivals;
mod rules;
mod school;
mod study;
