//! The parts that make the games look and work alike.

mod button;
mod card;
mod common_buttons;
mod confetti;
mod field;
mod frame;
mod icon;
mod paw;
mod sheet;

pub use button::Button;
pub use confetti::Confetti;
pub use field::Field;
pub use frame::Frame;
pub use icon::Icon;
pub use paw::draw_paw;
pub use sheet::Sheet;
