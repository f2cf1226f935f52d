//! Decides every player's order on each tick, for the computer's sides and for people's.
//!
//! The same code plays both sides, because each sees the pitch turned so that it attacks +x.
//!
//! ```
//! use goraku::games::soccer::ai::{Driver, NOBODY};
//! use goraku::games::soccer::rules::{Event, Fixture, Match};
//!
//! let fixture = Fixture::from_link(&"#/soccer?seed=7&home=press".parse().unwrap()).unwrap();
//! let (mut game, mut driver, mut goals) = (Match::new(fixture), Driver::default(), 0);
//! while !game.is_over() {
//!     let orders = driver.orders(&game, NOBODY);
//!     goals += game.tick(&orders).iter().filter(|event| matches!(event, Event::Goal(_))).count();
//! }
//! assert_eq!(goals, game.goals().len());
//! ```

mod assist;
mod cards;
mod carrier;
mod defence;
mod driver;
mod heading;
mod input;
mod keeper;
mod live_match;
mod lofting;
mod odds;
mod on_the_ball;
mod passing;
mod person;
mod plan;
mod skill;
mod support;
mod tactics;
mod team;
mod view;

pub use driver::{Driver, NODES_A_TICK, play_out, tick};
pub use input::{Button, Input, Inputs, NOBODY};
pub use live_match::LiveMatch;
