//! The tests of Animal Shogi, in one program because each program is slow to build.

mod ai;
mod commands;
mod lessons;
mod notation;
mod outlook;
mod records;
mod rivals;
mod rules;
mod solved;
mod study;
mod tablebase;
