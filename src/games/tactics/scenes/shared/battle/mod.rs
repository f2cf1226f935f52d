//! A battle on screen, for the campaign, skirmishes and the expedition alike.
//!
//! A [`BattleView`] turns touches into actions but plays none of them. Its screen submits them to its own session,
//! and then passes those that were accepted to [`BattleView::show`].

mod animation;
mod captains;
mod card;
mod control;
pub mod describe;
mod draw;
mod effects;
mod input;
mod layout;
mod motion;
mod narrate;
mod panel;
mod replay;
mod stakes;
mod view;

pub use card::{Card, Picture};
pub use control::BattleControl;
pub use draw::{Advice, Cue, Surround};
pub use narrate::cost;
pub use panel::goal;
pub use replay::Replay;
pub use stakes::draw_village;
pub use view::{BattleView, Ending};
