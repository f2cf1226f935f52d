//! Every screen, played by accessible name with no window.

mod concentration;
mod monkey;
mod shogi;
mod support;
