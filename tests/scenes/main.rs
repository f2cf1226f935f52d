//! Every screen, played by accessible name with no window.

mod album;
mod backups;
mod chains;
mod concentration;
mod daily;
mod devices;
mod hands;
mod keeping;
mod keyboard;
mod monkey;
mod my_games;
mod parts;
mod pasting;
mod released_saves;
mod rooms;
mod shell;
mod shogi;
mod soccer;
mod sound;
mod storage;
mod support;
mod tactics;
mod transfer;
mod tunes;
mod undoing;
