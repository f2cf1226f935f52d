//! What makes one rival stronger than another.

use super::manner::Manner;
use super::{Form, Style};
use crate::games::chains::rules::field::{COLUMNS, Field};
use crate::games::chains::rules::{Level, Rival, timing};

impl Style {
    /// A level's style when there is no clock and no opponent.
    pub fn solo(level: Level) -> Self {
        if level == Level::Five { Self::BEST } else { Skill::of(level.rival()).style }
    }
}

/// How a rival plays against the clock.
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
    pub manner: Manner,
}

impl Skill {
    /// `scripts/measure chains-rivals` checks that each rival is a step above the one before.
    pub fn of(rival: Rival) -> Self {
        use Manner::*;
        let on = |form, style| Style { form: Some(form), ..style };
        let (style, [reaction, press_gap, drop_delay], lookahead, manner) = match rival {
            Rival::Lamb => (Style::new(1, 1, 1, 40), [30, 18, 150], 0, Plain),
            Rival::Mouse => (Style::new(2, 2, 1, 360), [26, 14, 105], 0, Plain),
            Rival::Frog => (Style::new(4, 2, 1, 1_000), [20, 12, 70], 0, Plain),
            Rival::Boar => (Style::new(4, 3, 1, 1_000), [16, 10, 47], 0, SideStacker),
            Rival::Penguin => (on(Form::Stairs, Style::new(6, 4, 1, 2_200)), [17, 11, 56], 2, Plain),
            Rival::Bee => (Style::new(6, 3, 1, 360), [12, 9, 30], 3, Harasser),
            Rival::Tanuki => (Style::new(6, 4, 1, 4_800), [14, 9, 40], 2, Plain),
            Rival::Fox => (Style::new(9, 6, 2, 12_000), [16, 10, 47], 3, Counter),
            Rival::Crane => (on(Form::Sandwich, Style::new(10, 6, 2, 14_000)), [8, 7, 20], 3, Plain),
            Rival::Whale => (Style::new(12, 7, 3, 20_000), [8, 7, 20], 3, Plain),
            Rival::Turtle => (Style::new(24, 10, 4, 70_000), [12, 7, 30], 3, Giant),
            Rival::Owl => (on(Form::Gtr, Style::new(28, 10, 6, 70_000)), [4, 5, 6], 3, Plain),
            Rival::Dragon => (Style::new(30, 10, 6, 85_000), [2, 5, 0], 3, Plain),
        };
        Self { style: manner.adapt(style), reaction, press_gap, drop_delay, lookahead, manner }
    }

    /// A cautious estimate of the ticks from one pair to the next. It allows for three presses and a short
    /// split.
    pub fn turn_ticks(&self, field: &Field) -> u32 {
        let rows = (field.visible() - field.occupied()).count() / u32::from(COLUMNS);
        let steering = (self.reaction + 2 * self.press_gap).max(self.drop_delay) + timing::SOFT_DROP * rows;
        steering + timing::FREE_FALL[1] + timing::BOUNCE + timing::APPEAR
    }
}
