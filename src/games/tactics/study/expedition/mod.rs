//! An expedition: three animals cross a branching route of generated battles to a boss.
//!
//! | For | Use |
//! |---|---|
//! | Starting | [`Plan::new`], [`weekly_seed`], [`unlocked`] |
//! | The run, as a `Game` | [`Expedition`], whose [`Phase`] says which [`RunAction`] comes next |
//! | The map | [`Route`] and its [`Stop`]s |
//! | The next battle | [`Generator`] |
//! | The win that was there | [`Proof`] |
//! | Statistics | [`Playthrough`] |
//!
//! A battle is an action that holds its whole level, so replaying a run needs neither generator nor solver.

mod action;
mod error;
mod game;
mod generator;
mod level_code;
mod offers;
mod plan;
mod playthrough;
mod proof;
mod route;
mod run;
mod stop;
mod unlocks;

pub use action::RunAction;
pub use error::RunError;
pub use generator::Generator;
pub use offers::{Member, Offer};
pub use plan::{Plan, SQUAD_SIZE, weekly_seed};
pub use playthrough::{Player, Playthrough};
pub use proof::Proof;
pub use route::Route;
pub use run::{Expedition, Phase};
pub use stop::{Prize, Region, Stop};
pub use unlocks::{next_unlock, unlocked};
