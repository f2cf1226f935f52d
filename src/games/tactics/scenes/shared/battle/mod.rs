//! A battle on screen, for the campaign, skirmishes and the expedition alike.
//!
//! A [`BattleView`] turns touches into actions but plays none of them. Its screen submits them to its own session,
//! and then passes those that were accepted to [`BattleView::show`].

mod animation;
mod card;
mod control;
pub mod describe;
mod draw;
mod effects;
mod goal;
mod input;
mod layout;
mod motion;
mod narrate;
mod portraits;
mod replay;
mod roster;
mod stakes;
mod turn_cost;
mod view;

pub use card::{Card, Picture};
pub use control::BattleControl;
pub use draw::{Advice, Cue, Surround};
pub use goal::goal;
pub use narrate::cost;
pub use replay::Replay;
pub use stakes::draw_village;
pub use view::{BattleView, Ending};
