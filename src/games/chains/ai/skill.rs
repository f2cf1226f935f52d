//! What makes one level stronger than another.

use super::Style;
use crate::games::chains::rules::field::{COLUMNS, Field};
use crate::games::chains::rules::{Level, timing};

impl Style {
    /// A level's style when there is no clock and no opponent.
    pub fn solo(level: Level) -> Self {
        if level == Level::Five { Self::BEST } else { Skill::of(level).style }
    }
}

/// How a level plays against the clock.
#[derive(Clone, Copy, Debug)]
pub(super) struct Skill {
    pub style: Style,
    /// The ticks from a pair's appearing to the first press.
    pub reaction: u32,
    /// The ticks between presses.
    pub press_gap: u32,
    /// The ticks into a pair's fall before it uses soft drop.
    pub drop_delay: u32,
    /// How many visible pairs the bot searches for an answer to the opponent. At 0 it ignores the opponent.
    pub lookahead: usize,
}

impl Skill {
    pub fn of(level: Level) -> Self {
        let (style, reaction, press_gap, drop_delay, lookahead) = match level {
            Level::One => (Style::new(1, 1, 1, 40), 30, 18, 150, 0),
            Level::Two => (Style::new(4, 2, 1, 1_000), 20, 12, 70, 0),
            Level::Three => (Style::new(6, 4, 1, 4_800), 14, 9, 40, 2),
            Level::Four => (Style::new(12, 7, 3, 20_000), 8, 7, 20, 3),
            Level::Five => (Style::new(30, 10, 6, 85_000), 2, 5, 0, 3),
        };
        Self { style, reaction, press_gap, drop_delay, lookahead }
    }

    /// A cautious estimate of the ticks from one pair to the next. It allows for three presses and a short
    /// split.
    pub fn turn_ticks(&self, field: &Field) -> u32 {
        let rows = (field.visible() - field.occupied()).count() / u32::from(COLUMNS);
        let steering = (self.reaction + 2 * self.press_gap).max(self.drop_delay) + timing::SOFT_DROP * rows;
        steering + timing::FREE_FALL[1] + timing::BOUNCE + timing::APPEAR
    }
}
