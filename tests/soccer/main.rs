//! The tests of Soccer, in one program because each program is slow to build.

mod commands;
mod figures;
mod people;
mod rules;
