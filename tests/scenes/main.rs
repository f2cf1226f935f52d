//! Every screen, played by accessible name with no window.

mod chains;
mod concentration;
mod monkey;
mod support;
