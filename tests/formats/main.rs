//! Links, saves and notations of all the games: that they last, and that no input breaks their readers.

#[cfg(feature = "cli")]
mod commands;
mod fixtures;
mod hostile;
mod pasted;
mod playouts;
mod readers;
