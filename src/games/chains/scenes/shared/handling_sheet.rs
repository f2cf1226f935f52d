//! The sheet on which the player sets how quickly the pair answers.

use crate::games::chains::rules::timing::TICKS_A_SECOND;
use crate::games::chains::scenes::shared::handling::{DELAYS, Handling, INTERVALS, SENSITIVITIES};
use crate::games::chains::scenes::shared::words::DONE;
use crate::play::Text;
use crate::play::text::texts;
use crate::ui::words::{OFF, ON};
use crate::ui::{Button, Control, Sheet};

texts! {
    pub HANDLING: "Handling", "操作感";
    DELAY: "Repeat delay", "リピート開始";
    RATE: "Repeat rate", "リピート速度";
    SENSITIVITY: "Drag sensitivity", "なぞりの感度";
    HARD_DROP: "Hard drop in solo", "ひとりで即落下";
    REPEAT_NOTE: "Repeat is for a key or button that you hold.", "リピートは、おしつづけたときの動きです。";
    NO_POINTS: "A hard drop earns no points for the fall.", "即落下には、落下の点がつきません。";
    A_SECOND: "{0}/s", "{0}回/秒";
    RESET: "Reset", "リセット";
}

/// A button of the sheet.
#[derive(Clone, Copy, Hash)]
pub enum Adjustment {
    Delay(u8),
    Interval(u8),
    Sensitivity(u8),
    HardDrop(bool),
    Reset,
}

pub fn sheet<C: Control + Copy>(now: Handling, set: fn(Adjustment) -> C, close: C) -> Sheet<'static, C> {
    let delays = DELAYS
        .map(|ticks| (ticks, Text::plain(format_args!("{} ms", u32::from(ticks) * 1000 / TICKS_A_SECOND))));
    let rates = INTERVALS.map(|ticks| (ticks, A_SECOND.with(&[&(TICKS_A_SECOND / u32::from(ticks))])));
    let gains = SENSITIVITIES.map(|percent| (percent, Text::plain(format_args!("{percent}%"))));
    Sheet::new(HANDLING, close)
        .choice(DELAY, delays, now.delay, |delay| set(Adjustment::Delay(delay)))
        .choice(RATE, rates, now.interval, |interval| set(Adjustment::Interval(interval)))
        .choice(SENSITIVITY, gains, now.sensitivity, |percent| set(Adjustment::Sensitivity(percent)))
        .choice(HARD_DROP, [(false, OFF), (true, ON)], now.hard_drop, |on| set(Adjustment::HardDrop(on)))
        .note(if now.hard_drop { NO_POINTS } else { REPEAT_NOTE })
        .footer([Button::new(set(Adjustment::Reset), RESET), Button::new(close, DONE).primary()])
}

pub fn adjust(handling: &mut Handling, adjustment: Adjustment) {
    match adjustment {
        Adjustment::Delay(ticks) => handling.delay = ticks,
        Adjustment::Interval(ticks) => handling.interval = ticks,
        Adjustment::Sensitivity(percent) => handling.sensitivity = percent,
        Adjustment::HardDrop(on) => handling.hard_drop = on,
        Adjustment::Reset => *handling = Handling::default(),
    }
}
