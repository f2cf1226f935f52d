//! Auto-repeat: the shifts that a held direction makes. A record holds only where pairs lock, so its pace
//! is each player's own choice.

use std::num::NonZeroU32;

use super::{Button, Input, Side, timing};

/// The pace of auto-repeat, in ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repeat {
    /// The wait between a held direction's first shift and its second.
    pub delay: u32,
    /// The wait between later shifts.
    pub interval: NonZeroU32,
}

impl Repeat {
    /// A pair shifts at most once a tick, so an interval of 0 counts as 1.
    pub fn new(delay: u32, interval: u32) -> Self {
        Self { delay, interval: NonZeroU32::new(interval).unwrap_or(NonZeroU32::MIN) }
    }
}

impl Default for Repeat {
    fn default() -> Self {
        Self::new(timing::REPEAT_DELAY, timing::REPEAT)
    }
}

/// It runs between pairs too, so a direction can be held ready for the next one.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct AutoRepeat {
    pub pace: Repeat,
    /// The direction that repeats, and the ticks it has been held.
    held: Option<(Button, u32)>,
}

impl AutoRepeat {
    /// The direction to shift in at this tick. Of two that are held, the later press counts.
    pub fn tick(&mut self, input: Input) -> Option<Side> {
        let directions = [Button::Left, Button::Right];
        let pressed = directions.into_iter().find(|&button| input.is_pressed(button));
        let kept = self.held.filter(|&(button, _)| pressed.is_none() && input.is_held(button));
        let fresh = pressed.or_else(|| directions.into_iter().find(|&button| input.is_held(button)));
        self.held = kept.map(|(button, ticks)| (button, ticks + 1)).or(fresh.map(|button| (button, 0)));
        let (button, ticks) = self.held?;
        let repeats = ticks.checked_sub(self.pace.delay).is_some_and(|late| late % self.pace.interval == 0);
        (ticks == 0 || repeats).then_some(if button == Button::Left { Side::Left } else { Side::Right })
    }
}
