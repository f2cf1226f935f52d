//! Play against the clock, on the play screen and in a room: the controls, the fields and their animation.

pub mod animation;
pub mod board;
pub mod calls;
pub mod captions;
mod early_presses;
pub mod input;
pub mod lane;
pub mod layout;
pub mod overlay;
mod smoothing;
pub mod speech;
pub mod touch;
