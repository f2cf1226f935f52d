//! What scenes are made of: drawing, gestures, widgets, motion and sound.
//!
//! A [`Scene`] changes its state with a [`Context`], and draws with a [`Ui`], which is a [`Canvas`]
//! that also takes targets named by the scene's own enum.

mod canvas;
pub mod cast;
mod clock;
mod context;
mod entry;
mod fixed_step;
mod focus;
mod geometry;
mod gesture;
mod id;
mod interaction;
mod interpret;
mod key_cap;
pub mod ladder;
mod outline;
pub mod paint;
mod pasted;
pub mod records;
mod request;
mod room_board;
mod room_match;
mod scene;
mod scrolls;
mod seen;
pub mod sound;
mod target;
mod task;
pub mod theme;
mod tweens;
mod typed;
mod widgets;
pub mod words;

pub use macroquad::color::Color;
pub use macroquad::math::{Affine2, Quat, Rect, Vec2, Vec3, vec2, vec3};

pub use crate::platform::Key;
pub use canvas::Canvas;
pub use clock::Clock;
pub use context::{Context, HeldKey, Outbox};
pub use entry::{Challenge, Entry, Lesson, Open, OpenError};
pub use fixed_step::{FixedStep, Ticks};
pub use geometry::{Cut, about, around, is_low, square};
pub use gesture::{Gesture, Input};
pub use interpret::Message;
pub use key_cap::key_cap;
pub use paint::{Art, Ink, Pen};
pub use pasted::Pasted;
pub use request::Request;
pub use room_board::{OpenBoard, RoomBoard, RoomEntry, Seating, Sitter};
pub use room_match::{Halt, RoomMatch, SharedMatch};
pub use scene::{AnyScene, Scene};
pub use target::{Control, Handle, IntoPress, Target};
pub use task::Task;
pub use typed::Ui;
pub use widgets::*;

/// The least width and height of a button.
pub const TOUCH: f32 = 44.0;
