//! What a game shows when it is gone through pair by pair.
//!
//! ```
//! use goraku::games::chains::study::review::{Finding, Review};
//! use goraku::play::{Record, Thinker};
//!
//! let record = Record::from_link(&"#/chains?seed=775&moves=110b,60l,60b,60p".parse().unwrap()).unwrap();
//! let mut review = Review::new(&record);
//! review.finish();
//! let best = review.moments()[0];
//! assert_eq!((best.turn, best.links, best.finding), (3, 2, Finding::Best));
//! ```

mod faults;
mod judge;
mod moment;
mod position;
mod practice;
mod shortlist;
mod timeline;

pub use moment::{Finding, Moment};
pub use position::{Outcome, Position};
pub use practice::practice_link;
pub use timeline::{Review, Turn};

/// The key that opens a game's link in the review.
pub const KEY: &str = "review";
/// The key that says which of the link's moves the review shows, counted from 1.
pub const PLACE_KEY: &str = "at";
