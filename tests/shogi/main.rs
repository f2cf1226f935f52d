//! The tests of Animal Shogi, in one program because each program is slow to build.

mod ai;
mod commands;
mod notation;
mod records;
mod rules;
mod solved;
mod study;
mod tablebase;
