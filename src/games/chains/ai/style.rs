//! What makes one level stronger than another.

use super::Weights;
use crate::games::chains::rules::Level;

/// How widely the builder searches, and what it is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// The fields kept at each depth.
    pub width: usize,
    /// The pairs searched, seen or invented.
    pub depth: usize,
    /// The invented futures.
    pub futures: usize,
    /// The points at which a chain is fired as soon as it can be.
    pub goal: u32,
    pub weights: Weights,
}

impl Style {
    const fn new(width: usize, depth: usize, futures: usize, goal: u32) -> Self {
        Self { width, depth, futures, goal, weights: Weights::TUNED }
    }

    /// With no clock and no opponent.
    pub fn solo(level: Level) -> Self {
        match level {
            Level::Five => Self::new(50, 14, 6, 100_000),
            _ => Temper::of(level).style,
        }
    }
}

/// How a level plays against the clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Temper {
    pub style: Style,
    /// The ticks from a pair's appearing to the first press.
    pub reaction: u32,
    /// The ticks between presses.
    pub pace: u32,
    /// The ticks into a pair's fall before it uses soft drop.
    pub patience: u32,
    /// Whether it answers what the opponent does.
    pub watchful: bool,
}

impl Temper {
    pub fn of(level: Level) -> Self {
        let (style, reaction, pace, patience, watchful) = match level {
            Level::One => (Style::new(1, 1, 1, 40), 30, 18, 150, false),
            Level::Two => (Style::new(4, 2, 1, 1_000), 20, 12, 70, false),
            Level::Three => (Style::new(6, 4, 1, 4_800), 14, 9, 40, true),
            Level::Four => (Style::new(12, 7, 3, 20_000), 8, 7, 20, true),
            Level::Five => (Style::new(30, 10, 6, 60_000), 2, 5, 0, true),
        };
        Self { style, reaction, pace, patience, watchful }
    }
}
