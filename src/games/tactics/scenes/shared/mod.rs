//! What several screens of Tactics use, and the parts of its entry on the menu.

pub mod battle;
pub mod battlefield;
mod camera;
pub mod diorama;
pub mod expedition;
pub mod forecast_marks;
pub mod ladder;
pub mod lessons;
pub mod links;
pub mod map_view;
pub mod medals;
pub mod palette;
pub mod preview;
pub mod records;
pub mod saved;
pub mod selection;
pub mod session;
pub mod stepper;
pub mod stroke;
pub mod words;
