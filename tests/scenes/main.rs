//! Every screen, played by accessible name with no window.

mod backups;
mod concentration;
mod daily;
mod monkey;
mod my_games;
mod released_saves;
mod shell;
mod storage;
mod support;
mod tactics;
