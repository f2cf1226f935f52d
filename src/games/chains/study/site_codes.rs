//! How puyop.com and ishikawapuyo.net number things. Their links are read and written by these tables.

use super::custom::GoalKind;
use crate::games::chains::rules::field::Colour;

/// A character's value is its place here. Only ishikawapuyo.net uses the last two.
pub const ALPHABET: &str = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-";
pub const COLOURS: [Colour; 5] = [Colour::Red, Colour::Green, Colour::Blue, Colour::Yellow, Colour::Purple];
/// The value of each kind's "exactly", in the order of [`GoalKind::ALL`]. "At least" is one more.
pub const GOAL_KINDS: [usize; GoalKind::ALL.len()] = [30, 32, 2, 10, 12, 40, 42, 44, 52];
